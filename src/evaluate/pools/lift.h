/* SPDX-License-Identifier: MIT */

/* The walk needs to know a pool's dice beforehand, and a modifier its numbers. Whatever is thrown
 * to decide them is lifted out into a `let`: 3d(d6) is `let f = d6 in 3d(f)`. */

#pragma once

#include "roll/roll.h"

/* Sets `lifted` (transfer full) to a roll that has one thing less to decide than this simple one,
 * or to NULL if all is settled. That is its holes, and unless `n_pools` is 0 also the pools that it
 * is or reads, or that so many `let` hold; for a pool it is a PC_ROLL_LET. Fails if a hole has a
 * number that makes no sense. */
gboolean pc_lift (const PcRoll *roll, guint n_pools, PcRoll **lifted, GError **error);
