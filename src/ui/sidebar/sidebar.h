/* SPDX-License-Identifier: MIT */

/* The controls of the current line, and the lines of the document. */

#pragma once

#include "ui/editor/pane.h"

#define PC_TYPE_SIDEBAR (pc_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (PcSidebar, pc_sidebar, PC, SIDEBAR, GtkWidget)

/* Call once. */
void pc_sidebar_bind (PcSidebar *self, PcSession *session);

/* Hides the first three controls, which a narrow window has elsewhere. */
void pc_sidebar_set_narrow (PcSidebar *self, gboolean narrow);

/* Gives the focus to the number of dice or, if that is dimmed, to the current line. */
void pc_sidebar_focus_first (PcSidebar *self);

/* Each returns (transfer none) a part: the editor, and the button that shows the controls. */
PcEditorPane *pc_sidebar_get_editor (PcSidebar *self);
GtkToggleButton *pc_sidebar_get_dice_button (PcSidebar *self);

/* For Learn it lists the lessons. */
void pc_sidebar_set_learning (PcSidebar *self, gboolean learning);
