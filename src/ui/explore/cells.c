/* SPDX-License-Identifier: MIT */

#include "ui/explore/cells.h"

#include "chart/key.h"
#include "report/chances.h"
#include "report/statistics.h"
#include "ui/widgets/innards.h"
#include "ui/widgets/widget.h"

/* Room for the usual figures, so that the columns stay where they are as those change. */
#define NARROWEST_SUM "000"
#define NARROWEST_FIGURE "0000.00"
#define LONGEST_TITLE 24
/* GTK takes some milliseconds to make a column and lay it out. */
#define COLUMNS_A_FRAME 6

typedef struct
{
  PcCells *cells;
  GtkColumnViewColumn *column;
  GPtrArray *items; /* The GtkListItem of every bound cell. */
  int width;        /* Only grows while the line-up stays, so scrolling does not shake the table. */
} Column;

struct _PcCells
{
  GtkColumnView *view;
  PcRows *rows;
  GPtrArray *columns;
  GArray *contents; /* A PcColumn for each. */
  PangoLayout *ruler;
  PcDisplay *display;
  guint idle; /* While columns are missing. */
};

static int
measure (PcCells *self, const char *text)
{
  int width;

  pango_layout_set_text (self->ruler, text, -1);
  pango_layout_get_pixel_size (self->ruler, &width, NULL);
  return width;
}

static gint64
get_sum (PcCells *self, GtkListItem *item)
{
  return pc_rows_get_sum (self->rows, gtk_list_item_get_position (item));
}

static void
fill_column (Column *column, const PcColumn *content)
{
  for (guint i = 0; i < column->items->len; i++)
    {
      char *text = pc_column_format (content, get_sum (column->cells, column->items->pdata[i]));
      GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (column->items->pdata[i]));
      int width = measure (column->cells, text);

      column->width = MAX (column->width, width);
      pc_label_take_text (label, text);
    }
  for (guint i = 0; i < column->items->len; i++)
    gtk_widget_set_size_request (gtk_list_item_get_child (column->items->pdata[i]), column->width,
                                 -1);
}

void
pc_cells_fill (PcCells *self)
{
  for (guint i = 0; i < self->columns->len; i++)
    fill_column (self->columns->pdata[i], &g_array_index (self->contents, PcColumn, i));
}

static void
on_setup (Column *column, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (
    item, g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "single-line-mode", TRUE, NULL));
}

static void
on_bind (Column *column, GtkListItem *item)
{
  g_ptr_array_add (column->items, item);
}

static void
on_unbind (Column *column, GtkListItem *item)
{
  g_ptr_array_remove_fast (column->items, item);
}

static void
add_column (PcCells *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  Column *column = g_new0 (Column, 1);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), column);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), column);
  column->cells = self;
  column->items = g_ptr_array_new ();
  column->column = gtk_column_view_column_new ("", factory);
  gtk_column_view_column_set_expand (column->column, TRUE);
  gtk_column_view_append_column (self->view, column->column);
  g_ptr_array_add (self->columns, column);

  pc_innards_align_last_heading (self->view);
}

static void
remove_column (gpointer data)
{
  Column *column = data;

  g_signal_handlers_disconnect_by_data (gtk_column_view_column_get_factory (column->column),
                                        column);
  gtk_column_view_remove_column (column->cells->view, column->column);
  g_object_unref (column->column);
  g_ptr_array_unref (column->items);
  g_free (column);
}

static void
fit_column (PcCells *self, guint index)
{
  const PcSums *sums = pc_display_get_lineup (self->display)->sums;
  gsize last = pc_sums_get_length (sums) - 1;
  Column *column = self->columns->pdata[index];

  column->width = measure (self, index == 0 ? NARROWEST_SUM : NARROWEST_FIGURE);
  /* The widest figures are at the ends or in the middle. */
  for (gsize part = 0; part <= 4; part++)
    {
      g_autofree char *text =
        pc_column_format (&g_array_index (self->contents, PcColumn, index),
                          pc_sums_get (sums, part == 1 ? MIN (1, last) : last * part / 4));
      int width = measure (self, text);

      column->width = MAX (column->width, width);
    }
}

static void add_columns (PcCells *self);

static void
on_idle (gpointer data)
{
  PcCells *self = data;
  guint first = self->columns->len;

  self->idle = 0;
  if (pc_display_get_lineup (self->display) == NULL)
    return;
  add_columns (self);
  pc_cells_set_headings (self);
  for (guint i = first; i < self->columns->len; i++)
    fill_column (self->columns->pdata[i], &g_array_index (self->contents, PcColumn, i));
}

/* Those that were added out of sight would all be laid out at once. */
static void
ask_for_columns (PcCells *self)
{
  if (self->contents != NULL && self->columns->len < self->contents->len && self->idle == 0
      && gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    self->idle = g_idle_add_once (on_idle, self);
}

static void
add_columns (PcCells *self)
{
  for (guint i = 0; i < COLUMNS_A_FRAME && self->columns->len < self->contents->len; i++)
    {
      add_column (self);
      fit_column (self, self->columns->len - 1);
    }
  ask_for_columns (self);
}

void
pc_cells_set_columns (PcCells *self)
{
  gboolean is_showing = gtk_widget_get_mapped (GTK_WIDGET (self->view));

  g_clear_pointer (&self->contents, g_array_unref);
  self->contents =
    pc_columns_new (pc_display_get_lineup (self->display), pc_display_get_view (self->display),
                    pc_display_get_unit (self->display));
  g_ptr_array_set_size (self->columns, (int) MIN (MIN (self->columns->len, self->contents->len),
                                                  is_showing ? G_MAXINT : COLUMNS_A_FRAME));
  for (guint i = 0; i < self->columns->len; i++)
    fit_column (self, i);
  if (is_showing || self->columns->len < COLUMNS_A_FRAME)
    add_columns (self);
}

/* Over several rolls stand their means and the chance of the selection, named by the first column.
 */
static char *
write_comparing_heading (const PcColumn *column, const PcEntry *entry, PcDisplay *display)
{
  PcRange range = pc_display_get_selection (display);
  g_autofree char *name =
    entry != NULL
      ? pc_key_shorten (pc_display_get_lineup (display),
                        (guint) (entry - pc_display_get_lineup (display)->entries), LONGEST_TITLE)
      : g_strdup ("");
  g_autofree char *mean = entry != NULL ? pc_statistic_get_value (PC_STATISTIC_MEAN, entry->result)
                                        : pc_statistic_get_name (PC_STATISTIC_MEAN);
  gboolean has_means = pc_quantity_of (pc_display_get_lineup (display)).kind != PC_QUANTITY_LABEL;
  g_autofree char *chance = !pc_display_is_chosen (display) ? NULL
                            : entry != NULL ? pc_format_range_chance (column->distribution, range)
                                            : pc_quantity_format_range (column->quantity, range);
  PcColumn view = *column;
  g_autofree char *unit = NULL;

  view.title = entry != NULL ? pc_view_get_name (column->view) : column->title;
  unit = pc_column_get_heading (&view);
  return g_strdup_printf ("%s\n%s%s%s%s%s", name, has_means ? mean : "", has_means ? "\n" : "",
                          chance != NULL ? chance : "", chance != NULL ? "\n" : "", unit);
}

void
pc_cells_set_headings (PcCells *self)
{
  const PcLineup *lineup = pc_display_get_lineup (self->display);

  for (guint i = 0; i < self->columns->len; i++)
    {
      const PcColumn *content = &g_array_index (self->contents, PcColumn, i);
      g_autofree char *title =
        lineup->length > 1
          ? write_comparing_heading (content, i > 0 ? &lineup->entries[i - 1] : NULL, self->display)
          : g_strconcat (content->title, "\n", pc_column_get_unit (content), NULL);

      gtk_column_view_column_set_title (((Column *) self->columns->pdata[i])->column, title);
    }
}

GtkWidget *
pc_cells_get_row (PcCells *self, guint position)
{
  GPtrArray *items = self->columns->len > 0 ? ((Column *) self->columns->pdata[0])->items : NULL;

  for (guint i = 0; items != NULL && i < items->len; i++)
    if (gtk_list_item_get_position (items->pdata[i]) == position)
      return pc_innards_get_row (gtk_list_item_get_child (items->pdata[i]));
  return NULL;
}

gboolean
pc_cells_focus_row (PcCells *self, guint position)
{
  GtkWidget *row = pc_cells_get_row (self, position);
  g_autofree char *name =
    row != NULL ? pc_columns_describe_row (self->contents, pc_rows_get_sum (self->rows, position))
                : NULL;

  if (row == NULL)
    return FALSE;
  pc_widget_set_accessible_name (row, name);
  return gtk_widget_grab_focus (row);
}

PcCells *
pc_cells_new (GtkColumnView *view, PcRows *rows, PcDisplay *display)
{
  PcCells *self = g_new0 (PcCells, 1);
  PangoAttrList *attributes = pango_attr_list_new ();

  self->view = view;
  self->rows = rows;
  self->display = display;
  g_signal_connect_swapped (view, "map", G_CALLBACK (ask_for_columns), self);
  self->columns = g_ptr_array_new_with_free_func (remove_column);
  self->ruler = gtk_widget_create_pango_layout (GTK_WIDGET (view), NULL);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (self->ruler, attributes);
  pango_attr_list_unref (attributes);
  return self;
}

void
pc_cells_free (PcCells *self)
{
  g_signal_handlers_disconnect_by_data (self->view, self);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_unref (self->columns);
  g_clear_pointer (&self->contents, g_array_unref);
  g_object_unref (self->ruler);
  g_free (self);
}
