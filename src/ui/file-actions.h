/* SPDX-License-Identifier: MIT */

/* A window's actions and questions about its roll file. */

#pragma once

#include "ui/widgets/widget.h"

/* Adds the actions "open", "save", "save-as" and "reload". */
void pc_file_actions_install (GtkWidget *window);

/* Whether the window can close without losing work. If not, asks, and closes it if need be. */
gboolean pc_file_actions_may_close (GtkWidget *window);

/* Returns (transfer full) what the document is called. */
char *pc_file_actions_get_name (PcDocumentFile *file);
