/* SPDX-License-Identifier: MIT */

/* What Automatic does with a roll that is more than a standard sum: work out each term, and
 * combine them. */

#pragma once

#include "methods/method.h"

/* Returns (transfer full) the distribution, with counts if they can be had or are `insisted` on.
 * Fails, soon and naming the cause, if the roll makes no sense or would pass a limit. */
PcDistribution *pc_terms_run (const PcRoll *typed, gboolean insisted, PcJob *job, GError **error);

/* Finds the sign of the chance of a test less `percent` %, unless that would take more than
 * `seconds`. It is exact, except where two rolls without end are set against each other: there a
 * difference that does not show at pc_reach_find_precision() is none. */
gboolean pc_terms_compare (const PcRoll *typed, guint percent, double seconds, PcJob *job,
                           int *sign);
