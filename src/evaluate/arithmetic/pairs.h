/* SPDX-License-Identifier: MIT */

/* An operator on every pair of values of two parts. Only a sum and a product take a horizon. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/operator.h"

/* Returns (transfer full) the results, which have this extent. */
PcPart *pc_pairs_combine (PcOperation operation, const PcPart *a, const PcPart *b, PcExtent extent,
                          PcBounds horizon, GError **error);

/* About how many pairs that goes through. */
double pc_pairs_count (PcOperation operation, const PcPart *a, const PcPart *b, PcBounds horizon);
