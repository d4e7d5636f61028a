/* SPDX-License-Identifier: MIT */

/* Rows can be far rarer than their neighbours, as a prime is for d6!*d6!. Where such a row would be
 * listed but is still in the noise, the listed sums alone are worked out at higher precisions. */

#pragma once

#include "evaluate/precision/attempt.h"

/* The rarest rows are not worth more work. */
#define PC_SECONDS_FOR_ALL_ROWS 3.0

/* Returns (transfer full) the distribution of an attempt that is not too shallow, with as many rows
 * as are worth it if it `wants_rows`. Unless it `holds_ends`, no precision within reach lists them
 * all. */
PcDistribution *pc_refine (const PcTask *task, const PcAttempt *first, gboolean wants_rows,
                           gboolean holds_ends, GError **error);
