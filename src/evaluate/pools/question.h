/* SPDX-License-Identifier: MIT */

/* What is asked of a pool, and how the answer grows as the faces go by in order. */

#pragma once

#include "roll/roll.h"

typedef struct
{
  PcRollKind kind; /* A reading that looks for a pattern. Any other kind adds the dice up. */
  gint64 number;
  PcSpan ranks;        /* The dice that it looks at, among those that the pool keeps, ascending. */
  const PcTerm *count; /* If not NULL, says what each die adds. */
} PcQuestion;

/* One face, as a question sees it. Faces come in order, but from either end. */
typedef struct
{
  gint64 score;       /* Its value, or what it adds to a count. */
  gint64 dice;        /* How many of those that the question looks at show it; may be 0. */
  gboolean is_next;   /* It is one away from the face before. */
  gint64 more_values; /* At most so many others can still be shown. */
} PcSighting;

/* Changes a state of `width` integers, which starts as zeros and whose last is the answer. Returns
 * FALSE if that passes 64 bits. */
typedef gboolean (*PcStepFunc) (gint64 *state, gsize width, const PcSighting *sighting);

/* Returns the step of a question that looks at no more dice than there are, and sets its width. */
PcStepFunc pc_question_get_step (const PcQuestion *self, gsize *width);

static inline gboolean
pc_question_adds (const PcQuestion *self)
{
  return pc_operators[self->kind].read == NULL;
}
