/* SPDX-License-Identifier: MIT */

#include "ui/file-dialog.h"

#include <glib/gi18n.h>

#define DIALOG_KEY "file-dialog"
#define CHOICE_ID "choice"

typedef struct
{
  GtkNativeDialog *dialog;
  gpointer window;
  gboolean has_choice;
  PcFileFunc chosen;
  gpointer data;
} Asking;

static void
free_asking (gpointer data)
{
  Asking *asking = data;

  g_signal_handlers_disconnect_by_data (asking->dialog, asking);
  gtk_native_dialog_destroy (asking->dialog);
  g_object_unref (asking->dialog);
  g_free (asking);
}

static void
on_response (GtkFileChooser *chooser, int response, Asking *asking)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autofree char *choice =
    asking->has_choice ? g_strdup (gtk_file_chooser_get_choice (chooser, CHOICE_ID)) : NULL;
  Asking asked = *asking;

  g_object_set_data (asked.window, DIALOG_KEY, NULL);
  asked.chosen (asked.data, file, choice);
}

void
pc_file_dialog_ask (gpointer window, const PcFileQuestion *question, PcFileFunc chosen,
                    gpointer data)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
    question->title, window,
    question->name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
    NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  Asking *asking = g_new (Asking, 1);

  gtk_file_filter_set_name (filter, question->kind);
  for (const char *const *suffix = question->suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);

  *asking =
    (Asking){ GTK_NATIVE_DIALOG (dialog), window, question->choice_label != NULL, chosen, data };
  if (question->beside != NULL)
    {
      g_autoptr (GFile) folder = g_file_new_build_filename (question->beside, "..", NULL);

      gtk_file_chooser_set_current_folder (chooser, folder, NULL);
    }
  if (question->name != NULL)
    gtk_file_chooser_set_current_name (chooser, question->name);
  if (asking->has_choice)
    {
      gtk_file_chooser_add_choice (chooser, CHOICE_ID, question->choice_label, question->choice_ids,
                                   question->choice_texts);
      gtk_file_chooser_set_choice (chooser, CHOICE_ID, question->choice);
    }

  /* GTK holds no reference to a native dialog, so the window does. */
  g_object_set_data_full (window, DIALOG_KEY, asking, free_asking);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), asking);
  gtk_native_dialog_set_modal (asking->dialog, TRUE);
  gtk_native_dialog_show (asking->dialog);
}
