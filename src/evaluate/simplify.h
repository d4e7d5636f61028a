/* SPDX-License-Identifier: MIT */

/* Rewrites a roll into one with the same outcomes that is less work. Afterwards the only readings
 * are those that look for patterns or symbols, or at two pools: the others have become keeps and
 * counts. A mistake in the roll stays in it, for the calculation to find. */

#pragma once

#include "roll/build.h"

/* Returns (transfer full) the simpler roll. */
PcRoll *pc_simplify (const PcRoll *roll);

/* Returns (transfer full) a roll that was simple, with each bound word rewritten, and simple again.
 */
PcRoll *pc_simplify_words (const PcRoll *roll, PcRewriteFunc rewrite, gpointer data);

/* The same, with `meaning` in the place of one word. */
PcRoll *pc_simplify_word (const PcRoll *roll, gint64 word, const PcRoll *meaning);

/* Returns (transfer full) the dice of a simple pool, kept and counted further as `term` says. */
PcRoll *pc_simplify_selection (const PcRoll *pool, const PcTerm *term);

/* Returns (transfer full) a simple roll over a run, written out for each of its values. */
PcRoll *pc_simplify_fold (const PcRoll *roll);
