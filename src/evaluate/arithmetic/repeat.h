/* SPDX-License-Identifier: MIT */

/* The sum of many separate throws of one part. */

#pragma once

#include "evaluate/arithmetic/part.h"

/* All that the work of such a sum depends on. */
typedef struct
{
  double rows;
  double places; /* The values that have room between its ends, at its stride. */
  double bits;
  gboolean is_uniform; /* Every place has the weight 1, as on a standard die. */
  double mean;         /* In places above the lowest. */
  double variance;
} PcSummand;

PcSummand pc_summand_measure (const PcPart *part);

/* About how many values the sum of so many has. With a precision, only those that are as likely as
 * its unit. */
double pc_summand_count_sums (PcSummand self, double times, gsize precision);

/* The work of that sum, exactly or at a precision. */
double pc_summand_find_work (PcSummand self, double times, gsize precision);

/* Returns (transfer full) that sum. Where the pass has a precision, it may be in fixed point. */
PcPart *pc_repeat (const PcPart *part, gint64 times, PcBounds horizon, GError **error);
