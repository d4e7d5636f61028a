/* SPDX-License-Identifier: MIT */

#include "learn/throw/column.h"

#include "base/format.h"
#include "base/typed.h"

#include <glib/gi18n.h>

#define LARGEST_TALLY 1000000000
#define MOST_BYTES 100000

gboolean
pc_tally_read (const char *text, guint64 *times, GError **error)
{
  g_autofree char *most = pc_format_integer (LARGEST_TALLY);
  gint64 number = 0;

  if (text[strspn (text, " ")] != '\0' && !pc_typed_read_integer (text, &number, error))
    return FALSE;
  *times = (guint64) number;
  if (*times > LARGEST_TALLY)
    g_set_error (error, PC_ERROR, PC_ERROR_INVALID, _ ("A tally is a whole number from 0 to %s."),
                 most);
  return *times <= LARGEST_TALLY;
}

/* Returns the number of bins if none has that sum or label. */
static guint
find_bin (const PcObserved *observed, const PcBins *bins, const char *name)
{
  gint64 sum;
  gboolean is_number = pc_typed_read_integer (name, &sum, NULL);
  guint bin = 0;

  while (bin < bins->length
         && g_strcmp0 (name, pc_result_get_label (observed->result, bins->sums[bin].from)) != 0
         && !(is_number && bins->sums[bin].from == sum))
    bin++;
  return bin;
}

/* Returns (transfer full) the lines. A single one is a spreadsheet's row, and its cells count as
 * lines. */
static GStrv
split (const char *text)
{
  g_autofree char *bare =
    g_strchomp (g_strdup (text + (g_str_has_prefix (text, "\uFEFF") ? 3 : 0)));

  return g_regex_split_simple (strpbrk (bare, "\r\n") != NULL ? "\\R" : "\t", bare, 0, 0);
}

PcObserved *
pc_tally_read_column (const char *text, const PcObserved *before, guint first, GError **error)
{
  g_auto (GStrv) lines = strlen (text) <= MOST_BYTES ? split (text) : NULL;
  gboolean has_sums = lines != NULL && lines[0] != NULL && strchr (lines[0], '\t') != NULL;
  gboolean is_taken[PC_MOST_BINS] = { FALSE };
  PcBins bins = pc_bins_find (before->result);
  PcTimesThrown tallies[PC_MOST_BINS];
  guint length = 0;

  for (guint i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", has_sums ? 3 : 1);
      const char *name = cells[0] != NULL ? cells[0] : "";
      const char *tally = !has_sums ? name : cells[0] != NULL && cells[1] != NULL ? cells[1] : "";
      guint bin = has_sums ? find_bin (before, &bins, name) : first + length;

      if (i == 0 ? lines[1] != NULL && g_unichar_isalpha (g_utf8_get_char (tally))
                 : lines[i + 1] == NULL && has_sums && bin == bins.length
                     && g_unichar_isalpha (g_utf8_get_char (name)))
        continue;
      if (!pc_bins_is_one_sum (&bins, bin) || is_taken[bin])
        g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                             _ ("The table has no row left for it."));
      else if (pc_tally_read (tally, &tallies[length].times, error))
        {
          is_taken[bin] = TRUE;
          tallies[length++].sum = bins.sums[bin].from;
          continue;
        }
      g_prefix_error (error, _ ("Nothing was pasted, because of line %u. "), i + 1);
      return NULL;
    }
  if (length == 0)
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                         _ ("The clipboard has no column of tallies."));
  return length > 0 ? pc_observed_retally (before, tallies, length) : NULL;
}
