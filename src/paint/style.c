/* SPDX-License-Identifier: MIT */

#include "paint/style.h"

#include <math.h>

void
pc_style_stroke_solid (PcCanvas *canvas, guint style)
{
  cairo_save (canvas->cr);
  pc_canvas_use (canvas, pc_palette_get_series (&canvas->palette, style));
  cairo_set_line_width (canvas->cr, 1.8);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

void
pc_style_stroke (PcCanvas *canvas, guint style)
{
  static const struct
  {
    double dashes[4];
    int length;
  } patterns[] = { { { 0 }, 0 }, { { 7, 3 }, 2 }, { { 2, 2.5 }, 2 }, { { 9, 3, 2, 3 }, 4 } };

  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, patterns[style % 4].dashes, patterns[style % 4].length, 0);
  pc_style_stroke_solid (canvas, style);
  cairo_restore (canvas->cr);
}

/* Five markers and four dashes give twenty pairs before one repeats. The triangle points down,
 * since ▲ marks the mean. */
void
pc_style_mark (PcCanvas *canvas, guint style, double x, double y, double size)
{
  static const struct
  {
    int corners;
    double turn, radius;
  } shapes[] = {
    { 16, 0, 3 }, { 4, 0.125, 3.9 }, { 3, 0.25, 4.2 }, { 4, 0, 4.2 }, { 10, 0.75, 5 }
  };
  guint shape = style % G_N_ELEMENTS (shapes);

  for (int i = 0; i < shapes[shape].corners; i++)
    {
      double angle = 2 * G_PI * (shapes[shape].turn + (double) i / shapes[shape].corners);
      double radius =
        size * shapes[shape].radius * (shapes[shape].corners == 10 && i % 2 == 1 ? 0.45 : 1);

      cairo_line_to (canvas->cr, x + radius * cos (angle), y + radius * sin (angle));
    }
  pc_canvas_use (canvas, pc_palette_get_series (&canvas->palette, style));
  cairo_fill (canvas->cr);
}

void
pc_style_paint_sample (PcCanvas *canvas, guint style, gboolean as_line, cairo_rectangle_t box)
{
  double middle = box.y + box.height / 2;

  if (as_line)
    {
      cairo_move_to (canvas->cr, box.x, middle);
      cairo_line_to (canvas->cr, box.x + box.width, middle);
      pc_style_stroke (canvas, style);
    }
  pc_style_mark (canvas, style, box.x + (as_line ? box.width / 2 : box.width - 7), middle,
                 as_line ? 1 : 1.5);
}
