/* SPDX-License-Identifier: MIT */

/* The calls of a game that wait for their results, while it is played.
 *
 * They are not on the C stack, so a body cannot pause at a call. It breaks off there, and is played
 * again from its start once the result is known. All that chance decided in it so far is on a tape,
 * so it takes the same course. */

#pragma once

#include "roll/roll.h"

typedef struct
{
  const PcRoll *rule;
  guint start; /* Of its arguments on the tape. What it has been told follows them. */
} PcFrame;

typedef struct
{
  const PcRoll *rules;
  GArray *frames;
  GArray *tape; /* gint64. */
  guint next;   /* The place on the tape that the body has come to. */
} PcStack;

PcStack pc_stack_start (const PcRoll *rules);
void pc_stack_clear (PcStack *self);

/* Begins a call. Fails if there are too many, or if a game that `must_end` is seen to go round. */
gboolean pc_stack_push (PcStack *self, guint rule, const gint64 *arguments, gboolean must_end,
                        GError **error);

/* Returns (transfer none) the rule of the latest call, and goes back to its arguments. */
const PcRoll *pc_stack_rewind (PcStack *self);

/* Ends that call, and tells the one before it. */
void pc_stack_pop (PcStack *self, gint64 result);

/* Sets the next thing that the body was told before, if there is one. Outside a game, `self` is
 * NULL. */
static inline gboolean
pc_stack_recall (PcStack *self, gint64 *value)
{
  if (self == NULL || self->next == self->tape->len)
    return FALSE;
  *value = g_array_index (self->tape, gint64, self->next++);
  return TRUE;
}

/* Notes what it is told now, and returns that. */
static inline gint64
pc_stack_note (PcStack *self, gint64 value)
{
  if (self != NULL)
    self->next = g_array_append_val (self->tape, value)->len;
  return value;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcStack, pc_stack_clear)
