/* SPDX-License-Identifier: MIT */

#include "evaluate/precision/refine.h"

#include "odds/storage/full.h"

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
  return attempt->pass.may_lack_rows
         && attempt->pass.precision + PC_FIRST_PRECISION + GMP_NUMB_BITS * 2
              < pc_attempt_find_depth (roll);
}

/* The seconds of work that the next precision is worth. */
static double
find_worth (const PcAttempt *best, const PcRoll *roll, gboolean holds_ends)
{
  gboolean is_hopeless = best->pass.has_lost_rows && !holds_ends;
  gboolean is_negligible = best->pass.precision >= PRECISION_OF_THE_NEGLIGIBLE;

  if (best->pass.precision == PC_MOST_PRECISION || (is_hopeless && is_negligible))
    return 0;
  if (has_noisy_rows (best))
    return is_hopeless || is_negligible ? SECONDS_FOR_MORE_ROWS : PC_SECONDS_FOR_ALL_ROWS;
  return is_in_doubt (best, roll) ? SECONDS_FOR_MORE_ROWS : 0;
}

static int
find_side (PcBounds horizon, gint64 value)
{
  return (value > horizon.high) - (value < horizon.low);
}

static void
weigh_side (const PcPart *part, PcBounds horizon, int side, mpz_ptr weight)
{
  mpz_set_ui (weight, 0);
  for (guint i = 0; i < part->rows->len; i++)
    if (find_side (horizon, pc_part_get (part, i)->value) == side)
      mpz_add (weight, weight, pc_part_get (part, i)->ways);
}

/* Returns (transfer full) the rows of `fine`, with what it has lumped on either side of its horizon
 * spread out as `coarse` has it. */
static GArray *
splice (const PcPart *coarse, const PcPart *fine, PcBounds horizon)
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
static PcBounds
find_horizon (const PcAttempt *attempt)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (attempt);
  const PcPart *part = attempt->part;
  PcSpan listed = pc_full_find_listed (part->rows, &accuracy);

  if (attempt->pass.may_lack_rows)
    return PC_BOUNDS_ALL;
  return (PcBounds){
    listed.first > 0 ? (long double) pc_part_get (part, listed.first - 1)->value : -INFINITY,
    listed.end < part->rows->len ? (long double) pc_part_get (part, listed.end)->value : INFINITY
  };
}

static PcDistribution *
finish (const PcTask *task, const PcAttempt *first, const PcAttempt *best, PcBounds horizon,
        GError **error)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (best), coarse = pc_attempt_get_accuracy (first);
  gboolean may_have_lumped = best != first && (isfinite (horizon.low) || isfinite (horizon.high));
  g_autoptr (GArray) rows =
    may_have_lumped ? splice (first->part, best->part, horizon) : g_array_ref (best->part->rows);

  if (may_have_lumped)
    {
      coarse.omits_rare = accuracy.omits_rare;
      coarse.listed_exponent = accuracy.listed_exponent;
      coarse.known_exponent++;
      accuracy = coarse;
    }
  return pc_task_store (task, rows, pc_part_is_rounded (best->part) ? &accuracy : NULL, error);
}

PcDistribution *
pc_refine (const PcTask *task, const PcAttempt *first, gboolean wants_rows, gboolean holds_ends,
           GError **error)
{
  PcBounds horizon = find_horizon (first);
  g_autoptr (PcAttempt) later = NULL;
  const PcAttempt *best = first;

  while (wants_rows && pc_part_is_rounded (best->part))
    {
      double seconds = find_worth (best, task->roll, holds_ends);
      PcPass pass = { .precision = MIN (2 * best->pass.precision, PC_MOST_PRECISION) };
      g_autoptr (PcAttempt) next = NULL;

      /* Twice the precision is at least twice the work, unless a horizon is new. */
      if (1e9 * seconds <= (best == first ? 1 : 2) * best->work)
        break;
      next = pc_attempt_run (task, pass, seconds, horizon);
      if (next->part == NULL && !pc_attempt_gave_up (next))
        {
          g_propagate_error (error, g_steal_pointer (&next->error));
          return NULL;
        }
      if (pc_attempt_is_too_shallow (next))
        break;
      pc_attempt_replace (&later, g_steal_pointer (&next));
      best = later;
    }
  return finish (task, first, best, horizon, error);
}
