/* SPDX-License-Identifier: MIT */

#include "ui/explore/table-view.h"

#include "ui/explore/accessible-table.h"
#include "ui/explore/cell-cursor.h"

#include <math.h>

struct _PcTableView
{
  PcCanvasView parent_instance;

  PcSession *session;
  PcShow show;
  PcSheet *sheet;
  PcLattice lattice;             /* Without a sheet until that is laid out. */
  gboolean has_new_rolls;        /* So the next layout chooses where to open. */
  GtkAdjustment *adjustments[2]; /* By orientation, in pixels, which a touchpad goes by. */
  PcSheetCell cursor;            /* As it was last seen. */
  PcSheetCell hovered;
  GPtrArray *accessible_rows;
  gboolean has_new_cells; /* Which those do not have yet. */
  guint idle;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PcTableView, pc_table_view, PC_TYPE_CANVAS_VIEW,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

/* The rows or the columns. */
typedef struct
{
  GtkAdjustment *adjustment;
  PcSpan *shown;
  gsize length;
  double pitch;
} Axis;

static Axis
get_axis (PcTableView *self, GtkOrientation orientation)
{
  PcLattice *lattice = &self->lattice;
  GtkAdjustment *adjustment = self->adjustments[orientation];

  return orientation == GTK_ORIENTATION_VERTICAL
           ? (Axis){ adjustment, &lattice->rows, self->sheet->n_rows, lattice->height }
           : (Axis){ adjustment, &lattice->columns, self->sheet->n_columns, lattice->width };
}

static gsize
count (PcSpan span)
{
  return span.end - span.first;
}

static gboolean
contains (PcSpan span, gsize position)
{
  return span.first <= position && position < span.end;
}

static void
update_accessible_rows (gpointer data)
{
  PcTableView *self = data;

  self->idle = 0;
  if (self->has_new_cells)
    pc_accessible_table_fill (data, self->accessible_rows, &self->lattice);
  self->has_new_cells = FALSE;
  if (self->sheet != NULL)
    pc_accessible_table_select (self->accessible_rows, &self->lattice,
                                pc_sheets_get_selection (self->session->sheets, self->sheet));
}

static void
queue_update (PcTableView *self, gboolean has_new_cells)
{
  self->has_new_cells |= has_new_cells;
  if (self->idle == 0)
    self->idle = g_idle_add_once (update_accessible_rows, self);
  if (has_new_cells)
    pc_canvas_view_repaint (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* It moves by whole cells, so none is cut at the headings. */
static void
show_from (Axis axis, double first)
{
  gsize n_shown = count (*axis.shown);

  axis.shown->first = (gsize) CLAMP (round (first), 0, (double) (axis.length - n_shown));
  axis.shown->end = axis.shown->first + n_shown;
}

/* A step past the edge scrolls by one, and a jump out of view lands in the middle. */
static void
reveal (Axis axis, gsize position, gboolean is_step)
{
  if (is_step && (position + 1 == axis.shown->first || position == axis.shown->end))
    show_from (axis, (double) axis.shown->first + (position < axis.shown->first ? -1 : 1));
  else if (!contains (*axis.shown, position))
    show_from (axis, (double) position - floor ((double) count (*axis.shown) / 2));
}

static void
update_adjustment (Axis axis)
{
  double page = axis.pitch * (double) count (*axis.shown);

  gtk_adjustment_configure (axis.adjustment, axis.pitch * (double) axis.shown->first, 0,
                            axis.pitch * (double) axis.length, axis.pitch, page, page);
}

static void
on_scrolled (PcTableView *self, GtkAdjustment *adjustment)
{
  Axis axis;

  if (self->lattice.sheet == NULL)
    return;
  axis = get_axis (self, adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL]);
  show_from (axis, gtk_adjustment_get_value (adjustment) / axis.pitch);
  queue_update (self, TRUE);
}

static void
follow_cursor (PcTableView *self, GtkOrientation orientation, gsize from, gsize to)
{
  if (self->lattice.sheet == NULL || from == to)
    return;
  reveal (get_axis (self, orientation), to, from + 1 == to || to + 1 == from);
  update_adjustment (get_axis (self, orientation));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PcTableView *self = PC_TABLE_VIEW (widget);
  g_autoptr (PcCanvas) ruler = pc_widget_new_ruler (widget);
  PcLattice before = self->lattice;
  gboolean is_of_sums = self->show == PC_SHOW_SUMS;
  Axis rows, columns;

  GTK_WIDGET_CLASS (pc_table_view_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->sheet == NULL)
    return;
  self->lattice = pc_lattice_plan (
    self->sheet, is_of_sums ? pc_display_get_selection (self->session->display) : PC_RANGE_ALL,
    ruler);
  rows = get_axis (self, GTK_ORIENTATION_VERTICAL);
  columns = get_axis (self, GTK_ORIENTATION_HORIZONTAL);
  show_from (rows, is_of_sums && self->has_new_rolls ? 0 : (double) before.rows.first);
  show_from (columns, (double) before.columns.first);
  if (is_of_sums && (self->has_new_rolls || count (before.rows) != count (*rows.shown)))
    reveal (rows, self->cursor.row, FALSE);
  if (self->has_new_rolls)
    show_from (columns, (double) pc_lattice_find_likely (&self->lattice));
  self->has_new_rolls = FALSE;
  update_adjustment (rows);
  update_adjustment (columns);
  queue_update (self, TRUE);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  PcTableView *self = PC_TABLE_VIEW (widget);
  g_autoptr (PcCanvas) ruler = pc_widget_new_ruler (widget);

  if (self->sheet != NULL && self->show == PC_SHOW_TREND && orientation == GTK_ORIENTATION_VERTICAL)
    *natural = (int) fmin (G_MAXINT16, ceil (pc_lattice_measure (self->sheet, ruler->line)));
}

static void
set_sheet (PcTableView *self, PcSheet *sheet)
{
  G_GNUC_UNUSED g_autoptr (PcSheet) before = self->sheet;

  self->has_new_rolls |= sheet == NULL || before == NULL || sheet->lineup != before->lineup;
  self->sheet = sheet != NULL ? pc_sheet_ref (sheet) : NULL;
  self->lattice.sheet = NULL;
  pc_widget_set_accessible_description (self, sheet != NULL ? sheet->title : NULL);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_sheets (PcTableView *self)
{
  PcSheet *sheet = pc_sheets_get_for (self->session->sheets, self->show);
  PcSheetCell before = self->cursor;

  if (sheet != self->sheet)
    set_sheet (self, sheet);
  queue_update (self, sheet == NULL);
  if (sheet == NULL)
    return;
  self->cursor = pc_sheets_get_cursor (self->session->sheets, sheet);
  follow_cursor (self, GTK_ORIENTATION_VERTICAL, before.row, self->cursor.row);
  follow_cursor (self, GTK_ORIENTATION_HORIZONTAL, before.column, self->cursor.column);
  /* The headings of several rolls have their chances of the selection. */
  if (self->show == PC_SHOW_SUMS && sheet->lineup->length > 1)
    gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
pc_table_view_bind (PcTableView *self, PcSession *session, PcShow show)
{
  self->session = session;
  self->show = show;
  PC_LISTEN (session->sheets, "changed", on_sheets, self);
}

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  pc_lattice_paint (&((const PcTableView *) data)->lattice, canvas);
}

/* A cell of sums has no more to tell. */
static gboolean
hover (PcCanvasView *view, double x, double y)
{
  PcTableView *self = PC_TABLE_VIEW (view);

  return self->show != PC_SHOW_SUMS && self->lattice.sheet != NULL && x >= self->lattice.left
         && pc_lattice_find (&self->lattice, x, y, &self->hovered);
}

static void
paint_hover (PcCanvas *canvas, gconstpointer data)
{
  const PcTableView *self = data;

  pc_cell_cursor_paint_hover (
    canvas, self->sheet, self->hovered,
    pc_lattice_locate (&self->lattice, self->hovered.row, self->hovered.column));
}

static void
snapshot_selection (PcTableView *self, GtkSnapshot *snapshot)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  PcSpan rows = pc_sheets_get_selection (self->session->sheets, self->sheet);
  double top =
    round (pc_lattice_locate (&self->lattice, MAX (rows.first, self->lattice.rows.first), 0).y);
  double bottom =
    round (pc_lattice_locate (&self->lattice, MIN (rows.end, self->lattice.rows.end), 0).y);
  GdkRGBA colour;

  /* A heat map is of the accent's hue already. */
  gtk_style_context_lookup_color (
    style, self->show == PC_SHOW_GRID ? "view_fg_color" : "accent_bg_color", &colour);
  colour.alpha *= 0.18F;
  if (top < bottom)
    gtk_snapshot_append_color (
      snapshot, &colour,
      &GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (GTK_WIDGET (self)), bottom - top));
}

/* A row of sums that was clicked has its colour, and needs no outline. */
static void
snapshot_cursor (PcTableView *self, GtkSnapshot *snapshot)
{
  const PcLattice *lattice = &self->lattice;
  GtkWidget *widget = GTK_WIDGET (self);
  cairo_rectangle_t box = pc_lattice_locate (lattice, self->cursor.row, self->cursor.column);
  gboolean is_shown = contains (lattice->columns, self->cursor.column);

  if (self->show == PC_SHOW_SUMS)
    {
      box = (cairo_rectangle_t){ 2, box.y, gtk_widget_get_width (widget) - 4, box.height };
      is_shown = gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)));
    }
  if (is_shown && contains (lattice->rows, self->cursor.row))
    pc_cell_cursor_snapshot (self, snapshot, box);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PcTableView *self = PC_TABLE_VIEW (widget);

  if (self->lattice.sheet == NULL)
    return;
  GTK_WIDGET_CLASS (pc_table_view_parent_class)->snapshot (widget, snapshot);
  snapshot_selection (self, snapshot);
  snapshot_cursor (self, snapshot);
}

static void
on_clicked (PcTableView *self, int n_presses, double x, double y, GtkEventController *click)
{
  gboolean extend = pc_controller_has_shift (click);
  PcSheetCell cell;

  if (self->lattice.sheet == NULL || !pc_lattice_find (&self->lattice, x, y, &cell))
    return;
  if (extend || x < self->lattice.left || self->show == PC_SHOW_SUMS)
    pc_cell_cursor_move (self, self->sheet, cell, extend);
  else
    pc_sheets_activate (self->session->sheets, self->sheet, cell);
}

static gboolean
on_key (PcTableView *self, guint key, guint code, GdkModifierType state)
{
  return self->sheet != NULL
         && pc_cell_cursor_press (self, self->sheet, self->sheet->n_rows,
                                  count (self->lattice.rows), key, state);
}

/* A trend or a grid is introduced by its title, and sums by the cursor's row. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  PcTableView *self = PC_TABLE_VIEW (widget);
  g_autofree char *row = NULL;

  if (!GTK_WIDGET_CLASS (pc_table_view_parent_class)->focus (widget, direction))
    return FALSE;
  if (self->show == PC_SHOW_SUMS && self->sheet != NULL)
    {
      row = pc_sheet_read_aloud (self->sheet, self->cursor);
      pc_canvas_view_announce (self, row);
    }
  return TRUE;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, PC_TABLE_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PcTableView *self = PC_TABLE_VIEW (object);
  GtkAdjustment *adjustment = id <= PROP_VADJUSTMENT ? g_value_get_object (value) : NULL;

  if (adjustment != NULL && g_set_object (&self->adjustments[id - PROP_HADJUSTMENT], adjustment))
    PC_LISTEN (adjustment, "value-changed", on_scrolled, self);
}

static void
finalize (GObject *object)
{
  PcTableView *self = PC_TABLE_VIEW (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  g_ptr_array_unref (self->accessible_rows);
  G_OBJECT_CLASS (pc_table_view_parent_class)->finalize (object);
}

static void
pc_table_view_class_init (PcTableViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  PcCanvasViewClass *view_class = PC_CANVAS_VIEW_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
  widget_class->focus = focus;
  view_class->paint = paint;
  view_class->paint_hover = paint_hover;
  view_class->hover = hover;
  view_class->hover_cursor = "pointer";
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/table-view.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pc_table_view_init (PcTableView *self)
{
  self->accessible_rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
