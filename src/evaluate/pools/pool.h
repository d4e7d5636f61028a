/* SPDX-License-Identifier: MIT */

/* The dice and cards of a pool, group by group. */

#pragma once

#include "evaluate/evaluator.h"

typedef struct
{
  PcPart *die; /* Or the cards of a deck. */
  gint64 count;
  gboolean is_deck;
} PcGroup;

typedef struct
{
  PcPass *pass;
  GArray *groups; /* PcGroup, none of them empty. */
  gsize size;
  PcSpan kept;
  double bits; /* Of the number of outcomes, at most. */
  long double noise;
  double end_bits; /* How rare it can be that all dice show an end; see PcPass. */
} PcPool;

/* Returns (transfer full) the pool of a roll that has nothing left to lift. That is the roll's own
 * dice if `own`, even where it counts them. */
PcPool *pc_pool_new (PcEvaluator *evaluator, const PcRoll *roll, gboolean own, GError **error);
void pc_pool_free (PcPool *self);

/* That of the sum of the dice that it keeps. Only a side without end is said to be reached. */
PcExtent pc_pool_find_extent (const PcPool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcPool, pc_pool_free)
