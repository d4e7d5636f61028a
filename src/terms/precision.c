/* SPDX-License-Identifier: MIT */

#include "terms/precision.h"

#include "base/limits.h"
#include "odds/storage/full.h"
#include "terms/reach.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_PRECISION 192
/* A little below the 10⁻¹⁵ at which a list is cut. */
#define EXPONENT_OF_THE_CUT (-54)
/* What a row needs beyond its own bits: its digits, and room for the noise. */
#define SPARE_BITS (PC_CLEAR_BITS + 40)
/* The rarest rows are not worth a longer wait… */
#define SECONDS_FOR_ALL_ROWS 3.0
/* …and no more than a moment where the list will not be whole anyway, or they lie below 10⁻²⁰⁰. */
#define SECONDS_FOR_MORE_ROWS 0.15
#define PRECISION_OF_THE_NEGLIGIBLE 768
/* Nor is a higher precision, unless it is known to be enough. */
#define SECONDS_TO_SEARCH 0.25
/* Four times what a pip costs the die that is slowest to get far, d2!cs2. */
#define BITS_A_PIP 4

static gsize
count_trusted (const PcPart *part, const PcAccuracy *accuracy, PcSpan rows)
{
  gsize n_trusted = 0;

  for (gsize row = rows.first; row < rows.end; row++)
    n_trusted +=
      pc_weight_is_known (pc_part_get (part, row)->ways, part->total, accuracy->known_exponent);
  return n_trusted;
}

/* Whether the precision is too low to say anything. Where a roll has more than one sum, its
 * statistics hang on the others however unlikely they are. */
static gboolean
is_too_shallow (const PcAttempt *attempt)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (attempt);
  const PcPart *part = attempt->part;

  return part->rows == NULL || attempt->evaluation.too_shallow
         || accuracy.known_exponent > EXPONENT_OF_THE_CUT
         || ((accuracy.open_below || accuracy.open_above || accuracy.omits_rare
              || part->rows->len > 1)
             && count_trusted (part, &accuracy, (PcSpan){ 0, part->rows->len }) < 2);
}

static gboolean
has_noisy_rows (const PcAttempt *attempt)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (attempt);
  PcSpan listed = pc_full_find_listed (attempt->part->rows, &accuracy);

  return accuracy.omits_rare
         || count_trusted (attempt->part, &accuracy, listed) < listed.end - listed.first;
}

/* A doubt is worth a closer look while that is quick, until the dice have outrun the numbers. */
static gboolean
is_in_doubt (const PcAttempt *attempt, const PcRoll *roll)
{
  return attempt->evaluation.is_in_doubt
         && attempt->evaluation.precision + 2 * FIRST_PRECISION
              < pc_precision_outrun (roll) + GMP_NUMB_BITS;
}

/* Rehearses at the precision that the rarest end needs, and returns TRUE, or else at the least. */
static gboolean
rehearse_first (PcAttempt *attempt, const PcRoll *roll, PcJob *job)
{
  gsize wanted;

  attempt->probed_bits = FIRST_PRECISION - SPARE_BITS;
  pc_attempt_rehearse (attempt, roll, FIRST_PRECISION, job);
  attempt->probed_bits = 0;
  wanted = pc_rounding_find_precision (attempt->evaluation.end_bits + SPARE_BITS);
  if (wanted <= FIRST_PRECISION)
    return TRUE;
  if (wanted <= PC_MOST_PRECISION)
    {
      pc_attempt_rehearse (attempt, roll, wanted, job);
      if (pc_attempt_is_within (attempt, SECONDS_FOR_ALL_ROWS))
        return TRUE;
    }
  pc_attempt_rehearse (attempt, roll, FIRST_PRECISION, job);
  return FALSE;
}

/* Returns FALSE, with nothing rehearsed, if there is no precision above that of `last`. */
static gboolean
rehearse_higher (PcAttempt *next, const PcRoll *roll, PcEvaluation last, double bits)
{
  if (last.precision == PC_MOST_PRECISION || bits > PC_MOST_PRECISION)
    return FALSE;
  pc_attempt_rehearse (
    next, roll,
    MIN (PC_MOST_PRECISION, pc_rounding_find_precision (fmax (bits, 2 * (double) last.precision))),
    last.job);
  return TRUE;
}

/* After an attempt that says nothing, rehearses one that may. Returns FALSE if none is in sight. */
static gboolean
rehearse_deeper (PcAttempt *attempt, const PcRoll *roll)
{
  PcEvaluation last = attempt->evaluation;

  attempt->patience = SECONDS_TO_SEARCH;
  if (rehearse_higher (attempt, roll, last, 0)
      && (attempt->evaluation.error != NULL || pc_attempt_is_within (attempt, SECONDS_TO_SEARCH)))
    return TRUE;
  return last.depth_bits > 0 && rehearse_higher (attempt, roll, last, last.depth_bits + SPARE_BITS);
}

/* Returns (transfer full) the rows of `fine` within its horizon, and those of `coarse` outside. */
static int
find_side (const PcRange *horizon, gint64 value)
{
  return (value > horizon->to) - (value < horizon->from);
}

static void
weigh_side (const PcPart *part, const PcRange *horizon, int side, mpz_ptr weight)
{
  mpz_set_ui (weight, 0);
  for (guint i = 0; i < part->rows->len; i++)
    if (find_side (horizon, pc_part_get (part, i)->value) == side)
      mpz_add (weight, weight, pc_part_get (part, i)->ways);
}

/* Returns (transfer full) the rows of `fine`, with what it has lumped on either side of its horizon
 * spread out as `coarse` has it. */
static GArray *
splice (const PcPart *coarse, const PcPart *fine, const PcRange *horizon)
{
  GArray *rows = pc_weights_new ();
  PC_INTEGER (factor);
  PC_INTEGER (rest);

  for (int side = -1; side <= 1; side++)
    {
      const PcPart *source = coarse;

      weigh_side (coarse, horizon, side, factor);
      weigh_side (fine, horizon, side, rest);
      if (side != 0 && mpz_sgn (factor) > 0 && mpz_cmp (rest, factor) >= 0)
        mpz_tdiv_qr (factor, rest, rest, factor);
      else
        {
          source = fine;
          mpz_set_ui (factor, 1);
          mpz_set_ui (rest, 0);
        }
      for (guint i = 0; i < source->rows->len; i++)
        if (find_side (horizon, pc_part_get (source, i)->value) == side)
          {
            mpz_ptr ways = pc_weights_add (rows, pc_part_get (source, i)->value);

            mpz_swap (ways, rest);
            mpz_addmul (ways, pc_part_get (source, i)->ways, factor);
          }
    }
  return rows;
}

/* The sums that will be listed, and one more at an open end. */
static PcRange
find_horizon (const PcAttempt *attempt)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (attempt);
  const PcPart *part = attempt->part;
  PcSpan listed = pc_full_find_listed (part->rows, &accuracy);

  return (PcRange){ listed.first > 0 ? pc_part_get (part, listed.first - 1)->value : G_MININT64,
                    listed.end < part->rows->len ? pc_part_get (part, listed.end)->value
                                                 : G_MAXINT64 };
}

static PcDistribution *
finish (const PcAttempt *first, const PcAttempt *best, PcJob *job)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (best);
  g_autoptr (GArray) rows = best->evaluation.has_lumped
                              ? splice (first->part, best->part, best->horizon)
                              : g_array_ref (best->part->rows);

  if (best->evaluation.has_lumped)
    accuracy.known_exponent = pc_attempt_get_accuracy (first).known_exponent + 1;
  return pc_full_new_from_weights (rows, &accuracy, job);
}

/* Goes on to higher precisions while they are worth it, for the listed sums alone. */
static PcDistribution *
refine (const PcAttempt *first, const PcRoll *roll, gboolean holds_ends, PcJob *job, GError **error)
{
  PcRange horizon = find_horizon (first);
  PcAttempt blank = { first->typed, .horizon = first->evaluation.is_in_doubt ? NULL : &horizon };
  g_auto (PcAttempt) second = blank;
  g_auto (PcAttempt) third = blank;
  const PcAttempt *best = first;

  while (has_noisy_rows (best) || is_in_doubt (best, roll))
    {
      PcAttempt *next = best == &second ? &third : &second;
      double seconds = (holds_ends || !best->evaluation.has_lost_rows)
                           && best->evaluation.precision < PRECISION_OF_THE_NEGLIGIBLE
                         ? SECONDS_FOR_ALL_ROWS
                         : SECONDS_FOR_MORE_ROWS;

      next->patience = seconds / 3;
      if ((best->evaluation.has_lost_rows && !holds_ends
           && best->evaluation.precision >= PRECISION_OF_THE_NEGLIGIBLE)
          || !rehearse_higher (next, roll, best->evaluation, 0)
          || (next->evaluation.error == NULL
              && (has_noisy_rows (best) ? !pc_attempt_is_within (next, seconds)
                                        : next->part->rows == NULL)))
        break;
      if (!pc_attempt_perform (next, roll, error))
        return NULL;
      if (is_too_shallow (next))
        break;
      best = next;
    }
  pc_attempt_clear (best == &second ? &third : &second);
  return finish (first, best, job);
}

static PcDistribution *
fall_back (PcAttempt *exact, const PcRoll *roll, PcJob *job, GError **error)
{
  if (exact != NULL)
    return pc_attempt_perform (exact, roll, error) ? pc_attempt_finish_exactly (exact, job) : NULL;
  g_set_error_literal (
    error, PC_ERROR, PC_ERROR_TOO_LARGE,
    _ ("This roll depends on explosions too rare to work out. Use smaller numbers."));
  return NULL;
}

PcDistribution *
pc_precision_run (const PcRoll *typed, const PcRoll *roll, PcAttempt *exact, PcJob *job,
                  GError **error)
{
  g_auto (PcAttempt) first = { typed };
  gboolean holds_ends = rehearse_first (&first, roll, job);

  for (;;)
    {
      if (exact != NULL && first.evaluation.cost.seconds >= exact->evaluation.cost.seconds
          && pc_estimate_fits (exact->evaluation.cost))
        return fall_back (exact, roll, job, error);
      if (!pc_attempt_perform (&first, roll, error))
        return NULL;
      /* The exploding dice may all turn out never to be thrown. */
      if (first.part->rows != NULL && !pc_shape_is_rounded (first.part->shape)
          && !first.evaluation.too_shallow)
        return pc_attempt_finish_exactly (&first, job);
      if (!is_too_shallow (&first))
        break;
      if ((exact != NULL && pc_attempt_is_within (exact, PC_MAX_SECONDS))
          || !rehearse_deeper (&first, roll))
        return fall_back (exact, roll, job, error);
    }
  return refine (&first, roll, holds_ends, job, error);
}

static double
count_bits_to_outrun (const PcRoll *roll)
{
  PcBounds thresholds = pc_reach_find_thresholds (roll);
  double bits = BITS_A_PIP * (double) pc_bounds_measure (thresholds);

  if (!roll->facts.explodes && !roll->facts.has_bound)
    return roll->facts.path_bits + BITS_A_PIP * (double) pc_bounds_abs (roll->facts.bounds).high;
  for (guint i = 0; i < roll->operands->len; i++)
    bits += count_bits_to_outrun (pc_roll_get_operand (roll, i));
  return bits;
}

gsize
pc_precision_outrun (const PcRoll *roll)
{
  return pc_rounding_find_precision (2 * FIRST_PRECISION + count_bits_to_outrun (roll));
}
