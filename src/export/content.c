/* SPDX-License-Identifier: MIT */

#include "export/content.h"

#include "chart/lattice.h"
#include "report/sweeps.h"

#include <math.h>

PcContent
pc_content_for_text (char *text)
{
  return (PcContent){ pc_output_write_text, text, g_free };
}

static void
release_csv (gpointer csv)
{
  pc_lineup_unref (((PcCsv *) csv)->lineup);
  g_free (csv);
}

PcContent
pc_content_for_csv (const PcCsv *csv)
{
  pc_lineup_ref (csv->lineup);
  return (PcContent){ pc_csv_write, g_memdup2 (csv, sizeof *csv), release_csv };
}

static void
release_table (gpointer table)
{
  pc_sheet_unref (((PcTable *) table)->sheet);
  g_free (table);
}

PcContent
pc_content_for_table (const PcTable *table)
{
  pc_sheet_ref (table->sheet);
  return (PcContent){ pc_table_write, g_memdup2 (table, sizeof *table), release_table };
}

PcDrawing
pc_drawing_for_poster (const PcPoster *poster)
{
  return (PcDrawing){ pc_poster_paint, pc_poster_copy (poster), (GDestroyNotify) pc_poster_free,
                      poster->sheet != NULL && poster->sheet->options.show == PC_SHOW_GRID };
}

typedef struct
{
  PcImage image;
  PcDrawing drawing;
} HeldImage;

static void
release_image (gpointer data)
{
  HeldImage *held = data;

  held->drawing.free (held->drawing.data);
  g_free (held);
}

PcContent
pc_content_for_image (PcDrawing drawing, PcImage look)
{
  HeldImage held = { { look.format, look.width, look.height, drawing.paint, drawing.data, look.dark,
                       drawing.more_pages },
                     drawing };

  return (PcContent){ pc_image_write, g_memdup2 (&held, sizeof held), release_image };
}

typedef struct
{
  PcDrawing drawing;
  PcSheet *table;
} Page;

static void
paint_page (PcCanvas *canvas, gconstpointer data)
{
  const Page *page = data;
  PcCanvas upper = *canvas;

  if (!page->drawing.is_table)
    {
      double rest =
        page->table != NULL
          ? canvas->height - pc_lattice_measure (page->table, canvas->line) - 2 * canvas->line
          : 0;

      upper.height =
        fmax (fmin (0.62 * canvas->width, 0.6 * canvas->height), fmin (rest, 0.85 * canvas->width));
      if (page->table == NULL
          || !pc_lattice_squeeze (page->table, canvas, upper.height + canvas->line, 0.6, FALSE))
        upper.height = fmin (0.8 * canvas->width, canvas->height);
    }
  page->drawing.paint (&upper, page->drawing.data);
}

static void
release_page (gpointer data)
{
  Page *page = data;

  page->drawing.free (page->drawing.data);
  g_clear_pointer (&page->table, pc_sheet_unref);
  g_free (page);
}

PcDrawing
pc_drawing_for_page (PcDrawing drawing, PcSheet *table)
{
  return (PcDrawing){ paint_page,
                      g_memdup2 (&(Page){ drawing, table != NULL ? pc_sheet_ref (table) : NULL },
                                 sizeof (Page)),
                      release_page, .more_pages = drawing.more_pages };
}

/* A trend that the rolls do not have gives way to their sums. */
static PcPoster *
new_poster (PcSurvey *survey)
{
  PcOpening opening = survey->opening;
  PcPoster *poster;

  opening.show = opening.show != PC_UNSAID ? opening.show : (int) pc_sweeps_suggest (survey);
  poster = pc_poster_new (survey, &opening, FALSE, NULL);
  opening.show = PC_SHOW_SUMS;
  return poster != NULL ? poster : pc_poster_new (survey, &opening, FALSE, NULL);
}

static void
paint_section (PcCanvas *canvas, gconstpointer surveys)
{
  g_autoptr (PcPoster) poster = new_poster (((const GPtrArray *) surveys)->pdata[canvas->page]);

  pc_poster_paint (canvas, poster);
}

static void
print_section (PcCanvas *canvas, gconstpointer surveys)
{
  g_autoptr (PcPoster) poster = new_poster (((const GPtrArray *) surveys)->pdata[canvas->page]);
  g_autoptr (PcSheet) table =
    poster->sheet != NULL
      ? pc_sheet_ref (poster->sheet)
      : pc_sheet_new_for_sums (poster->chart.lineup,
                               (PcSheetOptions){ .range = PC_RANGE_ALL, poster->chart.view });

  paint_page (
    canvas,
    &(Page){ { pc_poster_paint, poster, .is_table = table->options.show == PC_SHOW_GRID }, table });
}

PcDrawing
pc_drawing_for_sections (GPtrArray *surveys, gboolean print)
{
  return (PcDrawing){ print ? print_section : paint_section, surveys,
                      (GDestroyNotify) g_ptr_array_unref, TRUE, surveys->len - 1 };
}
