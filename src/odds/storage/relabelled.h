/* SPDX-License-Identifier: MIT */

/* Another distribution, with its sums moved and spread out. */

#pragma once

#include "odds/distribution.h"

/* Returns (transfer full) the distribution of `offset` plus `stride` times a sum of `inner`, which
 * it takes. The stride is above 0, and the inner sums have no gaps. */
PcDistribution *pc_relabelled_new (PcDistribution *inner, gint64 stride, gint64 offset);

/* The memory that it takes besides, for so many sums. */
double pc_relabelled_estimate_bytes (double n_sums, gint64 stride);
