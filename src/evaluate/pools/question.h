/* SPDX-License-Identifier: MIT */

/* What is asked of pools, and how the answer grows as the faces go by in order. */

#pragma once

#include "roll/roll.h"

#define PC_MOST_SIGHTS 4

/* Some of the dice of one pool. */
typedef struct
{
  guint side;   /* Which pool. */
  PcSpan ranks; /* Among the dice that it keeps, ascending. */
} PcSight;

/* A roll over a run that asks only how many dice show each value. */
typedef struct
{
  PcOperation operation;
  PcRange run;
  gint64 word;
  PcRoll *body;  /* A safe formula, in which the word −1 − i is the count for sight i. */
  gint64 *alone; /* What it gives where no die shows a value, from the highest down… */
  gint64 *rest;  /* …and what these come to from each on. */
} PcFold;

typedef struct
{
  /* A reading that looks for a pattern or at two pools, or a roll over a run. A PC_ROLL_COUNT asks
   * how many pairs of a die of its first sight and one of its second are equal. Any other kind adds
   * the dice up. */
  PcRollKind kind;
  gint64 number;
  PcSight sights[PC_MOST_SIGHTS];
  guint n_sights;
  const PcTerm *count;   /* If not NULL, says what each die adds… */
  const PcRoll *symbols; /* …or this does; see vectors.h. */
  const PcFold *fold;
  /* For a PC_ROLL_NTH, or NULL: how often the highest so many of the sight are added, from none up.
   */
  const gint64 *times;
} PcQuestion;

/* One face, as a question sees it. Faces come in order, but from either end unless it needs the
 * top. */
typedef struct
{
  const PcQuestion *question;
  gint64 score;                  /* Its value, or what it adds to a count. */
  gint64 dice[PC_MOST_SIGHTS];   /* How many of each sight show it; may be 0… */
  gint64 placed[PC_MOST_SIGHTS]; /* …and how many show it or an earlier one. */
  gboolean is_next;              /* It is one away from the face before. */
  gboolean is_last;
  gint64 more_values; /* At most so many others can still be shown. */
} PcSighting;

/* Changes a state of `width` integers, which starts as zeros and whose last is the answer. Returns
 * FALSE if that passes 64 bits. */
typedef gboolean (*PcStepFunc) (gint64 *state, gsize width, const PcSighting *sighting);

/* Returns the step of a question that looks at no more dice than there are, and sets its width. */
PcStepFunc pc_question_get_step (const PcQuestion *self, gsize *width);

static inline gboolean
pc_question_needs_top (const PcQuestion *self)
{
  return self->kind == PC_ROLL_BEATS || self->fold != NULL || self->times != NULL;
}

static inline gboolean
pc_question_adds (const PcQuestion *self)
{
  return !pc_kind_is_reading (self->kind) && self->fold == NULL;
}

/* Returns (transfer full) the fold of a roll over a run with this body, which it takes, or NULL if
 * that may not fit in 64 bits. */
PcFold *pc_fold_new (const PcRoll *roll, PcRoll *body);
void pc_fold_free (PcFold *self);
