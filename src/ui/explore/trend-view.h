/* SPDX-License-Identifier: MIT */

/* The chart of a trend in the window. Activating a point or a bar picks its roll. */

#pragma once

#include "ui/widgets/canvas-view.h"

#define PC_TYPE_TREND_VIEW (pc_trend_view_get_type ())
G_DECLARE_FINAL_TYPE (PcTrendView, pc_trend_view, PC, TREND_VIEW, PcCanvasView)

/* Call once. */
void pc_trend_view_bind (PcTrendView *self, PcSession *session);
