/* SPDX-License-Identifier: MIT */

/* The longest that the window keeps its user waiting for a frame, with rolls that are hard on it.
 */

#include "ui/driver.h"

static gint64 awake_since;
static gint64 longest;

/* The main thread is at work from one poll to the next. */
static int
poll_and_note (GPollFD *fds, guint n_fds, int timeout)
{
  int n_ready;

  longest = MAX (longest, g_get_monotonic_time () - awake_since);
  n_ready = g_poll (fds, n_fds, timeout);
  awake_since = g_get_monotonic_time ();
  return n_ready;
}

/* Prints the longest stall since the last time, in milliseconds. */
static void
print_stall (GtkWidget *window)
{
  WAIT_UNTIL (!pc_results_are_working (pc_widget_get_session (window)->results));
  settle (window);
  printf (" %.0f |", (double) longest / G_TIME_SPAN_MILLISECOND);
  longest = 0;
}

static void
measure (GtkWidget *window, const char *line)
{
  PcDisplay *display = pc_widget_get_session (window)->display;

  printf ("| `%s` |", line);
  longest = 0;
  type_line (window, 0, line);
  print_stall (window);
  gtk_widget_activate_action (window, "win.show", "s", "sums");
  print_stall (window);
  g_object_set (display, "view", "at-least", NULL);
  print_stall (window);
  g_object_set (display, "logarithmic", TRUE, "view", "exactly", NULL);
  print_stall (window);
  g_object_set (display, "logarithmic", FALSE, NULL);
  type_line (window, 0, "3d6");
  print_stall (window);
  printf ("\n");
}

/* Takes the text. Ten keys are typed at the end of its first row, and then in a comment there. */
static void
measure_typing (GtkWidget *window, const char *name, GString *text)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  printf ("| %s |", name);
  longest = 0;
  pc_document_file_start (pc_widget_get_session (window)->file, NULL, bytes);
  print_stall (window);
  find_line (window, 0);
  act (window, "win.edit");
  for (const char *key = "+1+2+3+4+5 # a note."; *key != '\0'; key++)
    {
      g_signal_emit_by_name (find (find (window, "editor"), "view"), "insert-at-cursor",
                             (char[]){ *key, '\0' });
      settle (window);
      if (*key == '5' || *key == '.')
        print_stall (window);
    }
  printf ("\n");
}

static GString *
repeat (const char *start, const char *format, int times)
{
  GString *text = g_string_new (start);

  for (int i = 1; i <= times; i++)
    g_string_append_printf (text, format, i);
  return text;
}

int
main (int argc, char **argv)
{
  static const char *const lines[] = {
    "[1..20]d6",
    "10000000d6",
    "[200..219]d6!",
    "[1000000..1000019]d6",
    "[10000..10019]d6",
    "[3000..3019]d6dl1",
    "[100000..100019]d6*2",
    "d[1000..1019]*d1000",
    "d6!*1000+d6!",
    "on(d20+[1..100],>=[1..100]:2d6,0)",
  };
  GtkWidget *window;

  start_window_tests (&argc, &argv);
  window = open_window ("3d6");
  awake_since = g_get_monotonic_time ();
  g_main_context_set_poll_func (NULL, poll_and_note);
  printf ("| Line | Typed | As sums | At least | Logarithmic | Replaced |\n");
  for (guint i = 0; i < (argc > 1 ? (guint) argc - 1 : G_N_ELEMENTS (lines)); i++)
    measure (window, argc > 1 ? argv[i + 1] : lines[i]);
  printf ("\n| Document | Opened | Typing | Typing a comment |\n");
  measure_typing (window, "1,000 rolls", repeat ("", "Roll: 2d6+%d\n", 1000));
  measure_typing (window, "1,000 lines that use a number", repeat ("N = 1\n", "d20+N+%d\n", 999));
  measure_typing (window, "333 sections", repeat ("d6\n", "== %d ==\nshow at least\n3d6\n", 333));
  measure_typing (window, "A roll of 20,000 characters", repeat ("d6", "+%04d", 3990));
  measure_typing (window, "A comment of 20,000 letters", repeat ("d6 # ", "abcde", 4000));
  close_window (window);
  return 0;
}
