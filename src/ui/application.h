/* SPDX-License-Identifier: MIT */

/* The application: its style, its keys, and the actions that concern no one window. */

#pragma once

#include <gtk/gtk.h>

/* Its action "start" takes a path and a text, both as bytes, and opens whichever is not empty or
 * else the drafts.
 *
 * Returns (transfer full) the application, which opens no window by itself. */
GtkApplication *pc_application_new (void);
