/* SPDX-License-Identifier: MIT */

/* The walk over the faces: it goes through them in order, and not through the throws, deciding how
 * many dice show each. */

#pragma once

#include "evaluate/pools/pool.h"
#include "evaluate/pools/question.h"
#include "evaluate/pools/tuples.h"

/* Returns (transfer full) the weight of each tuple of answers. What fixed point rounds away is
 * added to the pool's noise. */
PcTuples *pc_walk (PcPool *pool, const PcQuestion *questions, gsize n_questions, GError **error);
