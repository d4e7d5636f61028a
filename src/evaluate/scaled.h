/* SPDX-License-Identifier: MIT */

/* Many large rolls are a simpler one with its sums relabelled: 100000d6r1 is 100000d5 moved up,
 * 20000d6*2 is spread out, and 50000d6cs>=5 adds up dice of 0 and 1. */

#pragma once

#include "base/job.h"
#include "methods/recurrence/trinomial.h"
#include "roll/roll.h"

/* The roll is `offset` plus `stride` times a sum that starts at 0. */
typedef struct
{
  gint64 offset;
  gint64 stride;
  PcRoll *standard;      /* That sum, if it is a standard one; or else NULL… */
  PcTrinomial trinomial; /* …and this is. */
  double n_sums;
  double bits;              /* Of the roll's outcomes. */
  gboolean has_same_counts; /* As the standard sum. */
} PcScaledSum;

/* Returns FALSE if the roll is small, or of no such form. It takes a moment at most. */
gboolean pc_scaled_sum_find (PcScaledSum *self, const PcRoll *roll, PcJob *job);
void pc_scaled_sum_clear (PcScaledSum *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcScaledSum, pc_scaled_sum_clear)
