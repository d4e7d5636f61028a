/* SPDX-License-Identifier: MIT */

/* Definitions that call themselves.
 *
 * The states that can be reached are found first, each with its moves (moves.c). They fall into
 * components, within which every state can come back (explore.c). If each call is the whole of its
 * branch, the chance of the start is pushed forward through them (forward.c). Otherwise each state
 * gets a distribution, from the last component back (backward.c). */

#pragma once

#include "evaluate/evaluator.h"

/* Returns (transfer full) the weights of a PC_ROLL_GAME. */
PcPart *pc_game_evaluate (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon,
                          GError **error);
