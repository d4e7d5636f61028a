/* SPDX-License-Identifier: MIT */

#include "ui/messages.h"

#include "model/worker.h"

#include <glib/gi18n.h>

#define LAST_TOAST_KEY "last-toast"

AdwToast *
pc_say (gpointer widget, const char *text)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (widget));
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup), *last = g_object_get_data (window, LAST_TOAST_KEY);

  /* An earlier one would hold up the news. */
  if (last != NULL)
    adw_toast_dismiss (last);
  g_object_set_data_full (window, LAST_TOAST_KEY, g_object_ref (toast), g_object_unref);
  adw_toast_overlay_add_toast (g_object_get_data (window, PC_TOASTS_KEY), toast);
  return toast;
}

/* A response may close the window, which GTK would still reach for when it frees the dialog. */
static void
let_go (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
pc_ask (gpointer widget, const char *heading, const char *body, ...)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));
  const char *first = NULL;
  va_list buttons;

  va_start (buttons, body);
  for (const char *id; (id = va_arg (buttons, const char *)) != NULL;
       first = first != NULL ? first : id)
    adw_message_dialog_add_response (dialog, id, va_arg (buttons, const char *));
  va_end (buttons);
  adw_message_dialog_set_close_response (dialog, first);
  adw_message_dialog_set_default_response (dialog, first);
  g_signal_connect (dialog, "response", G_CALLBACK (let_go), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
pc_complain (gpointer widget, const char *heading, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    pc_say (widget, _ ("Cancelled. Nothing was changed."));
  else
    pc_ask (widget, heading, error->message, "close", _ ("_Close"), NULL);
}
