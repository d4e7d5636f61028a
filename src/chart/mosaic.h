/* SPDX-License-Identifier: MIT */

/* A grid with too many cells for a table, as tiles of colour with a key. */

#pragma once

#include "paint/canvas.h"
#include "report/sheet.h"

/* The colour of a grid's cell that has this value. */
PcColour pc_mosaic_get_colour (const PcSheet *sheet, const PcPalette *palette, double value);

/* Fills the canvas from `top` down and returns TRUE, unless the cells are too many even for that.
 */
gboolean pc_mosaic_paint (const PcSheet *sheet, PcCanvas *canvas, double top);
