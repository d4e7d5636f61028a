/* SPDX-License-Identifier: MIT */

/* From a roll to plain words. */

#pragma once

#include "roll/named.h"

/* Returns (transfer full) a phrase such as "The sum of 3 six-sided dice". */
char *pc_notation_describe (const PcRoll *roll);

/* The same, or the text of something that was not made of a roll. */
char *pc_notation_describe_named (const PcNamedRoll *named);

/* Returns (transfer full) "3 six-sided dice", for a PC_ROLL_DICE. */
char *pc_notation_name_dice (const PcRoll *roll);

/* Returns (transfer full) a phrase on which parameters of a game are held and which stay rolls, or
 * NULL if there are none. It takes both arrays of their names. */
char *pc_notation_name_held (GPtrArray *held, GPtrArray *rolls);
