/* SPDX-License-Identifier: MIT */

/* What a summary needs of a distribution, without its rows. */

#pragma once

#include "odds/distribution.h"

/* Returns (transfer full) a distribution with the statistics of `whole`, which it frees. It lists
 * only the first and the last sum, and can only be asked about all sums or about this range. */
PcDistribution *pc_digest_new (PcDistribution *whole, PcRange range);
