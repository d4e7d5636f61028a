/* SPDX-License-Identifier: MIT */

/* What the body of a `let` asks of the throw that it holds. */

#pragma once

#include "evaluate/pools/question.h"

typedef struct
{
  const PcRoll *let;
  PcRoll *body;       /* With a blank for each use. */
  GPtrArray *asked;   /* The different PcRoll that the blanks stand for. */
  GPtrArray *others;  /* Parts of the body that throw dice, and do not use the word. */
  gboolean needs_all; /* Some use needs every die, so the blanks will not do. */
  GHashTable *places; /* From the notation of what is asked to its index plus one. */
} PcUses;

/* Finds the uses in a simple PC_ROLL_LET. */
void pc_uses_find (PcUses *self, const PcRoll *let);
void pc_uses_clear (PcUses *self);

/* Returns (transfer full) the PcQuestion array for a pool with nothing left to lift. */
GArray *pc_uses_list_questions (const PcUses *self);

/* Returns (transfer full) the simple roll that the body is with these answers to them. */
PcRoll *pc_uses_answer (const PcUses *self, const gint64 *answers);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcUses, pc_uses_clear)
