/* SPDX-License-Identifier: MIT */

/* Whether the numbers in a roll make sense, as far as they are known before it is thrown. */

#pragma once

#include "roll/roll.h"

/* Returns (transfer none) why no roll can be made of these fields, or NULL. */
const char *pc_sense_check (const PcRoll *fields);

/* The same for so many dice, cards or repeats of a roll. */
const char *pc_sense_check_count (const PcRoll *roll, gint64 count);

/* The same for a die that has a face which `stays` after rerolls, and one which also `stops`. */
const char *pc_sense_check_die (gboolean stays, gboolean stops);

/* The same for what is thrown until a total is reached, and gives values within these bounds. */
const char *pc_sense_check_until (PcBounds values);
