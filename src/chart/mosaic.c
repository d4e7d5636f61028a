/* SPDX-License-Identifier: MIT */

#include "chart/mosaic.h"

#include "base/format.h"
#include "paint/axes.h"
#include "paint/legend.h"

#include <math.h>

/* Each costs a chance, and a shape in an SVG. */
#define MOST_TILES 20000
#define MOST_STEPS_IN_KEY 6
#define SMALLEST_FIGURE 0.4

static double
get_lowest (const PcSheet *sheet)
{
  return sheet->options.measure == PC_MEASURE_CHANCE ? 0 : sheet->lowest;
}

PcColour
pc_mosaic_get_colour (const PcSheet *sheet, const PcPalette *palette, double value)
{
  double span = sheet->highest - get_lowest (sheet);

  return pc_palette_tint (palette, pc_palette_get_series (palette, 0),
                          0.06 + 0.94 * (span > 0 ? (value - get_lowest (sheet)) / span : 0.5));
}

/* Samples of round values, counted in a power of ten. Returns where they end. */
static double
paint_key (const PcSheet *sheet, PcCanvas *canvas, double top)
{
  double lowest = get_lowest (sheet), span = sheet->highest - lowest, unit, step;
  PcLegend legend = { 0, top };
  long exponent;

  if (!isnormal (span))
    return top;
  exponent = (long) floor (log10 (span)) - 1;
  unit = pow (10, (double) exponent);
  step = (double) pc_ticks_round_step (span / unit / MOST_STEPS_IN_KEY);
  for (int i = 0; i <= MOST_STEPS_IN_KEY; i++)
    {
      double units = (ceil (lowest / unit / step) + i) * step;
      g_autofree char *label = NULL;
      cairo_rectangle_t box;

      if (units * unit > sheet->highest)
        break;
      label = sheet->options.measure == PC_MEASURE_CHANCE
                ? pc_format_round_chance ((guint) units, exponent)
                : pc_format_rounded (units * unit, DBL_DIG);
      box = pc_legend_add (&legend, canvas, label);
      pc_canvas_use (canvas, pc_mosaic_get_colour (sheet, &canvas->palette, units * unit));
      pc_canvas_add_box (canvas, box.x, box.y, box.x + box.width, box.y + box.height);
      cairo_fill (canvas->cr);
    }
  return legend.y + canvas->line;
}

/* Names every row or column that ends a round step, so that the ticks are `apart` tiles at least.
 */
static GArray *
new_ticks (const PcSheet *sheet, char *(*name) (const PcSheet *, gsize), gsize length, double apart)
{
  GArray *ticks = pc_ticks_new ();
  gsize step = (gsize) pc_ticks_round_step (apart);

  for (gsize i = MIN (step, length) - 1; i < length; i += step)
    pc_ticks_add (ticks, i + 0.5L, name (sheet, i));
  return ticks;
}

/* A tile that is too narrow for its figure may still be tall enough. */
static void
paint_tile (const PcSheet *sheet, PcCanvas *canvas, const PcPlot *plot, gsize row, gsize column,
            double size)
{
  g_autofree char *figure = pc_sheet_format (sheet, row, column);
  double value = *figure != '\0' ? pc_sheet_get_value (sheet, row, column) : NAN;
  double left = pc_plot_to_x (plot, column), right = pc_plot_to_x (plot, column + 1);
  double top = pc_plot_to_y (plot, row), bottom = pc_plot_to_y (plot, row + 1);
  PcColour colour, ink;

  if (isnan (value))
    return;
  colour = pc_mosaic_get_colour (sheet, &canvas->palette, value);
  ink = pc_colour_contrast (colour);
  pc_canvas_use (canvas, colour);
  pc_canvas_add_box (canvas, left, top, right, bottom);
  cairo_fill (canvas->cr);
  if (size < SMALLEST_FIGURE
      || pc_canvas_measure (canvas, (PcText){ figure, size }).width > bottom - top)
    return;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, (left + right) / 2, (top + bottom) / 2);
  cairo_rotate (canvas->cr, -G_PI_2);
  pc_canvas_write (canvas, 0, 0,
                   (PcText){ figure, size, .colour = &ink, .align_x = 0.5, .align_y = 0.5 });
  cairo_restore (canvas->cr);
}

static double
measure_name (const PcSheet *sheet, PcCanvas *canvas, gsize column)
{
  g_autofree char *name = pc_sheet_name_column (sheet, column);

  return pc_canvas_measure (canvas, (PcText){ name }).width + 0.5 * canvas->line;
}

gboolean
pc_mosaic_paint (const PcSheet *sheet, PcCanvas *canvas, double top)
{
  double n_rows = (double) sheet->n_rows, n_columns = (double) sheet->n_columns;
  double line = canvas->line, down = canvas->height - top - 5 * line,
         across = canvas->width - 6 * line;
  PcPlot plot = { .x = { 0, n_columns }, .y = { n_rows, 0 } };
  g_autoptr (GArray) x_ticks = NULL;
  g_autoptr (GArray) y_ticks = NULL;
  double width, height, size;

  if (n_columns == 0 || n_rows * n_columns > MOST_TILES || n_columns > across || n_rows > down)
    return FALSE;
  y_ticks = new_ticks (sheet, pc_sheet_name_row, sheet->n_rows, line * n_rows / down);
  plot.area =
    pc_axes_find_area (canvas, paint_key (sheet, canvas, top) + 0.6 * line, y_ticks, TRUE);
  width = plot.area.width / n_columns;
  height = plot.area.height / n_rows;
  x_ticks = new_ticks (
    sheet, pc_sheet_name_column, sheet->n_columns,
    fmax (measure_name (sheet, canvas, 0), measure_name (sheet, canvas, sheet->n_columns - 1))
      / width);
  pc_axes_paint (canvas, &plot, x_ticks, sheet->across, y_ticks, sheet->corner);

  size =
    fmin (PC_TEXT_SMALL,
          fmin (width / line, height / pc_canvas_measure (canvas, (PcText){ "> 99.99 " }).width));
  for (gsize row = 0; row < sheet->n_rows; row++)
    for (gsize column = 0; column < sheet->n_columns; column++)
      paint_tile (sheet, canvas, &plot, row, column, size);
  return TRUE;
}
