/* SPDX-License-Identifier: MIT */

/* Keeps a result for every roll of an editor's document, and the display's line-up in step with
 * them.
 *
 * Signal: "changed". */

#pragma once

#include "model/calculation.h"
#include "model/display.h"
#include "model/editor.h"

#define PC_TYPE_RESULTS (pc_results_get_type ())
G_DECLARE_FINAL_TYPE (PcResults, pc_results, PC, RESULTS, GObject)

/* Results that a line had, with the names that it then gave them. */
typedef struct
{
  GPtrArray *rolls;
  GPtrArray *results;
} PcEarlier;

/* How things stand with a line that is not blank, as of the latest reading of the document. */
typedef struct
{
  const PcMeaning *meaning;
  PcCalculation *calculation; /* NULL for a mistake, and perhaps for a hidden line. */
  guint style;                /* Of its first roll. */

  PcEarlier last;
  PcEarlier settled; /* The last that were not of half-typed text. */
} PcLineState;

/* Returns (transfer full) the results, which it starts to work out. */
PcResults *pc_results_new (PcEditor *editor, PcDisplay *display, GListStore *slow_workers);

/* Returns (transfer none) the state of the line with this id, or NULL. */
const PcLineState *pc_results_get_line (PcResults *self, guint id);

/* Returns (transfer none) why a line lacks a result, or NULL. */
const GError *pc_line_state_get_problem (const PcLineState *self);

/* Returns (transfer none) the first roll of the current line, or NULL. */
PcRoll *pc_results_get_roll (PcResults *self);

/* Returns (transfer none) the latest reading of the document, once any line has a state. */
const PcResolved *pc_results_get_resolved (PcResults *self);
/* Returns (transfer none) the method of a line. */
const PcMethod *pc_results_get_method (const PcTypedLine *line);

/* Whether a line that is not hidden still waits for its result, and has for long enough to show. */
gboolean pc_results_are_working (PcResults *self);
gboolean pc_results_are_slow (PcResults *self);

/* Starts again on the lines that were cancelled or refused. */
void pc_results_retry (PcResults *self);

/* Returns (transfer full) the starts of the lines that are not hidden and will have no result, a
 * line each, or NULL if there is none. */
char *pc_results_list_missing (PcResults *self);
