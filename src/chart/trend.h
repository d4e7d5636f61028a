/* SPDX-License-Identifier: MIT */

/* One figure against a swept value: a line for each roll, or stacked bars for labels. */

#pragma once

#include "paint/axes.h"
#include "report/sheet.h"

typedef struct
{
  const PcSheet *sheet;
  const char *title; /* If not NULL, it stands above with the caption, and the figure is named. */
  const char *caption;
  gboolean hides_values;
} PcTrend;

/* Paints it over the whole canvas, and returns where the points went. */
PcPlot pc_trend_paint (const PcTrend *self, PcCanvas *canvas);

/* The box of a cell's bar, or an empty one at its point. */
cairo_rectangle_t pc_trend_locate (const PcSheet *sheet, const PcPlot *plot, gsize row,
                                   gsize column);

/* Finds the cell whose point or bar is nearest, if the place is within the plot. */
gboolean pc_trend_find (const PcSheet *sheet, const PcPlot *plot, double x, double y,
                        PcSheetCell *cell);
