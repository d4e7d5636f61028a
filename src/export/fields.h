/* SPDX-License-Identifier: MIT */

/* The fields of CSV and of tab-separated text. */

#pragma once

#include "export/figures.h"

typedef enum
{
  PC_CSV_PLAIN,       /* For programs: the same in every locale. */
  PC_CSV_SPREADSHEET, /* For a double click: follows the locale. */
  PC_CSV_CLIPBOARD,   /* For pasting into a spreadsheet. */
} PcCsvStyle;

/* Lines of fields being written. */
typedef struct
{
  GString *text;
  const char *mark;
  char separator;
  const char *line_end;
  PcFigures *figures;
} PcFields;

/* Starts an empty text in a style, with a byte order mark if the style has one. */
PcFields pc_fields_start (PcCsvStyle style);
void pc_fields_clear (PcFields *self);

/* Returns (transfer full) the text, after which nothing more can be added. */
char *pc_fields_steal_text (PcFields *self);

/* Adds headings, given with commas between them. */
void pc_fields_add_headings (PcFields *self, const char *headings);

/* Each adds a field and the separator after it. A NULL number gives an empty field. */
void pc_fields_add_integer (PcFields *self, gint64 number);
void pc_fields_add_number (PcFields *self, mpfr_srcptr number);

/* Adds log₁₀ of a chance that is above 0 and at most ½. */
void pc_fields_add_log10 (PcFields *self, mpfr_srcptr chance);

/* Adds text, quoted as needed and guarded so that a spreadsheet never takes it for a formula. */
void pc_fields_add_text (PcFields *self, const char *text);

/* Adds what people are shown: a number so that a spreadsheet reads it as one, and else as text. */
void pc_fields_add_shown (PcFields *self, const char *text);

/* Ends a field that was appended to `text` directly. */
void pc_fields_end_field (PcFields *self);

/* Ends a line that has at least one field. */
void pc_fields_end_line (PcFields *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcFields, pc_fields_clear)
