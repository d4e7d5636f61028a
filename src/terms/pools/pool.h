/* SPDX-License-Identifier: MIT */

/* The dice and cards of a pool, group by group. */

#pragma once

#include "terms/part.h"

typedef struct
{
  PcPart *die; /* Or the cards of a deck. */
  gint64 count;
  gboolean is_deck;
} PcGroup;

typedef struct
{
  PcEvaluation *evaluation;
  const PcRoll *roll;
  GArray *groups; /* PcGroup, none of them empty. */
  gsize size;
  PcSpan kept;
  double bits; /* Of the number of outcomes, at most. */
  gboolean is_sketch;
  long double noise;
  double end_bits; /* How rare it can be that all dice show an end; see PcEvaluation. */
} PcPool;

/* Returns (transfer full) the pool of a roll that has nothing left to lift. That is the roll's own
 * dice if `own`, even where it counts them. */
PcPool *pc_pool_new (PcEvaluation *evaluation, const PcRoll *roll, gboolean own);
void pc_pool_free (PcPool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcPool, pc_pool_free)
