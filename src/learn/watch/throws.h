/* SPDX-License-Identifier: MIT */

/* Which throws make a sum, read from the trace of Enumeration. */

#pragma once

#include "methods/trace.h"
#include "paint/canvas.h"

/* In how many orders the faces can come, or 0 unless they are ascending, which names their group.
 */
int pc_throws_count_orders (const PcStep *outcome);

/* Returns (transfer container) such an outcome for each group that makes a sum. */
GPtrArray *pc_throws_list_groups (const PcTrace *trace, gint64 sum);

/* Paints the throws of a sum beside the bars of all. */
void pc_throws_paint (PcCanvas *canvas, const PcTrace *trace, gint64 sum);

/* Finds the sum of the bar or the cell at a place of that picture. */
gboolean pc_throws_find (const PcCanvas *canvas, const PcTrace *trace, double x, double y,
                         gint64 *sum);

/* Returns (transfer full) a sentence on a sum, and on all of them. */
char *pc_throws_describe (const PcTrace *trace, gint64 sum);
char *pc_throws_conclude (const PcTrace *trace);
