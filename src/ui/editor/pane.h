/* SPDX-License-Identifier: MIT */

/* The editor: the document's text, with its gutters, the bar that finds, and the strip. */

#pragma once

#include "ui/widgets/widget.h"

#define PC_TYPE_EDITOR_PANE (pc_editor_pane_get_type ())
G_DECLARE_FINAL_TYPE (PcEditorPane, pc_editor_pane, PC, EDITOR_PANE, GtkBox)

/* Call once. */
void pc_editor_pane_bind (PcEditorPane *self, PcSession *session);

/* Returns (transfer none) the buffer, which has the history. */
GtkTextBuffer *pc_editor_pane_get_buffer (PcEditorPane *self);

/* Does what an action of the window with this name does: "edit", "add-roll", "find", "replace" or
 * "hide". */
void pc_editor_pane_act (PcEditorPane *self, const char *name);

/* The width at which no row wraps. */
int pc_editor_pane_measure (PcEditorPane *self);
