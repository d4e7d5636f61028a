/* SPDX-License-Identifier: MIT */

/* What is on show as a picture that stands alone, with its title. */

#pragma once

#include "chart/chart.h"
#include "report/sheet.h"

typedef struct
{
  PcChart chart;    /* For sums. A title or a caption in it replaces the usual one for any view. */
  PcSheet *sheet;   /* A trend or a grid, which is shown instead; or NULL. */
  PcSurvey *survey; /* That it comes from, or NULL. */
} PcPoster;

/* Returns (transfer full) the poster of a section as it opens, or fails if it has no such view. If
 * it `zooms`, it shows only the range. */
PcPoster *pc_poster_new (PcSurvey *survey, const PcOpening *opening, gboolean zooms,
                         GError **error);

/* Returns (transfer full) one that holds all that the description refers to. */
PcPoster *pc_poster_copy (const PcPoster *self);
void pc_poster_free (PcPoster *self);

/* Returns (transfer full) a short title in plain words, for a line-up or a whole poster. The first
 * may be notation where there are no short words. */
char *pc_poster_name_rolls (const PcLineup *lineup);
char *pc_poster_suggest_title (const PcPoster *self);

/* Returns (transfer full) the line under the title. */
char *pc_poster_suggest_caption (const PcPoster *self);

/* A PcPaintFunc. */
void pc_poster_paint (PcCanvas *canvas, gconstpointer poster);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcPoster, pc_poster_free)
