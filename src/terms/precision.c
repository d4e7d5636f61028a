/* SPDX-License-Identifier: MIT */

#include "terms/precision.h"

#include "base/limits.h"
#include "terms/refine.h"

#include <glib/gi18n.h>

/* What a row needs beyond its own bits: its digits, and room for the noise. */
#define SPARE_BITS (PC_CLEAR_BITS + 40)
/* A higher precision is not worth a longer wait, unless it is known to be enough. */
#define SECONDS_TO_SEARCH 0.4

/* Rehearses at the precision that the rarest end needs, and returns TRUE, or else at the least. */
static gboolean
rehearse_first (PcAttempt *attempt, const PcRoll *roll, PcJob *job)
{
  gsize wanted;

  attempt->probed_bits = PC_FIRST_PRECISION - SPARE_BITS;
  pc_attempt_rehearse (attempt, roll, PC_FIRST_PRECISION, job);
  attempt->probed_bits = 0;
  wanted = pc_rounding_find_precision (attempt->evaluation.end_bits + SPARE_BITS);
  if (wanted <= PC_FIRST_PRECISION)
    return TRUE;
  if (wanted <= PC_MOST_PRECISION)
    {
      pc_attempt_rehearse (attempt, roll, wanted, job);
      if (pc_attempt_is_within (attempt, PC_SECONDS_FOR_ALL_ROWS))
        return TRUE;
    }
  pc_attempt_rehearse (attempt, roll, PC_FIRST_PRECISION, job);
  return FALSE;
}

/* After an attempt that says nothing, rehearses one that may. Returns FALSE if none is in sight. */
static gboolean
rehearse_deeper (PcAttempt *attempt, const PcRoll *roll)
{
  PcEvaluation last = attempt->evaluation;

  attempt->patience = SECONDS_TO_SEARCH;
  if (pc_attempt_rehearse_higher (attempt, roll, &last, 0)
      && (attempt->evaluation.error != NULL || pc_attempt_is_within (attempt, SECONDS_TO_SEARCH)))
    return TRUE;
  return last.depth_bits > 0
         && pc_attempt_rehearse_higher (attempt, roll, &last, last.depth_bits + SPARE_BITS);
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
      if (!pc_attempt_is_too_shallow (&first))
        break;
      if ((exact != NULL && pc_attempt_is_within (exact, PC_MAX_SECONDS))
          || !rehearse_deeper (&first, roll))
        return fall_back (exact, roll, job, error);
    }
  return pc_refine (&first, roll, holds_ends, job, error);
}
