/* SPDX-License-Identifier: MIT */

/* The walk over a roll's tree. */

#pragma once

#include "evaluate/evaluator.h"

/* Returns (transfer full) the weights of a roll that pc_simplify() has made. A mistake has its
 * place in the text. */
PcPart *pc_evaluate (PcPass *pass, const PcRoll *roll, PcBounds horizon, GError **error);
