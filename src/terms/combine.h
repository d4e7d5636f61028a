/* SPDX-License-Identifier: MIT */

/* What the steps that take one pass do to distributions. Each function that makes weights
 * returns them (transfer full). */

#pragma once

#include "roll/roll.h"
#include "terms/part.h"

/* A comparison, a maximum or a minimum, in one pass over both. */
PcPart *pc_combine_by_order (const PcRoll *roll, const PcPart *a, const PcPart *b);

/* Replaces every value with `map (roll, value)`, which must lie in `range`. */
PcPart *pc_combine_map (const PcRoll *roll, const PcPart *a,
                        gint64 (*map) (const PcRoll *roll, gint64 value), PcRange range);

/* Throws `chooser`, and then what `get_part` returns (transfer full) for its value. `settled` may
 * have rows for further outcomes of the chooser, which need no other throw. Exact parts are best
 * taken from the top down, where the total is usually a multiple of all the others. */
typedef PcPart *(*PcPartFunc) (gconstpointer data, gint64 value);
PcPart *pc_combine_mix (const PcPart *chooser, const GArray *settled, gboolean upwards,
                        PcPartFunc get_part, gconstpointer data);
