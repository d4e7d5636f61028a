/* SPDX-License-Identifier: MIT */

/* An operator on independent parts: the selector among the steps that apply it. Each function
 * returns (transfer full) the result. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/operator.h"

PcPart *pc_operate_on_one (PcOperation operation, const PcPart *part, GError **error);

/* If it fails with PC_ERROR_INVALID, the mistake is the right operand's. */
PcPart *pc_operate (PcOperation operation, const PcPart *left, const PcPart *right,
                    PcBounds horizon, GError **error);
