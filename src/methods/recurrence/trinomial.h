/* SPDX-License-Identifier: MIT */

/* Many dice with the values 0, 1 and perhaps 2, such as those that are counted, in floating point.
 */

#pragma once

#include "base/estimate.h"
#include "base/job.h"
#include "odds/distribution.h"

typedef struct
{
  gint64 dice;
  gulong weights[3]; /* Only the last may be 0. */
} PcTrinomial;

/* Whether the dice are even enough, and so many that their sum has a single peak. */
gboolean pc_trinomial_is_supported (const PcTrinomial *self);

PcEstimate pc_trinomial_estimate (const PcTrinomial *self);

/* Returns (transfer full) their distribution without counts, or NULL if the job is cancelled. */
PcDistribution *pc_trinomial_run (const PcTrinomial *dice, PcJob *job);
