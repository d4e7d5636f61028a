/* SPDX-License-Identifier: MIT */

/* The columns of the table, and the text in their cells. A column has one unit and one number of
 * decimals. */

#pragma once

#include "odds/view.h"
#include "report/quantity.h"

typedef enum
{
  PC_COLUMN_SUM,
  PC_COLUMN_WAYS,
  PC_COLUMN_CHANCE,
} PcColumnKind;

typedef enum
{
  PC_UNIT_PERCENT,
  PC_UNIT_DECIMAL,
  PC_UNIT_FRACTION, /* Decimal where the counts are missing or long. */
  PC_UNIT_ONE_IN,
} PcUnit;

/* A count is a chance times the outcomes, which is good for so many digits. */
#define PC_MOST_COUNT_DIGITS 24

/* What the place that a cell goes to asks of it. */
typedef struct
{
  int count_digits; /* Longer counts are rounded. 0 stands for the 15 of running text. */
  /* For a spreadsheet, which would take a bound or a label for text, and a fraction for a date. A
   * chance with no known digits is "NA". */
  gboolean only_numbers;
} PcCellStyle;

typedef struct
{
  PcColumnKind kind;
  const char *title; /* Lives as long as the line-up. */
  const PcDistribution *distribution;
  PcView view;
  PcUnit unit;
  int decimals;        /* In per cent. */
  gboolean is_compact; /* What would round to 0 is "< 0.01", and gets no exponent. */
  PcQuantity quantity;
  const PcResult *labelled; /* If the rows are not named by its labels, its cells are. */
  PcCellStyle style;
} PcColumn;

/* Returns (transfer full) the PcColumn array for a line-up. */
GArray *pc_columns_new (const PcLineup *lineup, PcView view, PcUnit unit);

/* Returns (transfer none) what its heading says under the title, such as "%", or "". */
const char *pc_column_get_unit (const PcColumn *self);

/* Each returns (transfer full) text: the title and the unit; the cell in the row of `sum`, which is
 * empty if that is impossible; a cell for any range; and a cell with its unit. */
char *pc_column_get_heading (const PcColumn *self);
char *pc_column_format (const PcColumn *self, gint64 sum);
char *pc_column_format_range (const PcColumn *self, PcRange range);
char *pc_column_format_with_unit (const PcColumn *self, gint64 sum);

/* Returns (transfer full) a row as a screen reader should say it. */
char *pc_columns_describe_row (const GArray *columns, gint64 sum);
