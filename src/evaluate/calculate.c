/* SPDX-License-Identifier: MIT */

#include "evaluate/calculate.h"

#include "evaluate/foresight.h"
#include "evaluate/precision/attempt.h"
#include "evaluate/simplify.h"
#include "roll/print.h"

PcDistribution *
pc_calculate (const PcRoll *typed, PcEffort effort, gboolean insisted, PcJob *job, GError **error)
{
  g_autoptr (PcRoll) roll = pc_simplify (typed);
  g_autofree char *notation = pc_roll_to_excerpt (typed);
  g_auto (PcMeter) meter = pc_meter_start (job, notation);

  return pc_foresight_check (&meter, roll, error) ? pc_precision_run (
           &(PcTask){ roll, pc_roll_is_fair (typed), &meter, job->stage }, effort, insisted, error)
                                                  : NULL;
}

gboolean
pc_calculate_sign (const PcRoll *typed, guint percent, double seconds, PcJob *job, int *sign)
{
  g_autoptr (PcRoll) test = pc_simplify (typed);
  g_auto (PcMeter) meter = pc_meter_start (job, "");
  PcTask task = { test, FALSE, &meter, job->stage };
  g_autoptr (PcAttempt) attempt = pc_attempt_run (&task, (PcPass){ 0 }, seconds, PC_BOUNDS_ALL);
  gsize precision = pc_attempt_find_depth (test);
  const PcWeight *last;
  PC_INTEGER (difference);

  if (attempt->pass.has_no_counts && precision <= PC_MOST_PRECISION)
    pc_attempt_replace (
      &attempt, pc_attempt_run (&task, (PcPass){ .precision = precision }, seconds, PC_BOUNDS_ALL));
  if (attempt->part == NULL || attempt->pass.is_too_shallow)
    return FALSE;

  last = pc_part_get (attempt->part, attempt->part->rows->len - 1);
  mpz_mul_si (difference, last->ways, 100 * last->value);
  mpz_submul_ui (difference, attempt->part->total, percent);
  *sign = pc_weight_is_known (difference, attempt->part->total,
                              pc_attempt_get_accuracy (attempt).known_exponent)
            ? mpz_sgn (difference)
            : 0;
  return TRUE;
}
