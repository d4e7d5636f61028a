/* SPDX-License-Identifier: MIT */

#include "ui/explore/sheet-view.h"

#include "chart/lattice.h"
#include "chart/trend-names.h"
#include "chart/trend.h"
#include "paint/card.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/voice.h"

#include <math.h>

typedef struct
{
  gsize row;
  gsize column;
} Cell;

struct _PcSheetView
{
  GtkWidget parent_instance;

  PcSession *session;
  PcShow show;
  gboolean is_chart;
  PcSheet *sheet;
  PcLattice lattice;
  PcPlot plot;
  GtkAdjustment *adjustments[2]; /* By orientation, in cells. */
  GskRenderNode *painted;        /* So that hovering does not paint it all again. */
  PcVoice voice;

  Cell cursor;
  gsize anchor; /* The row at which the selection began. */
  gboolean hovering;
  Cell hovered;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PcSheetView, pc_sheet_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_IS_CHART
};

static gboolean
has_cells (PcSheetView *self)
{
  return self->sheet != NULL && self->sheet->n_columns > 0
         && (self->is_chart ? self->plot.area.width > 0 : self->lattice.sheet == self->sheet);
}

static void
repaint (PcSheetView *self)
{
  g_clear_pointer (&self->painted, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static PcSpan *
get_span (PcSheetView *self, GtkOrientation orientation)
{
  return orientation == GTK_ORIENTATION_VERTICAL ? &self->lattice.rows : &self->lattice.columns;
}

static void
on_scrolled (PcSheetView *self)
{
  for (GtkOrientation i = 0; i < G_N_ELEMENTS (self->adjustments) && has_cells (self); i++)
    {
      PcSpan *span = get_span (self, i);
      gsize length = span->end - span->first,
            all = i == GTK_ORIENTATION_VERTICAL ? self->sheet->n_rows : self->sheet->n_columns;

      span->first =
        MIN ((gsize) round (gtk_adjustment_get_value (self->adjustments[i])), all - length);
      span->end = span->first + length;
    }
  self->hovering = FALSE;
  repaint (self);
}

static void
paint_sheet (PcCanvas *canvas, gconstpointer data)
{
  PcSheetView *self = (PcSheetView *) data;

  if (self->is_chart)
    self->plot = pc_trend_paint (&(PcTrend){ self->sheet }, canvas);
  else if (self->lattice.sheet == self->sheet)
    pc_lattice_paint (&self->lattice, canvas);
}

static cairo_rectangle_t
outline (PcSheetView *self, PcCanvas *canvas, Cell cell)
{
  cairo_rectangle_t box = self->is_chart
                            ? pc_trend_locate (self->sheet, &self->plot, cell.row, cell.column)
                            : pc_lattice_locate (&self->lattice, cell.row, cell.column);

  if (box.width == 0)
    cairo_arc (canvas->cr, box.x, box.y, 8, 0, 2 * G_PI);
  else if (self->is_chart || (box.x >= self->lattice.left && box.y >= self->lattice.top))
    pc_canvas_add_box (canvas, box.x, box.y, box.x + box.width, box.y + box.height);
  pc_canvas_use (canvas, canvas->palette.ink);
  cairo_set_line_width (canvas->cr, 2);
  cairo_stroke (canvas->cr);
  return box;
}

static void
paint_pointers (PcCanvas *canvas, gconstpointer data)
{
  PcSheetView *self = (PcSheetView *) data;
  PcSpan selected = pc_sheets_get_selection (self->session->sheets);
  gboolean has_keys = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_auto (PcCellText) text = { NULL };
  cairo_rectangle_t box;

  selected = (PcSpan){ MAX (selected.first, self->lattice.rows.first),
                       MIN (selected.end, self->lattice.rows.end) };
  if (!self->is_chart && selected.first < selected.end)
    {
      pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, 0.12));
      pc_canvas_add_box (canvas, 0, pc_lattice_locate (&self->lattice, selected.first, 0).y,
                         canvas->width, pc_lattice_locate (&self->lattice, selected.end, 0).y);
      cairo_fill (canvas->cr);
    }
  if (has_keys)
    outline (self, canvas, self->cursor);
  if (!self->hovering)
    return;
  box = outline (self, canvas, self->hovered);
  text = pc_sheet_describe (self->sheet, self->hovered.row, self->hovered.column);
  pc_card_paint (canvas, (PcCard){ text.roll, text.question, text.figure }, box.x + box.width / 2,
                 box.y + box.height / 2, box.width / 2 + 4);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PcSheetView *self = PC_SHEET_VIEW (widget);

  if (self->sheet != NULL && self->painted == NULL)
    {
      GtkSnapshot *sheet = gtk_snapshot_new ();

      pc_widget_paint (widget, sheet, paint_sheet, self);
      self->painted = gtk_snapshot_free_to_node (sheet);
    }
  if (self->painted != NULL)
    gtk_snapshot_append_node (snapshot, self->painted);
  if (has_cells (self))
    pc_widget_paint (widget, snapshot, paint_pointers, self);
}

static gboolean
find_cell (PcSheetView *self, double x, double y, Cell *cell)
{
  return has_cells (self)
         && (self->is_chart
               ? pc_trend_find (self->sheet, &self->plot, x, y, &cell->row, &cell->column)
               : pc_lattice_find (&self->lattice, x, y, &cell->row, &cell->column));
}

static void
on_motion (PcSheetView *self, double x, double y)
{
  self->hovering = find_cell (self, x, y, &self->hovered) && self->hovered.column != G_MAXSIZE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->hovering ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (PcSheetView *self)
{
  on_motion (self, -1, -1);
}

static void
move_to (PcSheetView *self, Cell cell, gboolean extend)
{
  g_auto (PcCellText) text = pc_sheet_describe (self->sheet, cell.row, cell.column);
  g_autofree char *sentence = g_strjoin (", ", text.roll, text.question, text.figure, NULL);

  self->cursor = cell;
  self->anchor = extend ? MIN (self->anchor, self->sheet->n_rows - 1) : cell.row;
  for (GtkOrientation i = 0; i < G_N_ELEMENTS (self->adjustments) && !self->is_chart; i++)
    {
      double place = (double) (i == GTK_ORIENTATION_VERTICAL ? cell.row : cell.column);

      gtk_adjustment_clamp_page (self->adjustments[i], place, place + 1);
    }
  pc_voice_say (&self->voice, sentence);
  pc_sheets_select (self->session->sheets,
                    (PcSpan){ MIN (self->anchor, cell.row), MAX (self->anchor, cell.row) + 1 });
}

static void
activate (PcSheetView *self, Cell cell)
{
  PcDisplay *display = self->session->display;
  const PcSheet *sheet = self->sheet;

  self->cursor = cell;
  self->hovering = FALSE;
  if (pc_sheets_are_working (self->session->sheets))
    return;
  pc_display_pick (display, pc_sheet_pick (sheet, cell.row, cell.column));
  if (pc_display_get_pick (display).roll >= 0 && sheet->options.measure == PC_MEASURE_CHANCE)
    pc_display_select (display, pc_sheet_get_range (sheet, cell.row, cell.column));
}

static void
on_clicked (PcSheetView *self, int n_presses, double x, double y, GtkEventController *click)
{
  gboolean extend = (gtk_event_controller_get_current_event_state (click) & GDK_SHIFT_MASK) != 0;
  Cell cell = { 0 };

  if (!find_cell (self, x, y, &cell))
    return;
  if (extend || cell.column == G_MAXSIZE)
    move_to (
      self,
      (Cell){ cell.row, cell.column == G_MAXSIZE ? self->lattice.columns.first : cell.column },
      extend);
  else
    activate (self, cell);
}

static gboolean
on_key (PcSheetView *self, guint key, guint code, GdkModifierType state)
{
  gint64 page = MAX (1, (gint64) (self->lattice.rows.end - self->lattice.rows.first));
  gint64 down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up)
                + page * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));
  gint64 right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left)
                 + (gint64) G_MAXINT32 * ((key == GDK_KEY_End) - (key == GDK_KEY_Home));
  /* The first key only says where the cursor is. */
  gboolean moves = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  gint64 n_rows;

  if (!has_cells (self))
    return FALSE;
  n_rows = (gint64) (self->is_chart ? pc_trend_count_drawn (self->sheet) : self->sheet->n_rows);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    activate (self, self->cursor);
  else if (key == GDK_KEY_a && (state & GDK_CONTROL_MASK))
    pc_sheets_select (self->session->sheets, (PcSpan){ 0, self->sheet->n_rows });
  else if (down != 0 || right != 0)
    move_to (self,
             (Cell){ CLAMP ((gint64) self->cursor.row + moves * down, 0, n_rows - 1),
                     CLAMP ((gint64) self->cursor.column + moves * right, 0,
                            (gint64) self->sheet->n_columns - 1) },
             (state & GDK_SHIFT_MASK) != 0);
  else
    return FALSE;
  return TRUE;
}

/* The sheet stays while a roll that was picked from it is on show, and so does the cursor. */
static void
on_sheets (PcSheetView *self)
{
  PcSheet *sheet = pc_sheets_get (self->session->sheets);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (pc_display_get_pick (self->session->display).roll >= 0)
    return;
  sheet = sheet != NULL && sheet->options.show == self->show ? sheet : NULL;
  if (sheet == self->sheet)
    return;
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  self->sheet = sheet != NULL ? pc_sheet_ref (sheet) : NULL;
  self->lattice.sheet = NULL;
  self->plot.area.width = 0;
  self->hovering = FALSE;
  if (sheet == NULL || self->cursor.column >= sheet->n_columns
      || self->cursor.row >= (self->is_chart ? pc_trend_count_drawn (sheet) : sheet->n_rows))
    self->cursor = (Cell){ 0, 0 };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  sheet != NULL ? sheet->title : "", -1);
  repaint (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
pc_sheet_view_bind (PcSheetView *self, PcSession *session, PcShow show)
{
  self->session = session;
  self->show = show;
  PC_LISTEN (session->sheets, "changed", on_sheets, self);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  PcSheetView *self = PC_SHEET_VIEW (widget);
  g_autoptr (PcCanvas) ruler = pc_widget_new_ruler (widget);

  if (self->sheet != NULL && !self->is_chart && orientation == GTK_ORIENTATION_VERTICAL)
    *natural = (int) fmin (G_MAXINT16, ceil (pc_lattice_measure (self->sheet, ruler->line)));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PcSheetView *self = PC_SHEET_VIEW (widget);
  g_autoptr (PcCanvas) ruler = pc_widget_new_ruler (widget);
  gboolean is_new = self->lattice.sheet != self->sheet;

  pc_voice_allocate (&self->voice);
  repaint (self);
  if (self->sheet == NULL || self->is_chart)
    return;
  self->lattice = pc_lattice_plan (self->sheet, ruler);
  for (GtkOrientation i = 0; i < G_N_ELEMENTS (self->adjustments); i++)
    {
      double page = (double) (get_span (self, i)->end - get_span (self, i)->first);

      gtk_adjustment_configure (
        self->adjustments[i], gtk_adjustment_get_value (self->adjustments[i]), 0,
        (double) (i == GTK_ORIENTATION_VERTICAL ? self->sheet->n_rows : self->sheet->n_columns), 1,
        page, page);
    }
  on_scrolled (self);
  if (!is_new)
    return;
  pc_lattice_skip_unlikely (&self->lattice);
  gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                            (double) self->lattice.columns.first);
}

static void
css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (pc_sheet_view_parent_class)->css_changed (widget, change);
  repaint (PC_SHEET_VIEW (widget));
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, PC_SHEET_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PcSheetView *self = PC_SHEET_VIEW (object);

  if (id == PROP_IS_CHART)
    self->is_chart = g_value_get_boolean (value);
  else if (id <= PROP_VADJUSTMENT && g_value_get_object (value) != NULL
           && g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value)))
    PC_LISTEN (g_value_get_object (value), "value-changed", on_scrolled, self);
}

static void
dispose (GObject *object)
{
  PcSheetView *self = PC_SHEET_VIEW (object);

  pc_widget_unparent_children (self);
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  g_clear_pointer (&self->painted, gsk_render_node_unref);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  G_OBJECT_CLASS (pc_sheet_view_parent_class)->dispose (object);
}

static void
pc_sheet_view_class_init (PcSheetViewClass *class)
{
  static const char *const scrolling[] = { "hadjustment", "vadjustment", "hscroll-policy",
                                           "vscroll-policy" };
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  for (guint i = 0; i < G_N_ELEMENTS (scrolling); i++)
    g_object_class_override_property (object_class, PROP_HADJUSTMENT + i, scrolling[i]);
  g_object_class_install_property (
    object_class, PROP_IS_CHART,
    g_param_spec_boolean ("is-chart", NULL, NULL, FALSE, G_PARAM_WRITABLE));

  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
  widget_class->css_changed = css_changed;
  widget_class->focus = pc_voice_focus;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/sheet-view.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, repaint);
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pc_sheet_view_init (PcSheetView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pc_voice_init (&self->voice, GTK_WIDGET (self));
}
