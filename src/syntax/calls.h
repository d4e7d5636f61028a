/* SPDX-License-Identifier: MIT */

/* The rules for functions and groups in braces. */

#pragma once

#include "syntax/scanner.h"

/* Returns (transfer none) the one that comes next, or NULL and takes nothing. */
PcNode *pc_parse_call (PcScanner *scanner);
