/* SPDX-License-Identifier: MIT */

/* Keeping some of the dice, without going through the outcomes. */

#pragma once

#include "terms/part.h"

/* Returns (transfer full) the total score of the `kept` ones, in ascending order, among so many
 * dice of a PC_ROLL_DICE. At least one is kept. */
PcPart *pc_keep (const PcRoll *roll, const PcPart *die, gsize dice, PcSpan kept);
