/* SPDX-License-Identifier: MIT */

/* Tallies as they are typed, or pasted from a spreadsheet. */

#pragma once

#include "learn/throw/bins.h"

/* Reads one, which is 0 if it is blank. */
gboolean pc_tally_read (const char *text, guint64 *times, GError **error);

/* Returns (transfer full) `before` with the tallies of a text, or fails and names the line. They go
 * into the bins from `first` on, unless each has its sum and a tab before it. A heading or a total
 * is skipped.
 */
PcObserved *pc_tally_read_column (const char *text, const PcObserved *before, guint first,
                                  GError **error);
