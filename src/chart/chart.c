/* SPDX-License-Identifier: MIT */

#include "chart/chart.h"

#include "base/format.h"
#include "chart/frame.h"
#include "chart/key.h"
#include "chart/marks.h"
#include "chart/overlays.h"
#include "chart/passes.h"
#include "chart/scale.h"
#include "chart/series.h"

#include <glib/gi18n.h>
#include <math.h>

/* Enough rows to find the floor of a logarithmic axis: of one roll, and of all together. */
#define ROWS_SAMPLED 64
#define ALL_ROWS_SAMPLED 320

static PcInterval
choose_frame (const PcChart *self, GString *note)
{
  PcRange all = pc_sums_get_range (self->lineup->sums);
  PcRange shown = self->zoomed        ? pc_frame_get_sums (self->frame)
                  : self->logarithmic ? all
                                      : pc_frame_find_visible (self->lineup);
  PcRange possible = all; /* With the rows that are too rare to list. */
  gboolean is_endless = FALSE, is_unknown = FALSE;

  for (guint i = 0; i < self->lineup->length; i++)
    {
      const PcDistribution *distribution = pc_lineup_get_distribution (self->lineup, i);
      PcRange held = pc_sums_get_range (distribution->held);
      PcExtent extent = pc_distribution_get_extent (distribution);

      possible = (PcRange){ MIN (possible.from, held.from), MAX (possible.to, held.to) };
      is_endless |= isinf (extent.reached.low) || isinf (extent.reached.high);
      is_unknown |= !pc_extent_is_known (extent);
    }

  if (is_endless || shown.from > possible.from || shown.to < possible.to)
    {
      g_autofree char *part =
        pc_format_range ((PcRange){ MAX (shown.from, all.from), MIN (shown.to, all.to) });
      g_autofree char *whole = pc_format_range (possible);

      if (note->len > 0)
        g_string_append_c (note, '\n');
      if (is_endless)
        g_string_append_printf (note, _ ("Showing %s. The results go on without end."), part);
      else if (is_unknown)
        g_string_append_printf (
          note, self->zoomed ? _ ("Showing %s.") : _ ("Showing %s. The rest is too rare to see."),
          part);
      else
        /* Translators: two ranges such as "10 to 12". */
        g_string_append_printf (note,
                                self->zoomed
                                  ? _ ("Showing %s, out of %s.")
                                  : _ ("Showing %s, out of %s. The rest is too rare to see."),
                                part, whole);
    }
  for (guint i = 0; i < G_N_ELEMENTS (self->observed); i++)
    if (self->observed[i] != NULL && self->observed[i]->len > 0)
      shown = (PcRange){
        MIN (shown.from, g_array_index (self->observed[i], PcShare, 0).sum),
        MAX (shown.to, g_array_index (self->observed[i], PcShare, self->observed[i]->len - 1).sum)
      };
  return self->zoomed ? self->frame : pc_frame_around (self->lineup, shown);
}

static PcScale
choose_scale (const PcChart *self, PcInterval frame, int n_steps)
{
  double lowest = 0, highest = -INFINITY;
  gsize n_samples = CLAMP (ALL_ROWS_SAMPLED / self->lineup->length, 1, ROWS_SAMPLED);

  for (guint i = 0; i < self->lineup->length; i++)
    {
      const PcDistribution *distribution = pc_lineup_get_distribution (self->lineup, i);
      const PcSums *sums = pc_series_get_sums (self->lineup, i, self->view);
      PcSpan rows = pc_sums_find (sums, pc_frame_get_sums (frame));

      if (rows.first == rows.end)
        continue;
      highest = fmax (highest, pc_series_get_magnitude (
                                 distribution, self->view,
                                 pc_series_find_tallest (distribution, self->view, sums, rows)));
      for (gsize sample = 0; self->logarithmic && sample <= n_samples; sample++)
        {
          gsize row = rows.first + (rows.end - 1 - rows.first) * sample / n_samples;
          double magnitude =
            pc_series_get_magnitude (distribution, self->view, pc_sums_get (sums, row));

          if (isfinite (magnitude))
            lowest = fmin (lowest, magnitude);
        }
    }
  return pc_scale_new (self->logarithmic, lowest,
                       isfinite (highest) ? pc_overlays_raise (self, frame, highest) : 0, n_steps);
}

static void
paint_mean (const PcChart *self, guint entry, PcCanvas *canvas, const PcPlot *plot)
{
  double x, y = plot->area.y + plot->area.height + 1, half = 0.25 * canvas->line;
  PC_REAL (mean);

  mpfr_set_q (mean, pc_lineup_get_distribution (self->lineup, entry)->mean, MPFR_RNDN);
  x = pc_plot_to_x (plot, mpfr_get_ld (mean, MPFR_RNDN));
  if (x < plot->area.x || x > plot->area.x + plot->area.width)
    return;

  cairo_move_to (canvas->cr, x, y);
  cairo_line_to (canvas->cr, x + half, y + 1.7 * half);
  cairo_line_to (canvas->cr, x - half, y + 1.7 * half);
  pc_canvas_use (canvas, self->lineup->length > 1 ? pc_palette_get_series (
                           &canvas->palette, self->lineup->entries[entry].style)
                                                  : canvas->palette.ink);
  cairo_fill (canvas->cr);
}

/* Where names have too little room, only some bars get theirs. */
static GArray *
new_named_ticks (PcCanvas *canvas, const PcPlot *plot, PcQuantity quantity)
{
  GArray *ticks = pc_ticks_new ();
  PcRange all = quantity.kind == PC_QUANTITY_TEST
                  ? (PcRange){ 0, 1 }
                  : (PcRange){ 1, g_strv_length (quantity.labelled->labels) };
  double pitch = pc_plot_to_x (plot, 1) - pc_plot_to_x (plot, 0),
         step = ceil (2.5 * canvas->line / pitch);

  for (gint64 value = all.from; value <= all.to; value += (gint64) step)
    if (plot->x.low < value && value < plot->x.high)
      {
        pc_ticks_add (ticks, value, pc_quantity_format (quantity, value));
        g_array_index (ticks, PcTick, ticks->len - 1).room = step * pitch - 0.4 * canvas->line;
      }
  return ticks;
}

static const char *
get_y_title (PcView view)
{
  return view == PC_VIEW_EXACTLY    ? _ ("Chance")
         : view == PC_VIEW_AT_LEAST ? _ ("Chance of at least")
                                    : _ ("Chance of at most");
}

/* On the screen, the window around the chart holds its title and names its view. */
static PcPlot
paint_sums (const PcChart *self, PcCanvas *canvas)
{
  g_autoptr (GString) note = g_string_new (self->caption);
  g_autoptr (GArray) x_ticks = NULL;
  g_autoptr (GArray) y_ticks = NULL;
  PcQuantity quantity = pc_quantity_of (self->lineup);
  /* Translators: the title of an axis, such as "Sum". */
  g_autofree char *x_title =
    pc_quantity_is_named (quantity)
      ? g_strdup (self->x_title)
      : g_strdup_printf (_ ("%s (▲ mean)"),
                         self->x_title != NULL ? self->x_title : pc_quantity_get_name (quantity));
  const char *y_title =
    self->y_title != NULL || self->title == NULL ? self->y_title : get_y_title (self->view);
  PcPlot plot = { .x = choose_frame (self, note) };
  gboolean as_lines = pc_marks_are_lines (self->lineup, plot.x, canvas->width),
           titled = self->title != NULL;
  PcScale scale;
  double top;

  pc_overlays_explain (self, note);
  if (quantity.kind != PC_QUANTITY_LABEL)
    pc_key_explain_labels (self->lineup, note);
  /* A line for the note is kept free, so that the axes stay where they are. */
  top = fmax (1.05 * canvas->line, pc_canvas_write_heading (canvas, titled ? 0.7 * canvas->line : 0,
                                                            self->title, note->str));
  if (self->lineup->length > 1)
    top = pc_key_paint (canvas, self, as_lines, titled || note->len > 0 ? top : 0.2 * canvas->line);
  top += (self->lineup->length > 1 ? 1.4 : 0.9) * canvas->line;

  scale =
    choose_scale (self, plot.x, (int) CLAMP ((canvas->height - top) / canvas->line / 2.6, 2, 8));
  y_ticks = pc_scale_new_ticks (&scale);
  plot.y = scale.interval;
  plot.area = pc_axes_find_area (canvas, top, y_ticks, y_title != NULL);
  x_ticks = pc_quantity_is_named (quantity) ? new_named_ticks (canvas, &plot, quantity)
                                            : pc_ticks_new_whole (canvas, plot.x, plot.area.width);
  pc_axes_paint (canvas, &plot, x_ticks, x_title, y_ticks, y_title);

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, plot.area.x, 0, plot.area.width, plot.area.y + plot.area.height);
  cairo_clip (canvas->cr);
  pc_marks_paint (self, as_lines, canvas, &plot, &scale);
  pc_overlays_paint (self, canvas, &plot, &scale);
  cairo_restore (canvas->cr);

  for (guint i = 0; i < self->lineup->length && !pc_quantity_is_named (quantity); i++)
    if (self->lineup->entries[i].result->labels == NULL)
      paint_mean (self, i, canvas, &plot);
  return plot;
}

static PcPlot
paint_tests (const PcChart *self, PcCanvas *canvas)
{
  g_autofree char *chance_title = g_strdup_printf (_ ("Chance (%s)"), _ ("Yes"));
  double top = pc_canvas_write_heading (canvas, self->title != NULL ? 0.7 * canvas->line : 0,
                                        self->title, self->caption);

  pc_passes_paint (self, canvas, top + 0.4 * canvas->line, chance_title);
  return (PcPlot){ .x = self->frame };
}

PcPlot
pc_chart_paint (const PcChart *self, PcCanvas *canvas)
{
  return (pc_passes_suit (self->lineup) ? paint_tests : paint_sums) (self, canvas);
}
