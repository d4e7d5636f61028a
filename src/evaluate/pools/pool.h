/* SPDX-License-Identifier: MIT */

/* The dice and cards that a walk goes through, group by group. Each pool among them is a side. */

#pragma once

#include "evaluate/evaluator.h"
#include "evaluate/pools/question.h"

typedef struct
{
  PcPart *die; /* Or the cards of a deck. */
  gint64 count;
  gboolean is_deck;
  guint side;
  const PcRoll *dice; /* The term that it comes from, or NULL. */
  /* If symbols are asked about, each row's gint64 score for each such question. Rows may then have
   * the same value. */
  GArray *scores;
} PcGroup;

typedef struct
{
  gsize size;
  PcSpan kept;
} PcSide;

typedef struct
{
  PcPass *pass;
  GArray *groups;   /* PcGroup, none of them empty. */
  GArray *sides;    /* PcSide. */
  GPtrArray *asked; /* The different questions about symbols. */
  gsize size;
  double bits; /* Of the number of outcomes, at most. */
  long double noise;
  double end_bits; /* How rare it can be that all dice show an end; see PcPass. */
} PcPool;

/* Returns (transfer full) no dice yet. */
PcPool *pc_pool_new (PcPass *pass);

/* Adds dice, which it takes and may be NULL after an error, for the side that comes next. */
gboolean pc_pool_add_group (PcPool *self, PcGroup group, GError **error);

/* Adds a roll that has nothing left to lift. That is the roll's own dice if `own`, even where it
 * counts them. */
gboolean pc_pool_add_side (PcPool *self, PcEvaluator *evaluator, const PcRoll *roll, gboolean own,
                           GError **error);

/* Tells the faces apart by what these questions ask of their symbols. */
gboolean pc_pool_show_symbols (PcPool *self, PcEvaluator *evaluator, const PcQuestion *questions,
                               gsize n_questions, GError **error);

static inline PcSide
pc_pool_get_side (const PcPool *self, guint side)
{
  return g_array_index (self->sides, PcSide, side);
}

void pc_pool_free (PcPool *self);

/* That of the sum of the dice that it keeps. Only a side without end is said to be reached. */
PcExtent pc_pool_find_extent (const PcPool *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcPool, pc_pool_free)
