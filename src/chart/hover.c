/* SPDX-License-Identifier: MIT */

#include "chart/hover.h"

#include "base/format.h"
#include "paint/card.h"
#include "report/columns.h"

#include <math.h>

gint64
pc_hover_find_sum (const PcChart *chart, const PcPlot *plot, double x)
{
  const PcSums *sums = chart->lineup->sums;
  PcPosition position =
    pc_plot_from_x (plot, CLAMP (x, plot->area.x, plot->area.x + plot->area.width));
  gsize next =
    pc_sums_find (sums, (PcRange){ pc_position_to_sum (ceill (position)), G_MAXINT64 }).first;
  gint64 above = pc_sums_get (sums, MIN (next, pc_sums_get_length (sums) - 1));
  gint64 below = pc_sums_get (sums, next > 0 ? next - 1 : 0);

  return position - below < above - position ? below : above;
}

static void
list_figures (const PcChart *chart, gint64 sum, GString *names, GString *figures)
{
  g_autoptr (GArray) columns = pc_columns_new (chart->lineup, chart->view, chart->unit);

  /* The first is the sum, which heads the card. */
  for (guint i = 1; i < columns->len; i++)
    {
      const PcColumn *column = &g_array_index (columns, PcColumn, i);
      g_autofree char *name = pc_format_excerpt (column->title);
      g_autofree char *figure = pc_column_format_with_unit (column, sum);

      g_string_append_printf (names, "%s%s", i > 1 ? "\n" : "", name);
      g_string_append_printf (figures, "%s%s", i > 1 ? "\n" : "", figure);
    }
}

void
pc_hover_paint (const PcChart *chart, const PcPlot *plot, PcCanvas *canvas, gint64 sum, double y)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) figures = g_string_new (NULL);
  g_autofree char *heading =
    pc_quantity_format_range (pc_quantity_of (chart->lineup), (PcRange){ sum, sum });
  double x = pc_plot_to_x (plot, sum);
  double half =
    MAX (1, pc_plot_to_x (plot, sum + pc_sums_get_spacing (chart->lineup->sums) / 2.0L) - x);

  if (sum < plot->x.low || sum > plot->x.high)
    return;

  pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, 0.12));
  pc_canvas_add_box (canvas, MAX (x - half, plot->area.x), plot->area.y,
                     MIN (x + half, plot->area.x + plot->area.width),
                     plot->area.y + plot->area.height);
  cairo_fill (canvas->cr);

  list_figures (chart, sum, names, figures);
  pc_card_paint (canvas, (PcCard){ heading, names->str, figures->str }, x, y, half);
}
