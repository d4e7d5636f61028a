/* SPDX-License-Identifier: MIT */

#include "chart/overlays.h"

#include "base/format.h"
#include "odds/normal.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROOM_FOR_PINS 1.04

static const PcEntry *
get_focus (const PcChart *chart)
{
  return &chart->lineup->entries[chart->lineup->focus];
}

void
pc_overlays_explain (const PcChart *chart, GString *note)
{
  g_autofree char *name = pc_format_excerpt (get_focus (chart)->label);
  g_autofree char *error = NULL;

  if (chart->observed[0] != NULL)
    g_string_append_printf (
      note, "%s%s", note->len > 0 ? "\n" : "",
      chart->observed[1]->len == 0
        ? _ ("Wide bars are the exact chances, and round pins the simulated throws.")
      : chart->observed[0]->len == 0
        ? _ ("Wide bars are the exact chances, and square pins your throws.")
        : _ (
          "Wide bars are the exact chances, round pins the simulated throws, and square pins yours."));
  if (!chart->normal)
    return;
  g_string_append (note, note->len > 0 ? "\n" : "");
  if (chart->normal_error < 0)
    {
      g_string_append_printf (note, _ ("The normal curve is an approximation of %s."), name);
      return;
    }
  error = pc_format_rounded (100 * chart->normal_error, 2);
  g_string_append_printf (
    note,
    _ (
      "The normal curve is an approximation of %s. Its largest error is about %s percentage points."),
    name, error);
}

static PcShare
get_share (const GArray *shares, guint index)
{
  return g_array_index (shares, PcShare, index);
}

double
pc_overlays_raise (const PcChart *chart, PcInterval frame, double highest)
{
  double raised = highest;

  if (chart->normal && chart->view == PC_VIEW_EXACTLY)
    {
      PcNormal normal = pc_normal_for (get_focus (chart)->result);

      raised = fmax (raised, pc_normal_get_magnitude (&normal, chart->view,
                                                      CLAMP (normal.mean, frame.low, frame.high)));
    }
  for (guint series = 0; chart->observed[0] != NULL && series < G_N_ELEMENTS (chart->observed);
       series++)
    for (guint i = 0; i < chart->observed[series]->len; i++)
      raised = fmax (raised, log10 (ROOM_FOR_PINS * get_share (chart->observed[series], i).share));
  return fmin (0, raised);
}

static void
paint_normal (const PcChart *chart, PcCanvas *canvas, const PcPlot *plot, const PcScale *scale)
{
  PcNormal normal = pc_normal_for (get_focus (chart)->result);

  for (int i = 0; i <= plot->area.width; i++)
    {
      double y = pc_plot_to_y (
        plot,
        pc_scale_place (scale, pc_normal_get_magnitude (&normal, chart->view,
                                                        pc_plot_from_x (plot, plot->area.x + i))));

      cairo_line_to (canvas->cr, plot->area.x + i, fmax (fmin (y, canvas->height), 0));
    }
  cairo_save (canvas->cr);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  pc_canvas_use (canvas, canvas->palette.paper);
  cairo_set_line_width (canvas->cr, 4);
  cairo_stroke_preserve (canvas->cr);
  pc_canvas_use (canvas, pc_palette_get_series (&canvas->palette, 4));
  cairo_set_line_width (canvas->cr, 2.2);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

/* A pin that would go off the top has no head. */
static void
paint_pin (PcCanvas *canvas, const PcPlot *plot, double x, double top, double width,
           gboolean is_real)
{
  pc_canvas_add_box (canvas, x - width / 2, fmax (top, plot->area.y), x + width / 2,
                     plot->area.y + plot->area.height);
  cairo_fill (canvas->cr);
  if (top >= plot->area.y && is_real)
    pc_canvas_add_box (canvas, x - 1.5 * width, top - 1.5 * width, x + 1.5 * width,
                       top + 1.5 * width);
  else if (top >= plot->area.y && width > 1)
    cairo_arc (canvas->cr, x, top, 1.6 * width, 0, 2 * G_PI);
  cairo_fill (canvas->cr);
}

static void
paint_observed (const PcChart *chart, gboolean is_real, PcCanvas *canvas, const PcPlot *plot,
                const PcScale *scale)
{
  const GArray *shares = chart->observed[is_real];
  double pitch =
    plot->area.width
    * (double) (pc_sums_get_spacing (chart->lineup->sums) / (plot->x.high - plot->x.low));
  double width = CLAMP (floor (pitch / 5), 1, 4), column = NAN;
  double aside =
    chart->observed[!is_real]->len == 0 ? 0 : (is_real ? 1 : -1) * fmin (pitch / 5, 3 * width);
  guint tallest = 0;

  pc_canvas_use (canvas, is_real ? pc_palette_get_series (&canvas->palette, 1)
                                 : pc_colour_fade (canvas->palette.ink, pitch > 3 ? 0.9 : 0.5));
  /* One pin for each pixel column, that of its most frequent sum. */
  for (guint i = 0; i <= shares->len; i++)
    {
      double x = i < shares->len ? round (pc_plot_to_x (plot, get_share (shares, i).sum)) : NAN;

      if (x != column && column >= plot->area.x && column <= plot->area.x + plot->area.width)
        paint_pin (
          canvas, plot, column + aside,
          pc_plot_to_y (plot, pc_scale_place (scale, log10 (get_share (shares, tallest).share))),
          width, is_real);
      if (x != column || get_share (shares, i).share > get_share (shares, tallest).share)
        tallest = i;
      column = x;
    }
}

void
pc_overlays_paint (const PcChart *chart, PcCanvas *canvas, const PcPlot *plot, const PcScale *scale)
{
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, 0, plot->area.y - 6, canvas->width, canvas->height);
  cairo_clip (canvas->cr);
  if (chart->normal)
    paint_normal (chart, canvas, plot, scale);
  for (int is_real = FALSE; chart->observed[0] != NULL && is_real <= TRUE; is_real++)
    paint_observed (chart, is_real, canvas, plot, scale);
  cairo_restore (canvas->cr);
}
