/* SPDX-License-Identifier: MIT */

/* An exploding die has no last value, and the counts of many dice may be too long to keep. Such a
 * roll is worked out in fixed point, whose noise is known afterwards. The precision is that of the
 * roll's rarest end, or else that at which its dice get past the numbers that they are held
 * against. */

#pragma once

#include "terms/attempt.h"

/* Returns (transfer full) the distribution of `roll`, the simple form of `typed`. `exact` is a
 * costly rehearsal to go back to if fixed point is not enough, or NULL. */
PcDistribution *pc_precision_run (const PcRoll *typed, const PcRoll *roll, PcAttempt *exact,
                                  PcJob *job, GError **error);
