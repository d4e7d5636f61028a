/* SPDX-License-Identifier: MIT */

/* Unsaved changes come back, however the real program has ended. It runs on a display of its own.
 */

#include "support/shell.h"
#include "ui/driver.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#define LOSE_THE_DISPLAY 0

typedef struct
{
  GSubprocess *server;
  GSubprocess *program;
  char *display;
} Run;

static void
send_keys (const Run *self, const char *title, const char *keys)
{
  g_autofree char *command = g_strdup_printf (
    "LC_ALL=C.UTF-8 DISPLAY=%s timeout 20 xdotool search --sync --onlyvisible --name '%s' windowfocus --sync sleep 0.3 %s",
    self->display, title, keys);

  assert_prints (command, "");
}

/* A test that fails must leave nothing running. */
static void
end_with_the_test (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static Run
start_program (const char *file)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *program = g_build_filename (g_getenv ("PIPCURVE_BUILD"), "pipcurve", NULL);
  g_autoptr (GDataInputStream) output = NULL;
  g_autofree char *number = NULL;
  Run self;

  g_subprocess_launcher_set_child_setup (launcher, end_with_the_test, NULL, NULL);
  self.server = g_subprocess_launcher_spawn (launcher, NULL, "Xvfb", "-displayfd", "1", "-nolisten",
                                             "tcp", "-noreset", NULL);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self.server));
  number = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  self.display = g_strconcat (":", number, NULL);
  g_subprocess_launcher_setenv (launcher, "DISPLAY", self.display, TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  self.program = g_subprocess_launcher_spawn (launcher, NULL, program, file, NULL);
  return self;
}

static void
end_program (Run self, int signal)
{
  g_subprocess_send_signal (signal != LOSE_THE_DISPLAY ? self.program : self.server,
                            signal != LOSE_THE_DISPLAY ? signal : SIGTERM);
  g_subprocess_wait (self.program, NULL, NULL);
  g_subprocess_send_signal (self.server, SIGTERM);
  g_subprocess_wait (self.server, NULL, NULL);
  g_object_unref (self.program);
  g_object_unref (self.server);
  g_free (self.display);
}

static GList *
get_windows (void)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
}

static void
start_here (const char *path)
{
  g_action_group_activate_action (
    G_ACTION_GROUP (g_application_get_default ()), "start",
    g_variant_new ("(^ay@ay)", path, g_variant_new_array (G_VARIANT_TYPE_BYTE, NULL, 0)));
  settle (get_windows ()->data);
}

/* Closes each window, and returns (transfer full) their titles and texts in order. */
static char *
close_all (void)
{
  g_autoptr (GList) found = NULL;
  GString *all = g_string_new (NULL);

  while (get_windows () != NULL)
    {
      g_autofree char *text = get_text (get_windows ()->data);

      found = g_list_insert_sorted (
        found, g_strdup_printf ("%s|%s|", gtk_window_get_title (get_windows ()->data), text),
        (GCompareFunc) strcmp);
      close_window (get_windows ()->data);
    }
  for (GList *link = found; link != NULL; link = link->next)
    {
      g_string_append (all, link->data);
      g_free (link->data);
    }
  return g_string_free (all, FALSE);
}

static void
wait_for_drafts (const char *text, const char *count)
{
  g_autofree char *command = g_strdup_printf (
    "for i in $(seq 600); do test $(grep -lsF '%s' pipcurve/*.draft | wc -l) = %s && exit; sleep 0.1; done; exit 1",
    text, count);

  assert_prints (command, "");
}

static void
test_untitled (gconstpointer signal)
{
  Run run = start_program (NULL);

  send_keys (&run, "^Pipcurve$", "key ctrl+l plus 7");
  wait_for_drafts ("3d6+7", "1");
  end_program (run, GPOINTER_TO_INT (signal));
  start_here ("");
  assert_text (close_all (), "Pipcurve|3d6+7\n|");
}

static void
test_two_windows (gconstpointer signal)
{
  g_autofree char *path = scratch_path ("axe.dice");
  Run run;

  g_assert_true (g_file_set_contents (path, "d12\r\n", -1, NULL));
  run = start_program (path);
  send_keys (&run, "axe.dice", "key ctrl+l plus 7 ctrl+shift+n");
  send_keys (&run, "^Rolls", "key ctrl+l plus 7");
  wait_for_drafts ("+7", "2");

  /* A running window keeps its draft to itself. */
  start_here ("");
  assert_text (close_all (), "Pipcurve|3d6\n|");
  end_program (run, GPOINTER_TO_INT (signal));
  start_here ("");
  assert_text (close_all (), "• Rolls – Pipcurve|3d6+7\n|• axe.dice – Pipcurve|d12+7\r\n|");
  assert_prints ("cat axe.dice; ls pipcurve | grep -c draft; true", "d12\r\n0\n");
}

static void
test_changed_meanwhile (void)
{
  g_autofree char *path = scratch_path ("bow.dice");
  GtkWidget *window;

  g_assert_true (g_file_set_contents (path, "d8\n", -1, NULL));
  start_here (path);
  window = get_windows ()->data;
  type_line (window, 0, "d8+1");
  /* As a signal does, and with no time for the draft's timer. */
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_true (g_file_set_contents (path, "d10\n", -1, NULL));

  start_here (path);
  start_here (path);
  g_assert_cmpuint (g_list_length (get_windows ()), ==, 1);
  window = get_windows ()->data;
  assert_text (get_text (window), "d8+1\n");
  wait_for (window, "has changed on disk");
  act (window, "win.save");
  answer (window, "Another program", "Overwrite");
  wait_for (window, "Saved");
  assert_prints ("cat bow.dice; ls pipcurve | grep -c draft; true", "d8+1\n0\n");
  close_window (window);
}

/* Root may write anywhere, so a file stands in the way of the folder. A limit on size fills the
 * disk. */
static void
test_no_room (gconstpointer is_full)
{
  struct rlimit usual;
  GtkWidget *window;

  assert_prints (is_full != NULL ? "rm -rf pipcurve" : "rm -rf pipcurve; touch pipcurve", "");
  window = open_window (NULL);
  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE,
             &(struct rlimit){ is_full != NULL ? 10 : usual.rlim_cur, usual.rlim_max });
  type_line (window, 0, "Axe: d12");
  answer (window, "Not Kept", "Close");
  type_line (window, 0, "Axe: d10");
  gtk_window_close (GTK_WINDOW (window));
  answer (window, "not saved", "Cancel");
  setrlimit (RLIMIT_FSIZE, &usual);
  close_window (window);
  assert_prints ("rm -rf pipcurve", "");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    int signal;
  } ends[] = { { "a-kill", SIGKILL },
               { "sigterm", SIGTERM },
               { "sighup", SIGHUP },
               { "a-lost-display", LOSE_THE_DISPLAY } };

  start_window_tests (&argc, &argv);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *name = g_strdup_printf ("/drafts/%s-%s",
                                               i % 2 == 0 ? "the-untitled-document-outlasts"
                                                          : "a-file-and-a-second-window-outlast",
                                               ends[i / 2].name);

      g_test_add_data_func (name, GINT_TO_POINTER (ends[i / 2].signal),
                            i % 2 == 0 ? test_untitled : test_two_windows);
    }
  g_test_add_func ("/drafts/a-file-that-changed-meanwhile-is-not-overwritten-unasked",
                   test_changed_meanwhile);
  g_test_add_data_func ("/drafts/a-folder-that-cannot-be-written-makes-closing-ask", NULL,
                        test_no_room);
  g_test_add_data_func ("/drafts/a-full-disk-makes-closing-ask", "", test_no_room);
  return run_tests ();
}
