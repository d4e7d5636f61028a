/* SPDX-License-Identifier: MIT */

/* The strip under the editor, with the remarks on the current line. Its height is fixed until it is
 * unfolded. */

#pragma once

#include "ui/widgets/widget.h"

#define PC_TYPE_STRIP_VIEW (pc_strip_view_get_type ())
G_DECLARE_FINAL_TYPE (PcStripView, pc_strip_view, PC, STRIP_VIEW, GtkBox)

/* Call once. Screen readers get the remarks as the description of the `editor`. */
void pc_strip_view_bind (PcStripView *self, PcSession *session, GtkWidget *editor);
