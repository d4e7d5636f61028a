/* SPDX-License-Identifier: MIT */

/* Does random things to the real window. PIPCURVE_ACTIONS sets how many, and PIPCURVE_SEED which.
 */

#include "notation/resolved.h"
#include "support/random-roll.h"
#include "ui/driver.h"

#include <malloc.h>

#define DEFAULT_ACTIONS 300
#define ACTIONS_BETWEEN_CHECKS 20
/* GTK's caches of glyphs and styles go on filling for a while. */
#define MOST_GROWTH 3e6

#define PICK(random, choices) (choices)[g_rand_int_range (random, 0, G_N_ELEMENTS (choices))]

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes (void);
#endif

static guint
get_current (GtkWidget *window)
{
  return pc_editor_get_line (pc_widget_get_session (window)->editor)->row;
}

static void
change_roll (GtkWidget *window, GRand *random)
{
  static const char *const numbers[] = { "0",  "1",   "2",    "3",      "5",   "12", "13",
                                         "30", "300", "2000", "100000", "abc", "",   "-1" };
  static const char *const rolls[] = { "[1..4]d6",         "[1..30]d4",    "A: 2d6+3",
                                       "10d10>=8",         "20d6!",        "25d6!!dl1",
                                       "20000d6*2",        "50000d6cs>=5", "30000d{1,2,4}",
                                       "d[401..408]*d400", "d100*d100",    "1000d6kh500",
                                       "d6/(d2-1)",        "((",           "9223372036854775807",
                                       "d6*1000000000" };
  g_autofree char *roll = make_random_roll (random, g_rand_boolean (random));

  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      type (window, "dice", PICK (random, numbers));
      break;
    case 1:
      type (window, "faces", numbers[g_rand_int_range (random, 0, 8)]);
      break;
    case 2:
      type_line (window, get_current (window), PICK (random, rolls));
      break;
    case 3:
      gtk_spin_button_spin (find (window, "dice"), g_rand_int_range (random, 0, 2), 1);
      break;
    case 4:
      pick_method (window,
                   pc_methods[g_rand_boolean (random) ? 0 : g_rand_int_range (random, 0, 7)]);
      break;
    default:
      type_line (window, get_current (window), roll);
    }
}

static void
change_list (GtkWidget *window, GRand *random)
{
  static const char *const actions[] = { "win.add-roll",  "win.add-roll", "win.undo",
                                         "win.undo",      "win.redo",     "win.hide",
                                         "win.keep-view", "win.find",     "win.replace" };
  GtkWidget *view = find (find (window, "editor"), "view");
  int n_rows = gtk_text_buffer_get_line_count (get_buffer (window));

  find_line (window, g_rand_int_range (random, 0, n_rows));
  gtk_widget_grab_focus (view);
  if (n_rows > 20 || g_rand_int_range (random, 0, 5) == 0)
    {
      g_signal_emit_by_name (view, "delete-from-cursor", GTK_DELETE_PARAGRAPHS, 1);
      g_signal_emit_by_name (view, "backspace");
    }
  else if (g_rand_int_range (random, 0, 6) == 0)
    g_signal_emit_by_name (view, "move-lines", g_rand_boolean (random));
  else if (g_rand_int_range (random, 0, 9) == 0)
    g_signal_emit_by_name (view, "insert-at-cursor", "\n== More ==\nd8");
  else
    gtk_widget_activate_action (window, PICK (random, actions), NULL);
}

/* Takes one of the buttons of any dialog, and closes any other window. */
static void
tidy_up (GtkWidget *window, GRand *random)
{
  static const char *const responses[] = { "cancel",    "export", "replace",
                                           "overwrite", "reload", "selection" };
  g_autoptr (GList) windows =
    g_list_copy (gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window))));

  for (GtkWidget *dialog; (dialog = find_dialog (window)) != NULL;
       gtk_window_close (GTK_WINDOW (dialog)))
    {
      const char *response = PICK (random, responses);

      if (adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (dialog), response))
        adw_message_dialog_set_close_response (ADW_MESSAGE_DIALOG (dialog), response);
    }
  for (GList *other = windows; other != NULL; other = other->next)
    if (other->data != window)
      {
        type_line (other->data, 0, "Other: 4d6dl1");
        gtk_window_destroy (other->data);
      }
}

static void
explore (GtkWidget *window, GRand *random)
{
  static const char *const actions[] = { "win.zoom-in",     "win.zoom-out", "win.zoom-reset",
                                         "win.logarithmic", "win.normal",   "win.escape",
                                         "win.escape" };
  static const char *const views[] = { "exactly", "at-least", "at-most" };
  static const char *const bounds[] = { "", "3", "10", "-5", "x", "9223372036854775807" };
  static const char *const sheets[] = { "table", "figures", "cells", "PcTrendView" };
  static const guint keys[] = { GDK_KEY_Left,      GDK_KEY_Right, GDK_KEY_Up,  GDK_KEY_Down,
                                GDK_KEY_Page_Down, GDK_KEY_Home,  GDK_KEY_End, GDK_KEY_Return };
  guint key = PICK (random, keys);

  switch (g_rand_int_range (random, 0, 9))
    {
    case 0:
      gtk_widget_activate_action (window, "win.view", "s", PICK (random, views));
      break;
    case 1:
      type (window, g_rand_boolean (random) ? "from" : "to", PICK (random, bounds));
      break;
    case 2:
      try_key (find (window, "chart"), key, g_rand_boolean (random) ? GDK_SHIFT_MASK : 0);
      break;
    case 3:
      gtk_window_set_default_size (GTK_WINDOW (window), g_rand_int_range (random, 360, 1280),
                                   g_rand_int_range (random, 300, 900));
      break;
    case 4:
      gtk_range_set_value (find (find (window, "stepper"), "GtkScale"),
                           g_rand_int_range (random, 0, 30));
      break;
    case 5:
      for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
        if (gtk_widget_get_mapped (find (window, sheets[i])))
          try_key (find (window, sheets[i]), key, 0);
      break;
    default:
      gtk_widget_activate_action (window, PICK (random, actions), NULL);
    }
}

static void
learn (GtkWidget *window, GRand *random)
{
  static const guint32 throws[] = { 1, 100, 10000, 1000000 };

  switch (g_rand_int_range (random, 0, 7))
    {
    case 0:
    case 1:
      gtk_widget_activate_action (window, "win.page", "s",
                                  g_rand_boolean (random) ? "learn" : "explore");
      break;
    case 2:
      gtk_toggle_button_set_active (find (window, "play"), g_rand_boolean (random));
      break;
    case 3:
      gtk_widget_activate_action (find (window, "throws"), "throws.add", "u",
                                  PICK (random, throws));
      break;
    case 4:
      gtk_range_set_value (find (find (window, "watch"), "GtkScale"),
                           g_rand_int_range (random, 0, 260));
      break;
    default:
      pc_course_open (pc_widget_get_session (window)->course,
                      g_rand_int_range (random, 0, PC_N_TOPICS));
      g_signal_emit_by_name (find (window, "step"), "clicked");
    }
}

static void export(GtkWidget *window, GRand *random)
{
  static const char *const actions[][3] = {
    { "win.export-table", NULL, "a.csv" },
    { "win.save-chart", ".png", "a.png" },
    { "win.save-chart", ".svg", "a.svg" },
    { "win.save-chart", ".pdf", "missing/a.pdf" },
    { "win.save-as", NULL, "b" },
    { "win.new", NULL, "" },
    { "win.save", NULL, "a.dice" },
    { "win.open", NULL, "a.dice" },
    { "win.copy-rows", NULL, "" },
    { "win.copy-chart", NULL, "" },
    { "win.copy-table", "html", "" },
    { "win.export-shown", NULL, "b.csv" },
    { "win.show", "trend", "" },
    { "win.show", "grid", "" },
    { "win.show", "sums", "" },
    { "win.measure", "chance", "" },
  };
  const char *const *action = PICK (random, actions);
  g_autofree char *path = scratch_path (action[2]);

  gtk_widget_activate_action (window, action[0], action[1] != NULL ? "s" : NULL, action[1]);
  pc_worker_wait_for_all (0.05);
  if (is_asking_for_file (window))
    save_as (window, *action[2] != 0 ? path : "/missing/a");
}

/* Lets quick work finish, and cancels the rest as a user would. */
static void
calm_down (GtkWidget *window)
{
  gtk_toggle_button_set_active (find (window, "play"), FALSE);
  while (!pc_worker_wait_for_all (0.3))
    gtk_widget_activate_action (window, "win.escape", NULL);
  settle (window);
}

/* Returns (transfer full) the result for one of the rolls of a line, which has one sweep at most.
 */
static PcResult *
calculate_step (const char *text, guint step)
{
  g_autoptr (PcDocument) document = pc_document_new_from_text (text);
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);
  g_autoptr (PcJob) job = pc_job_new ();
  GPtrArray *rolls = resolved->lines[0].rolls;

  return pc_engine_calculate (&(PcRequest){ pc_rolls_get (rolls, rolls->len > 1 ? step : 0)->roll,
                                            &pc_method_automatic, .effort = PC_EFFORT_CHANCES },
                              job, NULL);
}

/* Returns whether there was a finished result to check. Of a sweep, the roll in focus is that at
 * the slider, or without a slider the first. */
static gboolean
check_result (GtkWidget *window)
{
  PcSession *session = pc_widget_get_session (window);
  const PcTypedLine *line = pc_editor_get_line (session->editor);
  const PcLineState *state = pc_results_get_line (session->results, line->id);
  GtkWidget *stepper = find (window, "stepper");
  const PcLineup *lineup;
  g_autoptr (PcResult) fresh = NULL;
  guint step = 0;

  g_assert_false (pc_results_are_working (session->results));
  gtk_widget_activate_action (window, "win.show", "s", "sums");
  settle (window);
  lineup = pc_display_get_lineup (session->display);
  if (line->hidden || state == NULL || state->calculation == NULL
      || pc_line_state_get_problem (state) != NULL || lineup->n_left_out > 0)
    return FALSE;
  if (gtk_widget_is_visible (stepper))
    step = (guint) gtk_range_get_value (find (stepper, "GtkScale"));
  fresh = calculate_step (line->text, step);
  if (!mpq_equal (fresh->distribution->mean,
                  pc_lineup_get_distribution (lineup, lineup->focus)->mean))
    g_error ("%s at step %u shows the mean of %s", line->text, step,
             lineup->entries[lineup->focus].label);
  return TRUE;
}

/* What is allocated with nothing on show but 3d6, in a chart of the same size. */
static double
measure_memory (GtkWidget *window, GRand *random)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("3d6", 3);

  /* A file that was still being read has opened a window by now. */
  calm_down (window);
  tidy_up (window, random);
  pc_document_file_start (pc_widget_get_session (window)->file, NULL, bytes);
  gtk_widget_activate_action (window, "win.page", "s", "explore");
  gtk_window_set_default_size (GTK_WINDOW (window), 900, 600);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "");
  calm_down (window);
#ifdef __SANITIZE_ADDRESS__
  return (double) __sanitizer_get_current_allocated_bytes ();
#else
  return (double) (mallinfo2 ().uordblks + mallinfo2 ().hblkhd);
#endif
}

static guint
read_number (const char *name, guint otherwise)
{
  return g_getenv (name) != NULL ? g_ascii_strtoull (g_getenv (name), NULL, 10) : otherwise;
}

static void
test_stress (void)
{
  static void (*const kinds[]) (
    GtkWidget *, GRand *) = { change_roll, change_roll, change_roll, change_list, change_list,
                              explore,     explore,     learn,       learn,       export };
  g_autoptr (GRand) random = g_rand_new_with_seed (read_number ("PIPCURVE_SEED", 6));
  guint n_actions = read_number ("PIPCURVE_ACTIONS", DEFAULT_ACTIONS), n_checked = 0;
  GtkWidget *window = open_window ("3d6");
  double early = 0, late;

  for (guint i = 1; i <= n_actions; i++)
    {
      PICK (random, kinds) (window, random);
      for (int turns = g_rand_int_range (random, 0, 12); turns > 0; turns--)
        turn_main_loop ();
      tidy_up (window, random);
      if (i % ACTIONS_BETWEEN_CHECKS == 0)
        {
          calm_down (window);
          n_checked += check_result (window);
        }
      if (i == n_actions / 2)
        early = measure_memory (window, random);
    }
  late = measure_memory (window, random);
  g_test_message ("%u results checked; %.1f MB allocated halfway, %.1f MB at the end", n_checked,
                  early / 1e6, late / 1e6);
  g_assert_cmpuint (n_checked, >, 0);
  /* A short run is over before the caches are full. */
  if (n_actions > 10 * DEFAULT_ACTIONS)
    g_assert_cmpfloat (late - early, <, MOST_GROWTH);

  pick_method (window, &pc_method_enumeration);
  type_line (window, get_current (window), "13d6");
  wait_for (window, "Calculating");
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/survives-random-use", test_stress);
  return run_tests ();
}
