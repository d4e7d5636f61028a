/* SPDX-License-Identifier: MIT */

/* What the chart, the table and the range question share: the results on show, how they are
 * viewed, and the selected sums.
 *
 * Properties: "survey" and "lineup" (read-only), "view" (a view's id), "unit" (an id),
 * "logarithmic", "normal", "csv-style". Signals: "selected", after the selection or the line-up has
 * changed; "lined-up", when it may have stopped working; "opened" (const PcOpening *), when it has
 * taken the view of another section or `show` line. "usual-view" and "usual-logarithmic" are what
 * the user last chose, which is not what such a line says. */

#pragma once

#include "export/fields.h"
#include "odds/survey.h"
#include "report/columns.h"

#include <gio/gio.h>

#define PC_TYPE_DISPLAY (pc_display_get_type ())
G_DECLARE_FINAL_TYPE (PcDisplay, pc_display, PC, DISPLAY, GObject)

/* The names of the properties that the user sets, and then NULL. */
extern const char *const pc_display_options[];

/* Returns (transfer full) a display that shows nothing yet. */
PcDisplay *pc_display_new (GListStore *slow_workers);

/* Whether it still shows earlier results or an earlier pick, while it lines up those after. */
gboolean pc_display_is_working (PcDisplay *self);

/* Shows these results, or for NULL none. Bars and rows stay selected while any of them is left. */
void pc_display_set_survey (PcDisplay *self, PcSurvey *survey);
PcSurvey *pc_display_get_survey (PcDisplay *self);

/* Which rolls the line-up has: one that was picked, or those at one step of a sweep that has too
 * many, or else all. Picking all returns to the step, and to the selection from before a roll was
 * picked. */
PcPick pc_display_get_pick (PcDisplay *self);
void pc_display_pick (PcDisplay *self, PcPick pick);

/* Returns (transfer none) the line-up, or NULL while there is no result. */
PcLineup *pc_display_get_lineup (PcDisplay *self);

/* The properties of the same names. */
PcView pc_display_get_view (PcDisplay *self);
PcUnit pc_display_get_unit (PcDisplay *self);
PcCsvStyle pc_display_get_csv_style (PcDisplay *self);
gboolean pc_display_is_logarithmic (PcDisplay *self);
gboolean pc_display_shows_normal (PcDisplay *self);

/* Whether anything is selected. */
gboolean pc_display_is_chosen (PcDisplay *self);

/* Whether that is a range that was asked for by its ends, and not pointed at. */
gboolean pc_display_is_asked (PcDisplay *self);
/* The rows and bars that are selected, which need not be able to occur. */
PcRange pc_display_get_marked (PcDisplay *self);

/* The sums that this asks about: one bar of At least stands for every sum from it up. */
PcRange pc_display_get_selection (PcDisplay *self);

/* The row at the moving end of the selection, or else of the median. Only with a line-up. */
gsize pc_display_get_cursor (PcDisplay *self);

/* Selects a range as it stands, whatever the view. All sums are no selection. */
void pc_display_select (PcDisplay *self, PcRange range);

/* Selects one sum or, to `extend`, all from where the selection began up to it. */
void pc_display_point (PcDisplay *self, gint64 sum, gboolean extend);
