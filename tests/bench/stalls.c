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
  close_window (window);
  return 0;
}
