/* SPDX-License-Identifier: MIT */

/* What Automatic does with a roll that is more than a standard sum: work out each term, and
 * combine them. */

#pragma once

#include "evaluate/precision/precision.h"

/* Returns (transfer full) the distribution, which has counts if they are `insisted` on. Fails,
 * naming the cause, if the roll makes no sense or would pass a limit. */
PcDistribution *pc_calculate (const PcRoll *typed, PcEffort effort, gboolean insisted, PcJob *job,
                              GError **error);

/* Finds the sign of the chance of a test less `percent` %, unless that is more than so many seconds
 * of work. It is exact, except where two rolls without end are set against each other: there a
 * difference that does not show once the dice have outrun the numbers is none. */
gboolean pc_calculate_sign (const PcRoll *typed, guint percent, double seconds, PcJob *job,
                            int *sign);
