/* SPDX-License-Identifier: MIT */

/* How many throws it takes to reach a total. */

#pragma once

#include "evaluate/arithmetic/part.h"

/* Returns (transfer full) that number, for a goal above 0. If it fails with PC_ERROR_INVALID, the
 * mistake is that of what is thrown. */
PcPart *pc_until (const PcPart *once, gint64 goal, GError **error);
