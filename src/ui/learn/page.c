/* SPDX-License-Identifier: MIT */

#include "ui/learn/page.h"

#include "learn/worksheet.h"
#include "ui/learn/check-view.h"
#include "ui/learn/race-view.h"
#include "ui/learn/throw-view.h"
#include "ui/learn/watch-view.h"
#include "ui/widgets/breakpoint-bin.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _PcLearnPage
{
  GtkBox parent_instance;

  PcBreakpointBin *breakpoint;
  GtkLabel *heading;
  GtkLabel *subheading;
  GtkWidget *lessons;
  GtkWidget *fullscreen;
  GtkWidget *worksheet;
  GtkStack *views;
  PcThrowView *throws;
  PcWatchView *watch;
  PcCheckView *check;
  PcRaceView *race;
  PcSession *session;
};

G_DEFINE_FINAL_TYPE (PcLearnPage, pc_learn_page, GTK_TYPE_BOX)

static void
on_lesson (PcLearnPage *self)
{
  const PcLesson *lesson = pc_course_get_lesson (self->session->course);
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  const char *thrown = lineup != NULL ? lineup->entries[lineup->focus].label : NULL;

  if (lesson == NULL)
    return;
  pc_label_take_text (self->heading, pc_lesson_write_heading (lesson, thrown));
  gtk_label_set_text (self->subheading, lesson->subheading);
  gtk_widget_set_visible (self->worksheet, pc_worksheet_exists (lesson->topic));
  gtk_stack_set_visible_child (self->views,
                               lesson->topic == PC_TOPIC_THROW   ? GTK_WIDGET (self->throws)
                               : lesson->topic == PC_TOPIC_CHECK ? GTK_WIDGET (self->check)
                               : lesson->topic == PC_TOPIC_RACE  ? GTK_WIDGET (self->race)
                                                                 : GTK_WIDGET (self->watch));
}

static void
on_narrow (PcLearnPage *self)
{
  gboolean narrow = pc_breakpoint_bin_is_narrow (self->breakpoint);
  GtkOrientation orientation = narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  gtk_widget_set_visible (
    self->lessons,
    narrow || gtk_widget_has_css_class (GTK_WIDGET (self->breakpoint), PC_PRESENTING));
  gtk_widget_set_visible (self->fullscreen, !narrow);
  g_object_set (self->worksheet, narrow ? "icon-name" : "label",
                narrow ? "document-print-symbolic" : _ ("Worksheet"), NULL);
  pc_throw_view_set_orientation (self->throws, orientation);
  pc_check_view_set_orientation (self->check, orientation);
}

void
pc_learn_page_set_presenting (PcLearnPage *self, gboolean presenting)
{
  pc_widget_set_class (self->breakpoint, PC_PRESENTING, presenting);
  on_narrow (self);
}

/* Text that is being typed and menus keep their keys, and controls their Space. Spin buttons and
 * drop-downs keep none, and a tally not those that throw. */
static gboolean
needs_key (GtkWidget *focus, guint key)
{
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return FALSE;
  if (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return TRUE;
  if (gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) != NULL)
    return FALSE;
  if (gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) != NULL)
    return FALSE;
  if (GTK_IS_TEXT (focus))
    return key != GDK_KEY_space && key != GDK_KEY_Page_Down;
  if (GTK_IS_TEXT_VIEW (focus) && gtk_text_view_get_editable (GTK_TEXT_VIEW (focus)))
    return TRUE;
  return key == GDK_KEY_space && (GTK_IS_BUTTON (focus) || GTK_IS_SWITCH (focus))
         && gtk_widget_get_ancestor (focus, ADW_TYPE_VIEW_SWITCHER) == NULL;
}

static gboolean
on_key (PcLearnPage *self, guint key, guint code, GdkModifierType state)
{
  gpointer view = gtk_stack_get_visible_child (self->views);
  int steps = (key == GDK_KEY_Right || key == GDK_KEY_Page_Down)
              - (key == GDK_KEY_Left || key == GDK_KEY_Page_Up)
              + PC_TRACE_MOST_STEPS * ((key == GDK_KEY_End) - (key == GDK_KEY_Home));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || (steps == 0 && key != GDK_KEY_space)
      || (state & gtk_accelerator_get_default_mod_mask () & ~(steps == 1 ? GDK_SHIFT_MASK : 0)) != 0
      || needs_key (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))), key))
    return FALSE;
  if (view == self->watch && (state & GDK_SHIFT_MASK) != 0)
    pc_watch_view_step_over (self->watch);
  else if (view == self->watch)
    pc_watch_view_move (self->watch, steps);
  else if (view == self->throws && (steps == 0 || steps == 1))
    pc_throw_view_throw (self->throws);
  else if (view == self->race && (steps == 0 || steps == 1))
    pc_race_view_start (self->race);
  return TRUE;
}

PcExhibit
pc_learn_page_exhibit (PcLearnPage *self, PcCsvStyle style)
{
  gpointer view = gtk_stack_get_visible_child (self->views);
  const PcMoment *moment = pc_watch_view_get_moment (self->watch);

  return view == self->race     ? pc_race_view_exhibit (self->race, style)
         : view == self->throws ? pc_throw_view_exhibit (self->throws)
         : view == self->check
           ? pc_check_view_exhibit (self->check)
           : (PcExhibit){ _ ("lesson"), pc_moment_draw (moment), pc_moment_tabulate (moment) };
}

PcDrawing
pc_learn_page_draw_worksheet (PcLearnPage *self)
{
  PcLesson *lesson = pc_course_get_lesson (self->session->course);
  const PcLineup *lineup = pc_display_get_lineup (self->session->display);
  const PcEntry *thrown = lineup != NULL ? &lineup->entries[lineup->focus] : NULL;

  if (!gtk_widget_get_mapped (self->worksheet)
      || (lesson->topic == PC_TOPIC_THROW && thrown == NULL))
    return (PcDrawing){ NULL };
  return lesson->topic == PC_TOPIC_THROW
           ? pc_worksheet_draw_tallies (lesson, thrown->result, thrown->label)
           : pc_worksheet_draw (pc_watch_view_get_moment (self->watch));
}

gboolean
pc_learn_page_undo (PcLearnPage *self)
{
  return pc_throw_view_undo (self->throws);
}

void
pc_learn_page_bind (PcLearnPage *self, PcSession *session)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->session = session;
  pc_throw_view_bind (self->throws, session);
  pc_watch_view_bind (self->watch, session);
  pc_check_view_bind (self->check, session);
  pc_race_view_bind (self->race, session);
  PC_LISTEN (session->course, "changed", on_lesson, self);
  PC_LISTEN (session->display, "notify::lineup", on_lesson, self);
  on_narrow (self);

  /* A presenter's keys work wherever the focus is. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  PC_LISTEN (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), keys);
}

static void
pc_learn_page_class_init (PcLearnPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (PC_TYPE_CHECK_VIEW);
  g_type_ensure (PC_TYPE_RACE_VIEW);
  g_type_ensure (PC_TYPE_BREAKPOINT_BIN);
  g_type_ensure (PC_TYPE_THROW_VIEW);
  g_type_ensure (PC_TYPE_WATCH_VIEW);
  g_type_ensure (PC_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("learn/page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, breakpoint);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, heading);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, subheading);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, fullscreen);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, views);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, worksheet);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, throws);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, watch);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, check);
  gtk_widget_class_bind_template_child (widget_class, PcLearnPage, race);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow);
  gtk_widget_class_bind_template_callback (widget_class, pc_widget_get_menu);
}

static void
pc_learn_page_init (PcLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
