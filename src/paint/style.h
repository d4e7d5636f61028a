/* SPDX-License-Identifier: MIT */

/* What tells the rolls in a chart apart: a colour, a marker and, for lines, a dash. */

#pragma once

#include "paint/canvas.h"

/* Strokes the path with the style's colour and dash. */
void pc_style_stroke (PcCanvas *canvas, guint style);

/* The same without dashes. */
void pc_style_stroke_solid (PcCanvas *canvas, guint style);

/* Paints the style's marker, `size` times as large as on a line. */
void pc_style_mark (PcCanvas *canvas, guint style, double x, double y, double size);

/* Paints a sample of the style in a box. */
void pc_style_paint_sample (PcCanvas *canvas, guint style, gboolean as_line, cairo_rectangle_t box);
