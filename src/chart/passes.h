/* SPDX-License-Identifier: MIT */

/* The chart of several tests: a named bar for each, as long as its chance of Yes. */

#pragma once

#include "chart/chart.h"

/* Whether a line-up is charted so. */
gboolean pc_passes_suit (const PcLineup *lineup);

/* Paints the bars from `top` down. They lie on their sides, which leaves room for the names. */
void pc_passes_paint (const PcChart *chart, PcCanvas *canvas, double top, const char *chance_title);
