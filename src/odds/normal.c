/* SPDX-License-Identifier: MIT */

#include "odds/normal.h"

#include <math.h>

/* Further out, a bell curve and any sum of dice that looks like one are both as good as 0. */
#define DEVIATIONS_CHECKED 12

PcNormal
pc_normal_for (const PcResult *result)
{
  PC_REAL (mean);
  PC_REAL (deviation);

  mpfr_set_q (mean, result->distribution->mean, MPFR_RNDN);
  pc_result_get_deviation (result, deviation);
  return (PcNormal){ mpfr_get_ld (mean, MPFR_RNDN), fmax (mpfr_get_d (deviation, MPFR_RNDN), 1e-9),
                     (double) pc_sums_get_spacing (result->distribution->sums) };
}

/* The natural logarithm of the chance of lying more than z deviations above the mean. */
static double
log_tail (double z)
{
  return z < 30 ? log (erfc (z / G_SQRT2) / 2) : -z * z / 2 - log (z * sqrt (2 * G_PI));
}

double
pc_normal_get_magnitude (const PcNormal *self, PcView view, long double sum)
{
  double z = (double) (sum - self->mean) / self->deviation,
         half = self->width / 2 / self->deviation;
  double nearer = log_tail ((view == PC_VIEW_EXACTLY    ? fabs (z)
                             : view == PC_VIEW_AT_LEAST ? z
                                                        : -z)
                            - half);

  return (view == PC_VIEW_EXACTLY ? nearer + log (-expm1 (log_tail (fabs (z) + half) - nearer))
                                  : nearer)
         / G_LN10;
}

static double
find_error (const PcResult *result, const PcNormal *normal, PcView view, long double place)
{
  gint64 sum = (gint64) CLAMP (place, (long double) -G_MAXINT64, (long double) G_MAXINT64);
  PC_REAL (chance);

  pc_distribution_get_chance (result->distribution, pc_view_get_range (view, sum), chance);
  return fabs (mpfr_get_d (chance, MPFR_RNDN)
               - pow (10, pc_normal_get_magnitude (normal, view, sum)));
}

double
pc_normal_find_largest_error (const PcResult *result, PcView view, PcJob *job)
{
  const PcSums *sums = result->distribution->sums;
  PcNormal normal = pc_normal_for (result);
  PcRange all = pc_sums_get_range (sums);
  long double reach = result->roll != NULL && pc_roll_is_standard_sum (result->roll)
                        ? DEVIATIONS_CHECKED * normal.deviation + 1
                        : INFINITY;
  PcSpan rows = pc_sums_find (sums, (PcRange){ (gint64) fmaxl (all.from, normal.mean - reach),
                                               (gint64) fminl (all.to, normal.mean + reach) });
  /* The curve also covers sums that cannot occur. It is furthest off at those next to ones that
   * can, or at its peak. */
  double largest =
    find_error (result, &normal, view,
                all.from + roundl ((normal.mean - all.from) / normal.width) * normal.width);

  for (gsize row = rows.first; row < rows.end; row++)
    {
      long double sum = pc_sums_get (sums, row);

      largest = fmax (largest, find_error (result, &normal, view, sum));
      if (row == 0 || pc_sums_get (sums, row - 1) < sum - normal.width)
        largest = fmax (largest, find_error (result, &normal, view, sum - normal.width));
      if (row + 1 == rows.end || pc_sums_get (sums, row + 1) > sum + normal.width)
        largest = fmax (largest, find_error (result, &normal, view, sum + normal.width));
      if (!pc_job_continue (job, (double) (row - rows.first) / (double) (rows.end - rows.first)))
        return NAN;
    }
  return largest;
}
