/* SPDX-License-Identifier: MIT */

/* The canonical notation of a roll, which reads back as the same roll. */

#pragma once

#include "roll/roll.h"

/* Returns (transfer full) the canonical notation, such as "3d6". */
char *pc_roll_to_string (const PcRoll *self);

/* The same for people, who write "1d20-1" where that has "1d20+-1". */
char *pc_roll_to_shown (const PcRoll *self);

/* The same for telling rolls apart, even where words that are bound around them have one name. */
char *pc_roll_to_key (const PcRoll *self);

/* That text, shortened if it is too long for a message. */
char *pc_roll_to_excerpt (const PcRoll *roll);
