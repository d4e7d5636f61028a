/* SPDX-License-Identifier: MIT */

/* Keeps the columns of a GtkColumnView and the text in them in step with a line-up. */

#pragma once

#include "ui/explore/rows.h"

typedef struct _PcCells PcCells;

/* Returns (transfer full) the cells of `view`, whose model is `rows`. It must outlive neither. */
PcCells *pc_cells_new (GtkColumnView *view, PcRows *rows, PcDisplay *display);
void pc_cells_free (PcCells *self);

/* Sets up the columns for the display's line-up, and their headings for its selection. */
void pc_cells_set_columns (PcCells *self);
void pc_cells_set_headings (PcCells *self);

/* Writes the figures of the rows that the model now stands for. */
void pc_cells_fill (PcCells *self);

/* Returns (transfer none) the widget of the row at `position`, or NULL if there is none. */
GtkWidget *pc_cells_get_row (PcCells *self, guint position);

/* Gives that row the focus, and its figures as the name that a screen reader says. */
gboolean pc_cells_focus_row (PcCells *self, guint position);
