/* SPDX-License-Identifier: MIT */

#include "model/answers.h"

#include "engine/contest.h"
#include "engine/engine.h"
#include "methods/closed-form/excerpt.h"
#include "odds/normal.h"

#include <glib/gi18n.h>

struct _PcAnswers
{
  GObject parent_instance;

  PcDisplay *display;
  PcWorker *answerer;
  PcWorker *counter; /* Apart, so that a long count never holds up the next answer. */
  PcWorker *measurer;
  PcWorker *referee;
  PcAnswer *answer;
  double normal_error;
};

G_DEFINE_FINAL_TYPE (PcAnswers, pc_answers, G_TYPE_OBJECT)

static guint answered_signal, measured_signal, compared_signal;

typedef struct
{
  PcLineup *lineup;
  PcRange range;
  gboolean counting;
  guint first;
  guint second;
  PcView view;
} Question;

static void
free_question (gpointer question)
{
  pc_lineup_unref (((Question *) question)->lineup);
  g_free (question);
}

static gpointer
answer (gpointer data, PcJob *job, GError **error)
{
  Question *question = data;
  PcResult *shown = question->lineup->entries[question->lineup->focus].result;
  PcRequest request = { shown->roll, &pc_method_automatic, PC_WANT_COUNTS,
                        .range = &question->range, .as_a_whole = TRUE };
  g_autoptr (PcResult) result =
    question->counting ? pc_engine_calculate (&request, job, error) : pc_result_ref (shown);
  g_autoptr (PcAnswer) answer =
    result != NULL ? pc_answer_new (result, question->range, job) : NULL;

  return answer == NULL || pc_job_is_cancelled (job, error) ? NULL : g_steal_pointer (&answer);
}

static gpointer
contest (gpointer data, PcJob *job, GError **error)
{
  Question *question = data;

  return pc_contest_run (question->lineup->entries[question->first].result,
                         question->lineup->entries[question->second].result, job, error);
}

static gpointer
measure_normal (gpointer data, PcJob *job, GError **error)
{
  Question *question = data;
  double largest = pc_normal_find_largest_error (
    question->lineup->entries[question->lineup->focus].result, question->view, job);

  return pc_job_is_cancelled (job, error) ? NULL : g_memdup2 (&largest, sizeof largest);
}

static const PcWork answering = { answer, free_question, (GDestroyNotify) pc_answer_unref };

static void
start (PcAnswers *self, PcWorker *worker, const PcWork *work, Question question)
{
  question.lineup = pc_lineup_ref (pc_display_get_lineup (self->display));
  question.range = pc_display_get_selection (self->display);
  question.view = pc_display_get_view (self->display);
  pc_worker_start (worker, work, g_memdup2 (&question, sizeof question));
}

static void
on_answered (PcAnswers *self, PcAnswer *found, const GError *error)
{
  if (found != NULL)
    {
      g_clear_pointer (&self->answer, pc_answer_unref);
      self->answer = pc_answer_ref (found);
    }
  g_signal_emit (self, answered_signal, 0,
                 error != NULL && error->domain == PC_ERROR ? error : NULL);
}

static void
on_selected (PcAnswers *self)
{
  pc_worker_abandon (self->answerer);
  pc_worker_abandon (self->counter);
  g_clear_pointer (&self->answer, pc_answer_unref);
  if (pc_display_get_lineup (self->display) != NULL && pc_display_is_chosen (self->display))
    start (self, self->answerer, &answering, (Question){ 0 });
}

PcAnswer *
pc_answers_get (PcAnswers *self)
{
  return self->answer;
}

gboolean
pc_answers_can_count (PcAnswers *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->display);
  const PcResult *shown = self->answer != NULL ? lineup->entries[lineup->focus].result : NULL;

  return shown != NULL && self->answer->ways == NULL && shown->roll != NULL
         && (shown->distribution->accuracy.is_provisional || pc_excerpt_supports (shown->roll));
}

void
pc_answers_count (PcAnswers *self)
{
  if (pc_answers_can_count (self))
    start (self, self->counter, &answering, (Question){ .counting = TRUE });
}

static void
on_measured (PcAnswers *self, const double *error)
{
  self->normal_error = error != NULL ? *error : -1;
  g_signal_emit (self, measured_signal, 0);
}

static void
on_shown (PcAnswers *self, GParamSpec *spec)
{
  static const PcWork work = { measure_normal, free_question, g_free };

  if (g_str_equal (spec->name, "lineup"))
    pc_worker_abandon (self->referee);
  pc_worker_abandon (self->measurer);
  on_measured (self, NULL);
  if (pc_display_get_lineup (self->display) != NULL && pc_display_shows_normal (self->display))
    start (self, self->measurer, &work, (Question){ 0 });
}

double
pc_answers_get_normal_error (PcAnswers *self)
{
  return self->normal_error;
}

static void
on_compared (PcAnswers *self, PcVersus *versus, const GError *error)
{
  g_signal_emit (self, compared_signal, 0, versus, error);
}

void
pc_answers_compare (PcAnswers *self, guint first, guint second)
{
  static const PcWork work = { contest, free_question, (GDestroyNotify) pc_versus_free };

  start (self, self->referee, &work, (Question){ .first = first, .second = second });
}

static void
dispose (GObject *object)
{
  PcAnswers *self = PC_ANSWERS (object);

  g_clear_pointer (&self->answerer, pc_worker_drop);
  g_clear_pointer (&self->counter, pc_worker_drop);
  g_clear_pointer (&self->measurer, pc_worker_drop);
  g_clear_pointer (&self->referee, pc_worker_drop);
  g_clear_pointer (&self->answer, pc_answer_unref);
  g_clear_object (&self->display);
  G_OBJECT_CLASS (pc_answers_parent_class)->dispose (object);
}

static void
pc_answers_class_init (PcAnswersClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  answered_signal = g_signal_new ("answered", PC_TYPE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
  measured_signal = g_signal_new ("measured", PC_TYPE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  compared_signal =
    g_signal_new ("compared", PC_TYPE_ANSWERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  2, G_TYPE_POINTER, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
pc_answers_init (PcAnswers *self)
{
  self->normal_error = -1;
}

PcAnswers *
pc_answers_new (PcDisplay *display, GListStore *slow_workers)
{
  PcAnswers *self = g_object_new (PC_TYPE_ANSWERS, NULL);

  self->display = g_object_ref (display);
  self->answerer = pc_worker_new (slow_workers, _ ("Counting…"));
  self->counter = pc_worker_new (slow_workers, _ ("Counting…"));
  self->measurer = pc_worker_new (slow_workers, _ ("Measuring the normal curve…"));
  self->referee = pc_worker_new (slow_workers, _ ("Comparing…"));
  PC_LISTEN (self->answerer, "finished", on_answered, self);
  PC_LISTEN (self->counter, "finished", on_answered, self);
  PC_LISTEN (self->measurer, "finished", on_measured, self);
  PC_LISTEN (self->referee, "finished", on_compared, self);
  PC_LISTEN (display, "selected", on_selected, self);
  PC_LISTEN (display, "notify", on_shown, self);
  return self;
}
