/* SPDX-License-Identifier: MIT */

/* The user's text, from which all else is derived: lines as they were typed or stored, whatever
 * they mean. It is immutable, so an edit makes a new one, and any thread may read it. */

#pragma once

#include <glib.h>

#define PC_ROLL_FILE_SUFFIX ".dice"

typedef struct
{
  guint id; /* Stays with the line through edits and moves. */
  gboolean hidden;
  GRefString *text;
  GRefString *damaged; /* The stored bytes if they are not UTF-8, or NULL. */
  const char *end;     /* The stored line end, which is empty for a new line. Static. */
  const char *method;  /* The id of the chosen method, or NULL. Static. */
} PcTypedLine;

typedef struct
{
  gboolean has_byte_order_mark;
  gboolean ends_in_mid_line;
  const char *usual_end;
  guint length; /* At least 1. */
  PcTypedLine lines[];
} PcDocument;

/* Each returns (transfer full) the document in the bytes of a roll file. */
PcDocument *pc_document_new (GBytes *bytes);
PcDocument *pc_document_new_from_text (const char *text);

PcDocument *pc_document_ref (PcDocument *self);
void pc_document_unref (PcDocument *self);

/* Returns (transfer full) the bytes of its file, in which untouched lines are as they were. */
GBytes *pc_document_to_bytes (const PcDocument *self);

/* Each edit returns (transfer full) a new document. The text may hold several lines. */
PcDocument *pc_document_set_text (const PcDocument *self, guint index, const char *text);
PcDocument *pc_document_insert (const PcDocument *self, guint index, const char *text);
PcDocument *pc_document_remove (const PcDocument *self, guint index);
PcDocument *pc_document_swap (const PcDocument *self, guint first, guint second);
PcDocument *pc_document_set_hidden (const PcDocument *self, guint index, gboolean hidden);
PcDocument *pc_document_set_method (const PcDocument *self, guint index, const char *method);

/* The index of the line with this id, or the length if there is none. */
guint pc_document_find (const PcDocument *self, guint id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcDocument, pc_document_unref)
