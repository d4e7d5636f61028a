/* SPDX-License-Identifier: MIT */

/* The cursor in a sheet, be that shown as a table or as a chart: its keys, its words and its look.
 */

#pragma once

#include "ui/widgets/canvas-view.h"

/* Moves the cursor to a cell, and says it. */
void pc_cell_cursor_move (gpointer view, const PcSheet *sheet, PcSheetCell cell, gboolean extend);

/* The same for the cell so far away, or the nearest in the first `n_rows`. While nothing is
 * selected, a single step only selects where the cursor is. */
void pc_cell_cursor_step (gpointer view, const PcSheet *sheet, gsize n_rows, gint64 down,
                          gint64 right, gboolean extend);

/* Returns whether the key is one of the cursor's. Page Down passes a `page` of rows. */
gboolean pc_cell_cursor_press (gpointer view, const PcSheet *sheet, gsize n_rows, gsize page,
                               guint key, GdkModifierType state);

/* Outlines the cursor's box, or rings it if it is a point, while the keys are on it. */
void pc_cell_cursor_snapshot (gpointer view, GtkSnapshot *snapshot, cairo_rectangle_t box);

/* Paints the same outline for the cell under the pointer, and the card with its figure. */
void pc_cell_cursor_paint_hover (PcCanvas *canvas, const PcSheet *sheet, PcSheetCell cell,
                                 cairo_rectangle_t box);
