/* SPDX-License-Identifier: MIT */

/* Questions about pools, put to the keeps and the walk. None goes through a pool's throws. */

#pragma once

#include "anydice/machine.h"

/* The sum of the dice at these positions, from 1, in the position order. */
PcAdValue pc_ad_pool_pick (PcAdMachine *machine, const PcAdDie *pool, const gint64 *positions,
                           guint n_positions);

/* The sum of the `kept` ones, in ascending order, among the dice of several pools. */
PcAdValue pc_ad_pools_keep (PcAdMachine *machine, const PcAdValue *pools, guint n_pools,
                            PcSpan kept);

/* How many pairs of an element or a die of each are equal. Either is a sequence or a pool. */
PcAdValue pc_ad_pools_count_pairs (PcAdMachine *machine, PcAdValue first, PcAdValue second);
