/* SPDX-License-Identifier: MIT */

/* An operator on independent parts. Each function returns (transfer full) the result. */

#pragma once

#include "terms/part.h"

PcPart *pc_operation_apply_to_one (const PcRoll *roll, const PcPart *part);
/* For the horizon, see pairs.h. */
PcPart *pc_operation_apply (const PcRoll *roll, const PcPart *left, const PcPart *right,
                            PcBounds horizon);

/* The sum, blaming `roll` if it overflows. */
PcPart *pc_operation_add (const PcRoll *roll, const PcPart *left, const PcPart *right);
