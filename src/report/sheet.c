/* SPDX-License-Identifier: MIT */

#include "report/sheet.h"

#include "base/discard.h"
#include "report/chances.h"
#include "report/statistics.h"

#include <glib/gi18n.h>
#include <math.h>

#define DECIMALS 2

/* A statistic from here up has more digits than a cell can hold. */
#define TOO_LONG 1e15

const char *const pc_show_ids[] = { "sums", "trend", "grid", NULL };

static const PcStatistic statistics[] = { PC_STATISTIC_MEAN, PC_STATISTIC_MEDIAN,
                                          PC_STATISTIC_DEVIATION };

PcSheet *
pc_sheet_new_for_sums (PcLineup *lineup, PcSheetOptions options)
{
  PcSheet *self = g_atomic_rc_box_new0 (PcSheet);

  self->options = options;
  self->options.show = PC_SHOW_SUMS;
  self->lineup = pc_lineup_ref (lineup);
  self->sums = pc_sums_find (lineup->sums, options.range);
  self->columns = pc_columns_new (lineup, options.view, options.unit);
  self->n_rows = self->sums.end - self->sums.first;
  self->n_columns = self->columns->len - 1;
  return self;
}

PcSheet *
pc_sheet_new_from_texts (GPtrArray *texts, gsize n_columns)
{
  PcSheet *self = g_atomic_rc_box_new (PcSheet);

  *self = (PcSheet){ .n_rows = texts->len / (n_columns + 1) - 1, n_columns, .texts = texts };
  return self;
}

static char *
copy_text (const PcSheet *self, gsize row, gsize column)
{
  return g_strdup (self->texts->pdata[row * (self->n_columns + 1) + column]);
}

PcSheet *
pc_sheet_ref (PcSheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PcSheet *self = data;

  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->columns, g_array_unref);
  g_clear_pointer (&self->texts, g_ptr_array_unref);
  pc_discard (self->lineup, (GDestroyNotify) pc_lineup_unref,
              self->lineup != NULL ? self->lineup->length : 0);
  g_clear_pointer (&self->survey, pc_survey_unref);
  g_free (self->title);
  g_free (self->caption);
  g_free (self->figure);
  g_free (self->across);
  g_free (self->corner);
}

void
pc_sheet_unref (PcSheet *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gint64
get_sum (const PcSheet *self, gsize index)
{
  return pc_sums_get (self->lineup->sums, self->sums.first + index);
}

static const PcColumn *
get_column (const PcSheet *self, gsize index)
{
  return &g_array_index (self->columns, PcColumn, index);
}

char *
pc_sheet_name_corner (const PcSheet *self)
{
  if (self->texts != NULL)
    return copy_text (self, 0, 0);
  return self->columns != NULL ? pc_column_get_heading (get_column (self, 0))
                               : g_strdup (self->corner);
}

char *
pc_sheet_name_row (const PcSheet *self, gsize row)
{
  if (self->texts != NULL)
    return copy_text (self, row + 1, 0);
  return self->columns != NULL ? pc_column_format (get_column (self, 0), get_sum (self, row))
                               : g_strdup (pc_sheet_get_row (self, row)->name);
}

char *
pc_sheet_name_column (const PcSheet *self, gsize column)
{
  if (self->texts != NULL)
    return copy_text (self, 0, column + 1);
  if (self->columns != NULL)
    return pc_column_get_heading (get_column (self, column + 1));
  return self->sweep != NULL
           ? pc_format_integer (g_array_index (self->sweep->values, gint64, column))
           : pc_quantity_format (self->quantity, get_sum (self, column));
}

PcPick
pc_sheet_pick (const PcSheet *self, gsize row, gsize column)
{
  const PcSheetRow *cells = pc_sheet_get_row (self, row);

  return (PcPick){ (int) cells->line, (int) (cells->first + cells->stride * column), -1 };
}

static const PcResult *
get_result (const PcSheet *self, gsize row, gsize column)
{
  PcPick pick = pc_sheet_pick (self, row, column);

  return self->survey->lines[pick.line].results->pdata[pick.roll];
}

PcRange
pc_sheet_get_range (const PcSheet *self, gsize row, gsize column)
{
  return self->sweep != NULL ? pc_sheet_get_row (self, row)->range
                             : pc_view_get_range (self->options.view, get_sum (self, column));
}

static char *
format_statistic (mpfr_ptr value, gboolean is_median)
{
  const char *sign = mpfr_sgn (value) < 0 ? "−" : "";
  g_autofree char *digits = NULL;

  mpfr_abs (value, value, MPFR_RNDN);
  if (mpfr_zero_p (value))
    return pc_format_integer (0);
  if (mpfr_cmp_d (value, TOO_LONG) < 0)
    digits = pc_format_fixed (value, is_median ? 1 : DECIMALS);
  if (digits == NULL)
    digits = pc_format_scientific (value);
  return g_strconcat (sign, digits, NULL);
}

char *
pc_sheet_format (const PcSheet *self, gsize row, gsize column)
{
  const PcResult *result;
  PC_REAL (value);

  if (self->texts != NULL)
    return copy_text (self, row + 1, column + 1);
  if (self->columns != NULL)
    {
      PcColumn styled = *get_column (self, column + 1);

      styled.style = self->style;
      return pc_column_format (&styled, get_sum (self, row));
    }
  result = get_result (self, row, column);
  if (result == NULL)
    return g_strdup ("×");
  if (self->options.measure == PC_MEASURE_CHANCE)
    return pc_column_format_range (
      &(PcColumn){ PC_COLUMN_CHANCE, .distribution = result->distribution,
                   .unit = self->options.unit, .decimals = DECIMALS,
                   .is_compact = self->options.show == PC_SHOW_GRID, .style = self->style },
      pc_sheet_get_range (self, row, column));
  return pc_statistic_get_real (statistics[self->options.measure], result, value)
           ? format_statistic (value, self->options.measure == PC_MEASURE_MEDIAN)
           : g_strdup ("?");
}

/* Text has no room above the columns of a grid to say what they are. */
static char *
write_corner (const PcSheet *self)
{
  gboolean is_percent =
    self->options.measure == PC_MEASURE_CHANCE && self->options.unit == PC_UNIT_PERCENT;

  return self->options.show == PC_SHOW_GRID
           ? g_strconcat (self->corner, " / ", self->across, is_percent ? " (%)" : "", NULL)
           : pc_sheet_name_corner (self);
}

char *
pc_sheet_write_cell (const PcSheet *self, gsize first, gsize row, gsize column)
{
  if (row == 0)
    return column == 0 ? write_corner (self) : pc_sheet_name_column (self, column - 1);
  return column == 0 ? pc_sheet_name_row (self, first + row - 1)
                     : pc_sheet_format (self, first + row - 1, column - 1);
}

double
pc_sheet_measure (const PcSheet *self, gsize row, gsize column)
{
  const PcResult *result = get_result (self, row, column);
  PC_REAL (value);

  if (result == NULL)
    return NAN;
  if (self->options.measure == PC_MEASURE_CHANCE)
    pc_distribution_get_chance (result->distribution, pc_sheet_get_range (self, row, column),
                                value);
  else if (!pc_statistic_get_real (statistics[self->options.measure], result, value))
    return NAN;
  return mpfr_get_d (value, MPFR_RNDN);
}

double
pc_sheet_get_value (const PcSheet *self, gsize row, gsize column)
{
  const PcSheetRow *cells = pc_sheet_get_row (self, row);

  return cells->values != NULL ? cells->values[cells->stride > 0 ? column : 0]
                               : pc_sheet_measure (self, row, column);
}

/* Takes the figure, and adds the fraction that it is, if that is short and says more. */
static char *
add_fraction (char *figure, mpq_srcptr fraction)
{
  g_autofree char *taken = figure;
  char text[24];

  if (mpz_cmp_ui (mpq_denref (fraction), 1) == 0
      || mpz_sizeinbase (mpq_numref (fraction), 10) + mpz_sizeinbase (mpq_denref (fraction), 10) + 3
           > sizeof text)
    return g_steal_pointer (&taken);
  gmp_snprintf (text, sizeof text, "%Qd", fraction);
  return g_strdup_printf ("%s (%s)", taken, text);
}

static char *
describe_chance (const PcDistribution *distribution, PcRange range)
{
  PC_FRACTION (chance);

  if (distribution->accuracy.has_counts && mpz_size (distribution->outcomes) == 1)
    {
      pc_distribution_get_ways (distribution, range, mpq_numref (chance));
      mpq_set_den (chance, distribution->outcomes);
      mpq_canonicalize (chance);
    }
  return add_fraction (pc_format_range_chance (distribution, range), chance);
}

PcCellText
pc_sheet_describe (const PcSheet *self, gsize row, gsize column)
{
  PcPick pick = pc_sheet_pick (self, row, column);
  const PcResult *result = get_result (self, row, column);
  PcMeasure measure = self->options.measure;
  PcCellText text = { pc_named_roll_get_label (
    pc_rolls_get (self->survey->lines[pick.line].rolls, pick.roll)) };
  PcQuantity quantity = result != NULL && result->labels != NULL
                          ? (PcQuantity){ PC_QUANTITY_LABEL, result }
                          : self->quantity;

  if (result == NULL)
    return (PcCellText){ text.roll, g_strdup (_ ("No result")), g_strdup ("") };
  if (measure == PC_MEASURE_CHANCE)
    return (PcCellText){
      text.roll, pc_quantity_format_range (quantity, pc_sheet_get_range (self, row, column)),
      describe_chance (result->distribution, pc_sheet_get_range (self, row, column))
    };
  text.question = pc_statistic_get_name (statistics[measure]);
  text.figure = pc_statistic_get_value (statistics[measure], result);
  if (measure == PC_MEASURE_MEAN && result->distribution->accuracy.has_counts)
    text.figure = add_fraction (text.figure, result->distribution->mean);
  return text;
}

char *
pc_sheet_read_aloud (const PcSheet *self, PcSheetCell cell)
{
  g_auto (PcCellText) text = { NULL };

  if (self->columns != NULL)
    return pc_columns_describe_row (self->columns, get_sum (self, cell.row));
  text = pc_sheet_describe (self, cell.row, cell.column);
  return g_strjoin (", ", text.roll, text.question, text.figure, NULL);
}

void
pc_cell_text_clear (PcCellText *self)
{
  g_free (self->roll);
  g_free (self->question);
  g_free (self->figure);
}
