/* SPDX-License-Identifier: MIT */

/* The sum of two independent parts. */

#pragma once

#include "terms/part.h"

/* Returns (transfer full) the sum, and blames `roll` if it overflows. For the horizon, see pairs.h.
 */
PcPart *pc_sum_add (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon);
