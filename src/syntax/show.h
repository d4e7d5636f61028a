/* SPDX-License-Identifier: MIT */

/* The line that says how a section opens: "show trend, at least, y \"Damage\"". */

#pragma once

#include "base/error.h"
#include "roll/opening.h"

/* Whether a line is one, given that it is no valid roll or definition. */
gboolean pc_show_line_starts (const char *text);

/* Fills in its items, and fails at the first that is unknown or clashes. */
gboolean pc_show_line_parse (const char *text, PcOpening *opening, GError **error);

/* Returns (transfer full) the line for an opening. */
char *pc_show_line_write (const PcOpening *opening);
