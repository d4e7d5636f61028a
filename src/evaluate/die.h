/* SPDX-License-Identifier: MIT */

/* One die of a term. */

#pragma once

#include "evaluate/evaluator.h"

/* Returns (transfer full) the die of a PC_ROLL_DICE after its rerolls, explosions and clamp, or the
 * cards of a PC_ROLL_DRAW. The horizon is that of the die. */
PcPart *pc_die_evaluate (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon,
                         GError **error);
