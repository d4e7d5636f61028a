/* SPDX-License-Identifier: MIT */

/* The chart in the window, with hover, selection, zoom and pan. */

#pragma once

#include "chart/chart.h"
#include "ui/widgets/canvas-view.h"

#define PC_TYPE_CHART_VIEW (pc_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (PcChartView, pc_chart_view, PC, CHART_VIEW, PcCanvasView)

/* Call once. */
void pc_chart_view_bind (PcChartView *self, PcSession *session);

/* What is on the screen. Its line-up is only lent, and NULL while there is no result. */
PcChart pc_chart_view_get_chart (PcChartView *self);

/* Shows `factor` times as many sums; 0 goes back to the chart's own frame. */
void pc_chart_view_zoom (PcChartView *self, double factor);
