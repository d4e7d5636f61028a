/* SPDX-License-Identifier: MIT */

/* The steps that take one pass over their parts. Each returns (transfer full) the result. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/operator.h"

typedef gint64 (*PcMapFunc) (gconstpointer data, gint64 value);

/* Replaces every value with what `map` makes of it. The results have this extent, which need only
 * say where they have no end, and bound the rest. */
PcPart *pc_combine_map (const PcPart *part, PcMapFunc map, gconstpointer data, PcExtent extent,
                        GError **error);

/* Raises the values below a range to its start, and lowers those above it to its end. */
PcPart *pc_combine_clamp (const PcPart *part, PcRange range, GError **error);

/* A comparison, a maximum or a minimum, whose results have this extent. */
PcPart *pc_combine_by_order (PcOperation operation, const PcPart *a, const PcPart *b,
                             PcExtent extent, GError **error);
