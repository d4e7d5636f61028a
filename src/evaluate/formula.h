/* SPDX-License-Identifier: MIT */

/* Arithmetic on numbers and words, without building a roll for each choice of their values. */

#pragma once

#include "roll/roll.h"

/* A word with its value, and the others. */
typedef struct PcHeld
{
  gint64 word;
  gint64 value;
  const struct PcHeld *outer;
} PcHeld;

/* Returns (transfer none) that of a word, or NULL. */
static inline const PcHeld *
pc_held_find (const PcHeld *self, gint64 word)
{
  while (self != NULL && self->word != word)
    self = self->outer;
  return self;
}

/* Sets the value of a formula, all of whose words are held. A mistake has its place. */
gboolean pc_formula_apply (const PcRoll *formula, const PcHeld *held, gint64 *value,
                           GError **error);

/* Sets the operand that a branch takes, if formulas decide that. */
gboolean pc_formula_choose (const PcRoll *branch, const PcHeld *held, guint *index, GError **error);

/* Whether the roll is a formula of only these words, with no divisor or power that can be a
 * mistake. So it may be worked out before its branch is taken. */
gboolean pc_formula_is_safe (const PcRoll *roll, const PcHeld *held);
