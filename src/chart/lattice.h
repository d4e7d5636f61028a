/* SPDX-License-Identifier: MIT */

/* A sheet as a picture: a plain table or, for a grid, a heat map. */

#pragma once

#include "paint/canvas.h"
#include "report/sheet.h"

typedef struct
{
  const PcSheet *sheet;
  double left; /* Where the first cell that is shown starts. */
  double top;
  double width; /* Of a cell. */
  double height;
  PcSpan rows; /* Those that are shown. Moving them scrolls. */
  PcSpan columns;
} PcLattice;

/* Lays out as many cells as fit the canvas, from the first. It only measures. */
PcLattice pc_lattice_plan (const PcSheet *sheet, PcCanvas *canvas);

/* If the columns are sums, and all that are shown lie below every roll's first percentile, scrolls
 * to the lowest of those. */
void pc_lattice_skip_unlikely (PcLattice *self);

/* The height that all rows need, with a scroll bar. */
double pc_lattice_measure (const PcSheet *sheet, double line);

void pc_lattice_paint (const PcLattice *self, PcCanvas *canvas);

/* Paints all cells from `top` down, at no less than `smallest` times their size, and returns TRUE.
 * If they do not fit, it paints the likeliest part with a note if `in_part`, and else nothing. */
gboolean pc_lattice_squeeze (const PcSheet *sheet, PcCanvas *canvas, double top, double smallest,
                             gboolean in_part);

/* The box of a cell, which may be out of sight. */
cairo_rectangle_t pc_lattice_locate (const PcLattice *self, gsize row, gsize column);

/* Finds the cell at a place. On a row's heading, the column is G_MAXSIZE. */
gboolean pc_lattice_find (const PcLattice *self, double x, double y, gsize *row, gsize *column);
