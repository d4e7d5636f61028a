/* SPDX-License-Identifier: MIT */

#include "ui/explore/table-view.h"

#include "ui/explore/cells.h"
#include "ui/widgets/innards.h"

#include <math.h>

struct _PcTableView
{
  GtkWidget parent_instance;
  GtkColumnView *columns;
  PcDisplay *display;
  PcRows *rows;
  PcCells *cells;
  GtkAdjustment *adjustment; /* In pixels, as if every row were there. */
  GtkAdjustment *sideways;
  gsize first;
  gsize n_fitting;
  gsize focused; /* The position in view of the row that last took the focus. */
  int heading_height;
  int row_height;
  guint idle;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PcTableView, pc_table_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_VADJUSTMENT = 1,
  PROP_HADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static gsize
count_rows (PcTableView *self)
{
  PcLineup *lineup = self->display != NULL ? pc_display_get_lineup (self->display) : NULL;

  return lineup != NULL ? pc_sums_get_length (lineup->sums) : 0;
}

static void
show_from (PcTableView *self, gsize first)
{
  gsize n_rows = count_rows (self), n_shown = MIN (n_rows, self->n_fitting);

  self->first = MIN (first, n_rows - n_shown);
  pc_rows_show (self->rows, (PcSpan){ self->first, self->first + n_shown });
  if (n_rows > 0)
    pc_cells_fill (self->cells);
}

static void
scroll_to (PcTableView *self, gsize first)
{
  double row = self->row_height, page = row * (double) self->n_fitting;

  show_from (self, first);
  if (self->adjustment != NULL)
    gtk_adjustment_configure (self->adjustment, row * (double) self->first, 0,
                              MAX (page, row * (double) count_rows (self)), row, page, page);
}

static void
on_scrolled (PcTableView *self)
{
  gsize first = llround (gtk_adjustment_get_value (self->adjustment) / self->row_height);

  if (first != self->first && self->rows != NULL)
    show_from (self, first);
}

/* A screen reader says a row only if another widget takes the focus. So the cursor keeps off the
 * first and the last row in view, where the next would come into the same widget, and after a jump
 * it does not land where it was. */
static void
reveal_cursor (PcTableView *self)
{
  gsize row = count_rows (self) > 0 ? pc_display_get_cursor (self->display) : 0;
  gsize first = self->first, place = self->n_fitting / 2;

  if (row <= first || row + 1 >= first + self->n_fitting)
    first = row - MIN (row, place == self->focused && place > 1 ? place - 1 : place);
  scroll_to (self, first);
}

static void
on_selected (PcTableView *self)
{
  if (count_rows (self) > 0)
    pc_cells_set_headings (self->cells);
  /* A row that was clicked stays under the pointer. */
  if (count_rows (self) == 0 || !pc_display_is_chosen (self->display)
      || pc_display_get_cursor (self->display) - self->first >= self->n_fitting)
    reveal_cursor (self);
  else
    show_from (self, self->first);
}

static void
on_columns_changed (PcTableView *self)
{
  PcLineup *lineup = pc_display_get_lineup (self->display);

  if (lineup != NULL)
    {
      pc_cells_set_columns (self->cells);
      pc_cells_set_headings (self->cells);
    }
  scroll_to (self, self->first);
}

static void
on_lineup (PcTableView *self)
{
  self->first = 0;
  on_columns_changed (self);
}

static int
get_natural_height (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static void
refit (gpointer data)
{
  PcTableView *self = data;
  GtkWidget *row = pc_cells_get_row (self->cells, 0),
            *header = pc_innards_get_header (self->columns);
  int row_height = row != NULL ? MAX (1, get_natural_height (row)) : self->row_height;
  gsize n_fitting;

  self->idle = 0;
  self->heading_height = header != NULL ? get_natural_height (header) : 0;
  n_fitting = MAX (1, (gtk_widget_get_height (data) - self->heading_height) / row_height);
  if (row_height == self->row_height && n_fitting == self->n_fitting)
    return;

  self->row_height = row_height;
  self->n_fitting = n_fitting;
  on_selected (self);
  scroll_to (self, self->first);
}

static float
get_offset (PcTableView *self)
{
  return roundf ((float) gtk_adjustment_get_value (self->sideways));
}

static void
snapshot_strip (PcTableView *self, GtkSnapshot *snapshot, float left, float right, float shift)
{
  gtk_snapshot_push_clip (
    snapshot,
    &GRAPHENE_RECT_INIT (left, 0, right - left, gtk_widget_get_height (GTK_WIDGET (self))));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (shift, 0));
  gtk_widget_snapshot_child (GTK_WIDGET (self), GTK_WIDGET (self->columns), snapshot);
  gtk_snapshot_pop (snapshot);
}

/* The sums stay in place, and the other columns pass behind a line beside them. */
static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PcTableView *self = PC_TABLE_VIEW (widget);
  float width = (float) gtk_widget_get_width (widget);
  float edge = (float) pc_innards_measure_first_column (self->columns);

  if (get_offset (self) == 0 || edge > width / 2)
    {
      snapshot_strip (self, snapshot, 0, width, 0);
      return;
    }
  snapshot_strip (self, snapshot, 0, edge, get_offset (self));
  snapshot_strip (self, snapshot, edge, width, 0);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.4F },
                             &GRAPHENE_RECT_INIT (edge, 0, 1, gtk_widget_get_height (widget)));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PcTableView *self = PC_TABLE_VIEW (widget);
  GtkWidget *columns = GTK_WIDGET (self->columns);
  int full_width;

  /* With room for all its rows and columns, the column view never scrolls by itself. */
  gtk_widget_measure (columns, GTK_ORIENTATION_HORIZONTAL, -1, &full_width, NULL, NULL, NULL);
  full_width = MAX (width, full_width);
  gtk_adjustment_configure (self->sideways, gtk_adjustment_get_value (self->sideways), 0,
                            full_width, width / 10.0, width / 2.0, width);
  gtk_widget_allocate (
    columns, full_width, MAX (height, get_natural_height (columns)), -1,
    gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (-get_offset (self), 0)));
  /* Rows cannot be added in the middle of a layout. */
  if (self->idle == 0)
    self->idle = g_idle_add_once (refit, self);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;
  gtk_widget_measure (GTK_WIDGET (PC_TABLE_VIEW (widget)->columns), orientation, -1, minimum,
                      natural, NULL, NULL);
}

static gboolean
focus_cursor (PcTableView *self)
{
  gsize cursor = count_rows (self) > 0 ? pc_display_get_cursor (self->display) : 0;

  self->focused = cursor - self->first < self->n_fitting ? cursor - self->first : 0;
  return pc_cells_focus_row (self->cells, self->focused);
}

/* The table is one stop for Tab, and the arrow keys move within it. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && focus_cursor (PC_TABLE_VIEW (widget));
}

static gboolean
on_key (PcTableView *self, guint key, guint code, GdkModifierType state)
{
  gint64 direction = key == GDK_KEY_Up || key == GDK_KEY_Page_Up || key == GDK_KEY_Home ? -1 : 1;
  gint64 distance = key == GDK_KEY_Up || key == GDK_KEY_Down             ? 1
                    : key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down ? (gint64) self->n_fitting
                    : key == GDK_KEY_Home || key == GDK_KEY_End          ? G_MAXINT64
                                                                         : 0;

  if (count_rows (self) == 0)
    return FALSE;
  if (key == GDK_KEY_a && (state & GDK_CONTROL_MASK))
    {
      pc_display_select (self->display,
                         pc_sums_get_range (pc_display_get_lineup (self->display)->sums));
      return TRUE;
    }
  if (distance == 0)
    return FALSE;

  pc_display_step (self->display, direction * distance, (state & GDK_SHIFT_MASK) != 0);
  reveal_cursor (self);
  focus_cursor (self);
  return TRUE;
}

/* The column view would extend from a position on the screen, which is another sum once the table
 * has scrolled. */
static void
on_pressed (PcTableView *self, int n_presses, double x, double y, GtkGesture *click)
{
  double position = floor ((y - self->heading_height) / self->row_height);

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (click))
        & GDK_SHIFT_MASK)
      || position < 0 || position >= g_list_model_get_n_items (G_LIST_MODEL (self->rows)))
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  pc_display_point (self->display, pc_rows_get_sum (self->rows, (guint) position), TRUE);
}

void
pc_table_view_bind (PcTableView *self, PcSession *session)
{
  PcDisplay *display = session->display;

  self->display = g_object_ref (display);
  self->rows = pc_rows_new (display);
  self->cells = pc_cells_new (self->columns, self->rows, display);
  gtk_column_view_set_model (self->columns, GTK_SELECTION_MODEL (self->rows));
  PC_LISTEN (display, "notify::lineup", on_lineup, self);
  PC_LISTEN (display, "notify::view", on_columns_changed, self);
  PC_LISTEN (display, "notify::unit", on_columns_changed, self);
  PC_LISTEN (display, "selected", on_selected, self);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PcTableView *self = PC_TABLE_VIEW (object);

  if (id <= PROP_HADJUSTMENT)
    g_value_set_object (value, id == PROP_VADJUSTMENT ? self->adjustment : self->sideways);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PcTableView *self = PC_TABLE_VIEW (object);
  GtkAdjustment *adjustment = id <= PROP_HADJUSTMENT ? g_value_get_object (value) : NULL;

  if (adjustment != NULL && id == PROP_VADJUSTMENT && g_set_object (&self->adjustment, adjustment))
    PC_LISTEN (adjustment, "value-changed", on_scrolled, self);
  if (adjustment != NULL && id == PROP_HADJUSTMENT && g_set_object (&self->sideways, adjustment))
    PC_LISTEN (adjustment, "value-changed", gtk_widget_queue_allocate, self);
}

static void
dispose (GObject *object)
{
  PcTableView *self = PC_TABLE_VIEW (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->cells, pc_cells_free);
  pc_widget_unparent_children (self);
  g_clear_object (&self->adjustment);
  g_clear_object (&self->sideways);
  g_clear_object (&self->rows);
  g_clear_object (&self->display);
  G_OBJECT_CLASS (pc_table_view_parent_class)->dispose (object);
}

static void
pc_table_view_class_init (PcTableViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  widget_class->focus = focus;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("explore/table-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcTableView, columns);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
pc_table_view_init (PcTableView *self)
{
  /* Guesses, until there is a row to measure. */
  self->row_height = 24;
  self->n_fitting = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
