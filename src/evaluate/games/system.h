/* SPDX-License-Identifier: MIT */

/* A sparse system of linear equations over the rationals, by Gaussian elimination. No coefficient
 * is negative, and they let something out of every loop. */

#pragma once

#include "evaluate/arithmetic/meter.h"
#include "evaluate/games/blend.h"

/* Its own unknown is the sum of both. That may be a vector, whose places are the values of `known`.
 */
typedef struct
{
  PcBlend unknowns; /* The coefficient for the index of each. */
  PcBlend known;
} PcEquation;

/* Returns (transfer full) a PcEquation array. */
GArray *pc_system_new (void);

/* Returns (transfer none) an equation until the next call. Any that are missing up to it are added,
 * without terms. */
PcEquation *pc_system_get (GArray *self, gsize index);

/* Leaves each unknown in the `known` of its equation. */
gboolean pc_system_solve (GArray *self, PcMeter *meter, GError **error);
