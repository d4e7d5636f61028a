/* SPDX-License-Identifier: MIT */

/* Confirmations, which are toasts, and questions and failures, which are dialogs. */

#pragma once

#include "model/editor.h"

#include <adwaita.h>

#define PC_TOASTS_KEY "toasts"

/* Shows a toast in the window of `widget`. Returns (transfer none) the toast, to give a button. */
AdwToast *pc_say (gpointer widget, const char *text);

/* Shows a dialog with buttons, given as an id and a label each, and then NULL. The first is that of
 * Escape and of Return. Returns (transfer none) the dialog, whose "response" has the id. */
AdwMessageDialog *pc_ask (gpointer widget, const char *heading, const char *body,
                          ...) G_GNUC_NULL_TERMINATED;

/* Shows why something failed, or that it was cancelled. */
void pc_complain (gpointer widget, const char *heading, const GError *error);
