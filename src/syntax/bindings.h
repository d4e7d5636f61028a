/* SPDX-License-Identifier: MIT */

/* The rules that bind words within a line. */

#pragma once

#include "syntax/scanner.h"

/* Returns (transfer none) what follows a "let" that began at `start`. */
PcNode *pc_parse_let (PcScanner *scanner, guint start);

/* Whether a function of this length is next, and has a word and "in" in its brackets. */
gboolean pc_fold_is_next (PcScanner *scanner, guint length);

/* Returns (transfer none) a function such as sum(f in 1..6: f). */
PcNode *pc_parse_fold (PcScanner *scanner, PcRollKind kind);

/* Checks the parameters of a head, and brings them into scope with an entry of `scopes` each. */
void pc_parse_bind_parameters (PcScanner *scanner, const PcNode *head, PcScope *scopes);
