/* SPDX-License-Identifier: MIT */

/* The rules for dice, their faces, and the matches and numbers that they take. Each returns
 * (transfer none) its node. */

#pragma once

#include "syntax/scanner.h"

/* Whether the "d" of dice comes next, after what could be their number. */
gboolean pc_dice_are_next (PcScanner *scanner);

/* dice: [count] ("d" | "w") faces {modifier}, where the count has been read or is NULL */
PcNode *pc_parse_dice (PcScanner *scanner, PcNode *count);

/* list: "{" face {"," face} "}" */
PcNode *pc_parse_list (PcScanner *scanner);

/* number: a sum, or in a modifier only an integer, a use or brackets */
PcNode *pc_parse_number (PcScanner *scanner, gboolean in_modifier);

/* match: [comparison] number [".." number], where in a modifier a word needs the comparison */
PcNode *pc_parse_match (PcScanner *scanner, gboolean in_modifier);
