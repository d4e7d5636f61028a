/* SPDX-License-Identifier: MIT */

/* Which word is meant. Words run into dice and modifiers, as in NdSkh3, so their ends must be
 * found. */

#pragma once

#include "syntax/scanner.h"

/* What can follow the faces of dice without a space or a sign. */
#define PC_MODIFIERS "(?:[kd][hl]?|r[or]?|[ef]|xo?|cs|min?|max?|\\d)*"

/* Returns (transfer none) the parameter or the held word of this length that comes next, or NULL.
 */
const PcNode *pc_lookup_scope (PcScanner *scanner, guint length);

/* The same for a word of the document that no such word hides. */
const PcWord *pc_lookup_word (PcScanner *scanner, guint length);

/* Whether the whole word that comes next is known. */
gboolean pc_lookup_knows_next (PcScanner *scanner);

/* The length of the known word so far ahead, which modifiers may follow, or 0. Fails on a doubt. */
guint pc_lookup_before_modifiers (PcScanner *scanner, guint distance);

/* Whether the "d" of a dice term comes so far ahead, and is not just the start of a word. */
gboolean pc_lookup_is_die (PcScanner *scanner, guint distance);

/* The length of the word that must come next, as a roll or a number of dice. It is 0 if the "d" of
 * a dice term does. Fails if there is no such word, or a doubt. */
guint pc_lookup_operand (PcScanner *scanner);

/* The same for a word that modifiers may follow. */
guint pc_lookup_number (PcScanner *scanner);

/* Fails if a word is spelled as one that it does not stand for, because another case hides that. */
void pc_lookup_check_case (PcScanner *scanner, const PcNode *use);

/* Whether only the notation can give a meaning to the word with this key. */
gboolean pc_lookup_is_reserved (const char *key);

/* Whether a word that was just taken is a dice term. */
gboolean pc_lookup_is_dice_term (const PcScanner *scanner, const PcNode *word);

/* Fails unless a word can be given a meaning. */
void pc_lookup_check_new (PcScanner *scanner, const PcNode *word);
