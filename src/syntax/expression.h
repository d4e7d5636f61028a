/* SPDX-License-Identifier: MIT */

/* The rules for arithmetic. Each function is named after its rule, which stands above it, and
 * returns (transfer none) its node. After a mistake the node means nothing. */

#pragma once

#include "syntax/scanner.h"

/* roll: [chat command] expression ["adv" | "dis"], up to the end of the line */
PcNode *pc_parse_roll (PcScanner *scanner);

/* expression: whatever binds at least as tightly as the level */
PcNode *pc_parse_expression (PcScanner *scanner, PcLevel level);

/* The same for one that stands within something else without brackets. Fails past the limit. */
PcNode *pc_parse_chained (PcScanner *scanner, PcLevel level);

/* brackets: "(" expression ")" | "[[" expression "]]" */
PcNode *pc_parse_brackets (PcScanner *scanner);

/* use: a known word of this length ["(" expression {"," expression} ")"] */
PcNode *pc_parse_use (PcScanner *scanner, guint length);

/* word: a whole word, known or not */
PcNode *pc_parse_word (PcScanner *scanner);

static inline gboolean
pc_label_is_next (PcScanner *scanner)
{
  return pc_scanner_find_label_end (scanner, pc_scanner_find_start (scanner)) > 0;
}

/* A label or a symbol, which must be next. */
PcNode *pc_parse_label (PcScanner *scanner);
