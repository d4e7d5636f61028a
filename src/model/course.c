/* SPDX-License-Identifier: MIT */

#include "model/course.h"

#include "engine/admission.h"
#include "roll/build.h"

#include <glib/gi18n.h>

typedef struct
{
  PcDice dice;
  PcTopic topic;
  gboolean starts_late;
} Wish;

struct _PcCourse
{
  GObject parent_instance;

  PcResults *results;
  PcWorker *worker;
  gboolean active;
  Wish wish;
  Wish started;
  PcLesson *lesson;
};

G_DEFINE_FINAL_TYPE (PcCourse, pc_course, G_TYPE_OBJECT)

static gpointer
prepare (gpointer data, PcJob *job, GError **error)
{
  const Wish *wish = data;

  return pc_lesson_new (wish->topic, wish->dice, wish->starts_late);
}

/* The first dice of a roll, or else 3d6. */
static PcDice
find_dice (const PcRoll *roll)
{
  while (roll != NULL && roll->kind != PC_ROLL_DICE && roll->operands->len > 0)
    roll = pc_roll_get_operand (roll, 0);
  if (roll != NULL && roll->kind == PC_ROLL_DICE && roll->term->custom == NULL
      && roll->term->faces.from == 1 && roll->term->faces.to > 0
      && pc_roll_get_operand (roll, 0)->kind == PC_ROLL_NUMBER
      && pc_roll_get_operand (roll, 0)->number > 0)
    {
      g_autoptr (PcRoll) plain =
        pc_roll_new_plain (pc_roll_get_operand (roll, 0)->number, roll->term->faces.to);

      if (pc_admission_check_size (plain, NULL))
        return pc_roll_get_dice (plain);
    }
  return (PcDice){ 3, 6 };
}

static void
follow (PcCourse *self)
{
  static const PcWork work = { prepare, g_free, (GDestroyNotify) pc_lesson_unref };
  const PcRoll *roll = pc_results_get_roll (self->results);

  if (!self->active)
    return;
  /* Half-typed text leaves the lesson as it is. */
  if (roll != NULL || self->lesson == NULL)
    self->wish.dice = find_dice (roll);
  if (memcmp (&self->wish, &self->started, sizeof (Wish)) == 0)
    return;
  self->started = self->wish;
  pc_worker_start (self->worker, &work, g_memdup2 (&self->wish, sizeof (Wish)));
}

static void
on_prepared (PcCourse *self, PcLesson *lesson)
{
  G_GNUC_UNUSED g_autoptr (PcLesson) before = NULL;

  if (lesson == NULL)
    return;
  before = self->lesson;
  self->lesson = pc_lesson_ref (lesson);
  g_signal_emit_by_name (self, "changed");
}

void
pc_course_set_active (PcCourse *self, gboolean active)
{
  self->active = active;
  follow (self);
}

void
pc_course_open (PcCourse *self, PcTopic topic)
{
  self->wish.topic = topic;
  follow (self);
}

void
pc_course_set_starts_late (PcCourse *self, gboolean starts_late)
{
  self->wish.starts_late = starts_late;
  follow (self);
}

PcLesson *
pc_course_get_lesson (PcCourse *self)
{
  return self->lesson;
}

static void
dispose (GObject *object)
{
  PcCourse *self = PC_COURSE (object);

  g_clear_pointer (&self->worker, pc_worker_drop);
  g_clear_pointer (&self->lesson, pc_lesson_unref);
  G_OBJECT_CLASS (pc_course_parent_class)->dispose (object);
}

static void
pc_course_class_init (PcCourseClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  g_signal_new ("changed", PC_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pc_course_init (PcCourse *self)
{
}

PcCourse *
pc_course_new (PcResults *results, GListStore *slow_workers)
{
  PcCourse *self = g_object_new (PC_TYPE_COURSE, NULL);

  self->results = results;
  self->worker = pc_worker_new (slow_workers, _ ("Calculating…"));
  PC_LISTEN (self->worker, "finished", on_prepared, self);
  PC_LISTEN (results, "changed", follow, self);
  return self;
}
