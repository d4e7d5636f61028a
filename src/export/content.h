/* SPDX-License-Identifier: MIT */

/* What an export writes, together with all that it needs, so that another thread can do it. */

#pragma once

#include "export/csv.h"
#include "export/image.h"
#include "export/poster.h"
#include "export/table.h"

typedef struct
{
  PcWriteFunc write;
  gpointer data;
  GDestroyNotify free;
} PcContent;

/* A picture in the same way. */
typedef struct
{
  PcPaintFunc paint;
  gpointer data;
  GDestroyNotify free;
  gboolean is_table; /* So a page needs no other. */
  guint more_pages;
} PcDrawing;

/* Each takes the text or the drawing, or holds what the description refers to. Of the `look`, only
 * the format, the size and the shade count. */
PcContent pc_content_for_text (char *text);
PcContent pc_content_for_csv (const PcCsv *csv);
PcContent pc_content_for_table (const PcTable *table);
PcContent pc_content_for_image (PcDrawing drawing, PcImage look);
PcDrawing pc_drawing_for_poster (const PcPoster *poster);

/* A page for each PcSurvey as its section opens, and to `print` with its table. It takes the array.
 */
PcDrawing pc_drawing_for_sections (GPtrArray *surveys, gboolean print);

/* A page with the drawing, which it takes, and below it the optional table, if that fits. */
PcDrawing pc_drawing_for_page (PcDrawing drawing, PcSheet *table);
