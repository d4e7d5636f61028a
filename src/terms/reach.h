/* SPDX-License-Identifier: MIT */

/* Often it only matters whether exploding dice got past some value, as in (d6!)>=19. Then each die
 * can stop once it is that far above its lowest value, and the roll is exact. */

#pragma once

#include "roll/roll.h"

/* The least distance that makes the whole roll exact, or 0 if none does. */
gint64 pc_reach_find (const PcRoll *roll);

/* The distance for a die whose lowest value is known: `reach`, unless it is only counted or has a
 * most that it counts as, and so needs a distance of its own. */
gint64 pc_reach_for_die (const PcTerm *term, gint64 lowest, gint64 reach);

/* The values that a roll's matches, or its counting, tell apart; beyond them on either side, all
 * are alike. */
PcBounds pc_reach_find_thresholds (const PcRoll *roll);

/* Where none does: a precision at which the dice run well past every number in the roll, and at
 * which no outcome of its other dice is lost. */
gsize pc_reach_find_precision (const PcRoll *roll);
