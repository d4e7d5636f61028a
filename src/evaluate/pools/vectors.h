/* SPDX-License-Identifier: MIT */

/* Symbols. Whatever is asked about them gives each face a score, so for several questions a face is
 * a vector. Written as the digits of one number, vectors add as numbers do.
 *
 * A question here is a count of a symbol, a sum or difference of such counts, a PC_ROLL_WHICH, a
 * roll whose term counts, or else a word, which asks for the number. */

#pragma once

#include "evaluate/evaluator.h"
#include "evaluate/pools/tuples.h"

gint64 pc_vectors_score (const PcRoll *asked, const PcMark *mark);

/* Returns (transfer full) a pool whose sum is the answer to one question, or NULL if its dice do
 * not simply add up. What the pool itself counts is left out. */
PcRoll *pc_vectors_project (const PcRoll *pool, const PcRoll *asked);

/* Sets `answers` (transfer full) to those for all the questions together, and their noise. It stays
 * NULL where the dice do not simply add up. */
gboolean pc_vectors_add (PcEvaluator *evaluator, const PcRoll *pool, const GPtrArray *asked,
                         PcTuples **answers, long double *noise, GError **error);
