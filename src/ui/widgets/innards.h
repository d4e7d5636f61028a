/* SPDX-License-Identifier: MIT */

/* The private children of a GtkColumnView, for what it has no properties for. Each function checks
 * what it finds, and returns (transfer none) NULL if GTK has changed. */

#pragma once

#include <gtk/gtk.h>

/* The row of headings. */
GtkWidget *pc_innards_get_header (GtkColumnView *view);

/* The width of the first column, or 0. */
int pc_innards_measure_first_column (GtkColumnView *view);

/* Puts the heading of the last column over right-aligned figures. */
void pc_innards_align_last_heading (GtkColumnView *view);

/* The row that holds the widget of a cell. */
GtkWidget *pc_innards_get_row (GtkWidget *cell);
