/* SPDX-License-Identifier: MIT */

/* A sheet as a table or a heat map, to be put in a GtkScrolledWindow. It paints only the cells in
 * view, so it holds any number, and the headings of its rows and columns stay in place. */

#pragma once

#include "ui/widgets/canvas-view.h"

#define PC_TYPE_TABLE_VIEW (pc_table_view_get_type ())
G_DECLARE_FINAL_TYPE (PcTableView, pc_table_view, PC, TABLE_VIEW, PcCanvasView)

/* Shows the session's sheet of this kind. Call once. */
void pc_table_view_bind (PcTableView *self, PcSession *session, PcShow show);
