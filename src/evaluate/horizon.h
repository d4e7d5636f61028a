/* SPDX-License-Identifier: MIT */

/* Often it only matters whether dice got past some value, as in (d6!)>=19 or d10000000>=5. A roll's
 * horizon says so: all its values above the horizon lead to the same in the end, and so do all
 * below it. Each operand has a horizon of its own, which follows from that of the roll. */

#pragma once

#include "roll/roll.h"

PcBounds pc_horizon_find_for_operand (const PcRoll *roll, guint index, PcBounds horizon);

/* For one die of a PC_ROLL_DICE, with all that it explodes into, or one throw of a PC_ROLL_REPEAT.
 */
PcBounds pc_horizon_find_for_die (const PcRoll *roll, PcBounds horizon);

/* The values that a roll's matches, or its counting, tell apart. */
PcBounds pc_horizon_find_thresholds (const PcRoll *roll);
