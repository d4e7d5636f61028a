/* SPDX-License-Identifier: MIT */

#include "chart/lattice.h"

#include "base/format.h"
#include "paint/legend.h"

#include <glib/gi18n.h>
#include <math.h>

/* The widths come from so many rows and columns. A wider figure gets smaller type. */
#define SAMPLES 6

/* In lines of text. */
#define MARGIN 0.9
#define LOWEST_ROW 1.45
#define TALLEST_CELL 2.8
#define WIDEST_CELL 8

static gboolean
is_heat_map (const PcSheet *sheet)
{
  return sheet->options.show == PC_SHOW_GRID;
}

static double
get_heading_height (const PcSheet *sheet, double line)
{
  return (LOWEST_ROW + 1.4 * is_heat_map (sheet)) * line;
}

/* Takes the text. */
static double
measure (PcCanvas *canvas, char *text, gboolean bold)
{
  g_autofree char *taken = text;

  return pc_canvas_measure (canvas, (PcText){ taken, .bold = bold }).width;
}

static gsize
get_sample (gsize length, gsize index)
{
  return (length - 1) * index / SAMPLES;
}

double
pc_lattice_measure (const PcSheet *sheet, double line)
{
  return get_heading_height (sheet, line) + (LOWEST_ROW * (double) sheet->n_rows + 1.3) * line;
}

PcLattice
pc_lattice_plan (const PcSheet *sheet, PcCanvas *canvas)
{
  PcLattice self = { sheet, measure (canvas, pc_sheet_name_corner (sheet), FALSE),
                     get_heading_height (sheet, canvas->line), 1.2 * canvas->line };
  double across, down = canvas->height - self.top - 0.4 * canvas->line;

  for (gsize i = 0; i < MIN (sheet->n_rows, 2 * (gsize) PC_MAX_COMPARED); i++)
    self.left = fmax (
      self.left,
      measure (canvas, pc_sheet_name_row (sheet, i % 2 == 0 ? i / 2 : sheet->n_rows - 1 - i / 2),
               TRUE));
  for (gsize i = 0; i <= SAMPLES && sheet->n_columns > 0; i++)
    {
      self.width = fmax (
        self.width,
        measure (canvas, pc_sheet_name_column (sheet, get_sample (sheet->n_columns, i)), TRUE));
      for (gsize j = 0; j <= SAMPLES && sheet->n_rows > 0; j++)
        self.width =
          fmax (self.width, measure (canvas,
                                     pc_sheet_format (sheet, get_sample (sheet->n_rows, j),
                                                      get_sample (sheet->n_columns, i)),
                                     FALSE));
    }
  self.left = fmin (self.left, canvas->width / 3) + (MARGIN + 0.6) * canvas->line;
  across = fmax (1, canvas->width - self.left - MARGIN * canvas->line);
  self.width = fmin (self.width + 0.6 * canvas->line, WIDEST_CELL * canvas->line);
  self.columns.end = MIN (sheet->n_columns, (gsize) fmax (1, across / self.width));
  self.width =
    fmin (across / fmax (1, (double) self.columns.end), 1.5 * WIDEST_CELL * canvas->line);
  self.rows.end = MIN (sheet->n_rows, (gsize) fmax (1, down / (LOWEST_ROW * canvas->line)));
  self.height = is_heat_map (sheet) ? CLAMP (down / fmax (1, (double) self.rows.end),
                                             LOWEST_ROW * canvas->line, TALLEST_CELL * canvas->line)
                                    : LOWEST_ROW * canvas->line;
  return self;
}

cairo_rectangle_t
pc_lattice_locate (const PcLattice *self, gsize row, gsize column)
{
  return (cairo_rectangle_t){ self->left
                                + ((double) column - (double) self->columns.first) * self->width,
                              self->top + ((double) row - (double) self->rows.first) * self->height,
                              self->width, self->height };
}

gboolean
pc_lattice_find (const PcLattice *self, double x, double y, gsize *row, gsize *column)
{
  if (y < self->top || x < 0)
    return FALSE;
  *row = self->rows.first + (gsize) ((y - self->top) / self->height);
  *column =
    x < self->left ? G_MAXSIZE : self->columns.first + (gsize) ((x - self->left) / self->width);
  return *row < self->rows.end && (x < self->left || *column < self->columns.end);
}

/* Figures are in the middle of a heat map's cell, and at the right of a table's. None loses a
 * digit. */
static void
write_in (const PcLattice *self, PcCanvas *canvas, cairo_rectangle_t box, PcText text)
{
  double room = box.width - 0.3 * canvas->line, width = pc_canvas_measure (canvas, text).width;

  text.size = width > room ? fmax (text.bold ? 0.75 : 0.1, room / width) : 1;
  text.max_width = text.bold ? room + 2 : 0;
  text.align_x = is_heat_map (self->sheet) ? 0.5 : 1;
  text.align_y = 0.5;
  pc_canvas_write (canvas, box.x + box.width * text.align_x, box.y + box.height / 2, text);
}

static void
paint_cell (const PcLattice *self, PcCanvas *canvas, gsize row, gsize column)
{
  const PcSheet *sheet = self->sheet;
  g_autofree char *figure = pc_sheet_format (sheet, row, column);
  cairo_rectangle_t box = pc_lattice_locate (self, row, column);
  double value =
    is_heat_map (sheet) && *figure != '\0' ? pc_sheet_get_value (sheet, row, column) : NAN;
  double low = sheet->options.measure == PC_MEASURE_CHANCE ? 0 : sheet->lowest;
  PcColour ink = canvas->palette.ink;

  if (!isnan (value))
    {
      PcColour heat = pc_palette_tint (
        &canvas->palette, pc_palette_get_series (&canvas->palette, 0),
        0.06 + 0.94 * (sheet->highest > low ? (value - low) / (sheet->highest - low) : 0.5));

      pc_canvas_use (canvas, heat);
      pc_canvas_add_box (canvas, box.x + 0.5, box.y + 0.5, box.x + box.width - 0.5,
                         box.y + box.height - 0.5);
      cairo_fill (canvas->cr);
      ink = pc_colour_contrast (heat);
    }
  if (*figure != '\0')
    write_in (self, canvas, box, (PcText){ figure, .colour = &ink });
}

static void
paint_row_names (const PcLattice *self, PcCanvas *canvas)
{
  gboolean is_right = self->sheet->options.show != PC_SHOW_TREND;
  double room = self->left - (MARGIN + 0.6) * canvas->line,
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
  double right = pc_lattice_locate (self, 0, self->columns.end).x,
         heading = LOWEST_ROW * canvas->line;

  if (is_heat_map (self->sheet))
    pc_canvas_write (
      canvas, (self->left + right) / 2, self->top - heading,
      (PcText){ self->sheet->across, .opacity = PC_TEXT_QUIET, .align_x = 0.5, .align_y = 1 });
  else
    {
      pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, 0.25));
      pc_canvas_add_box (canvas, MARGIN * canvas->line, self->top - 1, right, self->top);
      cairo_fill (canvas->cr);
    }
  paint_row_names (self, canvas);
  for (gsize column = self->columns.first; column < self->columns.end; column++)
    {
      g_autofree char *name = pc_sheet_name_column (self->sheet, column);

      write_in (self, canvas,
                (cairo_rectangle_t){ pc_lattice_locate (self, 0, column).x, self->top - heading,
                                     self->width, heading },
                (PcText){ name, .bold = TRUE });
      for (gsize row = self->rows.first; row < self->rows.end; row++)
        paint_cell (self, canvas, row, column);
    }
}

void
pc_lattice_skip_unlikely (PcLattice *self)
{
  const PcSheet *sheet = self->sheet;
  gsize n_shown = self->columns.end - self->columns.first, first;
  PcRange likely = { G_MAXINT64, G_MAXINT64 };

  if (sheet->sweep != NULL || sheet->lineup == NULL)
    return;
  for (guint i = 0; i < sheet->lineup->length; i++)
    likely.from = MIN (likely.from, sheet->lineup->entries[i].result->quantiles.percentiles[0].sum);
  first =
    CLAMP (pc_sums_find (sheet->lineup->sums, likely).first, sheet->sums.first, sheet->sums.end)
    - sheet->sums.first;
  if (first < self->columns.end || first == sheet->n_columns)
    return;
  self->columns.first = MIN (first, sheet->n_columns - n_shown);
  self->columns.end = self->columns.first + n_shown;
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

  pc_lattice_skip_unlikely (self);
  pc_canvas_write (canvas, MARGIN * canvas->line, 0, (PcText){ note, .opacity = PC_TEXT_QUIET });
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
      self = pc_lattice_plan (sheet, &small);
      fits = self.rows.end == sheet->n_rows && self.columns.end == sheet->n_columns;
    }
  if (!fits && !in_part)
    return FALSE;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, pc_canvas_snap (canvas, top));
  cairo_scale (canvas->cr, size, size);
  if (!fits)
    choose_part (&self, &small);
  pc_lattice_paint (&self, &small);
  cairo_restore (canvas->cr);
  return fits;
}
