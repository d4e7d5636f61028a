/* SPDX-License-Identifier: MIT */

/* The rules for functions, groups in braces, and "let". */

#pragma once

#include "syntax/scanner.h"

/* Returns (transfer none) the one that comes next, or NULL and takes nothing. */
PcNode *pc_parse_call (PcScanner *scanner);
