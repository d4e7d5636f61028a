/* SPDX-License-Identifier: MIT */

/* An ascending set of sums, each of which is a row of a table. Consecutive sums are stored as one
 * run, so memory follows the gaps and not the number of rows. */

#pragma once

#include "base/range.h"

typedef struct _PcSums PcSums;

/* Returns (transfer full) an empty set. Fill it before another thread sees it. */
PcSums *pc_sums_new (void);
PcSums *pc_sums_ref (PcSums *self);
void pc_sums_unref (PcSums *self);

/* Adds a range that starts no lower than any range added before. */
void pc_sums_append (PcSums *self, PcRange range);

/* Returns (transfer full) the sums that are in either set. */
PcSums *pc_sums_unite (const PcSums *a, const PcSums *b);

/* The number of sums. */
gsize pc_sums_get_length (const PcSums *self);

/* The number of runs, which is what uniting costs. */
gsize pc_sums_count_runs (const PcSums *self);

/* The sum in this row. */
gint64 pc_sums_get (const PcSums *self, gsize row);

/* The smallest and the largest sum of a set that is not empty. */
PcRange pc_sums_get_range (const PcSums *self);

/* The rows whose sums lie in `range`; if there are none, an empty span at where they would be. */
PcSpan pc_sums_find (const PcSums *self, PcRange range);

/* The smallest distance between two sums, or 1 if there is only one. */
guint64 pc_sums_get_spacing (const PcSums *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcSums, pc_sums_unref)
