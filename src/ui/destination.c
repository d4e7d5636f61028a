/* SPDX-License-Identifier: MIT */

#include "ui/destination.h"

#include "ui/messages.h"

#include <glib/gi18n.h>

#define ASKING_KEY "destination"

typedef struct
{
  PcPathFunc chosen;
  gpointer data;
} Asking;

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
on_chosen (gpointer window, GFile *file, const char *choice)
{
  g_autofree Asking *asking = g_object_steal_data (window, ASKING_KEY);
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  if (file != NULL && path == NULL)
    pc_say (window, _ ("Choose a folder on this computer."));
  asking->chosen (asking->data, path, choice);
}

void
pc_destination_ask (gpointer window, const PcFileQuestion *question, PcPathFunc chosen,
                    gpointer data)
{
  if (g_object_get_data (window, ASKING_KEY) != NULL)
    on_chosen (window, NULL, NULL);
  g_object_set_data_full (window, ASKING_KEY,
                          g_memdup2 (&(Asking){ chosen, data }, sizeof (Asking)), g_free);
  pc_file_dialog_ask (window, question, on_chosen, window);
}
