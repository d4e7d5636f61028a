/* SPDX-License-Identifier: MIT */

/* The document of a window, and where its cursor is. The history is that of the buffer which shows
 * it.
 *
 * Signals: "rewritten" (PcRewriting), when the text has changed by other means than typing; and
 * then "changed", after the document, the current line, a method or the typing has. */

#pragma once

#include "methods/method.h"
#include "notation/document.h"
#include "notation/form.h"

#include <gio/gio.h>

#define PC_FIRST_TEXT "3d6\n"

#define PC_TYPE_EDITOR (pc_editor_get_type ())
G_DECLARE_FINAL_TYPE (PcEditor, pc_editor, PC, EDITOR, GObject)

typedef enum
{
  PC_REWRITING_STARTS, /* Another document, with no history. */
  PC_REWRITING_STEPS,
  PC_REWRITING_GOES_ON, /* With the step before, as a held spin button does. */
} PcRewriting;

/* Returns (transfer full) an editor of 3d6. */
PcEditor *pc_editor_new (void);

/* Starts on another document. A cursor of −1 is at the end of its first roll. */
void pc_editor_start (PcEditor *self, PcDocument *document, int cursor);

/* Takes over the text of one, as a step. */
void pc_editor_load (PcEditor *self, const PcDocument *document);

/* Takes the whole text after a keystroke or a paste, or fails past the limits. */
gboolean pc_editor_type (PcEditor *self, const char *text, guint cursor, GError **error);

/* The same for a paste that is all of the text, which decides the language anew. */
gboolean pc_editor_paste (PcEditor *self, const char *text, guint cursor, GError **error);

/* The same after a step through the history, which nothing limits. */
void pc_editor_recall (PcEditor *self, const char *text, guint cursor);

/* The language is not part of the text. The optional path of the file has a say in it. */
void pc_editor_set_language (PcEditor *self, const PcLanguage *language);
void pc_editor_set_path (PcEditor *self, const char *path);

void pc_editor_finish_typing (PcEditor *self);

/* Whether the last keystroke was a moment ago, so that a complaint would come too soon. */
gboolean pc_editor_is_typing (PcEditor *self);

/* Whether the line with this id has been typed into, and the cursor has not left it. */
gboolean pc_editor_is_mending (PcEditor *self, guint id);

/* In characters. */
guint pc_editor_get_cursor (PcEditor *self);
void pc_editor_set_cursor (PcEditor *self, guint cursor);

/* The index of the cursor's line or, if that is blank, of the last before it that is not. */
guint pc_editor_get_current (PcEditor *self);

/* Each returns (transfer none) what is there now. */
PcDocument *pc_editor_get_document (PcEditor *self);
const PcTypedLine *pc_editor_get_line (PcEditor *self);

/* That of a line, by its id; and that of the current one. A method is not part of the text. */
const PcMethod *pc_editor_get_method (PcEditor *self, guint id);
void pc_editor_set_method (PcEditor *self, const PcMethod *method);

/* The words that the document was last found to have, without which "Nd6" cannot be read. */
void pc_editor_set_words (PcEditor *self, GHashTable *words);

/* The current line as a form. */
PcForm pc_editor_get_form (PcEditor *self);

/* Whether any line has the form. */
gboolean pc_editor_has_form (PcEditor *self);

/* Each of the rest makes a step. Quick changes to one field of a line make one together. */
void pc_editor_set_field (PcEditor *self, guint index, PcFormField field, gint64 value);
void pc_editor_rewrite (PcEditor *self, guint index, const char *text);
void pc_editor_toggle_hidden (PcEditor *self, guint first, guint last);

/* Puts a row before a line, or after it. */
void pc_editor_insert (PcEditor *self, guint index, gboolean is_after, const char *row);

/* Adds rows to the cursor's section, and puts the cursor at their end. For NULL it is a roll that
 * the document does not have yet. */
void pc_editor_append (PcEditor *self, const char *text);
