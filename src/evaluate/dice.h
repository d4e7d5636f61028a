/* SPDX-License-Identifier: MIT */

/* The sum of a pool: the selector among the ways to work it out. */

#pragma once

#include "evaluate/evaluator.h"

/* Returns (transfer full) the weights of a roll that has a term and no holes, or of a
 * PC_ROLL_REPEAT. */
PcPart *pc_dice_evaluate (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon,
                          GError **error);
