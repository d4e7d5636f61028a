/* SPDX-License-Identifier: MIT */

/* One try at a roll, at one precision: first rehearsed for its cost, and then performed. */

#pragma once

#include "odds/distribution.h"
#include "terms/part.h"

typedef struct
{
  const PcRoll *typed; /* The roll before it was simplified. */
  double patience;     /* Seconds that a rehearsal gives to pools, beyond the usual moment. */
  /* For the next rehearsal; see PcEvaluation. */
  double probed_bits;
  const PcRange *horizon;
  PcEvaluation evaluation;
  PcPart *part;
} PcAttempt;

void pc_attempt_clear (PcAttempt *attempt);

/* Takes the steps that are cheap, and estimates the rest. A `precision` of 0 is exact. */
void pc_attempt_rehearse (PcAttempt *attempt, const PcRoll *roll, gsize precision, PcJob *job);

/* The same at twice the precision of an evaluation, or at so many bits if that is more. Returns
 * FALSE if there is no such precision. */
gboolean pc_attempt_rehearse_higher (PcAttempt *attempt, const PcRoll *roll,
                                     const PcEvaluation *last, double bits);

/* Whether what was rehearsed is known to be done within so many seconds. */
gboolean pc_attempt_is_within (const PcAttempt *attempt, double seconds);

/* Finishes what was rehearsed, or fails if the roll makes no sense or would pass a limit. */
gboolean pc_attempt_perform (PcAttempt *attempt, const PcRoll *roll, GError **error);

/* Returns (transfer full) the distribution of an exact attempt that was performed. */
PcDistribution *pc_attempt_finish_exactly (PcAttempt *attempt, PcJob *job);

/* How far an attempt in fixed point can be trusted. */
PcAccuracy pc_attempt_get_accuracy (const PcAttempt *attempt);

/* How many of these rows have right digits. */
gsize pc_attempt_count_known (const PcAttempt *attempt, PcSpan rows);

/* Whether its precision is too low to say anything. */
gboolean pc_attempt_is_too_shallow (const PcAttempt *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcAttempt, pc_attempt_clear)
