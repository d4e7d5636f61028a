/* SPDX-License-Identifier: MIT */

/* The rows of a table of throws: a sum each, or ranges of them if they are many. */

#pragma once

#include "learn/throw/observed.h"
#include "report/sheet.h"

#define PC_MOST_BINS 52

/* Fills in ranges that cover all sums, and returns (transfer full) a row for each, with the
 * observed and the expected count. */
PcSheet *pc_bins_tabulate (const PcObserved *observed, PcRange bins[PC_MOST_BINS]);
