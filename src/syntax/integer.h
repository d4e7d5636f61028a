/* SPDX-License-Identifier: MIT */

/* The rules for whole numbers, and for the sweeps that stand for them. Each returns (transfer none)
 * its node. */

#pragma once

#include "syntax/scanner.h"

/* Whether an unsigned integer or a sweep comes next. */
gboolean pc_integer_is_next (PcScanner *scanner);

/* amount: digits, which spaces may group as in 10 000 | sweep */
PcNode *pc_parse_amount (PcScanner *scanner);

/* integer: ["-" | "+"] (digits | sweep) */
PcNode *pc_parse_integer (PcScanner *scanner);
