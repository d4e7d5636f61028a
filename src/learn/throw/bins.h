/* SPDX-License-Identifier: MIT */

/* The rows of a table of throws: a sum each, or ranges of them if they are many. */

#pragma once

#include "learn/throw/observed.h"
#include "report/sheet.h"

#define PC_MOST_BINS 52

/* They cover all sums. */
typedef struct
{
  guint length;
  PcRange sums[PC_MOST_BINS];
} PcBins;

PcBins pc_bins_find (PcResult *result);

/* Returns (transfer full) a row for each bin, with the throws that were typed, the simulated ones
 * unless that is NULL, and how many of the first that has any are expected. */
PcSheet *pc_bins_tabulate (const PcObserved *typed, const PcObserved *simulated);

/* Whether a bin takes a tally. */
static inline gboolean
pc_bins_is_one_sum (const PcBins *self, guint index)
{
  return index < self->length && self->sums[index].from == self->sums[index].to;
}
