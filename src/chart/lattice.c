/* SPDX-License-Identifier: MIT */

#include "chart/lattice.h"

#include "base/decimal.h"
#include "base/format.h"
#include "chart/mosaic.h"
#include "paint/legend.h"

#include <glib/gi18n.h>
#include <math.h>

/* The widths come from so many rows and columns, or from all rows if they are few. A wider figure
 * gets smaller type. */
#define SAMPLES 7
#define FEW_ROWS 40

/* Columns of sums give up this much of their width if they then all fit. */
#define MOST_SQUEEZED 0.2

/* A count with so many digits is hardly wider than a rounded one. */
#define FEWEST_COUNT_DIGITS 9

/* In lines of text. */
#define MARGIN 0.9
#define GAP 0.6
#define LOWEST_ROW 1.45
#define HEADING_ROW 1.3
#define TALLEST_CELL 2.8
#define WIDEST_CELL 8
/* Room for the usual sums and figures, so that the columns stay where they are as those change. */
#define NARROWEST_NAME 1.8
#define NARROWEST_FIGURE 3.5

static gboolean
is_heat_map (const PcSheet *sheet)
{
  return sheet->options.show == PC_SHOW_GRID;
}

static gboolean
has_own_widths (const PcSheet *sheet)
{
  return sheet->columns != NULL && sheet->n_columns <= PC_MAX_COMPARED;
}

static gboolean
has_ways (const PcSheet *sheet)
{
  return has_own_widths (sheet)
         && g_array_index (sheet->columns, PcColumn, 1).kind == PC_COLUMN_WAYS;
}

/* Over several rolls, each line of the headings is a row of its own, such as that of the means. */
static gboolean
has_heading_rows (const PcSheet *sheet)
{
  return sheet->columns != NULL && sheet->lineup->length > 1;
}

static double
get_heading_pitch (const PcSheet *sheet, double line)
{
  return has_heading_rows (sheet) ? round (HEADING_ROW * line) : line;
}

static double
get_heading_height (const PcSheet *sheet, PcRange asked, double line)
{
  g_autofree char *corner = pc_headings_write (sheet, asked, 0);
  g_auto (GStrv) lines = g_strsplit (corner, "\n", -1);

  return (LOWEST_ROW + 1.4 * is_heat_map (sheet)) * line
         + (MAX (1, g_strv_length (lines)) - 1) * get_heading_pitch (sheet, line);
}

/* Takes the text. */
static double
measure (PcCanvas *canvas, char *text, gboolean bold)
{
  g_autofree char *taken = text;

  return pc_canvas_measure (canvas, (PcText){ taken, .bold = bold }).width;
}

/* Headings of several lines are in smaller type. */
static double
get_heading_size (const PcSheet *sheet)
{
  return sheet->columns != NULL ? PC_TEXT_SMALL : 1;
}

static double
measure_heading (const PcLattice *self, PcCanvas *canvas, gsize index)
{
  return get_heading_size (self->sheet)
         * measure (canvas, pc_headings_write (self->sheet, self->asked, index), TRUE);
}

static double
measure_names (const PcLattice *self, PcCanvas *canvas)
{
  gsize n_rows = self->sheet->n_rows;
  double widest = measure_heading (self, canvas, 0);

  for (gsize i = 0; i < MIN (n_rows, FEW_ROWS); i++)
    widest = fmax (
      widest,
      measure (canvas, pc_sheet_name_row (self->sheet, i % 2 == 0 ? i / 2 : n_rows - 1 - i / 2),
               TRUE));
  return widest;
}

char *
pc_lattice_format (const PcLattice *self, gsize row, gsize column)
{
  PcSheet sheet = pc_sheet_restyle (self->sheet, self->style);

  return pc_sheet_format (&sheet, row, column);
}

static double
measure_column (const PcLattice *self, PcCanvas *canvas, gsize column)
{
  gsize n_rows = self->sheet->n_rows, n_samples = n_rows <= FEW_ROWS ? n_rows : SAMPLES;
  double widest = measure_heading (self, canvas, column + 1);

  for (gsize i = 0; i < n_samples; i++)
    {
      gsize row = (n_rows - 1) * i / MAX (1, n_samples - 1);

      widest = fmax (widest, measure (canvas, pc_lattice_format (self, row, column), FALSE));
    }
  return widest + GAP * canvas->line;
}

/* As many as fit share the width. */
static void
plan_even_columns (PcLattice *self, PcCanvas *canvas)
{
  gsize n_columns = self->sheet->n_columns;
  double line = canvas->line, widest = (1.2 + GAP) * line, across;

  self->left = fmin (measure_names (self, canvas), canvas->width / 3) + (MARGIN + GAP) * line;
  across = fmax (1, canvas->width - self->left - MARGIN * line);
  for (gsize i = 0; i < SAMPLES && n_columns > 0; i++)
    widest = fmax (widest, measure_column (self, canvas, (n_columns - 1) * i / (SAMPLES - 1)));
  self->columns.end = MIN (n_columns, (gsize) fmax (1, across / fmin (widest, WIDEST_CELL * line)));
  self->width = fmin (across / fmax (1, (double) self->columns.end), 1.5 * WIDEST_CELL * line);
}

/* The width of a column for counts with so many digits, which are all alike in width. */
static double
measure_count (PcCanvas *canvas, int n_digits)
{
  PC_REAL (count);

  mpfr_ui_pow_ui (count, 10, n_digits - 1, MPFR_RNDN);
  return measure (canvas, pc_format_fixed (count, 0), FALSE) + GAP * canvas->line;
}

/* The width of a column in which even the largest count is whole, or infinity. */
static double
measure_whole_ways (const PcSheet *sheet, PcCanvas *canvas)
{
  const PcDistribution *distribution = pc_lineup_get_distribution (sheet->lineup, 0);
  gint64 likeliest = pc_sums_get (distribution->likeliest, 0);
  long n_digits;
  PC_REAL (ways);

  pc_distribution_get_chance (distribution, (PcRange){ likeliest, likeliest }, ways);
  mpfr_mul_z (ways, ways, distribution->outcomes, MPFR_RNDN);
  n_digits = pc_decimal_round (ways, PC_MOST_COUNT_DIGITS, PC_TIES_UP).exponent + 1;
  return n_digits <= PC_MOST_COUNT_DIGITS ? measure_count (canvas, (int) n_digits) : INFINITY;
}

/* Widens the first column for whole counts, if squeezing the others makes the room. Returns the
 * width that must then not be squeezed. */
static double
make_room_for_ways (PcLattice *self, PcCanvas *canvas, double room)
{
  gsize n_columns = self->sheet->n_columns;
  double whole = measure_whole_ways (self->sheet, canvas), *edges = self->edges;
  double more = fmax (0, whole - edges[1]);

  if (edges[1] + more + (1 - MOST_SQUEEZED) * (edges[n_columns] - edges[1]) > room)
    return 0;
  for (gsize i = 1; i <= n_columns; i++)
    edges[i] += more;
  return edges[1];
}

static void
plan_own_columns (PcLattice *self, PcCanvas *canvas)
{
  gsize n_columns = self->sheet->n_columns;
  double line = canvas->line, room = canvas->width - (MARGIN + GAP) * line, *edges = self->edges;
  double names = fmax (measure_names (self, canvas), NARROWEST_NAME * line), kept, spare, share;

  for (gsize i = 0; i < n_columns; i++)
    edges[i + 1] =
      edges[i] + CLAMP (measure_column (self, canvas, i), NARROWEST_FIGURE * line, room / 2);
  names = fmin (names, fmax (room / 2, room - edges[n_columns]));
  kept = has_ways (self->sheet) ? make_room_for_ways (self, canvas, room - names) : 0;
  spare = room - names - edges[n_columns];
  share = CLAMP (spare / (double) (n_columns + 1), 0, WIDEST_CELL * line);
  if (spare < 0 && -spare < MOST_SQUEEZED * edges[n_columns])
    for (gsize i = 1; i <= n_columns; i++)
      edges[i] = kept + (edges[i] - kept) * (room - names - kept) / (room - names - kept - spare);
  for (gsize i = 1; i <= n_columns; i++)
    edges[i] = floor (edges[i] + share * (double) i);
  /* The 1 is for the rounding of the edge. */
  while (has_ways (self->sheet) && self->style.count_digits < PC_MOST_COUNT_DIGITS
         && measure_count (canvas, self->style.count_digits + 1) <= edges[1] + 1)
    self->style.count_digits++;
  self->left = names + share + MARGIN * line;
  self->width = fmax (1, edges[n_columns] / (double) n_columns);
  self->columns.end = 1;
  while (self->columns.end < n_columns
         && edges[n_columns] - edges[n_columns - self->columns.end - 1] <= room - names)
    self->columns.end++;
}

double
pc_lattice_measure (const PcSheet *sheet, double line)
{
  return get_heading_height (sheet, PC_RANGE_ALL, line)
         + round (LOWEST_ROW * line) * (double) sheet->n_rows + 1.3 * line;
}

PcLattice
pc_lattice_plan (const PcSheet *sheet, PcRange asked, PcCanvas *canvas)
{
  PcLattice self = { sheet, asked, .top = get_heading_height (sheet, asked, canvas->line),
                     .height = round (LOWEST_ROW * canvas->line),
                     .style = { FEWEST_COUNT_DIGITS } };
  double down = canvas->height - self.top - 0.4 * canvas->line;

  (has_own_widths (sheet) ? plan_own_columns : plan_even_columns) (&self, canvas);
  self.rows.end = MIN (sheet->n_rows, (gsize) fmax (1, down / self.height));
  if (is_heat_map (sheet))
    self.height =
      CLAMP (down / fmax (1, (double) self.rows.end), self.height, TALLEST_CELL * canvas->line);
  return self;
}

PcSpan
pc_lattice_list_columns (const PcLattice *self)
{
  return has_own_widths (self->sheet) ? (PcSpan){ 0, self->sheet->n_columns } : self->columns;
}

static double
get_x (const PcLattice *self, gsize column)
{
  return self->left
         + (has_own_widths (self->sheet)
              ? self->edges[column] - self->edges[self->columns.first]
              : ((double) column - (double) self->columns.first) * self->width);
}

cairo_rectangle_t
pc_lattice_locate (const PcLattice *self, gsize row, gsize column)
{
  return (cairo_rectangle_t){ get_x (self, column),
                              self->top + ((double) row - (double) self->rows.first) * self->height,
                              get_x (self, column + 1) - get_x (self, column), self->height };
}

gboolean
pc_lattice_find (const PcLattice *self, double x, double y, PcSheetCell *cell)
{
  gboolean is_whole_row = x < self->left || self->sheet->options.show == PC_SHOW_SUMS;

  if (y < self->top || x < 0)
    return FALSE;
  cell->row = self->rows.first + (gsize) ((y - self->top) / self->height);
  cell->column =
    self->columns.first + (is_whole_row ? 0 : (gsize) ((x - self->left) / self->width));
  return cell->row < self->rows.end && cell->column < self->columns.end;
}

/* Figures are in the middle of a heat map's cell, and at the right of a table's. None loses a
 * digit. */
static void
write_in (const PcLattice *self, PcCanvas *canvas, cairo_rectangle_t box, PcText text)
{
  double room = box.width - (is_heat_map (self->sheet) ? 0.3 : 0.5) * canvas->line;
  double width = pc_canvas_measure (canvas, text).width;

  if (width > room)
    text.size = fmax (text.bold ? 0.75 : 0.1, (text.size > 0 ? text.size : 1) * room / width);
  text.max_width = text.bold ? room + 2 : 0;
  text.align_x = is_heat_map (self->sheet) ? 0.5 : 1;
  text.align_y = 0.5;
  pc_canvas_write (canvas, box.x + box.width * text.align_x, box.y + box.height / 2, text);
}

static void
paint_cell (const PcLattice *self, PcCanvas *canvas, gsize row, gsize column)
{
  const PcSheet *sheet = self->sheet;
  g_autofree char *figure = pc_lattice_format (self, row, column);
  cairo_rectangle_t box = pc_lattice_locate (self, row, column);
  double value =
    is_heat_map (sheet) && *figure != '\0' ? pc_sheet_get_value (sheet, row, column) : NAN;
  PcColour ink = canvas->palette.ink;

  if (!isnan (value))
    {
      PcColour heat = pc_mosaic_get_colour (sheet, &canvas->palette, value);

      pc_canvas_use (canvas, heat);
      pc_canvas_add_box (canvas, box.x + 0.5, box.y + 0.5, box.x + box.width - 0.5,
                         box.y + box.height - 0.5);
      cairo_fill (canvas->cr);
      ink = pc_colour_contrast (heat);
    }
  if (*figure != '\0')
    write_in (self, canvas, box, (PcText){ figure, .colour = &ink });
}

/* From its last line up. */
static void
paint_heading (const PcLattice *self, PcCanvas *canvas, gsize index, cairo_rectangle_t box)
{
  g_autofree char *heading = pc_headings_write (self->sheet, self->asked, index);
  g_auto (GStrv) lines = g_strsplit (heading, "\n", -1);
  gboolean is_quiet = self->sheet->columns != NULL;

  box.height = LOWEST_ROW * canvas->line;
  box.y = self->top - box.height;
  for (guint i = g_strv_length (lines); i-- > 0;
       box.y -= get_heading_pitch (self->sheet, canvas->line))
    write_in (
      self, canvas, box,
      (PcText){ lines[i], get_heading_size (self->sheet), TRUE, is_quiet ? PC_TEXT_QUIET : 1 });
}

/* Sums stand like a column of figures. */
static void
paint_sums (const PcLattice *self, PcCanvas *canvas)
{
  cairo_rectangle_t box = { 0, self->top, self->left, self->height };

  paint_heading (self, canvas, 0, box);
  for (gsize row = self->rows.first; row < self->rows.end; row++, box.y += self->height)
    {
      g_autofree char *name = pc_sheet_name_row (self->sheet, row);

      write_in (self, canvas, box, (PcText){ name, .bold = TRUE });
    }
}

static void
paint_row_names (const PcLattice *self, PcCanvas *canvas)
{
  gboolean is_right = self->sheet->options.show != PC_SHOW_TREND;
  double room = self->left - (MARGIN + GAP) * canvas->line,
         x = MARGIN * canvas->line + is_right * room;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *corner = pc_sheet_name_corner (self->sheet);

  pc_canvas_write (canvas, x, self->top - LOWEST_ROW * canvas->line / 2,
                   (PcText){ corner, .opacity = PC_TEXT_QUIET, .max_width = room + 2,
                             .align_x = is_right, .align_y = 0.5 });
  for (gsize row = self->rows.first; row < self->rows.end; row++)
    g_ptr_array_add (names, pc_sheet_name_row (self->sheet, row));
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *name = pc_legend_shorten ((const char *const *) names->pdata, names->len, i,
                                                 (glong) fmax (24, 2.1 * room / canvas->line));

      pc_canvas_write (
        canvas, x, self->top + (i + 0.5) * self->height,
        (PcText){ name, .bold = TRUE, .max_width = room + 2, .align_x = is_right, .align_y = 0.5 });
    }
}

void
pc_lattice_paint (const PcLattice *self, PcCanvas *canvas)
{
  gsize end = pc_lattice_list_columns (self).end;
  double right = get_x (self, end), pitch = get_heading_pitch (self->sheet, canvas->line);

  if (is_heat_map (self->sheet))
    pc_canvas_write (
      canvas, (self->left + right) / 2, self->top - LOWEST_ROW * canvas->line,
      (PcText){ self->sheet->across, .opacity = PC_TEXT_QUIET, .align_x = 0.5, .align_y = 1 });
  else
    {
      pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, 0.25));
      pc_canvas_add_box (canvas, MARGIN * canvas->line, self->top - 1, right, self->top);
      for (int i = 1; has_heading_rows (self->sheet) && (i + 1) * pitch < self->top; i++)
        pc_canvas_add_box (canvas, MARGIN * canvas->line, self->top - i * pitch - 2, right,
                           self->top - i * pitch - 1);
      /* This one shows that columns have passed behind the names. */
      if (self->columns.first > 0)
        pc_canvas_add_box (canvas, self->left + 3, 0, self->left + 4,
                           pc_lattice_locate (self, self->rows.end, 0).y);
      cairo_fill (canvas->cr);
    }
  (has_own_widths (self->sheet) ? paint_sums : paint_row_names) (self, canvas);
  for (gsize column = self->columns.first; column < end && get_x (self, column) < canvas->width;
       column++)
    {
      paint_heading (self, canvas, column + 1, pc_lattice_locate (self, 0, column));
      for (gsize row = self->rows.first; row < self->rows.end; row++)
        paint_cell (self, canvas, row, column);
    }
}

gsize
pc_lattice_find_likely (const PcLattice *self)
{
  const PcSheet *sheet = self->sheet;
  gsize n_shown = self->columns.end - self->columns.first, first;
  PcRange likely = { G_MAXINT64, G_MAXINT64 };

  if (sheet->sweep != NULL || !is_heat_map (sheet))
    return self->columns.first;
  for (guint i = 0; i < sheet->lineup->length; i++)
    likely.from = MIN (likely.from, sheet->lineup->entries[i].result->quantiles.percentiles[0].sum);
  first =
    CLAMP (pc_sums_find (sheet->lineup->sums, likely).first, sheet->sums.first, sheet->sums.end)
    - sheet->sums.first;
  return first < self->columns.end || first == sheet->n_columns
           ? self->columns.first
           : MIN (first, sheet->n_columns - n_shown);
}

/* Says what is missing. */
static void
choose_part (PcLattice *self, PcCanvas *canvas)
{
  const PcSheet *sheet = self->sheet;
  g_autofree char *rows = pc_format_integer ((gint64) sheet->n_rows);
  g_autofree char *columns = pc_format_integer ((gint64) sheet->n_columns);
  g_autofree char *note =
    g_strdup_printf (_ ("There is room for %u of %s rows and %u of %s columns."),
                     (guint) self->rows.end, rows, (guint) self->columns.end, columns);

  self->columns.first = pc_lattice_find_likely (self);
  self->columns.end += self->columns.first;
  pc_canvas_write (canvas, MARGIN * canvas->line, 0, (PcText){ note, .opacity = PC_TEXT_QUIET });
}

/* Lets the cells fill the canvas, though not a tall page with a few rows. */
static void
stretch (PcLattice *self, const PcCanvas *canvas)
{
  double across = canvas->width - self->left - MARGIN * canvas->line;
  double down = canvas->height - self->top - 0.4 * canvas->line;

  self->width = fmax (self->width, across / fmax (1, (double) self->columns.end));
  self->height =
    fmax (self->height, fmin (down / fmax (1, (double) self->rows.end), canvas->width / 4));
}

gboolean
pc_lattice_squeeze (const PcSheet *sheet, PcCanvas *canvas, double top, double smallest,
                    gboolean in_part)
{
  PcCanvas small = *canvas;
  PcLattice self = { sheet };
  gboolean fits = FALSE;
  double size = 1;

  for (int tenths = 10; !fits && tenths >= lround (10 * smallest); tenths--)
    {
      size = tenths / 10.0;
      small.width = canvas->width / size;
      small.height = (canvas->height - top - 0.4 * canvas->line) / size;
      small.scale = canvas->scale * size;
      self = pc_lattice_plan (sheet, PC_RANGE_ALL, &small);
      fits = self.rows.end == sheet->n_rows && self.columns.end == sheet->n_columns;
    }
  if (!fits && !in_part)
    return FALSE;
  if (is_heat_map (sheet) && !fits && pc_mosaic_paint (sheet, canvas, top))
    return TRUE;
  if (is_heat_map (sheet))
    stretch (&self, &small);
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, pc_canvas_snap (canvas, top));
  cairo_scale (canvas->cr, size, size);
  if (!fits)
    choose_part (&self, &small);
  pc_lattice_paint (&self, &small);
  cairo_restore (canvas->cr);
  return fits;
}
