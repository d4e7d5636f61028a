/* SPDX-License-Identifier: MIT */

/* A line of a listing may end in a comment with marks, such as "@top @start", which is not shown.
 */

#include "learn/watch/programs.h"

#include "learn/mistake.h"

#include <listings.h>

static const char *const suffixes[] = { "c", "java", "py" };

static const char *const names[] = {
  [PC_PICTURE_ODOMETER] = "enumeration",
  [PC_PICTURE_TREE] = "recursion",
  [PC_PICTURE_MEMO] = "memoised",
  [PC_PICTURE_ROWS] = "two-row",
};

static const char *
get_mark (const PcStep *step)
{
  if (step == NULL)
    return "@start";
  switch (step->kind)
    {
    case PC_STEP_OUTCOME:
      return "@outcome";
    case PC_STEP_BASE:
      return step->ways == 0 ? "@none" : "@one";
    case PC_STEP_RECALL:
      return "@recall";
    case PC_STEP_ASK:
      return "@ask";
    case PC_STEP_SWAP:
      return step->dice == 2 ? "@second" : "@swap";
    default:
      return "@count";
    }
}

/* Puts in the lesson's dice, for those of the file, and its mistake. */
static void
adapt (GString *line, const char *marks, const PcTrace *trace)
{
  g_autofree char *dice = g_strdup_printf ("%d", (int) trace->roll.dice);
  g_autofree char *faces = g_strdup_printf ("%d", (int) trace->roll.faces);

  if (g_str_equal (marks, "@dice"))
    g_string_replace (line, "3", dice, 1);
  else if (g_str_equal (marks, "@faces"))
    g_string_replace (line, "6", faces, 1);
  else if (g_str_equal (marks, "@sums") && pc_mistake_is_in (trace))
    g_string_replace (line, "0", "die", 1);
}

PcListing
pc_programs_write (const PcReplay *replay, PcListingLanguage language)
{
  PcListing listing = { .suffix = suffixes[language] };
  g_autofree char *path = NULL;
  g_autoptr (GBytes) file = NULL;
  g_auto (GStrv) lines = NULL;

  if (replay->trace->picture >= G_N_ELEMENTS (names))
    return listing;
  path = g_strdup_printf ("/listings/%s.%s", names[replay->trace->picture], listing.suffix);
  file = g_resource_lookup_data (pc_listings_get_resource (), path, 0, NULL);
  lines = g_strsplit (g_bytes_get_data (file, NULL), "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *marks = strchr (lines[i], '@');
      GString *line;

      if (marks == NULL)
        continue;
      line = g_string_new_len (lines[i], marks - lines[i]);
      while (strchr (" /#", line->str[line->len - 1]) != NULL)
        g_string_truncate (line, line->len - 1);
      adapt (line, marks, replay->trace);
      listing.top = strstr (marks, "@top") != NULL ? i : listing.top;
      listing.line = strstr (marks, get_mark (replay->step)) != NULL ? i : listing.line;
      g_free (lines[i]);
      lines[i] = g_string_free (line, FALSE);
    }
  listing.text = g_strjoinv ("\n", lines);
  return listing;
}
