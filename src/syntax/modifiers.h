/* SPDX-License-Identifier: MIT */

/* The rules for what follows a pool, such as "r1kh3". */

#pragma once

#include "syntax/scanner.h"

/* {modifier | remark}. It adds them to the pool. Only dice can be rerolled, explode or be clamped.
 */
void pc_parse_modifiers (PcScanner *scanner, PcNode *pool);

/* remark: "[" anything but a sweep "]". Returns whether one was taken. */
gboolean pc_parse_remark (PcScanner *scanner);
