/* SPDX-License-Identifier: MIT */

/* The tables and lists among the numbers that a program printed. */

#pragma once

#include "learn/check/numbers.h"
#include "roll/standard-sum.h"

#define PC_MOST_PRINTED_BYTES 10000000
#define PC_MOST_PRINTED_COLUMNS 16

typedef struct
{
  gint64 sum;
  guint line;          /* From 0. */
  gboolean is_guessed; /* Its line has more numbers than a row. */
  const char *text;    /* The value, which belongs to the PcNumbers. */
} PcPrinted;

/* One column of values in a table, or one list. */
typedef struct
{
  GArray *rows;     /* PcPrinted, at least one. */
  gboolean is_list; /* So its sums were not printed. */
} PcPrintedColumn;

/* Returns (transfer full) the PcPrintedColumn array, which may be empty and is cut off once it is
 * past the most. Where there are tables for several numbers of dice, it has only those for the
 * roll. */
GArray *pc_printout_find (const PcNumbers *numbers, PcDice roll);

/* The number of dice whose sums are the rows that are not 0, or else 0. */
gint64 pc_printout_count_dice (const GArray *rows, gint64 faces);

gboolean pc_printed_is_zero (const PcPrinted *self);
