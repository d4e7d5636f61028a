/* SPDX-License-Identifier: MIT */

/* The numbers in what a program printed, line by line. */

#pragma once

#include <glib.h>

/* What a comma between two digits is. */
typedef enum
{
  PC_COMMA_SEPARATES,
  PC_COMMA_IS_POINT,
  PC_COMMA_GROUPS,
  PC_N_COMMAS
} PcComma;

typedef struct
{
  guint index; /* From 0. */
  /* Its letters, without what tells "1 way" from "4 ways" or a short bar of x from a long one. */
  const char *letters;
  guint first; /* Among the numbers. */
  guint length;
} PcPrintedLine;

typedef struct
{
  GArray *lines;      /* PcPrintedLine, for those that have a number. */
  GPtrArray *numbers; /* With a decimal point and without grouping: "12.5%", "1/6" or "nan". */
  GStringChunk *texts;
} PcNumbers;

/* Returns (transfer full) the bytes as UTF-8 in which only numbers have digits. */
char *pc_numbers_clean (const char *bytes, gsize size);

/* Returns (transfer full) those of a clean text. */
PcNumbers *pc_numbers_read (const char *text, PcComma comma);
void pc_numbers_free (PcNumbers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcNumbers, pc_numbers_free)
