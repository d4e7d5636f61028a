/* SPDX-License-Identifier: MIT */

#include "learn/lesson.h"

#include "base/format.h"
#include "learn/mistake.h"
#include "learn/watch/narration.h"
#include "learn/watch/pictures.h"
#include "learn/watch/throws.h"
#include "notation/words.h"
#include "roll/build.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_FACES_DRAWN 20
#define MOST_FACES_COUNTED 100

/* With fewer, no call is made twice, and a memo would save nothing. */
#define FEWEST_DICE_THAT_REPEAT 3

/* Those of 4d6. */
#define MOST_OUTCOMES_DRAWN 1296

static gboolean
can_draw (PcDice roll, const PcMethod *method)
{
  return pc_dice_count_sums (roll) <= PC_TRACE_MOST_SUMS
         && (method->picture > PC_PICTURE_MEMO
             || pow ((double) roll.faces, (double) roll.dice) <= MOST_OUTCOMES_DRAWN);
}

static PcTrace *
record (PcDice roll, const PcMethod *method, gboolean starts_late)
{
  g_autoptr (PcJob) job = pc_job_new ();
  PcTrace *trace = job->trace = g_new0 (PcTrace, 1);
  gint64 fewest = starts_late                            ? PC_MISTAKE_FEWEST_DICE
                  : pc_picture_is_tree (method->picture) ? FEWEST_DICE_THAT_REPEAT
                  : method->picture == PC_PICTURE_ROWS   ? 2
                                                         : 1;
  g_autoptr (PcRoll) plain = NULL;

  roll = (PcDice){ CLAMP (roll.dice, fewest, PC_TRACE_MOST_DICE),
                   CLAMP (roll.faces, 2, MOST_FACES_DRAWN) };
  while (!can_draw (roll, method))
    *(roll.dice > fewest ? &roll.dice : &roll.faces) -= 1;
  trace->roll = roll;
  trace->picture = method->picture;
  plain = pc_roll_new_plain (roll.dice, roll.faces);
  if (starts_late)
    pc_counts_free (pc_mistake_count (roll, job));
  else
    pc_distribution_free (method->run (plain, job, NULL));
  g_assert (!trace->overflowed);
  return trace;
}

static gboolean
takes_any_number_of_dice (PcTopic topic)
{
  return topic == PC_TOPIC_OVERFLOW || topic == PC_TOPIC_RACE;
}

static char *
name_dice (const PcLesson *self)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (self->roll.dice, self->roll.faces);
  g_autofree char *faces = pc_format_integer (self->roll.faces);

  return takes_any_number_of_dice (self->topic) ? g_strdup_printf (_ ("dice with %s faces"), faces)
                                                : pc_notation_name_dice (roll);
}

char *
pc_lesson_write_heading (const PcLesson *self, const char *thrown)
{
  const char *title = _ (pc_topics[self->topic].title);
  g_autofree char *dice = NULL;

  if (self->topic == PC_TOPIC_THROW && thrown == NULL)
    return g_strdup (title);
  dice = self->topic == PC_TOPIC_THROW ? pc_format_excerpt (thrown) : name_dice (self);
  /* Translators: a lesson, and "3 six-sided dice". */
  return g_strdup_printf (C_ ("lesson and dice", "%s: %s"), title, dice);
}

PcLesson *
pc_lesson_new (PcTopic topic, PcDice dice, gboolean starts_late)
{
  PcLesson *self = g_atomic_rc_box_new0 (PcLesson);

  *self = (PcLesson){ topic, dice };
  if (topic == PC_TOPIC_OVERFLOW)
    {
      self->roll.faces = CLAMP (dice.faces, 2, MOST_FACES_COUNTED);
      self->overflow = pc_overflow_new (self->roll.faces);
      self->last = pc_overflow_count_steps (self->overflow) - 1;
      self->opening = pc_overflow_find_step (self->overflow, dice.dice);
      self->conclusion = pc_overflow_conclude (self->overflow);
    }
  else if (pc_topics[topic].method != NULL)
    {
      self->trace =
        record (dice, pc_topics[topic].method, starts_late && topic == PC_TOPIC_TWO_ROW);
      self->roll = self->trace->roll;
      self->last =
        topic == PC_TOPIC_THROWS ? pc_dice_count_sums (self->roll) - 1 : self->trace->length;
      self->opening = topic == PC_TOPIC_THROWS ? self->last / 2 : 0;
      self->conclusion =
        (topic == PC_TOPIC_THROWS ? pc_throws_conclude : pc_narration_conclude) (self->trace);
    }
  self->subheading = dice.faces > self->roll.faces
                         || (dice.dice > self->roll.dice && !takes_any_number_of_dice (topic))
                       ? _ ("This is as much as the picture can hold")
                     : dice.dice < self->roll.dice ? _ ("It takes this many dice to show")
                                                   : _ (pc_topics[topic].summary);
  return self;
}

static void
clear (gpointer data)
{
  PcLesson *self = data;

  g_free (self->conclusion);
  g_free (self->trace);
  g_clear_pointer (&self->overflow, pc_overflow_free);
}

PcLesson *
pc_lesson_ref (PcLesson *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_lesson_unref (PcLesson *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
pc_moment_seek (PcMoment *self, PcLesson *lesson, gsize position)
{
  self->lesson = lesson;
  self->position = MIN (position, lesson->last);
  self->phase = 1;
  if (lesson->trace != NULL)
    pc_replay_seek (&self->replay, lesson->trace,
                    pc_lesson_has_method (lesson) ? position : G_MAXSIZE);
}

static gint64
get_sum (const PcMoment *self)
{
  return self->lesson->roll.dice + (gint64) self->position;
}

char *
pc_moment_describe (const PcMoment *self)
{
  const PcLesson *lesson = self->lesson;

  return pc_lesson_has_method (lesson) ? pc_narration_describe (&self->replay)
         : lesson->trace != NULL       ? pc_throws_describe (lesson->trace, get_sum (self))
                                       : pc_overflow_describe (lesson->overflow, self->position);
}

char *
pc_moment_explain (const PcMoment *self)
{
  if (self->lesson->topic == PC_TOPIC_THROWS && self->lesson->roll.dice > 2)
    return g_strdup (_ ("Each group of faces counts once for every order in which it can come."));
  if (self->lesson->topic == PC_TOPIC_OVERFLOW)
    return g_strdup (
      _ ("A signed type keeps one bit for the sign, and a double has 53 for its digits."));
  return pc_lesson_has_method (self->lesson) ? pc_narration_explain (&self->replay) : NULL;
}

void
pc_moment_paint (PcCanvas *canvas, gconstpointer moment)
{
  const PcMoment *self = moment;

  if (pc_lesson_has_method (self->lesson))
    pc_picture_paint (canvas, &self->replay, self->phase);
  else if (self->lesson->trace != NULL)
    pc_throws_paint (canvas, self->lesson->trace, get_sum (self));
  else
    pc_overflow_paint (self->lesson->overflow, canvas, self->position);
}

static void
paint_still (PcCanvas *canvas, gconstpointer moment)
{
  g_autofree char *heading = pc_lesson_write_heading (((const PcMoment *) moment)->lesson, NULL);
  g_autofree char *sentence = pc_moment_describe (moment);
  double top = pc_canvas_write_heading (canvas, 0.7 * canvas->line, heading, sentence);

  top = pc_canvas_snap (canvas, top + 0.4 * canvas->line);
  cairo_translate (canvas->cr, 0, top);
  canvas->height -= top;
  pc_moment_paint (canvas, moment);
}

static void
free_still (gpointer moment)
{
  pc_lesson_unref (((PcMoment *) moment)->lesson);
  g_free (moment);
}

PcDrawing
pc_moment_draw (const PcMoment *self)
{
  PcMoment *still = g_new (PcMoment, 1);

  pc_moment_seek (still, pc_lesson_ref (self->lesson), self->position);
  return (PcDrawing){ paint_still, still, free_still };
}

PcSheet *
pc_moment_tabulate (const PcMoment *self)
{
  PcDice roll = self->lesson->roll;
  GPtrArray *cells;

  if (self->lesson->overflow != NULL)
    return pc_overflow_tabulate (self->lesson->overflow);
  cells = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (cells, g_strdup (_ ("Sum")));
  g_ptr_array_add (cells,
                   g_strdup (self->replay.position < self->lesson->trace->length ? _ ("Ways so far")
                                                                                 : _ ("Ways")));
  for (gint64 sum = roll.dice; sum <= roll.dice * roll.faces; sum++)
    {
      gint64 ways = pc_replay_get_ways (&self->replay, roll.dice, sum);

      g_ptr_array_add (cells, pc_format_integer (sum));
      g_ptr_array_add (cells, ways != PC_UNKNOWN ? pc_format_integer (ways) : g_strdup (""));
    }
  return pc_sheet_new_from_texts (cells, 1);
}
