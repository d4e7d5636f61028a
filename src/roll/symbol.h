/* SPDX-License-Identifier: MIT */

/* Faces that show symbols, such as "hit" or "♠", beside or instead of a number. */

#pragma once

#include <glib.h>

/* Both texts are interned, so symbols are the same if their keys are the same pointer. */
typedef struct
{
  const char *text;
  const char *key;
} PcSymbol;

typedef struct
{
  PcSymbol symbol;
  gint64 times;
} PcPrint;

/* All that is on one face. */
typedef struct
{
  gint64 number;
  gboolean has_number;
  GArray *prints; /* PcPrint, each of another symbol; or NULL. */
} PcMark;

/* What a face with nothing on it is called. */
#define PC_BLANK "Blank"

/* The empty text is what such a face shows, and has the key of that name. */
PcSymbol pc_symbol_new (const char *text);

/* Returns (transfer full) an empty PcMark array that clears them. */
GArray *pc_marks_new (void);

/* Returns (transfer full) the same, which shares its prints. */
PcMark pc_mark_copy (const PcMark *self);
void pc_mark_clear (PcMark *self);

/* Adds a symbol to a mark that shares nothing yet. */
void pc_mark_add (PcMark *self, PcSymbol symbol, gint64 times);

/* How often it shows a symbol or, for one whose key is NULL, any. */
gint64 pc_mark_count (const PcMark *self, PcSymbol symbol);

static inline guint
pc_mark_count_prints (const PcMark *self)
{
  return self->prints != NULL ? self->prints->len : 0;
}

static inline PcPrint
pc_mark_get_print (const PcMark *self, guint index)
{
  return g_array_index (self->prints, PcPrint, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcMark, pc_mark_clear)
