/* SPDX-License-Identifier: MIT */

/* What people write after a roll. */

#pragma once

#include "syntax/scanner.h"

/* Fails at the text that follows a whole roll, saying what it is and how else to write it. */
void pc_leftovers_refuse (PcScanner *scanner);
