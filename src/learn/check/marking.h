/* SPDX-License-Identifier: MIT */

/* One column that a program printed, beside the true counts. */

#pragma once

#include "base/job.h"
#include "learn/check/agreement.h"
#include "odds/counts.h"

typedef struct
{
  PcDice roll;
  const PcCounts *truth; /* For the sums from 0 up. */
  mpz_srcptr total;
  PcJob *job;
  const GArray *rows; /* PcPrinted. */
  PcManner manner;
} PcMarking;

/* Returns (transfer full) the ways for the sums from 0 up, or fails past the checker's limits. */
PcCounts *pc_marking_count_truth (PcDice roll, PcJob *job, GError **error);

/* Returns (transfer none) a count, which is 0 out of range. */
mpz_srcptr pc_marking_get_ways (const PcCounts *counts, gint64 sum);

gboolean pc_marking_is_right (const PcMarking *self, const PcPrinted *row);

/* How many rows are. */
guint pc_marking_count_right (const PcMarking *self);

/* Takes the rows, in the manner that makes the most of them right. Returns the share of those that
 * are right, among those that are not 0. */
double pc_marking_fit (PcMarking *self, const GArray *rows);

gboolean pc_marking_is_all_zero (const PcMarking *self);
