/* SPDX-License-Identifier: MIT */

/* One control of the current line, with its title: a "field" of its form, or its method. It is
 * empty and dimmed where it cannot express the line. A "compact" one has the title above it. */

#pragma once

#include "ui/widgets/widget.h"

#define PC_TYPE_DIAL (pc_dial_get_type ())
G_DECLARE_FINAL_TYPE (PcDial, pc_dial, PC, DIAL, GtkBox)

/* Call once for a box of dials. */
void pc_dials_bind (GtkWidget *box, PcSession *session);

/* Returns (transfer floating) a spin button with the word whose number a line defines, which hides
 * while the line is anything else. */
GtkWidget *pc_dial_new_for_definition (PcSession *session, guint line_id);
