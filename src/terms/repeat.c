/* SPDX-License-Identifier: MIT */

#include "terms/repeat.h"

#include "methods/recurrence/step.h"
#include "terms/combine.h"
#include "terms/costs.h"
#include "terms/sum.h"

/* The recurrence goes through every place, so not many must be empty. */
#define SPARSEST 20

static gsize
get_place (const PcPart *part, gsize row)
{
  return ((guint64) pc_part_get (part, row)->value - (guint64) part->shape.range.from)
         / MAX (1, part->shape.stride);
}

gboolean
pc_repeat_is_uniform (const PcPart *part)
{
  if (part->rows == NULL)
    return part->sketches_standard_die;
  if (part->shape.length != pc_shape_count_places (part->shape))
    return FALSE;
  for (guint i = 0; i < part->rows->len; i++)
    if (mpz_cmp_ui (pc_part_get (part, i)->ways, 1) != 0)
      return FALSE;
  return TRUE;
}

PcMoments
pc_repeat_find_moments (const PcPart *part)
{
  double last = pc_shape_count_places (part->shape) - 1, mean = 0, square = 0;

  if (part->rows == NULL)
    return (PcMoments){ last / 2, last * last / (part->open_below || part->open_above ? 1e4 : 12) };
  for (guint i = 0; i < part->rows->len; i++)
    {
      double place = (double) get_place (part, i);
      double chance = exp2 (pc_integer_log2 (pc_part_get (part, i)->ways) - part->shape.bits);

      mean += chance * place;
      square += chance * place * place;
    }
  return (PcMoments){ mean, fmax (0, square - mean * mean) };
}

/* With the range still that of one throw. In fixed point the bulk reaches as far as a bell curve
 * stays above a unit, and one throw further. */
static PcShape
count_values (PcShape shape, PcMoments moments, double times, double *places)
{
  double last = pc_shape_count_places (shape) - 1, fewer = MIN (times, shape.length - 1), mixes = 1;
  double bell = pc_repeat_measure_bell (times * moments.variance, shape.bits);

  *places = 1 + times * last;
  if (pc_shape_is_rounded (shape))
    *places = 1 + fmin (times * moments.mean, bell + moments.mean)
              + fmin (times * (last - moments.mean), bell + last - moments.mean);
  else
    shape.bits *= times;

  /* No more values than ways to share the throws among the part's values. */
  for (int i = 1; i <= fewer && mixes < 1e30; i++)
    mixes *= (times + shape.length - i) / i;
  shape.length = fmin (round (mixes), floor (*places));
  shape.noise *= times;
  return shape;
}

PcShape
pc_repeat_get_shape (const PcRoll *roll, const PcPart *part, gint64 times)
{
  gboolean is_rounded = pc_shape_is_rounded (part->shape);
  double places;
  PcShape shape =
    count_values (part->shape, is_rounded ? pc_repeat_find_moments (part) : (PcMoments){ 0 },
                  (double) times, &places);

  shape.range = pc_evaluation_check_range (
    part->evaluation, roll, (PcWide) shape.range.from * times, (PcWide) shape.range.to * times);
  if (is_rounded)
    shape.range.to =
      (gint64) MIN (shape.range.to, shape.range.from + (PcWide) (places - 1) * shape.stride);
  return shape;
}

PcPart *
pc_repeat_sketch (const PcRoll *roll, const PcPart *part, gint64 times)
{
  return pc_part_open (pc_part_sketch (part->evaluation, pc_repeat_get_shape (roll, part, times)),
                       pc_part_get_ends (part));
}

static double
estimate_doubling (PcShape part, PcMoments moments, gint64 times)
{
  double nanoseconds = 0, places;

  for (; times > 1; times /= 2)
    {
      PcShape half = count_values (part, moments, floor ((double) times / 2), &places);
      PcShape sum = half;

      sum.bits *= 2;
      sum.length = fmin (2 * places, half.length * half.length);
      nanoseconds += (times % 2 == 1 ? 2 : 1)
                     * fmin (pc_cost_packed_sum (2 * places, pc_shape_get_limbs (sum), TRUE),
                             pc_cost_pairs (half.length * half.length, half, half, sum));
    }
  return nanoseconds;
}

static double
estimate_recurrence (PcShape part, gboolean uniform, gint64 times)
{
  double places;
  PcShape sum = count_values (part, (PcMoments){ 0 }, (double) times, &places);

  return times < 2 || pc_shape_is_rounded (part) || places > SPARSEST * sum.length
           ? INFINITY
           : pc_cost_recurrence (part, uniform, sum, places);
}

/* Where the values lie far apart, a long sum times a short part is less than two halves. */
static double
estimate_one_by_one (PcShape part, gint64 times)
{
  double places;
  PcShape sum = count_values (part, (PcMoments){ 0 }, (double) times, &places);

  if (pc_shape_is_rounded (part) || sum.length >= places)
    return INFINITY;
  sum.length *= (double) times + part.length;
  return pc_cost_pairs (sum.length, sum, part, sum);
}

double
pc_repeat_estimate_exactly (PcShape part, gboolean uniform, gint64 times)
{
  return fmin (fmin (estimate_recurrence (part, uniform, times), estimate_one_by_one (part, times)),
               estimate_doubling (part, (PcMoments){ 0 }, times));
}

double
pc_repeat_estimate_rounded (const PcPart *part, gint64 times)
{
  PcShape shape = part->shape;

  shape.bits = (double) part->evaluation->precision;
  shape.noise = 1;
  return estimate_doubling (shape, pc_repeat_find_moments (part), times);
}

/* J. C. P. Miller's recurrence for the power of a polynomial with the coefficients w:
 *
 *   k·w[0]·a[k] = Σ ((n + 1)·j − k)·w[j]·a[k−j]
 */
static void
step_by_miller (const PcPart *part, gint64 n, PcCounts *counts, gsize k)
{
  mpz_ptr ways = counts->ways[k];
  PC_INTEGER (factor);

  if (k == 0)
    {
      mpz_pow_ui (ways, pc_part_get (part, 0)->ways, n);
      return;
    }
  for (guint i = 1; i < part->rows->len; i++)
    {
      gsize j = get_place (part, i);

      if (j > k)
        break;
      mpz_mul_si (factor, pc_part_get (part, i)->ways, (n + 1) * (gint64) j - (gint64) k);
      mpz_addmul (ways, counts->ways[k - j], factor);
    }
  mpz_mul_ui (factor, pc_part_get (part, 0)->ways, k);
  mpz_divexact (ways, ways, factor);
}

static PcPart *
repeat_by_recurrence (const PcRoll *roll, const PcPart *part, gint64 times, double nanoseconds)
{
  PcShape shape = pc_repeat_get_shape (roll, part, times);
  PcPart *sum = pc_part_sketch (part->evaluation, shape);
  gboolean uniform = pc_repeat_is_uniform (part);
  g_autoptr (PcCounts) counts = NULL;
  gsize n_steps;
  PC_INTEGER (total);

  if (!pc_evaluation_afford (part->evaluation, nanoseconds,
                             (double) sizeof (mpz_t) * pc_shape_count_places (shape))
      || part->rows == NULL)
    return sum;

  counts = pc_counts_new ((gsize) pc_shape_count_places (shape));
  n_steps = uniform ? (counts->length + 1) / 2 : counts->length;
  for (gsize k = 0; k < n_steps; k++)
    {
      if (uniform)
        pc_step ((PcDice){ times, part->rows->len }, counts, k);
      else
        step_by_miller (part, times, counts, k);
      if (!pc_evaluation_continue (part->evaluation, nanoseconds, (double) k / (double) n_steps))
        return sum;
    }
  if (uniform)
    pc_counts_mirror (counts);
  mpz_pow_ui (total, part->total, times);
  pc_part_fill (sum, pc_weights_from_counts (counts, shape.range.from, shape.stride), total);
  return sum;
}

static PcPart *
repeat_one_by_one (const PcRoll *roll, const PcPart *part, gint64 times, double nanoseconds)
{
  PcPart *sum = pc_part_new_number (part->evaluation, 0);
  PcEvaluation *evaluation = part->evaluation;
  gint64 done = 0;

  for (; done < times && sum->rows != NULL; done++)
    pc_part_replace (&sum, pc_sum_add (roll, sum, part, PC_BOUNDS_ALL));
  if (sum->rows != NULL)
    return sum;
  evaluation->cost.seconds +=
    1e-9 * (nanoseconds - fmin (nanoseconds, estimate_one_by_one (part->shape, done)));
  pc_part_replace (&sum, pc_repeat_sketch (roll, part, times));
  pc_evaluation_hold (evaluation, pc_shape_get_bytes (sum->shape));
  return sum;
}

static gint64
cap (const PcRoll *roll, gint64 value)
{
  return MIN (value, roll->number);
}

PcPart *
pc_repeat_within (const PcRoll *roll, const PcPart *part, gint64 times, gint64 reach)
{
  PcPart *sum = times > 0 ? pc_part_copy (part) : pc_part_new_number (part->evaluation, 0);

  for (guint bit = g_bit_storage (times) - 1; bit-- > 0;)
    {
      PcRange range;

      pc_part_replace (&sum, pc_sum_add (roll, sum, sum, PC_BOUNDS_ALL));
      if (times >> bit & 1)
        pc_part_replace (&sum, pc_sum_add (roll, sum, part, PC_BOUNDS_ALL));
      /* A sketch that is doubled grows faster than the sum does. */
      if (sum->rows == NULL && reach == G_MAXINT64)
        pc_part_replace (&sum, pc_repeat_sketch (roll, part, times >> bit));
      range = sum->shape.range;
      if (reach < G_MAXINT64 && (PcWide) range.to - range.from > reach)
        pc_part_replace (&sum, pc_combine_map (&(PcRoll){ .number = range.from + reach }, sum, cap,
                                               (PcRange){ range.from, range.from + reach }));
    }
  return sum;
}

PcPart *
pc_repeat (const PcRoll *roll, const PcPart *part, gint64 times)
{
  double precision = (double) part->evaluation->precision;
  double recurrence = estimate_recurrence (part->shape, pc_repeat_is_uniform (part), times);
  double one_by_one = estimate_one_by_one (part->shape, times);
  double least = pc_repeat_estimate_exactly (part->shape, pc_repeat_is_uniform (part), times);

  pc_evaluation_note_end (
    part->evaluation,
    (double) times * fmax (pc_part_measure_end (part, FALSE), pc_part_measure_end (part, TRUE)));
  if (precision > 0 && part->shape.bits * (double) times > precision
      && pc_repeat_estimate_rounded (part, times) < least)
    {
      g_autoptr (PcPart) rounded = pc_part_round (part);

      return pc_repeat_within (roll, rounded, times, G_MAXINT64);
    }
  if (isfinite (least) && least == recurrence)
    return repeat_by_recurrence (roll, part, times, least);
  if (isfinite (least) && least == one_by_one)
    return repeat_one_by_one (roll, part, times, least);
  return pc_repeat_within (roll, part, times, G_MAXINT64);
}
