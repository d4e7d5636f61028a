/* SPDX-License-Identifier: MIT */

#include "model/migration.h"

#include "model/settings.h"
#include "notation/document.h"
#include "syntax/statement.h"

static void
hide (char **line)
{
  g_autofree char *shown = *line;

  /* A hidden definition still counted, and now would not. */
  *line = g_strconcat (
    pc_line_is_blank (shown) || pc_line_is_definition (shown) ? "" : PC_HIDING_MARK, shown, NULL);
}

/* Version 1 counts rolls and not lines, and has no comments after them, so all before a colon is a
 * name. */
static GStrv
read_rolls (guint *current)
{
  g_autofree char *text = NULL;
  guint32 version, hidden, current_roll;
  GStrv lines;

  g_settings_get (pc_settings_get (), "rolls", "(usuub)", &version, &text, &hidden, &current_roll,
                  NULL);
  lines = g_strsplit (version == 1 ? text : "", "\n", -1);
  for (guint i = 0, roll = 0; lines[i] != NULL; i++)
    if (!pc_line_is_blank (lines[i]))
      {
        g_autofree char *line = lines[i];

        lines[i] = pc_line_protect_name (line);
        if (roll < 32 && (hidden >> roll & 1) != 0)
          hide (&lines[i]);
        *current = roll++ <= current_roll ? i : *current;
      }
  return lines;
}

GBytes *
pc_migration_read (int *cursor)
{
  g_autoptr (GVariantIter) hidden = NULL;
  g_autofree char *stored = NULL;
  g_auto (GStrv) lines = NULL;
  guint32 version, current, index;
  char *text;

  if (pc_settings_get () == NULL)
    return NULL;
  g_settings_get (pc_settings_get (), "document", "(usauu)", &version, &stored, &hidden, &current);
  lines = version == 0 ? read_rolls (&current) : g_strsplit (version == 2 ? stored : "", "\n", -1);
  if (lines[0] == NULL)
    return NULL;
  while (g_variant_iter_next (hidden, "u", &index))
    if (index < g_strv_length (lines))
      hide (&lines[index]);
  *cursor = -1;
  for (guint i = 0; i <= current && lines[i] != NULL; i++)
    *cursor += 1 + (int) g_utf8_strlen (lines[i], -1);
  text = g_strjoinv ("\n", lines);
  return g_bytes_new_take (text, strlen (text));
}
