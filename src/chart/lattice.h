/* SPDX-License-Identifier: MIT */

/* A sheet as a picture: a plain table or, for a grid, a heat map. */

#pragma once

#include "chart/headings.h"
#include "paint/canvas.h"

typedef struct
{
  const PcSheet *sheet;
  PcRange asked; /* For the headings. */
  double left;   /* Where the first cell that is shown starts. */
  double top;
  double width; /* Of a cell, on average. */
  double height;
  /* In a table of sums each column has a width of its own. These are where they start and end. */
  double edges[PC_MAX_COMPARED + 1];
  /* Those that are shown. Moving them scrolls. Of columns with their own widths, as many count as
   * fit at the far end. */
  PcSpan rows;
  PcSpan columns;
  PcCellStyle style; /* Counts are whole as far as their column has room. */
} PcLattice;

/* Lays out as many cells as fit the canvas, from the first. It only measures. */
PcLattice pc_lattice_plan (const PcSheet *sheet, PcRange asked, PcCanvas *canvas);

/* The column to show first. It is the present one, unless the columns are sums and all that are
 * shown lie below every roll's first percentile; then it is the lowest of those. */
gsize pc_lattice_find_likely (const PcLattice *self);

/* The columns that are shown or, if they have their own widths, all. */
PcSpan pc_lattice_list_columns (const PcLattice *self);

/* The height that all rows need, with a scroll bar. */
double pc_lattice_measure (const PcSheet *sheet, double line);

/* Returns (transfer full) the text of a cell. */
char *pc_lattice_format (const PcLattice *self, gsize row, gsize column);

void pc_lattice_paint (const PcLattice *self, PcCanvas *canvas);

/* Paints all cells from `top` down, at no less than `smallest` times their size, and returns TRUE.
 * If they do not fit, it paints the likeliest part with a note if `in_part`, and else nothing. A
 * grid fills the canvas, and becomes a mosaic before it leaves cells out. */
gboolean pc_lattice_squeeze (const PcSheet *sheet, PcCanvas *canvas, double top, double smallest,
                             gboolean in_part);

/* The box of a cell, which may be out of sight. */
cairo_rectangle_t pc_lattice_locate (const PcLattice *self, gsize row, gsize column);

/* Finds the cell at a place. A row's heading, and all of a row of sums, stands for its first cell
 * that is shown. */
gboolean pc_lattice_find (const PcLattice *self, double x, double y, PcSheetCell *cell);
