/* SPDX-License-Identifier: MIT */

/* What the code for one kind of roll needs to have its operands worked out. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/roll.h"

typedef struct PcEvaluator PcEvaluator;

/* Returns (transfer full) the weights of a roll. For the horizon, see part.h. */
typedef PcPart *(*PcEvaluateFunc) (PcEvaluator *self, const PcRoll *roll, PcBounds horizon,
                                   GError **error);

struct PcEvaluator
{
  PcPass *pass;
  PcEvaluateFunc evaluate;
  GHashTable *memo; /* The rolls that are worth remembering, with their PcPart once there is one. */
  PcEvaluateFunc call; /* For a PC_ROLL_CALL or a PC_ROLL_CASE, within a game. */
};
