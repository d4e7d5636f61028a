/* SPDX-License-Identifier: MIT */

/* The common mistake in Two-row DP. Since k dice make at least k, it starts their row at the sum k,
 * and so never clears the cells below. */

#pragma once

#include "methods/trace.h"
#include "odds/counts.h"

/* Fewer do not reach a cell that was left uncleared. */
#define PC_MISTAKE_FEWEST_DICE 4

/* Returns (transfer full) the faulty counts for the sums from 0 up, or NULL if the job is
 * cancelled. It notes its steps as the method does. */
PcCounts *pc_mistake_count (PcDice roll, PcJob *job);

/* Whether a trace is of those steps. */
gboolean pc_mistake_is_in (const PcTrace *trace);
