/* SPDX-License-Identifier: MIT */

/* The storage that suits any roll: the weight of every row, and a running total for every few. */

#pragma once

#include "base/job.h"
#include "odds/distribution.h"
#include "odds/weights.h"

/* Returns (transfer full) the distribution in which `counts`, which it empties, are the ways to
 * make `first_sum` and the sums that follow it, or NULL if the job is cancelled. */
PcDistribution *pc_full_new (PcCounts *counts, gint64 first_sum, PcJob *job);

/* The same for an ascending PcWeight array, which is exact if `rounding` is NULL. */
PcDistribution *pc_full_new_from_weights (const GArray *rows, const PcAccuracy *rounding,
                                          PcJob *job);

/* The rows that are left once less than 10⁻¹⁵ of the weight is cut from the open ends. */
PcSpan pc_full_find_listed (const GArray *rows, const PcAccuracy *rounding);
