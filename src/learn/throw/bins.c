/* SPDX-License-Identifier: MIT */

#include "learn/throw/bins.h"

#include "base/format.h"
#include "chart/frame.h"
#include "report/quantity.h"

#include <glib/gi18n.h>

PcBins
pc_bins_find (PcResult *result)
{
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (result);
  const PcSums *sums = pc_lineup_get_distribution (lineup, 0)->sums;
  gsize length = pc_sums_get_length (sums);
  PcSpan rows = length <= PC_MOST_BINS ? (PcSpan){ 0, length }
                                       : pc_sums_find (sums, pc_frame_find_visible (lineup));
  gsize width = (rows.end - rows.first + PC_MOST_BINS - 1) / PC_MOST_BINS;
  PcBins bins = { 0 };

  for (gsize row = rows.first; row < rows.end; row += width)
    bins.sums[bins.length++] =
      (PcRange){ row == rows.first && row > 0 ? G_MININT64 : pc_sums_get (sums, row),
                 row + width >= rows.end && rows.end < length
                   ? G_MAXINT64
                   : pc_sums_get (sums, MIN (row + width, length) - 1) };
  return bins;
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
pc_bins_tabulate (const PcObserved *typed, const PcObserved *simulated)
{
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (typed->result);
  const PcObserved *measure = typed->n_throws > 0 || simulated == NULL ? typed : simulated;
  g_autofree char *n_throws = pc_format_integer ((gint64) measure->n_throws);
  PcQuantity quantity = pc_quantity_of (lineup);
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  PcBins bins = pc_bins_find (typed->result);

  g_ptr_array_add (cells, g_strdup (pc_quantity_get_name (quantity)));
  g_ptr_array_add (cells, g_strdup (_ ("Yours")));
  if (simulated != NULL)
    g_ptr_array_add (cells, g_strdup (_ ("Simulated")));
  /* Translators: a number of throws. */
  g_ptr_array_add (cells, g_strdup_printf (_ ("Expected of %s"), n_throws));
  for (const PcRange *bin = bins.sums; bin < bins.sums + bins.length; bin++)
    {
      g_ptr_array_add (cells, bin->from == bin->to ? pc_quantity_format (quantity, bin->from)
                                                   : pc_format_range (*bin));
      g_ptr_array_add (cells, pc_format_integer ((gint64) pc_observed_count (typed, *bin)));
      if (simulated != NULL)
        g_ptr_array_add (cells, pc_format_integer ((gint64) pc_observed_count (simulated, *bin)));
      g_ptr_array_add (cells, format_expected (measure, *bin));
    }
  return pc_sheet_new_from_texts (cells, 2 + (simulated != NULL));
}
