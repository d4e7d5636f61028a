/* SPDX-License-Identifier: MIT */

#include "chart/marks.h"

#include "chart/frame.h"
#include "chart/series.h"
#include "paint/style.h"

#include <math.h>

#define MOST_ROLLS_AS_BARS 4
#define NARROWEST_GROUPED_BAR 7
#define MOST_BARS_WITH_VALUES 26
#define LINE_STEP 3
/* Of all lines together. Each costs a chance, which a huge roll has to work out again. */
#define MOST_POINTS 2400
/* A line that climbs and falls by more widths than this is a scribble, where dashes would only be
 * slow. */
#define LONGEST_DASHED 4
#define CLOSEST_MARKERS 14

gboolean
pc_marks_are_lines (const PcLineup *lineup, PcInterval frame, double width)
{
  PcPosition pitch = width * pc_sums_get_spacing (lineup->sums) / (frame.high - frame.low);

  return lineup->length > MOST_ROLLS_AS_BARS
         || (lineup->length > 1 && pitch < NARROWEST_GROUPED_BAR * lineup->length);
}

static double
find_top (const PcChart *chart, const PcPlot *plot, const PcScale *scale, const PcBar *bar)
{
  double top = pc_plot_to_y (plot, pc_scale_place (scale, bar->magnitude));

  return CLAMP (top, plot->area.y,
                plot->area.y + plot->area.height
                  - (chart->logarithmic && isfinite (bar->magnitude)));
}

static cairo_rectangle_t
find_box (const PcChart *chart, guint entry, const PcPlot *plot, const PcScale *scale,
          const PcBar *bar)
{
  double width = (bar->right - bar->left) / chart->lineup->length,
         top = find_top (chart, plot, scale, bar);

  return (cairo_rectangle_t){ bar->left + entry * width, top, width,
                              plot->area.y + plot->area.height - top };
}

static gboolean
is_dimmed (const PcChart *chart, gint64 sum)
{
  return chart->observed[0] != NULL || (chart->shaded && !pc_range_contains (chart->shading, sum));
}

/* In per cent, like the axis. */
static char *
write_value (const PcChart *chart, guint entry, gint64 sum)
{
  PcColumn column = { PC_COLUMN_CHANCE,
                      .distribution = pc_lineup_get_distribution (chart->lineup, entry),
                      .view = chart->view, .decimals = 1 };
  char *text = pc_column_format (&column, sum);

  /* An exponent would not fit. */
  if (strstr (text, "×") != NULL || *text == '<')
    *text = '\0';
  return text;
}

/* Either all values have room, perhaps in smaller type, or none is written. */
static void
paint_values (const PcChart *chart, guint entry, PcCanvas *canvas, const PcPlot *plot,
              const PcScale *scale, const GArray *bars)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  double room =
    plot->area.width
    * (double) (pc_sums_get_spacing (chart->lineup->sums) / (plot->x.high - plot->x.low))
    / chart->lineup->length;
  double widest = 1, size;

  for (guint i = 0; i < bars->len; i++)
    {
      char *value = write_value (chart, entry, g_array_index (bars, PcBar, i).sum);

      g_ptr_array_add (values, value);
      widest = fmax (widest, pc_canvas_measure (canvas, (PcText){ value }).width);
    }
  size = fmin (0.85, (room - 4) / widest);
  for (guint i = 0; i < bars->len && size >= 0.62; i++)
    {
      const PcBar *bar = &g_array_index (bars, PcBar, i);
      cairo_rectangle_t box = find_box (chart, entry, plot, scale, bar);

      pc_canvas_write (canvas, box.x + box.width / 2, box.y - (chart->lineup->length > 1 ? 11 : 1),
                       (PcText){ values->pdata[i], size,
                                 .opacity = is_dimmed (chart, bar->sum) ? 0.6 : 1, .align_x = 0.5,
                                 .align_y = 1 });
    }
}

/* A chance of at least or at most holds across sums that cannot occur. */
static void
add_steps (const PcChart *chart, PcCanvas *canvas, const PcPlot *plot, const PcScale *scale,
           const GArray *bars)
{
  for (const PcBar *bar = (PcBar *) bars->data + 1; bar < (PcBar *) bars->data + bars->len; bar++)
    if (bar->left - bar[-1].right > bar->right - bar->left)
      {
        double top = find_top (chart, plot, scale, bar - (chart->view == PC_VIEW_AT_MOST));

        pc_canvas_add_box (canvas, bar[-1].right, top, bar->left, top + 2);
      }
}

static void
paint_bars (const PcChart *chart, guint entry, PcCanvas *canvas, const PcPlot *plot,
            const PcScale *scale)
{
  g_autoptr (GArray) bars =
    pc_series_new (chart->lineup, entry, chart->view, plot, 1 / canvas->scale);
  guint style = chart->lineup->entries[entry].style;
  PcSpan shown = pc_sums_find (chart->lineup->sums, pc_frame_get_sums (plot->x));

  for (gboolean dimmed = FALSE; dimmed <= TRUE; dimmed++)
    {
      for (guint i = 0; i < bars->len; i++)
        {
          cairo_rectangle_t box =
            find_box (chart, entry, plot, scale, &g_array_index (bars, PcBar, i));

          if (dimmed == is_dimmed (chart, g_array_index (bars, PcBar, i).sum))
            pc_canvas_add_box (canvas, box.x, box.y, box.x + box.width, box.y + box.height);
        }
      if (dimmed && chart->view != PC_VIEW_EXACTLY && bars->len > 1)
        add_steps (chart, canvas, plot, scale, bars);
      pc_canvas_use (canvas, pc_palette_tint (&canvas->palette,
                                              pc_palette_get_series (&canvas->palette, style),
                                              dimmed ? PC_DIMMED_STRENGTH : 1));
      cairo_fill (canvas->cr);
    }

  for (guint i = 0; i < bars->len && chart->lineup->length > 1; i++)
    {
      cairo_rectangle_t box = find_box (chart, entry, plot, scale, &g_array_index (bars, PcBar, i));

      if (box.height >= 2)
        pc_style_mark (canvas, style, box.x + box.width / 2, box.y - 6, 0.9);
    }
  if (!chart->hides_values
      && (shown.end - shown.first) * chart->lineup->length <= MOST_BARS_WITH_VALUES
      && chart->observed[0] == NULL)
    paint_values (chart, entry, canvas, plot, scale, bars);
}

/* Whether a line between two sums would cross some that cannot occur, for far enough to see. */
static gboolean
has_gap (const PcSums *sums, const PcPlot *plot, double step, gint64 from, gint64 to)
{
  PcSpan rows;

  if (pc_plot_to_x (plot, to) - pc_plot_to_x (plot, from) <= 2 * step)
    return FALSE;
  rows = pc_sums_find (sums, (PcRange){ from, to });
  return (PcPosition) to - from >= rows.end - rows.first;
}

static void
paint_line (const PcChart *chart, guint entry, PcCanvas *canvas, const PcPlot *plot,
            const PcScale *scale)
{
  double step = fmax (LINE_STEP, plot->area.width * chart->lineup->length / MOST_POINTS), climb = 0;
  g_autoptr (GArray) series = pc_series_new (chart->lineup, entry, chart->view, plot, step);
  const PcSums *sums = pc_series_get_sums (chart->lineup, entry, chart->view);
  const PcBar *bars = (const PcBar *) series->data;
  guint style = chart->lineup->entries[entry].style;
  double marked = -INFINITY, apart = series->len * CLOSEST_MARKERS > plot->area.width
                                       ? 3 * CLOSEST_MARKERS
                                       : CLOSEST_MARKERS / 2.0;

  for (guint i = 0; i < series->len; i++)
    {
      gboolean joins = i > 0 && !has_gap (sums, plot, step, bars[i - 1].sum, bars[i].sum);
      double y = find_top (chart, plot, scale, &bars[i]);

      (joins ? cairo_line_to : cairo_move_to) (canvas->cr, pc_plot_to_x (plot, bars[i].sum), y);
      climb += joins ? fabs (y - find_top (chart, plot, scale, &bars[i - 1])) : 0;
    }
  (climb > LONGEST_DASHED * plot->area.width ? pc_style_stroke_solid : pc_style_stroke) (canvas,
                                                                                         style);

  for (guint i = 0; i < series->len; i++)
    {
      double x = pc_plot_to_x (plot, bars[i].sum), y = find_top (chart, plot, scale, &bars[i]);

      /* Markers along the axis would only hide each other, but one after a gap is all there is. */
      if ((i > 0 && has_gap (sums, plot, step, bars[i - 1].sum, bars[i].sum)) || series->len == 1
          || (x - marked >= apart && y < plot->area.y + plot->area.height - 2))
        {
          pc_style_mark (canvas, style, x, y, 1);
          marked = x;
        }
    }
}

/* Washes out the lines on either side of the selection. */
static void
dim_lines (const PcChart *chart, PcCanvas *canvas, const PcPlot *plot)
{
  PcPosition half = pc_sums_get_spacing (chart->lineup->sums) / 2.0L;
  double bottom = plot->area.y + plot->area.height, top = plot->area.y - 6;

  pc_canvas_add_box (
    canvas, plot->area.x, top,
    pc_plot_to_x (plot, CLAMP (chart->shading.from - half, plot->x.low, plot->x.high)) - 1, bottom);
  pc_canvas_add_box (
    canvas, pc_plot_to_x (plot, CLAMP (chart->shading.to + half, plot->x.low, plot->x.high)) + 1,
    top, plot->area.x + plot->area.width, bottom);
  pc_canvas_use (canvas, pc_colour_fade (canvas->palette.paper, 1 - PC_DIMMED_STRENGTH));
  cairo_fill (canvas->cr);
}

void
pc_marks_paint (const PcChart *chart, gboolean as_lines, PcCanvas *canvas, const PcPlot *plot,
                const PcScale *scale)
{
  for (guint i = 0; i < chart->lineup->length; i++)
    {
      gboolean faint = chart->lineup->entries[i].stale && chart->lineup->length > 1;

      canvas->opacity = faint ? PC_DIMMED_STRENGTH : 1;
      (as_lines ? paint_line : paint_bars) (chart, i, canvas, plot, scale);
    }
  canvas->opacity = 1;
  if (as_lines && chart->shaded)
    dim_lines (chart, canvas, plot);
}
