/* SPDX-License-Identifier: MIT */

/* A topic, prepared for some dice. Immutable and atomically reference-counted. */

#pragma once

#include "export/content.h"
#include "learn/overflow.h"
#include "learn/topics.h"
#include "learn/watch/replay.h"

typedef struct
{
  PcTopic topic;
  PcDice roll; /* That it really shows. */
  const char *subheading;

  /* The rest is for a lesson that is stepped through, from position 0 up to the last. */
  gsize last;
  gsize opening;
  char *conclusion;
  PcTrace *trace;
  PcOverflow *overflow;
} PcLesson;

/* Returns (transfer full) the lesson for these dice, or for as many of them as it can draw. */
PcLesson *pc_lesson_new (PcTopic topic, PcDice dice, gboolean starts_late);
PcLesson *pc_lesson_ref (PcLesson *self);
void pc_lesson_unref (PcLesson *self);

/* Returns (transfer full) its title and its dice. Those of the Throw lesson are the roll that is
 * `thrown`, which may be NULL. */
char *pc_lesson_write_heading (const PcLesson *self, const char *thrown);

/* A position in a lesson that is stepped through. */
typedef struct
{
  PcLesson *lesson;
  gsize position;
  double phase;    /* From 0 to 1 while the last step is animated. */
  PcReplay replay; /* Only with a trace. */
} PcMoment;

void pc_moment_seek (PcMoment *self, PcLesson *lesson, gsize position);

/* Each returns (transfer full) text: a sentence, and where its numbers come from or NULL. */
char *pc_moment_describe (const PcMoment *self);
char *pc_moment_explain (const PcMoment *self);

/* A PcPaintFunc. */
void pc_moment_paint (PcCanvas *canvas, gconstpointer moment);

/* Each returns (transfer full) what an export takes: the picture under its words, and the table. */
PcDrawing pc_moment_draw (const PcMoment *self);
PcSheet *pc_moment_tabulate (const PcMoment *self);

/* Whether its positions are the steps of a method. */
static inline gboolean
pc_lesson_has_method (const PcLesson *self)
{
  return self->trace != NULL && self->topic != PC_TOPIC_THROWS;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcLesson, pc_lesson_unref)
