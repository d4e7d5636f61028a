/* SPDX-License-Identifier: MIT */

#include "ui/explore/sweep-bar.h"

#include "base/format.h"
#include "report/captions.h"

#include <glib/gi18n.h>

struct _PcSweepBar
{
  GtkBox parent_instance;

  GtkButton *back;
  GtkWidget *stepper;
  GtkLabel *value;
  GtkWidget *scale;
  GtkAdjustment *step;
  GtkLabel *notice;

  PcSession *session;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PcSweepBar, pc_sweep_bar, GTK_TYPE_BOX)

static void
show_step (PcSweepBar *self, const PcSurvey *survey, int step)
{
  const PcSurveyLine *line = pc_survey_find_swept (survey);
  const GArray *values = pc_survey_line_get_sweep (line, 0)->values;
  g_autofree char *name = pc_captions_name_sweep (line, 0);
  g_autofree char *value = pc_format_integer (g_array_index (values, gint64, step));
  g_autofree char *all = pc_format_integer (survey->n_rolls);

  pc_label_take_text (self->value, g_strconcat (name, " ", value, NULL));
  gtk_label_set_width_chars (self->value, (int) MIN (20, g_utf8_strlen (name, -1) + 5));
  pc_label_take_text (self->notice,
                      g_strdup_printf (_ ("%s rolls are too many for one chart"), all));
  pc_widget_set_accessible_name (self->scale, gtk_label_get_text (self->value));
  self->showing = TRUE;
  gtk_adjustment_set_upper (self->step, values->len - 1);
  gtk_adjustment_set_value (self->step, step);
  self->showing = FALSE;
}

static void
show (PcSweepBar *self)
{
  PcPick pick = pc_display_get_pick (self->session->display);
  PcShow view = pc_sheets_get_show (self->session->sheets);
  gboolean steps = view == PC_SHOW_SUMS && pick.step >= 0,
           arrives = pick.roll >= 0 && !gtk_widget_is_visible (GTK_WIDGET (self->back));

  gtk_button_set_label (self->back,
                        view == PC_SHOW_GRID ? _ ("Back to the Grid") : _ ("Back to the Trend"));
  gtk_widget_set_visible (GTK_WIDGET (self), steps || pick.roll >= 0);
  /* GTK 4.8 would leak the bar if the part that has the focus were hidden as well. */
  if (!steps && pick.roll < 0)
    return;
  gtk_widget_set_visible (self->stepper, steps);
  gtk_widget_set_visible (GTK_WIDGET (self->back), pick.roll >= 0);
  if (steps)
    show_step (self, pc_display_get_survey (self->session->display), pick.step);
  if (arrives)
    gtk_widget_grab_focus (GTK_WIDGET (self->back));
}

static void
on_stepped (PcSweepBar *self)
{
  if (!self->showing)
    pc_display_pick (self->session->display,
                     (PcPick){ -1, -1, (int) gtk_adjustment_get_value (self->step) });
}

void
pc_sweep_bar_bind (PcSweepBar *self, PcSession *session)
{
  self->session = session;
  PC_LISTEN (session->sheets, "changed", show, self);
}

static void
pc_sweep_bar_class_init (PcSweepBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/sweep-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcSweepBar, back);
  gtk_widget_class_bind_template_child (widget_class, PcSweepBar, stepper);
  gtk_widget_class_bind_template_child (widget_class, PcSweepBar, value);
  gtk_widget_class_bind_template_child (widget_class, PcSweepBar, scale);
  gtk_widget_class_bind_template_child (widget_class, PcSweepBar, step);
  gtk_widget_class_bind_template_child (widget_class, PcSweepBar, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
}

static void
pc_sweep_bar_init (PcSweepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
