/* SPDX-License-Identifier: MIT */

#include "chart/trend-names.h"

#include "base/format.h"
#include "paint/legend.h"
#include "paint/style.h"
#include "report/captions.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONGEST_NAME 36

typedef struct
{
  double y;
  double height;
  gsize row;
} Name;

gsize
pc_trend_count_drawn (const PcSheet *sheet)
{
  gsize row = 0;

  for (guint n_rolls = 0;
       row < sheet->n_rows && (n_rolls += pc_sheet_starts_roll (sheet, row)) <= PC_MAX_COMPARED;)
    row++;
  return row;
}

static char *
shorten (const PcSheet *sheet, gsize row)
{
  const char *names[PC_MAX_COMPARED];
  guint length = (guint) pc_trend_count_drawn (sheet);

  for (guint i = 0; i < length; i++)
    names[i] = pc_sheet_get_row (sheet, i)->name;
  return pc_legend_shorten (names, length, (guint) row, LONGEST_NAME);
}

/* Returns (transfer full) the text, which `text` is for. */
static char *
prepare (const PcSheet *sheet, PcCanvas *canvas, gsize row, PcText *text)
{
  char *name = shorten (sheet, row);

  *text = (PcText){ name, PC_TEXT_SMALL, TRUE, .max_width = canvas->width / 4, .max_lines = 3 };
  return name;
}

/* A single line is named by the caption. */
static gboolean
have_room_at_ends (const PcSheet *sheet, PcCanvas *canvas)
{
  double height = 0;

  if (sheet->is_stacked || sheet->n_rows < 2 || canvas->width < 26 * canvas->line)
    return FALSE;
  for (gsize row = 0; row < pc_trend_count_drawn (sheet); row++)
    {
      PcText text;
      G_GNUC_UNUSED g_autofree char *name = prepare (sheet, canvas, row, &text);

      height += pc_canvas_measure (canvas, text).height;
    }
  return height < canvas->height - 8 * canvas->line;
}

/* Each label once, and which roll each bar of a group is. */
static void
add_labels (const PcSheet *sheet, PcCanvas *canvas, PcLegend *legend, GString *order)
{
  for (gsize row = 0, n_styles = 0; row < pc_trend_count_drawn (sheet); row++)
    {
      const PcSheetRow *cells = pc_sheet_get_row (sheet, row);
      const PcSurveyLine *line = &sheet->survey->lines[cells->line];
      g_autofree char *roll =
        pc_sheet_starts_roll (sheet, row) ? pc_captions_name_series (line, cells->first) : NULL;
      g_autofree char *label =
        pc_format_excerpt (pc_result_get_label (pc_survey_line_get_any (line), cells->range.from));
      cairo_rectangle_t box;

      if (roll != NULL)
        g_string_append_printf (order, "%s%s", row > 0 ? " · " : "", roll);
      if (cells->style < n_styles || n_styles++ >= PC_MAX_COMPARED)
        continue;
      box = pc_legend_add (legend, canvas, label);
      pc_canvas_use (canvas, pc_palette_get_layer (cells->style));
      pc_canvas_add_box (canvas, box.x + box.width - 0.8 * box.height, box.y + 0.1 * box.height,
                         box.x + box.width, box.y + 0.9 * box.height);
      cairo_fill (canvas->cr);
    }
}

double
pc_trend_names_paint_key (const PcSheet *sheet, PcCanvas *canvas, double top)
{
  gsize n_drawn = pc_trend_count_drawn (sheet);
  gboolean has_key = sheet->is_stacked || (sheet->n_rows > 1 && !have_room_at_ends (sheet, canvas));
  PcLegend legend = { 0, top + 0.2 * canvas->line };
  g_autoptr (GString) order = g_string_new (NULL);
  g_autoptr (GString) note = g_string_new (NULL);
  g_autofree char *all = pc_format_integer ((gint64) sheet->n_rows);

  if (sheet->is_stacked)
    add_labels (sheet, canvas, &legend, order);
  for (gsize row = 0; has_key && !sheet->is_stacked && row < n_drawn; row++)
    {
      g_autofree char *name = shorten (sheet, row);

      pc_style_paint_sample (canvas, pc_sheet_get_row (sheet, row)->style, TRUE,
                             pc_legend_add (&legend, canvas, name));
    }
  if (n_drawn < sheet->n_rows)
    g_string_append_printf (note, _ ("The first %u of the table's %s rows are drawn."),
                            (guint) n_drawn, all);
  if (sheet->is_stacked && pc_sheet_get_row (sheet, n_drawn - 1)->range.from < (gint64) n_drawn)
    {
      g_string_append (note, note->len > 0 ? "\n" : "");
      g_string_append_printf (note, _ ("In each group, from the left: %s"), order->str);
    }
  return pc_canvas_write_heading (canvas, has_key ? legend.y + 1.1 * canvas->line : top, NULL,
                                  note->str);
}

double
pc_trend_names_measure (const PcSheet *sheet, PcCanvas *canvas)
{
  gsize n_named = have_room_at_ends (sheet, canvas) ? pc_trend_count_drawn (sheet) : 0;
  double widest = 0;

  for (gsize row = 0; row < n_named; row++)
    {
      PcText text;
      G_GNUC_UNUSED g_autofree char *name = prepare (sheet, canvas, row, &text);

      widest = fmax (widest, pc_canvas_measure (canvas, text).width + canvas->line);
    }
  return widest;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return (((const Name *) a)->y > ((const Name *) b)->y)
         - (((const Name *) a)->y < ((const Name *) b)->y);
}

static double
find_end (const PcSheet *sheet, gsize row)
{
  gsize column = sheet->n_columns - 1;

  while (column > 0 && isnan (pc_sheet_get_value (sheet, row, column)))
    column--;
  return isnan (pc_sheet_get_value (sheet, row, column)) ? 0
                                                         : pc_sheet_get_value (sheet, row, column);
}

/* Names that would overlap move down, and then back up from the bottom. */
void
pc_trend_names_paint (const PcSheet *sheet, PcCanvas *canvas, const PcPlot *plot)
{
  gsize length = have_room_at_ends (sheet, canvas) ? pc_trend_count_drawn (sheet) : 0;
  double x = plot->area.x + plot->area.width,
         bottom = plot->area.y + plot->area.height + canvas->line / 2;
  Name names[PC_MAX_COMPARED];
  PcText text;

  for (gsize row = 0; row < length; row++)
    {
      G_GNUC_UNUSED g_autofree char *name = prepare (sheet, canvas, row, &text);

      names[row] = (Name){ pc_plot_to_y (plot, find_end (sheet, row)) - 0.45 * canvas->line,
                           pc_canvas_measure (canvas, text).height, row };
    }
  qsort (names, length, sizeof *names, compare_names);
  for (gsize i = 1; i < length; i++)
    names[i].y = fmax (names[i].y, names[i - 1].y + names[i - 1].height);
  for (gsize i = length; i-- > 0;)
    {
      G_GNUC_UNUSED g_autofree char *name = prepare (sheet, canvas, names[i].row, &text);

      bottom = fmin (names[i].y, bottom - names[i].height);
      pc_style_mark (canvas, pc_sheet_get_row (sheet, names[i].row)->style, x + 0.5 * canvas->line,
                     bottom + 0.45 * canvas->line, 1.3);
      pc_canvas_write (canvas, x + canvas->line, bottom, text);
    }
}
