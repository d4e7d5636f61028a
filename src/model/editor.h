/* SPDX-License-Identifier: MIT */

/* The document of a window, its current line, and its history. As a GListModel it has a PcLineId
 * for each line.
 *
 * Signal: "changed", after the document, the current line or the typing has. */

#pragma once

#include "notation/document.h"
#include "notation/form.h"

#include <gio/gio.h>

#define PC_TYPE_EDITOR (pc_editor_get_type ())
G_DECLARE_FINAL_TYPE (PcEditor, pc_editor, PC, EDITOR, GObject)

#define PC_TYPE_LINE_ID (pc_line_id_get_type ())
G_DECLARE_FINAL_TYPE (PcLineId, pc_line_id, PC, LINE_ID, GObject)

/* The id of the line that an item stands for. */
guint pc_line_id_get (PcLineId *self);

/* Returns (transfer full) an editor of 3d6. */
PcEditor *pc_editor_new (void);

/* Starts on another document, with no history. */
void pc_editor_start (PcEditor *self, PcDocument *document, guint current);

/* Each returns (transfer none) what is there now. */
PcDocument *pc_editor_get_document (PcEditor *self);
const PcTypedLine *pc_editor_get_line (PcEditor *self);

guint pc_editor_get_current (PcEditor *self);
void pc_editor_set_current (PcEditor *self, guint index);

/* Makes `document`, which it takes, the next step of the history. */
void pc_editor_apply (PcEditor *self, PcDocument *document, guint current);

/* Replaces the current line. Keystrokes make one step until the typing is finished. */
void pc_editor_type (PcEditor *self, const char *text);
void pc_editor_finish_typing (PcEditor *self);

/* Whether the last keystroke was a moment ago, so that a complaint would come too soon. */
gboolean pc_editor_is_typing (PcEditor *self);

/* The words that the document was last found to have, without which "Nd6" cannot be read. */
void pc_editor_set_words (PcEditor *self, GHashTable *words);

/* The current line as a form. */
PcForm pc_editor_get_form (PcEditor *self);

/* Sets a field of the current line. Quick repeats make one step. */
void pc_editor_set_field (PcEditor *self, PcFormField field, gint64 value);

/* Appends lines, the first in place of a last one that is empty, and makes the last current. For
 * NULL it is a roll that the document does not have yet. */
void pc_editor_append (PcEditor *self, const char *text);

/* Each goes a step back through the history or, to `redo`, forward. */
gboolean pc_editor_can_undo (PcEditor *self, gboolean redo);
void pc_editor_undo (PcEditor *self, gboolean redo);
