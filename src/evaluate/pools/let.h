/* SPDX-License-Identifier: MIT */

/* One throw that is used twice. Its answers to all that is asked of it are worked out together, the
 * body once for each tuple of them, and the results are mixed. */

#pragma once

#include "evaluate/evaluator.h"

/* Returns (transfer full) the weights of a PC_ROLL_LET. */
PcPart *pc_let_evaluate (PcEvaluator *evaluator, const PcRoll *let, PcBounds horizon,
                         GError **error);

/* The same for a roll that must look at its dice together: a pattern, or a pool with its term. */
PcPart *pc_let_evaluate_pool (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon,
                              GError **error);
