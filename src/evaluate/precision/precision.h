/* SPDX-License-Identifier: MIT */

/* Chooses between exact weights and fixed point, and the precision of that.
 *
 * An exploding die has no last value, and the counts of many dice may be too long to be worth it.
 * Such a roll is worked out in fixed point, whose noise is known afterwards. The precision is that
 * of the roll's rarest end, or else that at which its dice get past the numbers that they are held
 * against. */

#pragma once

#include "evaluate/precision/attempt.h"

/* What is worth waiting for. A result that has had less than the full effort may be provisional. */
typedef enum
{
  PC_EFFORT_FULL, /* Counts if they are within the limits, and else as many rows as can be had. */
  PC_EFFORT_CHANCES, /* Counts only if they come at once, and the rarest rows of exploding dice. */
  PC_EFFORT_SUMMARY, /* Only the statistics, and the chance of one range. */
} PcEffort;

/* Returns (transfer full) the distribution, which has counts if they are `insisted` on. */
PcDistribution *pc_precision_run (const PcTask *task, PcEffort effort, gboolean insisted,
                                  GError **error);
