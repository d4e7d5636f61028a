/* SPDX-License-Identifier: MIT */

/* Chooses how to set one roll against another, and checks the limits. */

#pragma once

#include "odds/result.h"
#include "odds/versus.h"

/* Returns (transfer full) how the first roll fares. Fails at once, naming the cause, if it cannot
 * be told or would pass a limit. */
PcVersus *pc_contest_run (const PcResult *first, const PcResult *second, PcJob *job,
                          GError **error);
