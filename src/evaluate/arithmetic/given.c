/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/given.h"

#include <glib/gi18n.h>

PcPart *
pc_given (const PcPart *once, PcMatch match, PcBounds bounds, GError **error)
{
  PcBounds open = pc_bounds_keep_infinite (once->extent.reached);
  PcMargin margin = { 0,
                      { { pc_match_holds (match, -G_MAXINT64) ? open.low : INFINITY,
                          pc_match_holds (match, G_MAXINT64) ? open.high : -INFINITY },
                        pc_bounds_intersect (once->extent.bounds, bounds) } };
  gboolean falls_short = pc_part_falls_short (once, pc_match_get_thresholds (match));
  g_autoptr (GArray) rows = pc_weights_new ();
  PC_INTEGER (matching);

  if (!pc_meter_admit (once->pass->meter, PC_WORK_A_NEW_ROW * once->rows->len,
                       pc_work_count_bytes (once->rows->len, once->bits), error))
    return NULL;
  for (guint i = 0; i < once->rows->len; i++)
    if (pc_match_holds (match, pc_part_get (once, i)->value))
      mpz_set (pc_weights_add (rows, pc_part_get (once, i)->value), pc_part_get (once, i)->ways);
  if (rows->len == 0 && !falls_short && (!pc_part_is_rounded (once) || !once->pass->has_lost_rows))
    {
      g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                           _ ("The roll never matches, so it would be thrown again for ever."));
      return NULL;
    }

  /* What is thrown away makes the noise of the rest count more. */
  once->pass->is_too_shallow |= falls_short;
  pc_weights_add_up (rows, matching);
  if (rows->len > 0)
    margin.noise = fminl (1, 2 * once->noise * exp2l (once->bits - pc_integer_log2 (matching)));
  return pc_part_new (once->pass, g_steal_pointer (&rows), NULL, margin, error);
}
