/* SPDX-License-Identifier: MIT */

/* The walk over the faces: it goes through them in order, and not through the throws, deciding how
 * many dice show each. */

#pragma once

#include "terms/pools/pool.h"
#include "terms/pools/question.h"
#include "terms/pools/tuples.h"

/* Returns (transfer full) the weight of each tuple of answers, or NULL if the evaluation cannot
 * afford them or has stopped. What fixed point rounds away is added to the pool's noise. */
PcTuples *pc_walk (PcPool *pool, const PcQuestion *questions, gsize n_questions);
