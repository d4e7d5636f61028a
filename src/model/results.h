/* SPDX-License-Identifier: MIT */

/* Keeps a result for every roll of an editor's document, and the display in step with
 * those of the cursor's section.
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

/* How things stand with a line that has rolls or a mistake, as of the latest reading of the
 * document. */
typedef struct
{
  const PcMeaning *meaning;
  PcCalculation *calculation; /* NULL for a mistake. */
  guint style;                /* Of its first roll. */

  char *figure; /* Of the last results, or NULL. */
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

/* Each returns (transfer none) NULL at first, and then the latest reading of the document, and the
 * section of it that is on show. */
const PcResolved *pc_results_get_resolved (PcResults *self);
const PcSection *pc_results_get_section (PcResults *self);

/* Returns (transfer full) a PcSurvey for each section that has a result, or NULL while any waits.
 */
GPtrArray *pc_results_survey_all (PcResults *self);

/* Whether a line of the section on show still waits for its result, and has for long enough to
 * show. */
gboolean pc_results_are_working (PcResults *self);
gboolean pc_results_are_slow (PcResults *self);

/* Starts again on the lines that were cancelled or refused. */
void pc_results_retry (PcResults *self);

/* Returns (transfer full) the starts of the lines of that section, or of `all`, that will have no
 * result, a line each, or NULL if there is none. */
char *pc_results_list_missing (PcResults *self, gboolean all);
