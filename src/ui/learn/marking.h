/* SPDX-License-Identifier: MIT */

/* Lights one line of a text view. */

#pragma once

#include <gtk/gtk.h>

/* Replaces the text with one that nobody has typed into. */
void pc_text_view_fill (GtkTextView *view, const char *text);

/* Lights the line in a translucent colour, or for −1 lights none. It scrolls to have the line `top`
 * first, or as near as shows the lit one, unless the text has been typed into since it was filled.
 */
void pc_text_view_light_line (GtkTextView *view, int line, int top, const char *colour);
