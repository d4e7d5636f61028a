/* SPDX-License-Identifier: MIT */

/* The state is the weight of each total that is still short. What one more throw takes from it is
 * the weight of that number of throws. If a throw can be 0 the state never empties, except in fixed
 * point. */

#include "terms/until.h"

#include "roll/sense.h"
#include "terms/costs.h"
#include "terms/packed.h"
#include "terms/repeat.h"

/* Returns (transfer full) the totals after one more throw, as what is still needed. Adds the weight
 * of those that get there to `done`. With no `width` it goes face by face. */
static GArray *
throw_once_more (PcEvaluation *evaluation, const GArray *needed, const GArray *faces,
                 PcPacking packing, mpz_ptr done)
{
  GArray *next = packing.width > 0
                   ? pc_packed_multiply ((PcFactor){ needed, { 0, needed->len } },
                                         (PcFactor){ faces, { 0, faces->len } }, packing)
                   : pc_weights_new ();
  guint n_done = 0;

  for (guint i = 0; packing.width == 0 && i < faces->len && !pc_evaluation_has_stopped (evaluation);
       i++)
    pc_weights_merge (next, needed, g_array_index (faces, PcWeight, i).value,
                      g_array_index (faces, PcWeight, i).ways, packing.dropped * GMP_NUMB_BITS);
  for (; n_done < next->len && g_array_index (next, PcWeight, n_done).value <= 0; n_done++)
    mpz_add (done, done, g_array_index (next, PcWeight, n_done).ways);
  return g_array_remove_range (next, 0, n_done);
}

/* Returns (transfer full) what the faces do to what is needed, in the fixed point of `shift`, if
 * any. All from `goal` up are one. */
static GArray *
list_faces (const PcPart *once, gint64 goal, gsize shift)
{
  g_autoptr (PcTally) tally = pc_tally_new ();
  GArray *faces;
  PC_INTEGER (one);

  for (guint i = 0; i < once->rows->len; i++)
    {
      mpz_ptr ways = pc_tally_at (tally, -MIN (goal, pc_part_get (once, i)->value));

      mpz_add (ways, ways, pc_part_get (once, i)->ways);
    }
  faces = pc_tally_finish (tally);
  mpz_setbit (one, shift);
  if (shift > 0)
    pc_weights_scale (faces, one, once->total);
  return faces;
}

static GArray *
count_throws (const PcPart *once, gint64 goal, PcShape shape, gboolean packs, double nanoseconds)
{
  PcEvaluation *evaluation = once->evaluation;
  gsize shift = pc_shape_is_rounded (shape) ? evaluation->precision : 0,
        limbs = shift / GMP_NUMB_BITS;
  PcPacking packing = { 1, packs ? 2 * limbs + 1 : 0, limbs };
  g_autoptr (GArray) faces = list_faces (once, goal, shift);
  g_autoptr (GArray) needed = pc_weights_new ();
  GArray *rows = pc_weights_new ();
  PC_INTEGER (unthrown);

  mpz_setbit (pc_weights_add (needed, goal), shift);
  for (gint64 throws = 1; needed->len > 0
                          && pc_evaluation_continue (evaluation, nanoseconds,
                                                     fmin (1, (double) throws / shape.length));
       throws++)
    {
      g_autoptr (GArray) before = needed;
      PC_INTEGER (done);

      needed = throw_once_more (evaluation, before, faces, packing, done);
      if (mpz_sgn (done) > 0)
        mpz_swap (pc_weights_add (rows, throws), done);
    }

  /* Exact weights are all out of the most throws that there can be. */
  mpz_set_ui (unthrown, 1);
  for (guint i = rows->len; shift == 0 && i-- > 0; mpz_mul (unthrown, unthrown, once->total))
    mpz_mul (g_array_index (rows, PcWeight, i).ways, g_array_index (rows, PcWeight, i).ways,
             unthrown);
  return rows;
}

/* About as many throws as it takes for the chance of more to vanish in fixed point: until the bulk
 * of their total has passed the goal, or the chance of so many 0s is gone. */
static double
count_likely_throws (const PcPart *once, PcMoments moments, gint64 goal)
{
  double stride = (double) once->shape.stride, precision = (double) once->evaluation->precision;
  double mean = (double) once->shape.range.from + stride * moments.mean;
  double bell =
    stride
    * pc_repeat_measure_bell (fmin (moments.variance, moments.mean * moments.mean), precision);

  return pow ((bell + sqrt (bell * bell + 4 * mean * (double) goal)) / (2 * mean), 2) / 2
         + (double) goal / mean / 2
         + (once->shape.range.from == 0
              ? precision / fmax (1e-18, pc_part_measure_end (once, FALSE))
              : 1);
}

/* Twice the mean number of totals that do not vanish in fixed point, over so many throws. */
static double
count_likely_totals (const PcPart *once, PcMoments moments, double throws)
{
  return 8.0 / 3 * (double) once->shape.stride
           * pc_repeat_measure_bell (moments.variance * throws,
                                     (double) once->evaluation->precision)
         + 2 * (double) once->shape.range.to;
}

static PcPart *
throw_until (const PcPart *once, gint64 goal, PcBounds ends)
{
  PcEvaluation *evaluation = once->evaluation;
  double precision = (double) evaluation->precision, throws = (double) ends.high;
  gboolean is_rounded = pc_shape_is_rounded (once->shape) || isinf (ends.high)
                        || (precision > 0 && throws * once->shape.bits > precision);
  PcMoments moments = is_rounded ? pc_repeat_find_moments (once) : (PcMoments){ 0 };
  PcShape shape;
  double span, totals, nanoseconds, packed;
  PcPart *result;
  PC_INTEGER (one);

  throws =
    fmin (1e18, is_rounded ? fmin (throws, count_likely_throws (once, moments, goal)) : throws);
  shape = (PcShape){
    { (gint64) ends.low, (gint64) fmaxl (ends.low, throws) }, 1, throws, throws * once->shape.bits
  };
  /* Each throw brings its noise. At most `goal` of them are not 0, and fewer than `throws` are
   * expected for each of those. */
  if (is_rounded)
    shape.noise =
      once->shape.noise * (double) goal * throws + pc_rounding_get_unit (evaluation->precision);
  result = pc_part_open (pc_part_sketch (evaluation, shape), ends);
  span = fmin ((double) goal, is_rounded ? count_likely_totals (once, moments, throws) : INFINITY);
  totals = fmin (span, pow (throws + 1, once->shape.length - 1));
  nanoseconds = pc_cost_until (once->shape, totals, throws, result->shape);
  packed =
    is_rounded
      ? throws
          * pc_cost_packed_sum (span / 2 + fmin ((double) goal, (double) once->shape.range.to),
                                2 * pc_shape_get_limbs (result->shape) - 1, FALSE)
      : INFINITY;
  mpz_setbit (one, evaluation->precision);
  if (pc_evaluation_afford (evaluation, fmin (nanoseconds, packed),
                            pc_shape_get_bytes (result->shape) * 2 * totals / result->shape.length))
    pc_part_fill_bulk (
      result, count_throws (once, goal, shape, packed < nanoseconds, fmin (nanoseconds, packed)),
      is_rounded ? one : NULL, ends);
  return result;
}

PcPart *
pc_until (const PcRoll *roll, const PcPart *once)
{
  PcEvaluation *evaluation = once->evaluation;
  const char *nonsense = pc_sense_check_until (pc_part_get_ends (once));
  PcRange faces = once->shape.range;
  gint64 goal = roll->number, fewest, most;

  if (once->rows != NULL && nonsense != NULL)
    pc_roll_fail (pc_roll_get_operand (roll, 0), PC_ERROR_INVALID, nonsense,
                  pc_evaluation_get_error (evaluation));
  pc_part_check_depth (once, (PcBounds){ 0, 0 });
  /* The bounds of a throw say too little about how many it takes. */
  evaluation->is_unforeseen |= once->rows == NULL;
  if (once->rows == NULL || nonsense != NULL || faces.to == 0)
    return pc_part_sketch (evaluation, (PcShape){ { 1, 1 }, .length = 1 });

  fewest = once->open_above ? 1 : (goal - 1) / faces.to + 1;
  most = faces.from > 0 ? (goal - 1) / faces.from + 1 : 0;
  pc_evaluation_note_end (evaluation, fmax ((double) fewest * pc_part_measure_end (once, TRUE),
                                            (double) most * pc_part_measure_end (once, FALSE)));
  return throw_until (once, goal, (PcBounds){ fewest, most > 0 ? (long double) most : INFINITY });
}
