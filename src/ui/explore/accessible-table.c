/* SPDX-License-Identifier: MIT */

#include "ui/explore/accessible-table.h"

#include <math.h>

static void
place (GtkWidget *widget, double x, double y, double width, double height)
{
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &(GtkAllocation){ lround (x), lround (y), width, height }, -1);
}

/* Takes the text, and gives it to `cell` or, if that is NULL, to a new one. Returns the next. */
static GtkWidget *
fill_cell (GtkWidget *row, GtkWidget *cell, GtkAccessibleRole role, char *text,
           cairo_rectangle_t box)
{
  if (cell == NULL)
    {
      cell = g_object_new (GTK_TYPE_INSCRIPTION, "accessible-role", role, "min-chars", 0,
                           "min-lines", 0, NULL);
      gtk_widget_set_parent (cell, row);
    }
  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  g_free (text);
  place (cell, box.x, 0, box.width, gtk_widget_get_height (row));
  return gtk_widget_get_next_sibling (cell);
}

/* The row of headings has the index 0. */
static void
fill_row (GtkWidget *widget, const PcLattice *lattice, guint index)
{
  const PcSheet *sheet = lattice->sheet;
  gsize row = lattice->rows.first + index - 1;
  PcSpan columns = pc_lattice_list_columns (lattice);
  GtkWidget *cell = gtk_widget_get_first_child (widget);

  cell = fill_cell (
    widget, cell, index == 0 ? GTK_ACCESSIBLE_ROLE_COLUMN_HEADER : GTK_ACCESSIBLE_ROLE_ROW_HEADER,
    index == 0 ? pc_headings_write (sheet, lattice->asked, 0) : pc_sheet_name_row (sheet, row),
    (cairo_rectangle_t){ .width = lattice->left });
  for (gsize column = columns.first; column < columns.end; column++)
    cell = fill_cell (
      widget, cell, index == 0 ? GTK_ACCESSIBLE_ROLE_COLUMN_HEADER : GTK_ACCESSIBLE_ROLE_GRID_CELL,
      index == 0 ? pc_headings_write (sheet, lattice->asked, column + 1)
                 : pc_lattice_format (lattice, row, column),
      pc_lattice_locate (lattice, 0, column));
  while (cell != NULL)
    {
      GtkWidget *spare = cell;

      cell = gtk_widget_get_next_sibling (spare);
      gtk_widget_unparent (spare);
    }
}

void
pc_accessible_table_fill (GtkWidget *table, GPtrArray *rows, const PcLattice *lattice)
{
  guint n_rows = lattice->sheet != NULL ? 1 + lattice->rows.end - lattice->rows.first : 0;

  while (rows->len > n_rows)
    gtk_widget_unparent (g_ptr_array_steal_index (rows, rows->len - 1));
  for (guint i = 0; i < n_rows; i++)
    {
      if (i == rows->len)
        {
          g_ptr_array_add (rows,
                           g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                         "can-target", FALSE, "layout-manager", NULL, NULL));
          gtk_widget_set_parent (rows->pdata[i], table);
        }
      place (rows->pdata[i], 0, i > 0 ? lattice->top + (i - 1) * lattice->height : 0,
             gtk_widget_get_width (table), i > 0 ? lattice->height : lattice->top);
      fill_row (rows->pdata[i], lattice, i);
    }
}

void
pc_accessible_table_select (GPtrArray *rows, const PcLattice *lattice, PcSpan selected)
{
  for (guint i = 1; i < rows->len; i++)
    {
      gsize row = lattice->rows.first + i - 1;

      gtk_accessible_update_state (rows->pdata[i], GTK_ACCESSIBLE_STATE_SELECTED,
                                   selected.first <= row && row < selected.end, -1);
    }
}
