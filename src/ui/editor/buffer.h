/* SPDX-License-Identifier: MIT */

/* The text of an editor in a GtkSourceBuffer, whose history is the document's only one. Each
 * follows the other.
 *
 * Signal: "refused" (GError *error), after it has taken back an edit that was past the limits. */

#pragma once

#include "model/editor.h"

#include <gtksourceview/gtksource.h>

#define PC_TYPE_BUFFER (pc_buffer_get_type ())
G_DECLARE_FINAL_TYPE (PcBuffer, pc_buffer, PC, BUFFER, GtkSourceBuffer)

PcBuffer *pc_buffer_new (PcEditor *editor);
