/* SPDX-License-Identifier: MIT */

#include "ui/file-actions.h"

#include "anydice/anydice.h"
#include "base/file.h"
#include "ui/destination.h"
#include "ui/messages.h"
#include "ui/widgets/field.h"

#include <glib/gi18n.h>

/* Set on a window that closes once its document is saved. */
#define CLOSING_KEY "closing"

static PcDocumentFile *
get_file (gpointer window)
{
  return pc_widget_get_session (window)->file;
}

char *
pc_file_actions_get_name (PcDocumentFile *file)
{
  return pc_document_file_get_path (file) != NULL
           ? g_filename_display_basename (pc_document_file_get_path (file))
           : g_strdup (_ ("Rolls"));
}

static void
on_path_to_open (gpointer window, const char *path, const char *choice)
{
  if (path != NULL)
    pc_document_file_read (get_file (window), path);
}

static void
on_path_to_save (gpointer window, const char *path, const char *choice)
{
  if (path != NULL)
    pc_document_file_save (get_file (window), path);
  else
    g_object_set_data (window, CLOSING_KEY, NULL);
}

static const PcLanguage *
get_language (GtkWidget *window)
{
  return pc_editor_get_document (pc_widget_get_session (window)->editor)->language;
}

/* Whether its file would be read in the other language. */
static gboolean
is_misnamed (GtkWidget *window)
{
  return pc_language_has_suffix (get_language (window) != NULL ? NULL : &pc_anydice,
                                 pc_document_file_get_path (get_file (window)));
}

static char *
suggest_name (GtkWidget *window)
{
  const char *path = pc_document_file_get_path (get_file (window));
  g_autofree char *name =
    path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("rolls"));

  if (path != NULL && !is_misnamed (window))
    return g_steal_pointer (&name);
  if (path != NULL)
    *strrchr (name, '.') = '\0';
  return g_strconcat (name, pc_language_get_suffix (get_language (window)), NULL);
}

static void
ask_for_path (GtkWidget *window, gboolean saving)
{
  g_autofree char *name = saving ? suggest_name (window) : NULL;
  PcFileQuestion question = { saving ? _ ("Save Rolls") : _ ("Open Rolls"), name, _ ("Roll files"),
                              (const char *const[]){ pc_language_get_suffix (NULL) + 1,
                                                     pc_anydice.suffix + 1, NULL },
                              .beside = pc_document_file_get_path (get_file (window)) };

  pc_destination_ask (window, &question, saving ? on_path_to_save : on_path_to_open, window);
}

/* Serves the actions, and the responses of the dialogs. */
static void
act (GtkWidget *window, const char *name)
{
  PcDocumentFile *file = get_file (window);

  pc_field_commit_focused (window);
  if (g_str_equal (name, "open"))
    ask_for_path (window, FALSE);
  else if (g_str_equal (name, "save") && pc_document_file_get_path (file) != NULL
           && !is_misnamed (window))
    pc_document_file_save (file, NULL);
  else if (g_str_has_prefix (name, "save"))
    ask_for_path (window, TRUE);
  else if (g_str_equal (name, "overwrite"))
    pc_document_file_save (file, pc_document_file_get_path (file));
  else if (g_str_equal (name, "discard"))
    {
      pc_document_file_discard (file);
      gtk_window_destroy (GTK_WINDOW (window));
    }
  else
    g_object_set_data (G_OBJECT (window), CLOSING_KEY, NULL);
  if (g_str_equal (name, "reload"))
    pc_document_file_reload (file);
}

static void
on_action (GSimpleAction *action, GVariant *target, gpointer window)
{
  act (window, g_action_get_name (G_ACTION (action)));
}

static char *
describe (PcDocumentFile *file, const char *format)
{
  g_autofree char *name = pc_file_actions_get_name (file);

  return g_strdup_printf (format, name);
}

static void
on_saved (GtkWidget *window, PcDocumentFile *file)
{
  g_autofree char *text = describe (file, _ ("Saved “%s”."));

  pc_say (window, text);
  if (g_object_steal_data (G_OBJECT (window), CLOSING_KEY) != NULL)
    gtk_window_close (GTK_WINDOW (window));
}

static void
on_failed (GtkWidget *window, const GError *error, PcDocumentFile *file)
{
  g_autofree char *body = describe (
    file,
    _ (
      "Another program has changed “%s”. Overwriting it loses those changes. Reloading it can be undone."));
  AdwMessageDialog *dialog;

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      g_object_set_data (G_OBJECT (window), CLOSING_KEY, NULL);
      pc_complain (window, _ ("That Did Not Work"), error);
      return;
    }
  dialog =
    pc_ask (window, _ ("The File Has Changed on Disk"), body, "cancel", _ ("_Cancel"), "reload",
            _ ("Re_load"), "save-as", _ ("Save _As…"), "overwrite", _ ("_Overwrite"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  PC_LISTEN (dialog, "response", act, window);
}

static void
on_news (GtkWidget *window, PcFileNews news, const GError *error, PcDocumentFile *file)
{
  g_autofree char *text =
    news == PC_NEWS_RESTORED
      ? g_strdup (_ ("Unsaved changes were restored."))
      : describe (file, news == PC_NEWS_GONE_FROM_DISK ? _ ("“%s” is no longer on disk.")
                                                       : _ ("“%s” has changed on disk."));

  if (news == PC_NEWS_NO_DRAFT)
    pc_complain (window, _ ("Changes Are Not Kept Until You Save"), error);
  else if (news == PC_NEWS_GONE_FROM_DISK)
    g_object_set (pc_say (window, text), "button-label", _ ("_Save"), "action-name", "win.save",
                  "timeout", 0, NULL);
  else if (news == PC_NEWS_CHANGED_ON_DISK)
    g_object_set (pc_say (window, text), "button-label", _ ("Re_load"), "action-name", "win.reload",
                  "timeout", 0, NULL);
  else
    pc_say (window, text);
}

static void
on_active (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    pc_document_file_check (get_file (window));
}

gboolean
pc_file_actions_may_close (GtkWidget *window)
{
  PcDocumentFile *file = get_file (window);
  g_autofree char *body = describe (file, _ ("“%s” has changes that are not saved."));
  AdwMessageDialog *dialog;

  if (!pc_document_file_is_saving (file)
      && (pc_document_file_is_remembered (file) ? pc_document_file_flush (file)
                                                : !pc_document_file_has_work (file)))
    return TRUE;
  if (g_object_get_data (G_OBJECT (window), CLOSING_KEY) != NULL)
    return FALSE;
  g_object_set_data (G_OBJECT (window), CLOSING_KEY, window);
  if (pc_document_file_is_saving (file))
    return FALSE;

  dialog = pc_ask (window, _ ("Save the Changes?"), body, "cancel", _ ("_Cancel"), "discard",
                   _ ("_Discard"), "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  PC_LISTEN (dialog, "response", act, window);
  return FALSE;
}

/* File managers offer a move where the file is the user's own. Nothing is moved. */
static GdkDragAction
prefer_copy (GtkDropTarget *target)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop (target);

  return (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0 ? GDK_ACTION_COPY : GDK_ACTION_MOVE;
}

static gboolean
on_drop (GtkWidget *window, const GValue *file)
{
  const char *path = g_file_peek_path (g_value_get_object (file));

  on_path_to_open (window, path, NULL);
  return path != NULL;
}

void
pc_file_actions_install (GtkWidget *window)
{
  static const GActionEntry actions[] = {
    { "open", on_action }, { "save", on_action }, { "save-as", on_action }, { "reload", on_action }
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  PC_LISTEN (get_file (window), "saved", on_saved, window);
  PC_LISTEN (get_file (window), "failed", on_failed, window);
  PC_LISTEN (get_file (window), "news", on_news, window);
  PC_LISTEN (window, "notify::is-active", on_active, window);
  PC_LISTEN (target, "drop", on_drop, window);
  g_signal_connect (target, "enter", G_CALLBACK (prefer_copy), NULL);
  g_signal_connect (target, "motion", G_CALLBACK (prefer_copy), NULL);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}
