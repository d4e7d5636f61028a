/* SPDX-License-Identifier: MIT */

/* The user's text, from which all else is derived, and its lines, whatever they mean. It is
 * immutable, so an edit makes a new one, and any thread may read it.
 *
 * A row is what lies between two line ends. A line is one row, or a statement over several. */

#pragma once

#include "notation/language.h"

#define PC_HIDING_MARK "#~ "

typedef enum
{
  PC_LINE_BLANK, /* Or a comment. Only the first few thousand are listed. */
  PC_LINE_HEADING,
  PC_LINE_STATEMENT,
  PC_LINE_PROGRAM, /* A piece of one; see language.h. */
  PC_LINE_EXCESS,  /* The first past the limit. No more are listed. */
} PcLineKind;

typedef struct
{
  guint id; /* Stays with the line through edits and moves. */
  PcLineKind kind;
  gboolean hidden;
  gboolean is_damaged; /* Some of its bytes are not UTF-8. */
  PcPlace place;       /* In the text of the document. */
  guint row;           /* Its first, from 0… */
  guint column;        /* …and the characters of that before it. */
  /* What is read. It has the characters of that place, but a kind of space for each of a hiding
   * mark, and of the line ends and comments within. */
  GRefString *text;
  GArray *row_starts; /* Where in that each later row starts, or NULL. */
} PcTypedLine;

typedef struct
{
  /* UTF-8, with line ends as they were stored. A character for private use stands for each byte
   * that is none. */
  char *text;
  gboolean has_byte_order_mark;
  const PcLanguage *language; /* NULL for our notation… */
  GArray *pieces;             /* …which has no PcPiece array either. */
  guint n_rows;
  guint longest_row; /* In characters. */
  guint length;      /* At least 1. */
  PcTypedLine lines[];
} PcDocument;

/* Each returns (transfer full) the document in the bytes of a roll file. */
PcDocument *pc_document_new (GBytes *bytes, const PcLanguage *language);
PcDocument *pc_document_new_from_text (const char *text);

/* Returns (transfer full) what it has become with another `text`, whose lines take over their ids.
 */
PcDocument *pc_document_revise (const PcDocument *self, const char *text);

/* Returns (transfer full) the same text in a language. */
PcDocument *pc_document_reread (const PcDocument *self, const PcLanguage *language);

PcDocument *pc_document_ref (PcDocument *self);
void pc_document_unref (PcDocument *self);

/* Returns (transfer full) the bytes of its file, in which untouched lines are as they were. */
GBytes *pc_document_to_bytes (const PcDocument *self);

/* Fails if it is more than the editor can hold. */
gboolean pc_document_check (const PcDocument *self, GError **error);

/* The index of the line with this id, or the length if there is none. */
guint pc_document_find (const PcDocument *self, guint id);

/* The index of the last line that starts at a character or before it. */
guint pc_document_find_at (const PcDocument *self, guint offset);

/* Turns a character of a line's text into one of its row, and returns how many rows on that is. */
guint pc_typed_line_locate (const PcTypedLine *self, guint *character);

/* Returns (transfer full) part of a line's text, or what was made of that, with one space for each
 * break between rows. */
char *pc_typed_line_flatten (const char *text);

/* Returns (transfer full) the document's text with a line replaced by what was made of its `text`.
 * The line keeps its rows and comments. */
char *pc_document_rewrite (const PcDocument *self, guint index, const char *text);

/* Returns (transfer full) its text with the lines from `first` to `last` hidden or, if they all
 * are, shown. */
char *pc_document_toggle_hidden (const PcDocument *self, guint first, guint last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcDocument, pc_document_unref)
