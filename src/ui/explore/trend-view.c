/* SPDX-License-Identifier: MIT */

#include "ui/explore/trend-view.h"

#include "chart/trend-names.h"
#include "chart/trend.h"
#include "ui/explore/cell-cursor.h"

struct _PcTrendView
{
  PcCanvasView parent_instance;

  PcSheets *sheets;
  PcSheet *sheet;
  PcPlot plot; /* Empty until the sheet is painted. */
  PcSheetCell hovered;
};

G_DEFINE_FINAL_TYPE (PcTrendView, pc_trend_view, PC_TYPE_CANVAS_VIEW)

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  PcTrendView *self = (PcTrendView *) data;

  if (self->sheet != NULL)
    self->plot = pc_trend_paint (&(PcTrend){ self->sheet }, canvas);
}

static cairo_rectangle_t
locate (const PcTrendView *self, PcSheetCell cell)
{
  return pc_trend_locate (self->sheet, &self->plot, cell.row, cell.column);
}

static gboolean
hover (PcCanvasView *view, double x, double y)
{
  PcTrendView *self = PC_TREND_VIEW (view);

  return self->plot.area.width > 0
         && pc_trend_find (self->sheet, &self->plot, x, y, &self->hovered);
}

static void
paint_hover (PcCanvas *canvas, gconstpointer data)
{
  const PcTrendView *self = data;

  pc_cell_cursor_paint_hover (canvas, self->sheet, self->hovered, locate (self, self->hovered));
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PcTrendView *self = PC_TREND_VIEW (widget);
  PcSheetCell cursor;

  if (self->sheet == NULL)
    return;
  GTK_WIDGET_CLASS (pc_trend_view_parent_class)->snapshot (widget, snapshot);
  cursor = pc_sheets_get_cursor (self->sheets, self->sheet);
  if (cursor.row < pc_trend_count_drawn (self->sheet))
    pc_cell_cursor_snapshot (self, snapshot, locate (self, cursor));
}

static void
on_clicked (PcTrendView *self, int n_presses, double x, double y, GtkEventController *click)
{
  if (!hover (PC_CANVAS_VIEW (self), x, y))
    return;
  if (pc_controller_has_shift (click))
    pc_cell_cursor_move (self, self->sheet, self->hovered, TRUE);
  else
    pc_sheets_activate (self->sheets, self->sheet, self->hovered);
}

static gboolean
on_key (PcTrendView *self, guint key, guint code, GdkModifierType state)
{
  return self->sheet != NULL
         && pc_cell_cursor_press (self, self->sheet, pc_trend_count_drawn (self->sheet), 1, key,
                                  state);
}

static void
on_sheets (PcTrendView *self)
{
  PcSheet *sheet = pc_sheets_get_for (self->sheets, PC_SHOW_TREND);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (sheet == self->sheet)
    return;
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  self->sheet = sheet != NULL ? pc_sheet_ref (sheet) : NULL;
  self->plot = (PcPlot){ 0 };
  pc_widget_set_accessible_description (self, sheet != NULL ? sheet->title : NULL);
  pc_canvas_view_repaint (self);
}

void
pc_trend_view_bind (PcTrendView *self, PcSession *session)
{
  self->sheets = session->sheets;
  PC_LISTEN (self->sheets, "changed", on_sheets, self);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PC_TREND_VIEW (object)->sheet, pc_sheet_unref);
  G_OBJECT_CLASS (pc_trend_view_parent_class)->finalize (object);
}

static void
pc_trend_view_class_init (PcTrendViewClass *class)
{
  PcCanvasViewClass *view_class = PC_CANVAS_VIEW_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  widget_class->snapshot = snapshot;
  view_class->paint = paint;
  view_class->paint_hover = paint_hover;
  view_class->hover = hover;
  view_class->hover_cursor = "pointer";
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/trend-view.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pc_trend_view_init (PcTrendView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
