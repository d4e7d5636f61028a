/* SPDX-License-Identifier: MIT */

#include "ui/destination.h"

#include "ui/messages.h"

#include <glib/gi18n.h>

#define ASKING_KEY "destination"

typedef struct
{
  gpointer window;
  GStrv suffixes; /* NULL when opening. */
  PcPathFunc chosen;
  gpointer data;
  char *path;
  char *choice;
} Asking;

static void
free_asking (gpointer data)
{
  Asking *asking = data;

  g_strfreev (asking->suffixes);
  g_free (asking->path);
  g_free (asking->choice);
  g_free (asking);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Asking, free_asking)

int
pc_destination_find_suffix (const char *name, const char *const *suffixes)
{
  const char *dot = strrchr (name, '.');

  for (int i = 0; dot != NULL && suffixes[i] != NULL; i++)
    if (g_ascii_strcasecmp (dot + 1, suffixes[i]) == 0)
      return i;
  return -1;
}

static void
finish (Asking *asking, const char *response)
{
  asking->chosen (asking->data, g_str_equal (response, "cancel") ? NULL : asking->path,
                  asking->choice);
}

/* The file dialog has asked only about the name without its suffix. This dialog takes the question
 * over, since another may come to the window before it is answered. */
static void
ask_to_replace (Asking *asking)
{
  g_autofree char *name = g_filename_display_basename (asking->path);
  g_autofree char *body = g_strdup_printf (_ ("There is already a file named “%s”."), name);
  AdwMessageDialog *dialog = pc_ask (asking->window, _ ("Replace the File?"), body, "cancel",
                                     _ ("_Cancel"), "replace", _ ("_Replace"), NULL);

  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (dialog), ASKING_KEY, asking, free_asking);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (finish), asking);
}

static void
on_chosen (gpointer window, GFile *file, const char *choice)
{
  g_autoptr (Asking) asking = g_object_steal_data (window, ASKING_KEY);
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;
  gboolean lacks_suffix =
    path != NULL && asking->suffixes != NULL
    && pc_destination_find_suffix (path, (const char *const *) asking->suffixes) < 0
    && g_file_query_file_type (file, 0, NULL) != G_FILE_TYPE_SPECIAL;

  asking->path =
    lacks_suffix ? g_strconcat (path, ".", asking->suffixes[0], NULL) : g_strdup (path);
  asking->choice = g_strdup (choice);
  if (file != NULL && path == NULL)
    pc_say (window, _ ("Choose a folder on this computer."));
  if (lacks_suffix && g_file_test (asking->path, G_FILE_TEST_EXISTS))
    ask_to_replace (g_steal_pointer (&asking));
  else
    finish (asking, "accept");
}

void
pc_destination_ask (gpointer window, const PcFileQuestion *question, PcPathFunc chosen,
                    gpointer data)
{
  Asking asking = { window, question->name != NULL ? g_strdupv ((GStrv) question->suffixes) : NULL,
                    chosen, data };
  g_autoptr (Asking) earlier = g_object_steal_data (window, ASKING_KEY);

  if (earlier != NULL)
    finish (earlier, "cancel");
  g_object_set_data_full (window, ASKING_KEY, g_memdup2 (&asking, sizeof asking), free_asking);
  pc_file_dialog_ask (window, question, on_chosen, window);
}
