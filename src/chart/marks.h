/* SPDX-License-Identifier: MIT */

/* The data in a chart, as bars or as lines. */

#pragma once

#include "chart/chart.h"
#include "chart/scale.h"

/* Of the colour of what is not selected, or out of date. */
#define PC_DIMMED_STRENGTH 0.35

/* Whether there are too many rolls, or too little room, for bars side by side. */
gboolean pc_marks_are_lines (const PcLineup *lineup, PcInterval frame, double width);

/* Paints every entry of the chart's line-up. */
void pc_marks_paint (const PcChart *chart, gboolean as_lines, PcCanvas *canvas, const PcPlot *plot,
                     const PcScale *scale);
