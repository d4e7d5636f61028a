/* SPDX-License-Identifier: MIT */

/* Keeping some of the dice, without going through the outcomes. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/term.h"

/* Returns (transfer full) what the `kept` ones, in ascending order, among so many dice add up to.
 * At least one is kept. `counting` says what each adds, or is NULL if that is its value. */
PcPart *pc_keep (const PcPart *die, gsize dice, PcSpan kept, const PcTerm *counting,
                 GError **error);
