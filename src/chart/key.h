/* SPDX-License-Identifier: MIT */

/* The legend of a line-up. */

#pragma once

#include "chart/chart.h"

/* Paints the legend of a line-up from `top` down, and returns where it ends. */
double pc_key_paint (PcCanvas *canvas, const PcChart *chart, gboolean as_lines, double top);

/* Returns (transfer full) what a chart calls an entry. One with a title stands alone, so there a
 * name is followed by its notation. */
char *pc_key_name (const PcChart *chart, guint index);

/* Returns (transfer full) an entry's label, shortened as by pc_legend_shorten(). */
char *pc_key_shorten (const PcLineup *lineup, guint index, glong most);
/* Returns (transfer full) "The first 20 of 33 rolls". */
char *pc_key_describe_left_out (const PcLineup *lineup);

/* Adds a line to a note for the first rolls whose labels the axis cannot name. */
void pc_key_explain_labels (const PcLineup *lineup, GString *note);
