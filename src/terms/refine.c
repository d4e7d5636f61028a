/* SPDX-License-Identifier: MIT */

#include "terms/refine.h"

#include "odds/storage/full.h"
#include "terms/reach.h"

/* Where the list will not be whole anyway, or the rows lie below 10⁻²⁰⁰, they get only a moment. */
#define SECONDS_FOR_MORE_ROWS 0.15
#define PRECISION_OF_THE_NEGLIGIBLE 768

static gboolean
has_noisy_rows (const PcAttempt *attempt)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (attempt);
  PcSpan listed = pc_full_find_listed (attempt->part->rows, &accuracy);

  return accuracy.omits_rare
         || pc_attempt_count_known (attempt, listed) < listed.end - listed.first;
}

/* A doubt is worth a closer look while that is quick, until the dice have outrun the numbers. */
static gboolean
is_in_doubt (const PcAttempt *attempt, const PcRoll *roll)
{
  return attempt->evaluation.is_in_doubt
         && attempt->evaluation.precision + PC_FIRST_PRECISION + GMP_NUMB_BITS * 2
              < pc_reach_find_precision (roll);
}

/* Rehearses a precision above the best one so far, and returns whether to perform it. */
static gboolean
plan (PcAttempt *next, const PcAttempt *best, const PcRoll *roll, gboolean holds_ends)
{
  gboolean is_hopeless = best->evaluation.has_lost_rows && !holds_ends;
  gboolean is_negligible = best->evaluation.precision >= PRECISION_OF_THE_NEGLIGIBLE;
  gboolean is_noisy = has_noisy_rows (best);
  double seconds = is_hopeless || is_negligible ? SECONDS_FOR_MORE_ROWS : PC_SECONDS_FOR_ALL_ROWS;

  next->patience = seconds / 3;
  if (!(is_noisy || is_in_doubt (best, roll)) || (is_hopeless && is_negligible)
      || !pc_attempt_rehearse_higher (next, roll, &best->evaluation, 0))
    return FALSE;
  return next->evaluation.error != NULL
         || (is_noisy ? pc_attempt_is_within (next, seconds) : next->part->rows != NULL);
}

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

PcDistribution *
pc_refine (const PcAttempt *first, const PcRoll *roll, gboolean holds_ends, PcJob *job,
           GError **error)
{
  PcRange horizon = find_horizon (first);
  PcAttempt blank = { first->typed, .horizon = first->evaluation.is_in_doubt ? NULL : &horizon };
  g_auto (PcAttempt) second = blank;
  g_auto (PcAttempt) third = blank;
  const PcAttempt *best = first;
  PcAttempt *next = &second;

  while (plan (next, best, roll, holds_ends))
    {
      if (!pc_attempt_perform (next, roll, error))
        return NULL;
      if (pc_attempt_is_too_shallow (next))
        break;
      best = next;
      next = best == &second ? &third : &second;
    }
  pc_attempt_clear (next);
  return finish (first, best, job);
}
