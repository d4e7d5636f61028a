/* SPDX-License-Identifier: MIT */

#include "terms/combine.h"

#include "base/limits.h"
#include "terms/costs.h"

#include <math.h>

/* Adds the pairs in which one side shows `weight` and the other, with `below`, anything lower. */
static void
tally_pairs (PcTally *tally, const PcRoll *roll, gint64 left, gint64 right, mpz_srcptr weight,
             mpz_srcptr below)
{
  gint64 value = 0;

  if (mpz_sgn (weight) == 0 || mpz_sgn (below) == 0)
    return;
  pc_roll_apply (roll, left, right, &value, NULL);
  mpz_addmul (pc_tally_at (tally, value), weight, below);
}

PcPart *
pc_combine_by_order (const PcRoll *roll, const PcPart *a, const PcPart *b)
{
  double length = a->shape.length + b->shape.length,
         nanoseconds = pc_cost_by_order (a->shape, b->shape);
  PcPart *result = pc_part_sketch (a->evaluation, pc_part_join_shapes (roll, a, b, length));
  /* The walk goes towards the value that wins, so a minimum is walked from the top. */
  gboolean down = roll->kind == PC_ROLL_MIN;
  g_autoptr (PcTally) tally = pc_tally_new ();
  PC_INTEGER (a_passed);
  PC_INTEGER (b_passed);
  PC_INTEGER (zero);

  if (!pc_evaluation_afford (a->evaluation, nanoseconds, pc_shape_get_bytes (result->shape))
      || a->rows == NULL || b->rows == NULL)
    return result;

  for (guint i = 0, j = 0;
       (i < a->rows->len || j < b->rows->len)
       && pc_evaluation_continue (a->evaluation, nanoseconds, (i + j) / length);)
    {
      const PcWeight *left =
        i < a->rows->len ? pc_part_get (a, down ? a->rows->len - 1 - i : i) : NULL;
      const PcWeight *right =
        j < b->rows->len ? pc_part_get (b, down ? b->rows->len - 1 - j : j) : NULL;
      const PcWeight *next =
        right == NULL || (left != NULL && (left->value < right->value) != down) ? left : right;
      gint64 value = next != NULL ? next->value : 0, beaten = down ? G_MAXINT64 : -G_MAXINT64;
      mpz_srcptr a_here = left != NULL && left->value == value ? left->ways : zero;
      mpz_srcptr b_here = right != NULL && right->value == value ? right->ways : zero;

      tally_pairs (tally, roll, value, beaten, a_here, b_passed);
      tally_pairs (tally, roll, beaten, value, b_here, a_passed);
      tally_pairs (tally, roll, value, value, a_here, b_here);
      mpz_add (a_passed, a_passed, a_here);
      mpz_add (b_passed, b_passed, b_here);
      i += a_here != zero;
      j += b_here != zero;
    }
  pc_part_fill (result, pc_tally_finish (tally), NULL);
  return result;
}

PcPart *
pc_combine_map (const PcRoll *roll, const PcPart *a,
                gint64 (*map) (const PcRoll *roll, gint64 value), PcRange range)
{
  PcPart *result = pc_part_sketch (
    a->evaluation, (PcShape){ range, 1, a->shape.length, a->shape.bits, a->shape.noise });
  double nanoseconds = pc_cost_map (a->shape);
  g_autoptr (PcTally) tally = NULL;

  if (!pc_evaluation_afford (a->evaluation, nanoseconds, pc_shape_get_bytes (result->shape) / 2)
      || a->rows == NULL)
    return result;
  tally = pc_tally_new_within (range, a->shape.length);
  for (guint i = 0;
       i < a->rows->len
       && pc_evaluation_continue (a->evaluation, nanoseconds, (double) i / a->rows->len);
       i++)
    {
      mpz_ptr ways = pc_tally_at (tally, map (roll, pc_part_get (a, i)->value));

      mpz_add (ways, ways, pc_part_get (a, i)->ways);
    }
  pc_part_fill (result, pc_tally_finish (tally), NULL);
  return result;
}

/* Adds a part to rows that are out of `unit` for each unit of the chooser's weight. */
static void
mix_in (GArray *rows, mpz_ptr unit, const PcPart *part, mpz_srcptr weight)
{
  PC_INTEGER (factor);

  if (!mpz_divisible_p (unit, part->total))
    {
      mpz_gcd (factor, unit, part->total);
      mpz_divexact (factor, part->total, factor);
      mpz_mul (unit, unit, factor);
      pc_weights_scale (rows, factor, NULL);
    }
  mpz_divexact (factor, unit, part->total);
  mpz_mul (factor, factor, weight);
  pc_weights_merge (rows, part->rows, 0, factor, 0);
}

PcPart *
pc_combine_mix (const PcPart *chooser, const GArray *settled, gboolean upwards, PcPartFunc get_part,
                gconstpointer data)
{
  PcEvaluation *evaluation = chooser->evaluation;
  PcShape shape = { { G_MAXINT64, -G_MAXINT64 }, 1, .noise = chooser->shape.noise };
  g_autoptr (GArray) rows = pc_weights_new ();
  gboolean complete = chooser->rows != NULL;
  /* A sketch has no values to go through, so it takes every one in its range. */
  guint64 n_values =
    complete ? chooser->rows->len : (guint64) fmin (pc_shape_count_places (chooser->shape), 1e18);
  double before = evaluation->cost.seconds;
  PcBounds ends = PC_BOUNDS_NONE;
  PcStage stage = evaluation->stage;
  double end_bits = evaluation->end_bits, most_end_bits = end_bits,
         probed_bits = evaluation->probed_bits;
  gboolean had_lost_rows = evaluation->has_lost_rows;
  PcPart *result;
  PC_INTEGER (unit);

  evaluation->probed_bits = 0;

  mpz_set_ui (unit, 1);
  for (guint64 i = 0; i < n_values && (i == 0 || pc_evaluation_continue (evaluation, 0, 0)); i++)
    {
      guint64 row = upwards ? i : n_values - 1 - i;
      const PcWeight *choice = chooser->rows != NULL ? pc_part_get (chooser, row) : NULL;
      g_autoptr (PcPart) part = NULL;

      evaluation->stage = pc_stage_get_part (stage, (double) i, (double) n_values);
      part = get_part (
        data, choice != NULL ? choice->value
                             : (gint64) (chooser->shape.range.from + row * chooser->shape.stride));

      shape.range = (PcRange){ MIN (shape.range.from, part->shape.range.from),
                               MAX (shape.range.to, part->shape.range.to) };
      shape.length = fmin ((complete ? rows->len : shape.length) + part->shape.length,
                           pc_shape_count_places (shape));
      shape.bits = fmax (shape.bits, fmax (part->shape.bits, (double) mpz_sizeinbase (unit, 2))
                                       + chooser->shape.bits);
      shape.noise +=
        part->shape.noise
        * (choice != NULL ? exp2l (pc_integer_log2 (choice->ways) - chooser->shape.bits) : 1);
      most_end_bits = fmax (most_end_bits, evaluation->end_bits);
      evaluation->end_bits = end_bits;
      ends = pc_bounds_unite (ends, pc_part_get_ends (part));
      complete &= pc_evaluation_afford (evaluation, pc_cost_mixing (part->shape, shape), 0)
                  && pc_evaluation_hold (evaluation, pc_shape_get_bytes (shape))
                  && part->rows != NULL;
      if (complete && choice != NULL)
        mix_in (rows, unit, part, choice->ways);
      if (evaluation->cost.seconds > PC_MAX_SECONDS)
        {
          /* It will be refused, so a guess at the parts that are left will do. */
          evaluation->cost.seconds += (evaluation->cost.seconds - before)
                                      * (double) (n_values - i - 1) / (double) (i + 1)
                                      / (upwards ? 1 : 3);
          break;
        }
    }

  evaluation->stage = stage;
  evaluation->probed_bits = probed_bits;
  /* Among the rarest choices of an exploding die, some have ends that no precision will hold. */
  if (pc_shape_is_rounded (chooser->shape))
    evaluation->has_lost_rows = had_lost_rows;
  else
    pc_evaluation_note_end (evaluation, most_end_bits - end_bits);
  if (settled != NULL)
    pc_weights_merge (rows, settled, 0, unit, 0);
  result = pc_part_open (pc_part_sketch (evaluation, shape), ends);
  if (complete && evaluation->cost.seconds <= PC_MAX_SECONDS)
    pc_part_fill (result, g_steal_pointer (&rows), NULL);
  return result;
}
