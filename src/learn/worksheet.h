/* SPDX-License-Identifier: MIT */

/* A lesson on paper: a page with its cells blank, and the same with the answers. */

#pragma once

#include "learn/lesson.h"
#include "learn/throw/bins.h"

/* A4, in points. */
#define PC_WORKSHEET_WIDTH 595
#define PC_WORKSHEET_HEIGHT 842

gboolean pc_worksheet_exists (PcTopic topic);

/* Each returns (transfer full) the two pages: for a lesson that is stepped through, or to tally a
 * roll. */
PcDrawing pc_worksheet_draw (const PcMoment *moment);
PcDrawing pc_worksheet_draw_tallies (PcLesson *lesson, PcResult *result, const char *label);
