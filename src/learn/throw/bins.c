/* SPDX-License-Identifier: MIT */

#include "learn/throw/bins.h"

#include "base/format.h"
#include "chart/frame.h"
#include "report/quantity.h"

#include <glib/gi18n.h>

static guint
find_bins (const PcLineup *lineup, PcRange bins[PC_MOST_BINS])
{
  const PcSums *sums = pc_lineup_get_distribution (lineup, 0)->sums;
  gsize length = pc_sums_get_length (sums);
  PcSpan rows = length <= PC_MOST_BINS ? (PcSpan){ 0, length }
                                       : pc_sums_find (sums, pc_frame_find_visible (lineup));
  gsize width = (rows.end - rows.first + PC_MOST_BINS - 1) / PC_MOST_BINS;
  guint n_bins = 0;

  for (gsize row = rows.first; row < rows.end; row += width)
    bins[n_bins++] = (PcRange){ row == rows.first && row > 0 ? G_MININT64 : pc_sums_get (sums, row),
                                row + width >= rows.end && rows.end < length
                                  ? G_MAXINT64
                                  : pc_sums_get (sums, MIN (row + width, length) - 1) };
  return n_bins;
}

static char *
format_expected (const PcObserved *observed, PcRange bin)
{
  g_autofree char *least = pc_format_rounded (0.1, 1);
  PC_REAL (expected);

  if (observed->n_throws == 0)
    return pc_format_integer (0);
  pc_distribution_get_chance (observed->result->distribution, bin, expected);
  mpfr_mul_ui (expected, expected, observed->n_throws, MPFR_RNDN);
  return mpfr_cmp_d (expected, 0.1) < 0 ? g_strconcat ("< ", least, NULL)
                                        : pc_format_fixed (expected, 1);
}

PcSheet *
pc_bins_tabulate (const PcObserved *observed, PcRange bins[PC_MOST_BINS])
{
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (observed->result);
  PcQuantity quantity = pc_quantity_of (lineup);
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  guint n_bins = find_bins (lineup, bins), next = 0;

  g_ptr_array_add (cells, g_strdup (pc_quantity_get_name (quantity)));
  g_ptr_array_add (cells, g_strdup (_ ("Observed")));
  g_ptr_array_add (cells, g_strdup (_ ("Expected")));
  for (guint i = 0; i < n_bins; i++)
    {
      guint64 times = 0;

      for (; next < observed->shares->len
             && (i + 1 == n_bins
                 || g_array_index (observed->shares, PcShare, next).sum <= bins[i].to);
           next++)
        times += pc_observed_count (observed, next);
      g_ptr_array_add (cells, bins[i].from == bins[i].to
                                ? pc_quantity_format (quantity, bins[i].from)
                                : pc_format_range (bins[i]));
      g_ptr_array_add (cells, pc_format_integer ((gint64) times));
      g_ptr_array_add (cells, format_expected (observed, bins[i]));
    }
  return pc_sheet_new_from_texts (cells, 2);
}
