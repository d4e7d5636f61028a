/* SPDX-License-Identifier: MIT */

/* A table with a heading for each row and each column: the sums of some rolls, a trend, or a grid.
 * Immutable. Its cells are written when they are asked for, so it may have millions. */

#pragma once

#include "base/job.h"
#include "odds/survey.h"
#include "report/columns.h"

typedef enum
{
  PC_SHOW_SUMS,
  PC_SHOW_TREND,
  PC_SHOW_GRID,
} PcShow;

/* The one figure that stands for a roll. */
typedef enum
{
  PC_MEASURE_MEAN,
  PC_MEASURE_MEDIAN,
  PC_MEASURE_DEVIATION,
  PC_MEASURE_CHANCE,
} PcMeasure;

typedef struct
{
  PcShow show;
  PcMeasure measure;
  PcRange range; /* The sums that are listed, or whose chance is measured. */
  PcView view;
  PcUnit unit;
} PcSheetOptions;

/* A row of a trend or a grid. Its cells are of every `stride`-th roll of a line, from the `first`.
 */
typedef struct
{
  char *name;
  guint line;
  guint first;
  guint stride;
  PcRange range; /* Whose chance it shows. */
  guint style;
  double *values; /* Of its cells, if the columns are a sweep; just one if the stride is 0. */
} PcSheetRow;

typedef struct
{
  PcSheetOptions options; /* With the measure that it really has. */
  gsize n_rows;
  gsize n_columns;
  char *title; /* These five are NULL for sums. */
  char *caption;
  char *figure; /* What the cells are. */
  char *across; /* What the columns are… */
  char *corner; /* …and what heads the row of their headings. */

  PcSurvey *survey;
  GArray *rows;         /* PcSheetRow. */
  const PcSweep *sweep; /* That the columns are, or NULL. */
  gboolean is_stacked;  /* Each row is the chance of a label. */
  double lowest;        /* Of the values. */
  double highest;

  PcLineup *lineup; /* Whose sums are the rows, or else the columns if those are no sweep… */
  PcSpan sums;      /* …and which of them. */
  PcQuantity quantity;
  GArray *columns;  /* The PcColumn of sums. */
  GPtrArray *texts; /* Or just these, row by row. */
  PcCellStyle style;
} PcSheet;

typedef struct
{
  gsize row;
  gsize column;
} PcSheetCell;

/* Their ids, and then NULL. */
extern const char *const pc_show_ids[];

/* Returns (transfer full) the table of a line-up. */
PcSheet *pc_sheet_new_for_sums (PcLineup *lineup, PcSheetOptions options);

/* Returns (transfer full) a table of texts, which it takes. They start with the row of headings,
 * and each row has one more than there are columns, for its own heading. */
PcSheet *pc_sheet_new_from_texts (GPtrArray *texts, gsize n_columns);
PcSheet *pc_sheet_ref (PcSheet *self);
void pc_sheet_unref (PcSheet *self);

/* The same sheet with its cells in another style. It only borrows, and must not be referenced. */
static inline PcSheet
pc_sheet_restyle (const PcSheet *self, PcCellStyle style)
{
  PcSheet restyled = *self;

  restyled.style = style;
  return restyled;
}

static inline const PcSheetRow *
pc_sheet_get_row (const PcSheet *self, gsize row)
{
  return &g_array_index (self->rows, PcSheetRow, row);
}

/* Each returns (transfer full) text. A cell is empty if it is impossible, and "×" if its roll was
 * refused. */
char *pc_sheet_name_corner (const PcSheet *self);
char *pc_sheet_name_row (const PcSheet *self, gsize row);
char *pc_sheet_name_column (const PcSheet *self, gsize column);
char *pc_sheet_format (const PcSheet *self, gsize row, gsize column);

/* Returns (transfer full) any of those, for a table that has its headings as row 0 and column 0,
 * and the row `first` as row 1. */
char *pc_sheet_write_cell (const PcSheet *self, gsize first, gsize row, gsize column);

/* Returns (transfer full) a cell, or in a table of sums its whole row, as a screen reader should
 * say it. */
char *pc_sheet_read_aloud (const PcSheet *self, PcSheetCell cell);

/* The rest is for a trend or a grid. */

/* Whether a row is the first of its roll, which in stacked bars has one for each label. */
static inline gboolean
pc_sheet_starts_roll (const PcSheet *self, gsize row)
{
  return !self->is_stacked || pc_sheet_get_row (self, row)->range.from == 1;
}

/* The roll of a cell. */
PcPick pc_sheet_pick (const PcSheet *self, gsize row, gsize column);

/* The results whose chance a cell is. */
PcRange pc_sheet_get_range (const PcSheet *self, gsize row, gsize column);

/* A cell as a number for painting, with chances from 0 to 1; or NAN. */
double pc_sheet_get_value (const PcSheet *self, gsize row, gsize column);

/* Works that number out anew, to fill a row's `values`. */
double pc_sheet_measure (const PcSheet *self, gsize row, gsize column);

/* A cell in full: its roll, what is asked of that, and the exact figure. */
typedef struct
{
  char *roll;
  char *question;
  char *figure;
} PcCellText;

PcCellText pc_sheet_describe (const PcSheet *self, gsize row, gsize column);
void pc_cell_text_clear (PcCellText *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcSheet, pc_sheet_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcCellText, pc_cell_text_clear)
