/* SPDX-License-Identifier: MIT */

#include "chart/passes.h"

#include "chart/key.h"
#include "chart/marks.h"
#include "chart/scale.h"
#include "chart/series.h"
#include "report/chances.h"

#include <math.h>

#define YES 1

/* In lines of text. */
#define THICKEST_BAR 2.4
#define GAP 0.4
#define ROOM_FOR_A_TICK 6

/* Of the width. */
#define WIDEST_NAME 0.45

gboolean
pc_passes_suit (const PcLineup *lineup)
{
  return lineup->length > 1 && pc_quantity_of (lineup).kind == PC_QUANTITY_TEST;
}

static double
get_magnitude (const PcChart *chart, guint entry)
{
  return pc_series_get_magnitude (pc_lineup_get_distribution (chart->lineup, entry),
                                  PC_VIEW_EXACTLY, YES);
}

static PcScale
choose_scale (const PcChart *chart, int n_steps)
{
  double lowest = 0, highest = -INFINITY;

  for (guint i = 0; i < chart->lineup->length; i++)
    if (isfinite (get_magnitude (chart, i)))
      {
        lowest = fmin (lowest, get_magnitude (chart, i));
        highest = fmax (highest, get_magnitude (chart, i));
      }
  return pc_scale_new (chart->logarithmic, lowest, isfinite (highest) ? highest : 0, n_steps);
}

static double
measure_widest (PcCanvas *canvas, const GPtrArray *texts, double size)
{
  double widest = 0;

  for (guint i = 0; i < texts->len; i++)
    widest = fmax (widest, pc_canvas_measure (canvas, (PcText){ texts->pdata[i], size }).width);
  return widest;
}

void
pc_passes_paint (const PcChart *chart, PcCanvas *canvas, double top, const char *chance_title)
{
  const PcLineup *lineup = chart->lineup;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) no_ticks = pc_ticks_new ();
  g_autoptr (GArray) ticks = NULL;
  PcPlot plot = { pc_axes_find_area (canvas, top, no_ticks, FALSE) };
  double line = canvas->line, pitch = plot.area.height / lineup->length;
  double size = fmin (PC_TEXT_SMALL, pitch / line),
         half = fmin (0.7 * pitch, THICKEST_BAR * line) / 2;
  double room, right = plot.area.x + plot.area.width;
  PcScale scale;

  for (guint i = 0; i < lineup->length; i++)
    {
      g_ptr_array_add (names, pc_key_name (chart, i));
      g_ptr_array_add (values, chart->hides_values
                                 ? g_strdup ("")
                                 : pc_format_range_chance (pc_lineup_get_distribution (lineup, i),
                                                           (PcRange){ YES, YES }));
    }
  room = fmin (measure_widest (canvas, names, size) + 2, WIDEST_NAME * canvas->width);
  plot.area.x = round (room + (chart->x_title != NULL ? 2.3 : 1.1) * line);
  plot.area.width =
    fmax (1, right - plot.area.x - fmax (line, measure_widest (canvas, values, size)));
  scale = choose_scale (chart, (int) CLAMP (plot.area.width / line / ROOM_FOR_A_TICK, 2, 10));
  plot.x = scale.interval;
  ticks = pc_scale_new_ticks (&scale);
  /* The axes have changed places, and their titles with them. */
  pc_axes_paint (canvas, &plot, ticks, chart->y_title != NULL ? chart->y_title : chance_title,
                 no_ticks, chart->x_title);

  for (guint i = 0; i < lineup->length; i++)
    {
      double y = plot.area.y + (i + 0.5) * pitch;
      double end =
        fmax (plot.area.x, pc_plot_to_x (&plot, pc_scale_place (&scale, get_magnitude (chart, i))));

      canvas->opacity = lineup->entries[i].stale ? PC_DIMMED_STRENGTH : 1;
      pc_canvas_use (canvas, pc_palette_get_series (&canvas->palette, lineup->entries[i].style));
      pc_canvas_add_box (canvas, plot.area.x, y - half, end, y + half);
      cairo_fill (canvas->cr);
      pc_canvas_write (canvas, plot.area.x - GAP * line, y,
                       (PcText){ names->pdata[i], size, .max_width = room,
                                 .max_lines = (int) fmin (3, pitch / line), .align_x = 1,
                                 .align_y = 0.5 });
      pc_canvas_write (canvas, end + GAP * line, y,
                       (PcText){ values->pdata[i], size, .align_y = 0.5 });
    }
  canvas->opacity = 1;
}
