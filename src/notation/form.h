/* SPDX-License-Identifier: MIT */

/* A line that has a single dice term, as the fields of a form. Setting a field
 * changes only its part of the text. */

#pragma once

#include <glib.h>

typedef enum
{
  PC_FORM_DICE,
  PC_FORM_FACES,
  PC_FORM_ADD,
  PC_FORM_KEEP,     /* All, the highest, the lowest, all but the lowest, all but the highest… */
  PC_FORM_KEPT,     /* …and how many. */
  PC_FORM_REROLL,   /* Nothing, once, until it goes away… */
  PC_FORM_REROLLED, /* …and up to which face. */
  PC_FORM_EXPLODE,  /* 0 or 1. */
  PC_FORM_COUNT,    /* Nothing, at least, at most, exactly… */
  PC_FORM_COUNTED,  /* …and which face. */
  PC_FORM_SWEPT,    /* Is never known. Setting it sweeps the number of dice from 1 up to it. */
  PC_FORM_DEFINED, /* The number in "bonus = 5", a line that has no other field and does not fit. */
  PC_N_FORM_FIELDS
} PcFormField;

typedef struct
{
  gboolean fits;                    /* The line has the form at all. */
  gboolean known[PC_N_FORM_FIELDS]; /* The field can express its part. */
  gint64 values[PC_N_FORM_FIELDS];
} PcForm;

/* The optional `words` are those of its document; see PcGlossary. */
PcForm pc_form_read (const char *line, GHashTable *words);

/* Returns (transfer full) a line that fits the form, with one field changed. */
char *pc_form_write (const char *line, GHashTable *words, PcFormField field, gint64 value);

/* Fails, naming the cause, unless the field can take the value. */
gboolean pc_form_check (PcFormField field, gint64 value, GError **error);
