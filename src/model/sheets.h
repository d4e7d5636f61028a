/* SPDX-License-Identifier: MIT */

/* Which of Sums, Trend and Grid is on show, the sheet for each, and the cursor in it.
 *
 * Properties: "show" and "measure", both ids. Signal: "changed". */

#pragma once

#include "model/display.h"
#include "model/worker.h"
#include "report/sheet.h"

#define PC_TYPE_SHEETS (pc_sheets_get_type ())
G_DECLARE_FINAL_TYPE (PcSheets, pc_sheets, PC, SHEETS, GObject)

/* Returns (transfer full) sheets that follow a display. */
PcSheets *pc_sheets_new (PcDisplay *display, GListStore *slow_workers);

/* The user's choice, or else the view that suits. Without a sweep it is sums. */
PcShow pc_sheets_get_show (PcSheets *self);

/* Each returns (transfer none) what is on show instead of sums, or NULL: the sheet, or why there is
 * none. A roll that is picked from it is shown as sums. */
PcSheet *pc_sheets_get (PcSheets *self);
const GError *pc_sheets_get_problem (PcSheets *self);

/* Whether those are still of earlier results or options. */
gboolean pc_sheets_are_working (PcSheets *self);

/* Selects no row of a trend or a grid. */
void pc_sheets_unselect (PcSheets *self);

/* Returns (transfer none) the sheet of one kind, on show or not, or NULL. */
PcSheet *pc_sheets_get_for (PcSheets *self, PcShow show);

/* The rest takes such a sheet. That of sums has the display's cursor and selection. */

PcSheetCell pc_sheets_get_cursor (PcSheets *self, const PcSheet *sheet);

/* The rows that are selected, which may be none. */
PcSpan pc_sheets_get_selection (PcSheets *self, const PcSheet *sheet);
void pc_sheets_select_all (PcSheets *self, const PcSheet *sheet);

/* Moves the cursor, and selects its row or, to `extend`, all from where the selection began. */
void pc_sheets_point (PcSheets *self, const PcSheet *sheet, PcSheetCell cell, gboolean extend);

/* Moves the cursor, and in a trend or a grid picks the cell's roll. */
void pc_sheets_activate (PcSheets *self, const PcSheet *sheet, PcSheetCell cell);
