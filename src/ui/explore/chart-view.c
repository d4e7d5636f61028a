/* SPDX-License-Identifier: MIT */

#include "ui/explore/chart-view.h"

#include "base/format.h"
#include "chart/frame.h"
#include "chart/hover.h"
#include "chart/passes.h"
#include "report/chances.h"
#include "report/statistics.h"
#include "ui/explore/cell-cursor.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_A_NOTCH 1.25
/* Of the frame's width. */
#define PAN_A_STEP 0.1
#define PIXELS_A_NOTCH 20

struct _PcChartView
{
  PcCanvasView parent_instance;
  PcDisplay *display;
  PcAnswers *answers;
  PcSheets *sheets;
  PcRange sums; /* Of the line-up that was zoomed into. */
  gboolean zoomed;
  PcPlot plot; /* As last painted, but with the frame that will be painted next. */
  double pointer_x;
  double pointer_y;
  double dragged;
};

G_DEFINE_FINAL_TYPE (PcChartView, pc_chart_view, PC_TYPE_CANVAS_VIEW)

/* NULL unless the chart has sums to point at and zoom into. */
static PcLineup *
get_lineup (PcChartView *self)
{
  return self->plot.area.width > 0 ? pc_display_get_lineup (self->display) : NULL;
}

PcChart
pc_chart_view_get_chart (PcChartView *self)
{
  PcLineup *lineup = pc_display_get_lineup (self->display);

  return (PcChart){
    .lineup = lineup,
    .view = pc_display_get_view (self->display),
    .logarithmic = pc_display_is_logarithmic (self->display),
    .zoomed = self->zoomed,
    .frame = self->plot.x,
    .normal = pc_display_shows_normal (self->display) && lineup != NULL
              && lineup->entries[lineup->focus].result->labels == NULL,
    .normal_error = pc_answers_get_normal_error (self->answers),
    .shaded = pc_display_is_chosen (self->display),
    .shading = pc_display_get_marked (self->display),
    .asked = pc_display_get_selection (self->display),
    .unit = pc_display_get_unit (self->display),
  };
}

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  PcChartView *self = (PcChartView *) data;
  PcChart chart = pc_chart_view_get_chart (self);
  const PcSurvey *survey = pc_display_get_survey (self->display);

  chart.x_title = survey != NULL ? survey->opening.x_title : NULL;
  chart.y_title = survey != NULL ? survey->opening.y_title : NULL;
  if (chart.lineup != NULL)
    self->plot = pc_chart_paint (&chart, canvas);
}

static gboolean
hover (PcCanvasView *view, double x, double y)
{
  PcChartView *self = PC_CHART_VIEW (view);
  const cairo_rectangle_t *area = &self->plot.area;

  self->pointer_x = x;
  self->pointer_y = y;
  return get_lineup (self) != NULL && x >= area->x && x <= area->x + area->width && y >= area->y;
}

static void
paint_hover (PcCanvas *canvas, gconstpointer data)
{
  PcChartView *self = (PcChartView *) data;
  PcChart chart = pc_chart_view_get_chart (self);

  pc_hover_paint (&chart, &self->plot, canvas,
                  pc_hover_find_sum (&chart, &self->plot, self->pointer_x), self->pointer_y);
}

static void
set_frame (PcChartView *self, PcInterval frame)
{
  self->zoomed = TRUE;
  self->plot.x = frame;
  pc_canvas_view_repaint (self);
}

static void
pan (PcChartView *self, double widths)
{
  set_frame (self, pc_frame_pan (get_lineup (self), self->plot.x,
                                 widths * (self->plot.x.high - self->plot.x.low)));
}

static PcPosition
get_cursor (PcChartView *self)
{
  return pc_sums_get (get_lineup (self)->sums, pc_display_get_cursor (self->display));
}

static gboolean
is_in_frame (PcChartView *self, PcPosition position)
{
  return self->plot.x.low <= position && position <= self->plot.x.high;
}

void
pc_chart_view_zoom (PcChartView *self, double factor)
{
  if (factor == 0 || get_lineup (self) == NULL)
    {
      self->zoomed = FALSE;
      pc_canvas_view_repaint (self);
      return;
    }
  set_frame (self, pc_frame_zoom (get_lineup (self), self->plot.x,
                                  is_in_frame (self, get_cursor (self))
                                    ? get_cursor (self)
                                    : (self->plot.x.low + self->plot.x.high) / 2,
                                  factor));
}

static void
step (PcChartView *self, gint64 rows, gboolean extend)
{
  const PcSheet *sums = pc_sheets_get_for (self->sheets, PC_SHOW_SUMS);

  pc_cell_cursor_step (self, sums, sums->n_rows, rows, 0, extend);
  if (!is_in_frame (self, get_cursor (self)))
    set_frame (self, pc_frame_pan (get_lineup (self), self->plot.x,
                                   get_cursor (self) - (self->plot.x.low + self->plot.x.high) / 2));
}

static gboolean
on_key (PcChartView *self, guint key, guint code, GdkModifierType state)
{
  gboolean extend = (state & GDK_SHIFT_MASK) != 0;
  int direction = key == GDK_KEY_Left || key == GDK_KEY_Page_Up || key == GDK_KEY_Home ? -1 : 1;
  PcSpan shown;

  if (get_lineup (self) == NULL)
    return FALSE;
  shown = pc_sums_find (get_lineup (self)->sums, pc_frame_get_sums (self->plot.x));
  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      if (state & GDK_CONTROL_MASK)
        pan (self, direction * PAN_A_STEP);
      else
        step (self, direction, extend);
      return TRUE;
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
      step (self, direction * (1 + (gint64) (PAN_A_STEP * (double) (shown.end - shown.first))),
            extend);
      return TRUE;
    case GDK_KEY_Home:
    case GDK_KEY_End:
      step (self, direction * (gint64) G_MAXINT32, extend);
      return TRUE;
    default:
      return FALSE;
    }
}

static void
point_at (PcChartView *self, double x, gboolean extend)
{
  PcChart chart = pc_chart_view_get_chart (self);

  pc_display_point (self->display, pc_hover_find_sum (&chart, &self->plot, x), extend);
}

static void
on_drag_begin (PcChartView *self, double x, double y, GtkGestureSingle *drag)
{
  self->dragged = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (get_lineup (self) != NULL
      && gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_PRIMARY)
    point_at (self, x, pc_controller_has_shift (drag));
}

static void
on_drag (PcChartView *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  double start;

  if (get_lineup (self) == NULL || !gtk_gesture_drag_get_start_point (drag, &start, NULL))
    return;
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_PRIMARY)
    point_at (self, start + offset_x, TRUE);
  else
    pan (self, (self->dragged - offset_x) / self->plot.area.width);
  self->dragged = offset_x;
}

static gboolean
on_scroll (PcChartView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  double notch =
    gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? 1 : PIXELS_A_NOTCH;

  if (get_lineup (self) == NULL)
    return FALSE;
  if (pc_controller_has_shift (scroll) || fabs (dx) > fabs (dy))
    pan (self, PAN_A_STEP * (dx + dy) / notch);
  else
    set_frame (self, pc_frame_zoom (get_lineup (self), self->plot.x,
                                    pc_plot_from_x (&self->plot, self->pointer_x),
                                    pow (ZOOM_A_NOTCH, dy / notch)));
  return TRUE;
}

static void
on_lineup (PcChartView *self)
{
  PcLineup *lineup = pc_display_get_lineup (self->display);
  g_autoptr (GString) description = g_string_new (NULL);
  PcRange sums = lineup != NULL ? pc_sums_get_range (lineup->sums) : PC_RANGE_ALL;

  for (guint i = 0; lineup != NULL && i < lineup->length; i++)
    {
      const PcResult *result = lineup->entries[i].result;
      g_autofree char *range = pc_format_range (pc_sums_get_range (result->distribution->sums));
      g_autofree char *likeliest = pc_statistic_get_value (PC_STATISTIC_LIKELIEST, result);
      g_autofree char *mean = pc_statistic_get_value (PC_STATISTIC_MEAN, result);
      g_autofree char *yes = pc_format_range_chance (result->distribution, (PcRange){ 1, 1 });

      g_string_append (description, i > 0 ? " " : "");
      if (pc_passes_suit (lineup))
        g_string_append_printf (description, C_ ("label and chance", "%s: %s"),
                                lineup->entries[i].label, yes);
      else
        g_string_append_printf (description, _ ("%s: sums %s, most likely %s, mean %s."),
                                lineup->entries[i].label, range, likeliest, mean);
    }
  pc_widget_set_accessible_description (self, description->str);

  if (sums.from != self->sums.from || sums.to != self->sums.to)
    pc_chart_view_zoom (self, 0);
  self->sums = sums;
}

void
pc_chart_view_bind (PcChartView *self, PcSession *session)
{
  self->display = session->display;
  self->sheets = session->sheets;
  self->answers = session->answers;
  PC_LISTEN (self->answers, "measured", pc_canvas_view_repaint, self);
  PC_LISTEN (self->display, "notify::lineup", on_lineup, self);
  PC_LISTEN (self->display, "notify::survey", pc_canvas_view_repaint, self);
  PC_LISTEN (self->display, "selected", pc_canvas_view_repaint, self);
}

static void
pc_chart_view_class_init (PcChartViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  PcCanvasViewClass *view_class = PC_CANVAS_VIEW_CLASS (class);

  view_class->paint = paint;
  view_class->paint_hover = paint_hover;
  view_class->hover = hover;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/chart-view.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
}

static void
pc_chart_view_init (PcChartView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
