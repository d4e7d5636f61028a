/* SPDX-License-Identifier: MIT */

#include "terms/attempt.h"

#include "base/budget.h"
#include "base/limits.h"
#include "odds/storage/full.h"
#include "roll/print.h"
#include "terms/costs.h"
#include "terms/evaluate.h"
#include "terms/reach.h"

#include <glib/gi18n.h>

#define REHEARSAL_SECONDS 0.1
#define REHEARSAL_BYTES 4e7
#define LONGEST_STEP 0.01
/* Sketches err on the high side, so nothing is refused before a rehearsal as long as this. */
#define SECONDS_TO_MAKE_SURE 0.4
/* Unless it is so many times too much. */
#define HOPELESS 100
/* A pool that is not done by then starts again, so this much is wasted. */
#define LEAST_PATIENCE 0.005
/* A little below the 10⁻¹⁵ at which a list is cut. */
#define EXPONENT_OF_THE_CUT (-54)

void
pc_attempt_clear (PcAttempt *attempt)
{
  g_clear_pointer (&attempt->part, pc_part_free);
  g_clear_error (&attempt->evaluation.error);
}

static void
evaluate (PcAttempt *attempt, const PcRoll *roll, PcEvaluation evaluation)
{
  pc_attempt_clear (attempt);
  attempt->evaluation = evaluation;
  attempt->evaluation.horizon = attempt->horizon;
  attempt->part = pc_evaluate (&attempt->evaluation, roll);
  pc_evaluation_afford (&attempt->evaluation, pc_cost_storage (attempt->part->shape),
                        pc_shape_get_bytes (attempt->part->shape) / 2);
}

static void
rehearse (PcAttempt *attempt, const PcRoll *roll, gsize precision, PcJob *job, gboolean makes_sure)
{
  evaluate (
    attempt, roll,
    (PcEvaluation){ job, .allowed_seconds = makes_sure ? SECONDS_TO_MAKE_SURE : REHEARSAL_SECONDS,
                    .allowed_bytes = REHEARSAL_BYTES * (makes_sure ? 4 : 1),
                    .longest_step = makes_sure ? 0 : LONGEST_STEP + attempt->patience / 10,
                    .patience = LEAST_PATIENCE + attempt->patience, .precision = precision,
                    .probed_bits = attempt->probed_bits,
                    .reach = precision == 0 ? pc_reach_find (roll) : 0 });
}

void
pc_attempt_rehearse (PcAttempt *attempt, const PcRoll *roll, gsize precision, PcJob *job)
{
  rehearse (attempt, roll, precision, job, FALSE);
}

gboolean
pc_attempt_rehearse_higher (PcAttempt *attempt, const PcRoll *roll, const PcEvaluation *last,
                            double bits)
{
  gsize precision = pc_rounding_find_precision (fmax (bits, 2 * (double) last->precision));

  if (last->precision == PC_MOST_PRECISION || bits > PC_MOST_PRECISION)
    return FALSE;
  pc_attempt_rehearse (attempt, roll, MIN (precision, PC_MOST_PRECISION), last->job);
  return TRUE;
}

gboolean
pc_attempt_is_within (const PcAttempt *attempt, double seconds)
{
  return attempt->evaluation.error == NULL && !attempt->evaluation.is_unforeseen
         && attempt->evaluation.cost.seconds <= seconds
         && attempt->evaluation.cost.bytes <= PC_MAX_BYTES;
}

gboolean
pc_attempt_perform (PcAttempt *attempt, const PcRoll *roll, GError **error)
{
  PcEvaluation *evaluation = &attempt->evaluation;
  g_autofree char *notation = pc_roll_to_excerpt (attempt->typed);
  PcEstimate cost = evaluation->cost;

  if (!pc_estimate_fits (cost) && evaluation->error == NULL
      && pc_estimate_fits ((PcEstimate){ cost.seconds / HOPELESS, cost.bytes / HOPELESS }))
    rehearse (attempt, roll, evaluation->precision, evaluation->job, TRUE);
  cost = evaluation->cost;

  if (attempt->part->rows == NULL && evaluation->error == NULL && !evaluation->too_shallow
      && pc_estimate_fits (cost))
    {
      if (evaluation->is_unforeseen)
        cost.bytes = PC_MAX_BYTES;
      if (!pc_budget_reserve ((gsize) cost.bytes, evaluation->job, error))
        return FALSE;
      evaluate (attempt, roll,
                (PcEvaluation){ evaluation->job, .allowed_seconds = PC_MAX_SECONDS,
                                .allowed_bytes = PC_MAX_BYTES, .expected_seconds = cost.seconds,
                                .is_unforeseen = evaluation->is_unforeseen,
                                .precision = evaluation->precision, .reach = evaluation->reach });
      pc_budget_release ((gsize) cost.bytes);
    }
  if (evaluation->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&evaluation->error));
      return FALSE;
    }
  return !pc_job_is_cancelled (evaluation->job, error)
         && pc_estimate_check (evaluation->cost, _ ("The calculation"), notation, error);
}

PcDistribution *
pc_attempt_finish_exactly (PcAttempt *attempt, PcJob *job)
{
  if (!pc_roll_is_fair (attempt->typed))
    pc_weights_reduce (attempt->part->rows);
  return pc_full_new_from_weights (attempt->part->rows, NULL, job);
}

PcAccuracy
pc_attempt_get_accuracy (const PcAttempt *attempt)
{
  const PcPart *part = attempt->part;
  PcBounds bounds = attempt->typed->facts.bounds;
  long exponent = pc_shape_is_rounded (part->shape)
                    ? ilogbl (fminl (1, part->shape.noise)) + 1 + PC_CLEAR_BITS
                    : G_MINLONG;

  return (PcAccuracy){
    .open_below = part->open_below,
    .open_above = part->open_above,
    .omits_rare =
      attempt->evaluation.has_lost_rows && part->shape.length <= bounds.high - bounds.low,
    .known_exponent = exponent,
    .listed_exponent = exponent,
  };
}

gsize
pc_attempt_count_known (const PcAttempt *attempt, PcSpan rows)
{
  long exponent = pc_attempt_get_accuracy (attempt).known_exponent;
  gsize n_known = 0;

  for (gsize row = rows.first; row < rows.end; row++)
    n_known +=
      pc_weight_is_known (pc_part_get (attempt->part, row)->ways, attempt->part->total, exponent);
  return n_known;
}

/* Where a roll has more than one sum, its statistics hang on the others however unlikely they are.
 */
gboolean
pc_attempt_is_too_shallow (const PcAttempt *attempt)
{
  PcAccuracy accuracy = pc_attempt_get_accuracy (attempt);
  const PcPart *part = attempt->part;

  return part->rows == NULL || attempt->evaluation.too_shallow
         || accuracy.known_exponent > EXPONENT_OF_THE_CUT
         || ((accuracy.open_below || accuracy.open_above || accuracy.omits_rare
              || part->rows->len > 1)
             && pc_attempt_count_known (attempt, (PcSpan){ 0, part->rows->len }) < 2);
}
