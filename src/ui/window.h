/* SPDX-License-Identifier: MIT */

/* A window on one document. */

#pragma once

#include "ui/widgets/widget.h"

#define PC_TYPE_WINDOW (pc_window_get_type ())
G_DECLARE_FINAL_TYPE (PcWindow, pc_window, PC, WINDOW, AdwApplicationWindow)

/* Returns (transfer none) a window on an untitled 3d6, which is not yet showing. */
PcWindow *pc_window_new (GtkApplication *application);

/* Brings the window that has a file to the front, and returns whether there is one. */
gboolean pc_window_present_file (GtkApplication *application, const char *path);
