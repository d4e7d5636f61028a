/* SPDX-License-Identifier: MIT */

/* Colours a buffer from the syntax trees of its lines. */

#pragma once

#include "model/results.h"

#include <gtk/gtk.h>

/* Makes its tags, and keeps them light or dark. */
void pc_colours_install (GtkTextBuffer *buffer);

/* Colours some lines of the document that the buffer has, which must be that of the latest reading
 * unless it is a program. Mistakes are underlined, but for that of the line with the id `spared`.
 */
void pc_colours_apply (GtkTextBuffer *buffer, const PcDocument *document, PcResults *results,
                       PcSpan lines, guint spared);
