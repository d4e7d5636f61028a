/* SPDX-License-Identifier: MIT */

#include "learn/mistake.h"
#include "support/shell.h"
#include "ui/driver.h"

static GtkWidget *
open_learn (const char *notation, PcTopic topic)
{
  GtkWidget *window = open_window (notation);

  open_lesson (window, topic);
  return window;
}

static void
test_watch (void)
{
  GtkWidget *window = open_learn ("3d6", PC_TOPIC_RECURSION);
  g_autofree char *program = NULL;

  wait_for (window, "Step 0 of 590");
  click (window, "Step");
  press (window, GDK_KEY_Right, 0);
  press (window, GDK_KEY_Page_Down, 0);
  wait_for (window, "Step 3 of");
  click (window, "Back");
  wait_for (window, "Step 2 of");
  click (window, "Step Over");
  wait_for (window, "Ways to make 2 with 2 dice = 1");
  press (window, GDK_KEY_End, 0);
  wait_for (window, "385 of the 508");
  click (window, "Copy Program");
  program = read_clipboard (window);
  assert_contains (program, "int main(void)");
  gtk_drop_down_set_selected (find (window, "language"), 2);
  click (window, "Copy Program");
  g_free (program);
  program = read_clipboard (window);
  assert_contains (program, "def ways(");

  gtk_drop_down_set_selected (find (window, "speed"), 3);
  press (window, GDK_KEY_space, 0);
  wait_for (window, "Pause");
  type (window, "dice", "2");
  wait_for (window, "It takes this many dice");
  type (window, "dice", "9");
  wait_for (window, "Recursion: 4 six-sided dice");
  assert_text (get_text (window), "9d6");
  click (window, "Play");
  close_window (window);
}

static void
test_mistake (void)
{
  GtkWidget *window = open_learn ("4d6", PC_TOPIC_TWO_ROW);
  g_autofree char *path = scratch_path ("lesson.csv");

  gtk_switch_set_active (find (window, "mistake"), TRUE);
  WAIT_UNTIL (
    pc_mistake_is_in (pc_course_get_lesson (pc_widget_get_session (window)->course)->trace));
  press (window, GDK_KEY_End, 0);
  act (window, "win.export-table");
  save_as (window, path);
  wait_for (window, "Saved");
  /* The cells for the sums 1 and 2 still hold 1 each, from the first die. */
  assert_prints ("head -n 2 lesson.csv", "Sum,Ways\n4,3\n");
  close_window (window);
}

static void
test_check (void)
{
  GtkWidget *window = open_learn ("2d2", PC_TOPIC_CHECK);

  wait_for (window, "should print these rows");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "2 1\n3 2\n4 1\n");
  click (window, "Paste");
  wait_for (window, "Right: every row");
  type (window, "faces", "3");
  wait_for (window, "Wrong: line 3");
  click (window, "Clear");
  wait_for (window, "should print these rows");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "1 2 3 2 1");
  click (window, "Paste");
  click (window, "20 dice");
  assert_text (get_text (window), "20d3");
  wait_for (window, "should print these rows");
  close_window (window);
}

static void
test_long_verdict (void)
{
  GtkWidget *window = open_learn ("100d6", PC_TOPIC_CHECK);
  g_autofree char *path = scratch_path ("verdict.png");

  wait_for (window, "should print these rows");
  gtk_widget_activate_action (window, "win.save-chart", "s", ".png");
  save_as (window, path);
  wait_for (window, "Saved");
  close_window (window);
}

static gboolean
is_at_the_top (GtkTextView *view)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  return gtk_adjustment_get_value (scroll) < gtk_adjustment_get_page_size (scroll) / 2;
}

static void
test_typing (void)
{
  GtkWidget *window = open_learn ("1d200", PC_TOPIC_CHECK);
  GtkTextView *view = find (find (window, "check"), "text");
  g_autoptr (GString) output = g_string_new (NULL);
  GtkTextIter start;

  for (int sum = 1; sum <= 200; sum++)
    g_string_append_printf (output, "%d %d\n", sum, sum == 150 ? 2 : 1);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), output->str);
  click (window, "Paste");
  wait_for (window, "Wrong: line 150");
  WAIT_UNTIL (!is_at_the_top (view));
  settle (window);

  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &start);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), 0);
  gtk_text_buffer_insert (gtk_text_view_get_buffer (view), &start, "Sum, ways\n", -1);
  wait_for (window, "Wrong: line 151");
  settle (window);
  g_assert_true (is_at_the_top (view));
  close_window (window);
}

static void
test_race (void)
{
  GtkWidget *window = open_learn ("30d6", PC_TOPIC_RACE);
  g_autofree char *csv = scratch_path ("race.csv");
  graphene_rect_t progress;

  wait_for (window, "years (estimate)");
  g_assert_null (find_label (window, "Yes"));
  click (window, "Start Race");
  wait_for (window, "Yes");
  WAIT_UNTIL (gtk_widget_get_height (find (window, "progress")) > 0);
  g_assert_true (gtk_widget_compute_bounds (find (window, "progress"),
                                            find (find (window, "race"), "grid"), &progress));
  g_assert_cmpfloat (progress.origin.y, >=,
                     gtk_widget_get_height (find (find (window, "race"), "grid")));
  open_lesson (window, PC_TOPIC_THROWS);
  open_lesson (window, PC_TOPIC_RACE);
  wait_for (window, "The race was cancelled");

  act (window, "win.export-table");
  save_as (window, csv);
  wait_for (window, "Saved");
  assert_prints ("grep -c '^enumeration,1,6,.*,yes$' race.csv", "1\n");
  click (window, "Start Race");
  wait_for (window, "Racing");
  close_window (window);
}

static void
test_throw (void)
{
  GtkWidget *window = open_learn ("Stats: 4d6", PC_TOPIC_THROW);
  GtkWidget *tally;

  wait_for (window, "100 simulated throws of Stats");
  click (window, "+1000000");
  click (window, "Throw");
  wait_for (window, "1000101 simulated throws");
  tally = gtk_grid_get_child_at (find (find (window, "tallies"), "grid"), 1, 1);
  gtk_editable_set_text (GTK_EDITABLE (tally), "12");
  wait_for (window, "12 real throws of Stats, and 1000101 simulated");
  type (window, "dice", "5");
  wait_for (window, "100 simulated throws");
  type (window, "dice", "4");
  wait_for (window, "12 real throws of Stats, and 0 simulated");
  gtk_editable_set_text (GTK_EDITABLE (tally), "-1");
  wait_for (window, "A tally is a whole number");
  type (window, "seed", "-1");
  wait_for (window, "A seed is a whole number");

  type (window, "dice", "3000");
  wait_for (window, "No throws of Stats");
  click (window, "+10000");
  wait_for (window, "Throwing");
  type (window, "dice", "400");
  wait_for (window, "100 simulated throws of Stats");
  close_window (window);
}

static void
test_tallies (void)
{
  GtkWidget *window = open_learn ("2d2", PC_TOPIC_THROW);
  GtkGrid *grid = find (find (window, "tallies"), "grid");
  g_autofree char *path = scratch_path ("tallies.csv");

  wait_for (window, "100 simulated throws");
  gtk_widget_grab_focus (gtk_grid_get_child_at (grid, 1, 1));
  for (const char *const *text = (const char *const[]){ "11", "8", "6", NULL }; *text != NULL;
       text++)
    {
      g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "insert-at-cursor", *text);
      g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "activate");
    }
  press (window, GDK_KEY_space, 0);
  wait_for (window, "25 real throws of 2d2, and 101 simulated");
  click (window, "Start Over");
  wait_for (window, "No throws");
  act (window, "win.undo");
  wait_for (window, "25 real throws of 2d2, and 101 simulated");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "1\n2\n");
  g_signal_emit_by_name (
    gtk_editable_get_delegate (GTK_EDITABLE (gtk_grid_get_child_at (grid, 1, 2))),
    "paste-clipboard");
  wait_for (window, "14 real throws");

  type (window, "dice", "3");
  wait_for (window, "throws of 3d2");
  gtk_window_close (GTK_WINDOW (window));
  answer (window, "Your tallies of 2d2", "Export");
  save_as (window, path);
  wait_for (window, "Saved");
  assert_prints ("cat tallies.csv", "Sum,Yours,Expected of 14\n2,11,3.5\n3,1,7.0\n4,2,3.5\n");
  g_assert_null (pc_tallies_find_unexported (pc_widget_get_session (window)->tallies));
  close_window (window);
}

static void
test_presenting (void)
{
  GtkWidget *window = open_learn ("3d6", PC_TOPIC_TWO_ROW);
  g_autofree char *path = scratch_path ("worksheet.pdf");

  g_assert_false (gtk_widget_get_mapped (find (window, "rolls")));
  act (window, "win.fullscreen");
  WAIT_UNTIL (!gtk_widget_get_mapped (find (window, "topics")));
  g_assert_false (gtk_widget_get_mapped (find (window, "header")));
  act (window, "win.save-worksheet");
  save_as (window, path);
  wait_for (window, "Saved");
  assert_prints ("pdfinfo worksheet.pdf | grep -c 'Pages: *2$\\|A4'", "2\n");
  act (window, "win.escape");
  WAIT_UNTIL (gtk_widget_get_mapped (find (window, "topics")));
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/steps-through-a-method", test_watch);
  g_test_add_func ("/window/a-late-start-spoils-the-exported-counts", test_mistake);
  g_test_add_func ("/window/checks-pasted-output", test_check);
  g_test_add_func ("/window/saves-a-verdict-too-long-for-its-picture", test_long_verdict);
  g_test_add_func ("/window/typed-output-does-not-scroll-away", test_typing);
  g_test_add_func ("/window/races-the-methods", test_race);
  g_test_add_func ("/window/throws-the-dice", test_throw);
  g_test_add_func ("/window/tallies-are-typed-pasted-undone-and-exported", test_tallies);
  g_test_add_func ("/window/presents-a-lesson-and-saves-its-worksheet", test_presenting);
  return run_tests ();
}
