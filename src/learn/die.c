/* SPDX-License-Identifier: MIT */

#include "learn/die.h"

#include "base/format.h"

#include <math.h>

void
pc_die_paint_text (PcCanvas *canvas, cairo_rectangle_t box, const char *face, PcColour edge)
{
  PcText text = { face, 0.6 * box.height / canvas->line, TRUE, .align_x = 0.5, .align_y = 0.5 };
  cairo_rectangle_t size;

  pc_canvas_add_round_box (canvas, box, box.width / 6);
  pc_canvas_use (canvas, canvas->palette.paper);
  cairo_fill_preserve (canvas->cr);
  pc_canvas_use (canvas, edge);
  cairo_set_line_width (canvas->cr, fmax (1.5, box.width / 26));
  cairo_stroke (canvas->cr);
  if (*face == '\0')
    return;
  size = (cairo_rectangle_t){ .width = pc_canvas_measure (canvas, text).width,
                              pc_canvas_measure (canvas, text).height };
  text.size *= fmin (1, 0.85 * fmin (box.width / size.width, box.height / size.height));
  pc_canvas_write (canvas, box.x + box.width / 2, box.y + box.height / 2, text);
}

void
pc_die_paint (PcCanvas *canvas, cairo_rectangle_t box, gint64 face, gboolean has_pips,
              PcColour edge)
{
  /* A bit for each of the nine places, row by row. */
  static const guint pips[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };
  g_autofree char *number = has_pips ? g_strdup ("") : pc_format_integer (face);

  pc_die_paint_text (canvas, box, number, edge);
  pc_canvas_use (canvas, canvas->palette.ink);
  for (int row = 0; has_pips && row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (pips[face] >> (3 * row + column) & 1)
        {
          cairo_arc (canvas->cr, box.x + box.width * (column + 1) / 4,
                     box.y + box.height * (row + 1) / 4, box.width / 11, 0, 2 * G_PI);
          cairo_fill (canvas->cr);
        }
}
