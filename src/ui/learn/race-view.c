/* SPDX-License-Identifier: MIT */

#include "ui/learn/race-view.h"

#include "learn/race/chart.h"
#include "learn/race/csv.h"
#include "learn/race/racing.h"
#include "learn/race/standings.h"
#include "model/learning.h"
#include "ui/learn/grid.h"
#include "ui/widgets/canvas.h"

#include <glib/gi18n.h>

struct _PcRaceView
{
  GtkBox parent_instance;
  GtkDrawingArea *picture;
  GtkGrid *grid;
  GtkLabel *status;
  GtkLabel *conclusion;
  PcSession *session;
  PcWorker *worker;
  GAsyncQueue *news;
  PcRace *race;
};

G_DEFINE_FINAL_TYPE (PcRaceView, pc_race_view, GTK_TYPE_BOX)

static void
show_race (PcRaceView *self)
{
  g_autoptr (PcSheet) standings = pc_standings_tabulate (self->race);

  pc_grid_show_sheet (self->grid, standings, (PcSpan){ 0, standings->n_rows }, -1);
  pc_drawing_area_show (
    self->picture, pc_race_chart_paint, self->race,
    _ ("The time of each method against the number of dice. The table gives the figures."));
}

static void
read_news (PcRaceView *self)
{
  PcRace *latest = NULL;

  for (PcRace *next; self->news != NULL && (next = g_async_queue_try_pop (self->news)) != NULL;
       latest = next)
    g_free (latest);
  if (latest == NULL)
    return;
  g_free (self->race);
  self->race = latest;
  show_race (self);
}

static void
on_finished (PcRaceView *self, gpointer output)
{
  g_autofree char *conclusion = NULL;

  read_news (self);
  conclusion = output != NULL ? pc_standings_conclude (self->race) : NULL;
  pc_label_show (self->conclusion, conclusion);
  gtk_label_set_text (
    self->status, output != NULL
                    ? _ ("The race is over. The times are this computer’s, for n dice of f faces.")
                    : _ ("The race was cancelled."));
}

void
pc_race_view_start (PcRaceView *self)
{
  g_clear_pointer (&self->news, g_async_queue_unref);
  self->news = pc_learning_start_race (self->worker, self->race->roll);
  pc_label_show (self->conclusion, NULL);
  gtk_label_set_text (self->status, _ ("Racing…"));
}

static void
on_lesson (PcRaceView *self)
{
  const PcLesson *lesson = pc_course_get_lesson (self->session->course);

  if (lesson->topic != PC_TOPIC_RACE
      || (self->race != NULL && memcmp (&lesson->roll, &self->race->roll, sizeof (PcDice)) == 0))
    return;
  pc_worker_abandon (self->worker);
  g_clear_pointer (&self->news, g_async_queue_unref);
  g_free (self->race);
  self->race = g_new (PcRace, 1);
  pc_racing_line_up (self->race, lesson->roll);
  pc_label_show (self->conclusion, NULL);
  gtk_label_set_text (self->status, "");
  show_race (self);
}

static void
on_unmap (PcRaceView *self)
{
  if (self->worker != NULL && pc_worker_is_busy (self->worker))
    pc_worker_cancel (self->worker);
}

PcExhibit
pc_race_view_exhibit (PcRaceView *self, PcCsvStyle style)
{
  return (
    PcExhibit){ _ ("race"),
                { pc_race_chart_paint_titled, g_memdup2 (self->race, sizeof *self->race), g_free },
                pc_standings_tabulate (self->race),
                self->race->has_started ? pc_race_to_csv (self->race, style) : NULL };
}

void
pc_race_view_bind (PcRaceView *self, PcSession *session)
{
  self->session = session;
  self->worker = pc_worker_new (session->slow_workers, _ ("Racing…"));
  PC_LISTEN (self->worker, "notify::progress", read_news, self);
  PC_LISTEN (self->worker, "finished", on_finished, self);
  PC_LISTEN (session->course, "changed", on_lesson, self);
  PC_LISTEN (self, "unmap", on_unmap, self);
}

static void
dispose (GObject *object)
{
  PcRaceView *self = PC_RACE_VIEW (object);

  g_clear_pointer (&self->worker, pc_worker_drop);
  g_clear_pointer (&self->news, g_async_queue_unref);
  g_clear_pointer (&self->race, g_free);
  G_OBJECT_CLASS (pc_race_view_parent_class)->dispose (object);
}

static void
pc_race_view_class_init (PcRaceViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/race-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcRaceView, picture);
  gtk_widget_class_bind_template_child (widget_class, PcRaceView, grid);
  gtk_widget_class_bind_template_child (widget_class, PcRaceView, status);
  gtk_widget_class_bind_template_child (widget_class, PcRaceView, conclusion);
  gtk_widget_class_bind_template_callback (widget_class, pc_race_view_start);
}

static void
pc_race_view_init (PcRaceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
