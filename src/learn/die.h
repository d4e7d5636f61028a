/* SPDX-License-Identifier: MIT */

/* A die as it lies on the table. */

#pragma once

#include "paint/canvas.h"

/* Paints a square die, with pips if it has six faces or fewer and otherwise with a number. */
void pc_die_paint (PcCanvas *canvas, cairo_rectangle_t box, gint64 face, gboolean has_pips,
                   PcColour edge);

/* The same with a text, of one line or several. */
void pc_die_paint_text (PcCanvas *canvas, cairo_rectangle_t box, const char *face, PcColour edge);
