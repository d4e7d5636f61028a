/* SPDX-License-Identifier: MIT */

#include "chart/trend.h"

#include "base/format.h"
#include "chart/trend-names.h"
#include "paint/style.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_SHARE 0.8
#define MOST_MARKED 60

static gint64
get_swept (const PcSheet *sheet, gsize column)
{
  return g_array_index (sheet->sweep->values, gint64, column);
}

/* Values keep their distances if a short list has them in order. A long one is evenly spaced. */
static PcPosition
get_position (const PcSheet *sheet, gsize column)
{
  gboolean is_scale = !sheet->is_stacked && sheet->n_columns <= MOST_MARKED;

  for (gsize i = 1; is_scale && i < sheet->n_columns; i++)
    is_scale = get_swept (sheet, i - 1) < get_swept (sheet, i);
  return is_scale ? (PcPosition) get_swept (sheet, column) : (PcPosition) column;
}

cairo_rectangle_t
pc_trend_locate (const PcSheet *sheet, const PcPlot *plot, gsize row, gsize column)
{
  double x = pc_plot_to_x (plot, get_position (sheet, column)),
         value = pc_sheet_get_value (sheet, row, column);
  double width = BAR_SHARE * (pc_plot_to_x (plot, 1) - pc_plot_to_x (plot, 0)), below = 0;
  guint n_stacks = 0, stack = 0;

  if (!sheet->is_stacked || isnan (value))
    return (cairo_rectangle_t){ x, pc_plot_to_y (plot, isnan (value) ? plot->y.low : value) };
  for (gsize i = 0; i < pc_trend_count_drawn (sheet); i++)
    {
      n_stacks += pc_sheet_starts_roll (sheet, i);
      stack = i == row ? n_stacks - 1 : stack;
    }
  for (gsize i = row; !pc_sheet_starts_roll (sheet, i); i--)
    below += pc_sheet_get_value (sheet, i - 1, column);
  return (cairo_rectangle_t){ x - width / 2 + stack * width / n_stacks,
                              pc_plot_to_y (plot, below + value),
                              width / n_stacks * (n_stacks > 1 ? 0.94 : 1),
                              pc_plot_to_y (plot, below) - pc_plot_to_y (plot, below + value) };
}

gboolean
pc_trend_find (const PcSheet *sheet, const PcPlot *plot, double x, double y, PcSheetCell *cell)
{
  PcPosition position = pc_plot_from_x (plot, x);
  double nearest = INFINITY;

  *cell = (PcSheetCell){ 0, 0 };
  for (gsize i = 1; i < sheet->n_columns; i++)
    if (fabsl (get_position (sheet, i) - position)
        < fabsl (get_position (sheet, cell->column) - position))
      cell->column = i;
  for (gsize i = 0; i < pc_trend_count_drawn (sheet); i++)
    {
      cairo_rectangle_t box = pc_trend_locate (sheet, plot, i, cell->column);
      double distance =
        hypot (x - CLAMP (x, box.x, box.x + box.width), y - CLAMP (y, box.y, box.y + box.height));

      cell->row = distance < nearest ? i : cell->row;
      nearest = fmin (nearest, distance);
    }
  return x >= plot->area.x && x <= plot->area.x + plot->area.width && y >= plot->area.y - 8
         && y <= plot->area.y + plot->area.height + 8;
}

/* Sets the vertical interval, which holds 0, and returns (transfer full) its ticks. */
static GArray *
new_y_ticks (const PcSheet *sheet, PcPlot *plot, int n_steps)
{
  gboolean is_chance = sheet->options.measure == PC_MEASURE_CHANCE;
  double low = fmin (0, sheet->lowest), high = sheet->is_stacked ? 1 : fmax (0, sheet->highest);
  double span = high - low > 1e-300 ? high - low : 1,
         unit = pow (10, floor (log10 (span / n_steps)));
  double step = unit * (double) pc_ticks_round_step (span / n_steps / unit * (1 - 1e-9));
  int first = (int) floor (low / step + 1e-9),
      last = MAX (first + 1, (int) ceil (high / step - 1e-9));
  GArray *ticks = pc_ticks_new ();

  plot->y = (PcInterval){ first * step, last * step };
  for (int i = first; i <= last; i++)
    {
      g_autofree char *number = pc_format_rounded (i * step * (is_chance ? 100 : 1), 6);

      pc_ticks_add (ticks, i * step,
                    is_chance ? g_strdup_printf (_ ("%s %%"), number) : g_steal_pointer (&number));
    }
  return ticks;
}

static GArray *
new_x_ticks (const PcSheet *sheet, PcCanvas *canvas, const PcPlot *plot)
{
  GArray *ticks = pc_ticks_new ();
  g_autofree char *first = pc_sheet_name_column (sheet, 0);
  g_autofree char *last = pc_sheet_name_column (sheet, sheet->n_columns - 1);
  double room = fmax (pc_canvas_measure (canvas, (PcText){ first }).width,
                      pc_canvas_measure (canvas, (PcText){ last }).width)
                + 0.6 * canvas->line;
  gint64 every = (gint64) pc_ticks_round_step (room * (double) sheet->n_columns / plot->area.width);
  gboolean counts_up = (PcWide) get_swept (sheet, sheet->n_columns - 1) - get_swept (sheet, 0) + 1
                       == (PcWide) sheet->n_columns;
  double free_from = -INFINITY;

  for (gsize i = 0; i < sheet->n_columns; i++)
    if ((counts_up ? get_swept (sheet, i) : (gint64) i) % every == 0
        && pc_plot_to_x (plot, get_position (sheet, i)) >= free_from)
      {
        pc_ticks_add (ticks, get_position (sheet, i), pc_sheet_name_column (sheet, i));
        free_from = pc_plot_to_x (plot, get_position (sheet, i)) + 0.8 * room;
      }
  return ticks;
}

/* No more columns are painted than there are pixels. */
static gsize
get_next_column (const PcSheet *sheet, const PcPlot *plot, gsize column)
{
  return column + 1 == sheet->n_columns
           ? column + 1
           : MIN (column + 1 + (gsize) ((double) sheet->n_columns / plot->area.width),
                  sheet->n_columns - 1);
}

static void
paint_line (const PcSheet *sheet, PcCanvas *canvas, const PcPlot *plot, gsize row)
{
  const PcSheetRow *series = pc_sheet_get_row (sheet, row);

  for (gsize i = 0; i < sheet->n_columns; i = get_next_column (sheet, plot, i))
    {
      cairo_rectangle_t point = pc_trend_locate (sheet, plot, row, i);

      if (isnan (pc_sheet_get_value (sheet, row, i)))
        cairo_new_sub_path (canvas->cr);
      else
        cairo_line_to (canvas->cr, point.x, point.y);
    }
  pc_style_stroke (canvas, series->style);
  for (gsize i = 0; i < sheet->n_columns && sheet->n_columns <= MOST_MARKED
                    && (series->stride > 0 || sheet->n_columns == 1);
       i++)
    if (!isnan (pc_sheet_get_value (sheet, row, i)))
      pc_style_mark (canvas, series->style, pc_trend_locate (sheet, plot, row, i).x,
                     pc_trend_locate (sheet, plot, row, i).y, 1.1);
}

static void
paint_bars (const PcTrend *self, PcCanvas *canvas, const PcPlot *plot, gsize row)
{
  const PcSheet *sheet = self->sheet;
  PcColour colour = pc_palette_get_layer (pc_sheet_get_row (sheet, row)->style),
           ink = pc_colour_contrast (colour);

  for (gsize i = 0; i < sheet->n_columns; i = get_next_column (sheet, plot, i))
    {
      cairo_rectangle_t box = pc_trend_locate (sheet, plot, row, i);
      gboolean has_room =
        !self->hides_values && box.height > 0.85 * canvas->line && box.width > 1.5 * canvas->line;
      g_autofree char *value = has_room ? pc_sheet_format (sheet, row, i) : NULL;
      PcText text = { value, PC_TEXT_SMALL, .colour = &ink, .align_x = 0.5, .align_y = 0.5 };

      /* The hairline keeps the parts apart in grey. */
      pc_canvas_use (canvas, colour);
      pc_canvas_add_box (canvas, box.x, box.y + (box.height > 2), box.x + fmax (1, box.width),
                         box.y + box.height);
      cairo_fill (canvas->cr);
      if (has_room && pc_canvas_measure (canvas, text).width + 2 <= box.width)
        pc_canvas_write (canvas, box.x + box.width / 2, box.y + box.height / 2, text);
    }
}

/* Returns whether the row has any. */
static gboolean
mark_gaps (const PcSheet *sheet, PcCanvas *canvas, const PcPlot *plot, gsize row)
{
  PcColour colour = pc_palette_get_series (&canvas->palette, pc_sheet_get_row (sheet, row)->style);
  double free_from = -INFINITY;

  for (gsize i = 0; i < sheet->n_columns; i++)
    if (isnan (pc_sheet_get_value (sheet, row, i))
        && pc_trend_locate (sheet, plot, row, i).x >= free_from)
      free_from =
        pc_canvas_write (canvas, pc_trend_locate (sheet, plot, row, i).x,
                         plot->area.y + plot->area.height,
                         (PcText){ "×", 1.2, TRUE, .colour = sheet->is_stacked ? NULL : &colour,
                                   .align_x = 0.5, .align_y = 1 })
          .x
        + canvas->line;
  return isfinite (free_from);
}

PcPlot
pc_trend_paint (const PcTrend *self, PcCanvas *canvas)
{
  const PcSheet *sheet = self->sheet;
  PcPosition first = get_position (sheet, 0), last = get_position (sheet, sheet->n_columns - 1);
  PcPosition margin = sheet->is_stacked || first == last ? 0.6L : (last - first) / 50;
  PcPlot plot = { .x = { first - margin, last + margin } };
  double top = self->title != NULL
                 ? pc_canvas_write_heading (canvas, 0.7 * canvas->line, self->title, self->caption)
                 : 0;
  g_autoptr (GArray) x_ticks = NULL;
  g_autoptr (GArray) y_ticks = NULL;
  const char *y_title = sheet->survey->opening.y_title != NULL || self->title == NULL
                          ? sheet->survey->opening.y_title
                          : sheet->figure;
  gboolean has_gaps = FALSE;

  top = pc_trend_names_paint_key (sheet, canvas, top) + canvas->line;
  y_ticks =
    new_y_ticks (sheet, &plot, (int) CLAMP ((canvas->height - top) / canvas->line / 3, 2, 8));
  plot.area = pc_axes_find_area (canvas, top, y_ticks, y_title != NULL);
  plot.area.width = fmax (1, plot.area.width - pc_trend_names_measure (sheet, canvas));
  x_ticks = new_x_ticks (sheet, canvas, &plot);
  pc_axes_paint (canvas, &plot, x_ticks, sheet->across, y_ticks, y_title);

  for (gsize row = 0; row < pc_trend_count_drawn (sheet); row++)
    {
      if (sheet->is_stacked)
        paint_bars (self, canvas, &plot, row);
      else
        paint_line (sheet, canvas, &plot, row);
      has_gaps |= mark_gaps (sheet, canvas, &plot, row);
    }
  pc_trend_names_paint (sheet, canvas, &plot);
  if (has_gaps)
    pc_canvas_write (canvas, plot.area.x, canvas->height - 1.35 * canvas->line,
                     (PcText){ _ ("× No result"), PC_TEXT_SMALL, .opacity = PC_TEXT_QUIET });
  return plot;
}
