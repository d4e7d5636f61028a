/* SPDX-License-Identifier: MIT */

#include "ui/learn/watch-view.h"

#include "base/format.h"
#include "learn/watch/narration.h"
#include "learn/watch/throws.h"
#include "ui/learn/code-view.h"
#include "ui/widgets/breakpoint-bin.h"
#include "ui/widgets/canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#define ANIMATION_SECONDS 0.25

/* Steps a second, for each item of the drop-down. */
static const double speeds[] = { 0.5, 1.5, 6, 40 };

struct _PcWatchView
{
  GtkBox parent_instance;
  GtkLabel *sentence;
  GtkLabel *explanation;
  GtkLabel *conclusion;
  GtkWidget *example;
  GtkWidget *mistake_row;
  GtkSwitch *mistake;
  PcCodeView *code;
  GtkDrawingArea *picture;
  GtkPaned *panes;
  GtkWidget *calls;
  GtkLabel *n_calls;
  GtkLabel *n_repeats;
  GtkLabel *counter;
  GtkWidget *over;
  GtkWidget *back;
  GtkToggleButton *play;
  GtkAdjustment *position;
  GtkDropDown *speed;

  PcSession *session;
  PcMoment moment; /* It holds its lesson. */
  gint64 stepped_at;
  guint tick;
};

G_DEFINE_FINAL_TYPE (PcWatchView, pc_watch_view, GTK_TYPE_BOX)

static void
move (PcWatchView *self, double steps)
{
  gtk_adjustment_set_value (self->position, (double) self->moment.position + steps);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PcWatchView *self = PC_WATCH_VIEW (widget);
  double seconds = (double) (g_get_monotonic_time () - self->stepped_at) / G_USEC_PER_SEC;
  double speed = speeds[gtk_drop_down_get_selected (self->speed)];

  if (self->moment.phase < 1)
    {
      self->moment.phase = MIN (1, seconds / MIN (ANIMATION_SECONDS, 0.7 / speed));
      gtk_widget_queue_draw (GTK_WIDGET (self->picture));
    }
  if (gtk_toggle_button_get_active (self->play) && seconds * speed >= 1)
    move (self, 1);
  if (self->moment.phase < 1 || gtk_toggle_button_get_active (self->play))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
keep_ticking (PcWatchView *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
show_counters (PcWatchView *self)
{
  const PcLesson *lesson = self->moment.lesson;
  gboolean is_tree = lesson->trace != NULL && pc_picture_is_tree (lesson->trace->picture);
  /* Translators: a step, and how many there are. */
  g_autofree char *step =
    g_strdup_printf (_ ("%u of %u"), (guint) self->moment.position, (guint) lesson->last);
  g_autofree char *calls = pc_format_integer (self->moment.replay.calls);
  g_autofree char *repeats = pc_format_integer (self->moment.replay.repeats);

  gtk_widget_set_visible (GTK_WIDGET (self->counter), pc_lesson_has_method (lesson));
  gtk_widget_set_visible (self->calls, is_tree);
  gtk_widget_set_visible (self->over, is_tree);
  pc_label_set_figure (self->counter, C_ ("counter", "Step"), step);
  pc_label_set_figure (self->n_calls, _ ("Calls"), calls);
  pc_label_set_figure (self->n_repeats,
                       lesson->topic == PC_TOPIC_MEMOISED ? _ ("Looked up") : _ ("Repeated"),
                       repeats);
}

static void
show_step (PcWatchView *self)
{
  gsize position = (gsize) lround (gtk_adjustment_get_value (self->position));
  PcLesson *lesson = self->moment.lesson;
  gboolean is_next = position == self->moment.position + 1, animated;
  g_autofree char *explanation = NULL;

  if (lesson == NULL)
    return;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animated,
                NULL);
  pc_moment_seek (&self->moment, lesson, position);
  self->moment.phase = animated && is_next ? 0 : 1;
  self->stepped_at = g_get_monotonic_time ();
  explanation = pc_moment_explain (&self->moment);
  pc_label_take_text (self->sentence, pc_moment_describe (&self->moment));
  pc_label_show (self->explanation,
                 explanation != NULL || !pc_lesson_has_method (lesson) ? explanation : "");
  pc_widget_set_class (self->explanation, "error",
                       pc_lesson_has_method (lesson)
                         && pc_narration_is_wrong (&self->moment.replay));
  pc_label_show (self->conclusion, position == lesson->last || lesson->topic == PC_TOPIC_THROWS
                                     ? lesson->conclusion
                                     : NULL);
  pc_drawing_area_show (self->picture, pc_moment_paint, &self->moment,
                        gtk_label_get_text (self->sentence));
  pc_code_view_show (self->code, &self->moment);
  show_counters (self);
  if (position == lesson->last)
    gtk_toggle_button_set_active (self->play, FALSE);
  keep_ticking (self);
}

static void
on_restart (PcWatchView *self)
{
  gtk_adjustment_set_value (self->position, 0);
}

void
pc_watch_view_move (PcWatchView *self, int steps)
{
  gtk_toggle_button_set_active (self->play,
                                steps == 0 && !gtk_toggle_button_get_active (self->play));
  move (self, steps);
}

void
pc_watch_view_step_over (PcWatchView *self)
{
  pc_watch_view_move (
    self, gtk_widget_get_visible (self->over)
            ? MAX (1, (int) (pc_replay_step_over (&self->moment.replay) - self->moment.position))
            : 1);
}

/* Beside the picture, the code may be dragged as narrow as anyone likes. */
static void
on_narrow (PcWatchView *self, GParamSpec *spec, PcBreakpointBin *breakpoint)
{
  gboolean narrow = pc_breakpoint_bin_is_narrow (breakpoint);

  if (narrow
      != (gtk_orientable_get_orientation (GTK_ORIENTABLE (self->panes))
          == GTK_ORIENTATION_VERTICAL))
    g_object_set (self->panes, "orientation",
                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                  "shrink-end-child", !narrow, "position-set", FALSE, NULL);
}

static void
on_stepped (PcWatchView *self, GtkWidget *button)
{
  pc_watch_view_move (self, button == self->back ? -1 : 1);
}

static void
on_play (PcWatchView *self)
{
  gboolean playing = gtk_toggle_button_get_active (self->play);

  gtk_button_set_label (GTK_BUTTON (self->play), playing ? _ ("_Pause") : _ ("_Play"));
  if (!playing || self->moment.lesson == NULL)
    return;
  if (self->moment.position == self->moment.lesson->last)
    on_restart (self);
  else
    move (self, 1);
  keep_ticking (self);
}

static void
on_clicked (PcWatchView *self, int n_presses, double x, double y)
{
  const PcLesson *lesson = self->moment.lesson;
  g_autoptr (PcCanvas) ruler = pc_widget_new_ruler (GTK_WIDGET (self->picture));
  gint64 sum;

  if (lesson != NULL && lesson->topic == PC_TOPIC_THROWS
      && pc_throws_find (ruler, lesson->trace, x, y, &sum))
    gtk_adjustment_set_value (self->position, (double) (sum - lesson->roll.dice));
}

static void
on_mistake (PcWatchView *self)
{
  pc_course_set_starts_late (self->session->course, gtk_switch_get_active (self->mistake));
}

static void
on_lesson (PcWatchView *self)
{
  PcLesson *lesson = pc_course_get_lesson (self->session->course);

  if (lesson->conclusion == NULL)
    return;
  g_clear_pointer (&self->moment.lesson, pc_lesson_unref);
  gtk_toggle_button_set_active (self->play, FALSE);
  gtk_adjustment_configure (self->position, (double) lesson->opening, 0, (double) lesson->last, 1,
                            10, 0);
  pc_moment_seek (&self->moment, pc_lesson_ref (lesson), lesson->opening);
  gtk_widget_set_visible (self->example, lesson->topic == PC_TOPIC_RECURSION
                                           || lesson->topic == PC_TOPIC_MEMOISED);
  gtk_widget_set_visible (self->mistake_row, lesson->topic == PC_TOPIC_TWO_ROW);
  pc_widget_set_class (self->picture, "tall", lesson->topic == PC_TOPIC_OVERFLOW);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->picture),
                                   lesson->topic == PC_TOPIC_THROWS ? "pointer" : NULL);
  show_step (self);
}

static void
on_unmap (PcWatchView *self)
{
  gtk_toggle_button_set_active (self->play, FALSE);
}

void
pc_watch_view_bind (PcWatchView *self, PcSession *session)
{
  self->session = session;
  PC_LISTEN (session->course, "changed", on_lesson, self);
  PC_LISTEN (self, "unmap", on_unmap, self);
}

const PcMoment *
pc_watch_view_get_moment (PcWatchView *self)
{
  return &self->moment;
}

static void
dispose (GObject *object)
{
  PcWatchView *self = PC_WATCH_VIEW (object);

  g_clear_pointer (&self->moment.lesson, pc_lesson_unref);
  G_OBJECT_CLASS (pc_watch_view_parent_class)->dispose (object);
}

static void
pc_watch_view_class_init (PcWatchViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (PC_TYPE_CODE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/watch-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, explanation);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, conclusion);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, example);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, mistake_row);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, mistake);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, code);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, sentence);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, picture);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, panes);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, calls);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, n_calls);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, n_repeats);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, counter);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, over);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, back);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, play);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, position);
  gtk_widget_class_bind_template_child (widget_class, PcWatchView, speed);
  gtk_widget_class_bind_template_callback (widget_class, show_step);
  gtk_widget_class_bind_template_callback (widget_class, on_restart);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_mistake);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow);
  gtk_widget_class_bind_template_callback (widget_class, pc_watch_view_step_over);
}

static void
pc_watch_view_init (PcWatchView *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (
    (const char *[]){ _ ("Slow"), _ ("Steady"), _ ("Fast"), _ ("Very fast"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->speed, 1);
}
