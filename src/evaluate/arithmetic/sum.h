/* SPDX-License-Identifier: MIT */

/* The sum of two independent parts. */

#pragma once

#include "evaluate/arithmetic/part.h"

/* Returns (transfer full) the sum. */
PcPart *pc_sum_add (const PcPart *a, const PcPart *b, PcBounds horizon, GError **error);
