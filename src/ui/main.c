/* SPDX-License-Identifier: MIT */

/* pipcurve: reads its arguments and opens the window. */

#include "anydice/anydice.h"
#include "base/file.h"
#include "base/startup.h"
#include "notation/arguments.h"
#include "notation/sources.h"
#include "ui/application.h"
#include "ui/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

enum
{
  EXIT_DONE,
  EXIT_COULD_NOT_START,
  EXIT_BAD_INPUT
};

typedef struct
{
  GBytes *text; /* Of the arguments, or NULL. */
  const char *path;
} Start;

/* If the program runs already, that is where the window opens. */
static int
run (GApplication *application, const Start *start, char **argv)
{
  g_autofree char *path =
    start->path != NULL ? g_canonicalize_filename (start->path, NULL) : g_strdup ("");
  g_autoptr (GBytes) text = start->text != NULL ? g_bytes_ref (start->text) : g_bytes_new (NULL, 0);
  g_autoptr (GError) error = NULL;

  if (!g_application_register (application, NULL, &error))
    {
      g_printerr ("pipcurve: %s\n", error->message);
      return EXIT_COULD_NOT_START;
    }
  g_action_group_activate_action (
    G_ACTION_GROUP (application), "start",
    g_variant_new ("(^ay@ay)", path,
                   g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, text, TRUE)));
  return g_application_run (application, 1, argv);
}

/* The window is open by then. */
static void
on_activate (GApplication *application)
{
}

static gboolean
is_file (const char *argument)
{
  return pc_language_has_suffix (NULL, argument) || pc_language_has_suffix (&pc_anydice, argument)
         || ((g_path_is_absolute (argument) || g_str_has_prefix (argument, "./")
              || g_str_has_prefix (argument, "../"))
             && g_file_test (argument, G_FILE_TEST_IS_REGULAR));
}

/* A file by itself is opened by the window, where whoever clicked on it will see a failure. */
static void
read_arguments (char **arguments, Start *start, GError **error)
{
  g_autoptr (PcSources) sources = pc_sources_new ();
  g_autoptr (PcResolved) resolved = NULL;
  g_autoptr (GBytes) text = NULL;

  if (g_strv_length (arguments) == 1 && is_file (arguments[0]))
    start->path = arguments[0];
  if (start->path != NULL || arguments[0] == NULL)
    return;
  for (char **argument = arguments; *argument != NULL; argument++)
    if (!is_file (*argument))
      pc_sources_add_argument (sources, *argument);
    else if (!pc_sources_add_file (sources, *argument, error))
      return;
  text = pc_sources_get_bytes (sources);
  /* A program is left for the window to run. */
  resolved =
    pc_language_guess (NULL, text) == NULL ? pc_sources_resolve (sources, NULL, NULL) : NULL;
  if (resolved == NULL || pc_sources_check (sources, resolved, NULL, error))
    start->text = g_steal_pointer (&text);
}

/* Ending by way of the windows writes their drafts, and removes a half-written export. */
static gboolean
on_signal (gpointer application)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (application)) != NULL)
    {
      if (pc_exports_are_busy (pc_widget_get_session (windows->data)->exports))
        g_printerr ("pipcurve: %s\n", _ ("An export was cancelled."));
      gtk_window_destroy (windows->data);
    }
  return G_SOURCE_REMOVE;
}

/* The window outlasts its terminal, and can still ask about what no draft keeps. A second signal
 * ends at once. */
static gboolean
on_hangup (gpointer application)
{
  gboolean asks = FALSE;

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    {
      PcSession *session = pc_widget_get_session (link->data);

      asks |= !pc_document_file_flush (session->file) || pc_exports_are_busy (session->exports)
              || pc_tallies_find_unexported (session->tallies) != NULL;
    }
  if (!asks)
    return on_signal (application);
  g_action_group_activate_action (application, "quit", NULL);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = NULL;
  g_autoptr (GtkApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (GBytes) text = NULL;
  Start start = { 0 };
  g_auto (GStrv) arguments = NULL;

  pc_startup_init ();
  context = g_option_context_new (_ ("[ROLL… | FILE.dice]"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  arguments = pc_arguments_parse (context, argv, &error);
  if (arguments != NULL)
    read_arguments (arguments, &start, &error);
  text = start.text;
  if (error != NULL)
    {
      g_printerr ("pipcurve: %s\n", error->message);
      return error->domain == G_FILE_ERROR ? EXIT_COULD_NOT_START : EXIT_BAD_INPUT;
    }
  if (version)
    {
      g_print ("pipcurve %s\n", PC_VERSION);
      return EXIT_DONE;
    }
  if (!gtk_init_check ())
    {
      g_printerr ("pipcurve: %s\n",
                  _ ("There is no display to open a window on. pipcurve-cli works without one."));
      return EXIT_COULD_NOT_START;
    }

  application = pc_application_new ();
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_unix_signal_add (SIGHUP, on_hangup, application);
  g_unix_signal_add (SIGINT, on_signal, application);
  g_unix_signal_add (SIGTERM, on_signal, application);
  return run (G_APPLICATION (application), &start, argv);
}
