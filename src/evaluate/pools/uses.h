/* SPDX-License-Identifier: MIT */

/* What the body of a `let` asks of the throw that it holds. */

#pragma once

#include "evaluate/pools/question.h"

typedef struct
{
  GPtrArray
    *lets; /* It, and those right within it whose pools are asked about together with its own. */
  PcRoll *body;        /* Of the last, with a blank for each use. */
  GPtrArray *asked;    /* The different PcRoll that the blanks stand for… */
  GArray *questions;   /* …and the PcQuestion of each, for pools with nothing left to lift. */
  GPtrArray *others;   /* Parts of the body that throw dice, and use no such word. */
  gboolean needs_all;  /* Some use needs every die, so the blanks will not do. */
  gboolean is_tangled; /* Something that is asked uses a word twice, or two words. */
  GHashTable *places;  /* From the notation of what is asked to its index plus one. */
  GPtrArray *folds;
  GPtrArray *counts; /* If it needs all: one for each symbol that the body matches. */
} PcUses;

/* Finds the uses in a simple PC_ROLL_LET. */
void pc_uses_find (PcUses *self, const PcRoll *let);
void pc_uses_clear (PcUses *self);

/* Returns (transfer none) what one of the `let` holds. */
static inline const PcRoll *
pc_uses_get_held (const PcUses *self, guint side)
{
  return pc_roll_get_operand (self->lets->pdata[side], 0);
}

/* If it needs all, puts questions about each die in the place of the others. Nothing may be left to
 * lift. */
void pc_uses_ask_for_all (PcUses *self);

/* Returns (transfer full) the simple roll that the body is with these answers. */
PcRoll *pc_uses_answer (const PcUses *self, const gint64 *answers);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcUses, pc_uses_clear)
