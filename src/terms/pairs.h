/* SPDX-License-Identifier: MIT */

/* An operator on every pair of values of two parts.
 *
 * A `horizon` has the results that matter. Those of a sum or a product that lie beyond it may be
 * lumped in one row on either side, which saves going through their pairs. */

#pragma once

#include "terms/part.h"

/* Returns (transfer full) the result of `roll`, which is at most of this shape. */
PcPart *pc_pairs_combine (const PcRoll *roll, const PcPart *a, const PcPart *b, PcShape shape,
                          PcBounds horizon);

/* The same with a shape that holds for any operator. */
PcPart *pc_pairs_apply (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon);

/* About how many pairs that goes through. */
double pc_pairs_count (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon);
