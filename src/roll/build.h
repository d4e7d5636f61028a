/* SPDX-License-Identifier: MIT */

/* Makes rolls, with their facts: from fields, or from other rolls. What does not change is shared.
 */

#pragma once

#include "roll/roll.h"

/* Returns (transfer full) a roll with these fields, whose contents it takes. */
PcRoll *pc_roll_new (PcRoll fields);

/* Each returns (transfer full) a roll. */
PcRoll *pc_roll_new_number (gint64 number);
PcRoll *pc_roll_new_plain (gint64 dice, gint64 faces);

/* Returns (transfer full) what takes the place of an operand. */
typedef PcRoll *(*PcRewriteFunc) (const PcRoll *operand, gpointer data);

/* Returns (transfer full) the roll with every operand rewritten. */
PcRoll *pc_rewrite_operands (const PcRoll *roll, PcRewriteFunc rewrite, gpointer data);

/* Returns (transfer full) the roll with one operand, which it takes, in the place of another. */
PcRoll *pc_rewrite_operand (const PcRoll *roll, guint index, PcRoll *operand);

/* Returns (transfer full) the roll with a number in each hole, or fails if it then makes no sense.
 */
PcRoll *pc_rewrite_fill (const PcRoll *roll, const gint64 *numbers, GError **error);

/* Returns (transfer full) a pool of these rolls, which it takes, with one die for each. */
PcRoll *pc_rewrite_as_group (GPtrArray *operands);

/* Returns (transfer full) the roll with another term, which it takes. */
PcRoll *pc_rewrite_term (const PcRoll *roll, PcTerm *term);

/* Each returns (transfer full) another roll, whose mistakes are blamed on the place of `roll`. */
PcRoll *pc_rewrite_instead (const PcRoll *roll, PcRoll fields);
PcRoll *pc_rewrite_as_number (const PcRoll *roll, gint64 number);

/* Returns (transfer full) a new word that holds `roll` still, and may have a name. */
PcRoll *pc_rewrite_new_bound (const PcRoll *roll, const char *name);

/* The same for a word that holds one number within these bounds. */
PcRoll *pc_rewrite_new_word (PcBounds bounds, const char *name);

/* Returns (transfer full) a branch that takes its operands, with a match for all but two. */
PcRoll *pc_rewrite_as_branch (const PcRoll *roll, GPtrArray *operands, const PcMatch *matches);

/* Returns (transfer full) what decides a PC_ROLL_BRANCH, with the number of each branch in its
 * place. */
PcRoll *pc_rewrite_as_choosing (const PcRoll *branch);

/* Returns (transfer full) the fields of the PC_ROLL_LET of such a word. It takes the other two. */
PcRoll pc_rewrite_bind (const PcRoll *bound, PcRoll *roll, PcRoll *body);
