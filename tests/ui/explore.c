/* SPDX-License-Identifier: MIT */

#include "support/shell.h"
#include "ui/driver.h"

static void
test_main_job (void)
{
  GtkWidget *window = open_window ("3d6");
  g_autofree char *csv = scratch_path ("four.csv");
  g_autofree char *png = scratch_path ("four.png");
  g_autoptr (GdkTexture) picture = NULL;

  assert_table_has (window,
                    "Sum\n|Ways\n|Exactly\n%|At least\n%|At most\n%|\n3|1|0.46|100.00|0.46|\n");
  gtk_spin_button_spin (find (window, "dice"), GTK_SPIN_STEP_FORWARD, 1);
  pick_method (window, &pc_method_two_row);
  wait_for (window, "Two-row DP, ");
  assert_table_has (window, "\n14|146|11.27|55.63|55.63|\n");

  gtk_widget_activate_action (window, "win.export-table", NULL);
  save_as (window, csv);
  wait_for (window, "Saved “four.csv”");
  assert_prints ("pipcurve-cli 4 --csv - | cmp - four.csv && grep -c ^14,146,1296, four.csv",
                 "1\n");

  gtk_widget_activate_action (window, "win.save-chart", "s", ".png");
  save_as (window, png);
  wait_for (window, "Saved “four.png”");
  picture = gdk_texture_new_from_filename (png, NULL);
  g_assert_cmpint (gdk_texture_get_width (picture), ==, 1600);
  g_assert_cmpint (gdk_texture_get_height (picture), ==, 900);
  close_window (window);
}

static void
test_bad_input (void)
{
  static const char *const cases[][3] = {
    { "dice", "-3", "cannot be negative" },
    { "dice", "abc", "not a number" },
    { "dice", "2.5", "not a whole number" },
    { "dice", "", "missing" },
    { "dice", "123456789012345678901234567890", "too large" },
    { "dice", "1000000000", "too many" },
    { "faces", "0", "at least one face" },
  };
  GtkWidget *window = open_window ("3d6");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      type (window, cases[i][0], cases[i][1]);
      wait_for (window, cases[i][2]);
      g_assert_cmpstr (gtk_editable_get_text (find (window, cases[i][0])), ==, cases[i][1]);
      assert_table_has (window, "\n10|27|");
    }
  type (window, "faces", "６");
  type (window, "dice", "1 000");
  wait_for (window, "Mean 3500");
  assert_text (get_text (window), "1000d6");
  close_window (window);
}

static void
test_refusal_and_cancel (void)
{
  GtkWidget *window = open_window ("3d6");

  pick_method (window, &pc_method_enumeration);
  type (window, "dice", "30");
  click (window, "Use Two-row DP");
  wait_for (window, "Mean 105");

  type (window, "dice", "13");
  pick_method (window, &pc_method_enumeration);
  click (window, "Cancel");
  click (window, "Try Again");
  wait_for (window, "Calculating");
  close_window (window);
}

static void
test_spinning (void)
{
  GtkWidget *window = open_window ("900d6");

  for (int i = 0; i < 100; i++)
    {
      gtk_spin_button_spin (find (window, "dice"), GTK_SPIN_STEP_FORWARD, 1);
      turn_main_loop ();
    }
  settle (window);
  g_assert_nonnull (find_label (window, "Mean 3500"));
  press (find (window, "table"), GDK_KEY_End, 0);
  assert_table_has (window, "\n6000|1|7.06×10⁻⁷⁷⁷|7.06×10⁻⁷⁷⁷|100.00|\n");
  close_window (window);
}

static void
test_selection (void)
{
  GtkWidget *window = open_window ("3d6");
  g_autofree char *rows = NULL;

  g_assert_nonnull (find_label (window, "or drag over the bars"));
  for (int i = 0; i < 2; i++)
    press (find (window, "chart"), GDK_KEY_Right, GDK_SHIFT_MASK);
  wait_for (window, "79 of 216");
  gtk_test_accessible_assert_state (gtk_widget_get_parent (find_cell (window, "62.50")),
                                    GTK_ACCESSIBLE_STATE_SELECTED, TRUE);
  gtk_test_accessible_assert_state (gtk_widget_get_parent (find_cell (window, "13")),
                                    GTK_ACCESSIBLE_STATE_SELECTED, FALSE);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "show-help-overlay"));
  g_assert_cmpstr (gtk_editable_get_text (find (window, "to")), ==, "12");

  type (window, "from", "17");
  wait_for (window, "above the second");
  type (window, "to", "");
  wait_for (window, "4 of 216 = 1/54");
  g_assert_null (find_label (window, "above the second"));

  gtk_widget_activate_action (window, "win.copy-rows", NULL);
  wait_for (window, "Copied");
  rows = read_clipboard (window);
  g_assert_cmpstr (
    rows, ==,
    "Sum\tWays\tExactly %\tAt least %\tAt most %\n17\t3\t1.39\t1.85\t99.54\n18\t1\t0.46\t0.46\t100.00\n");

  gtk_menu_button_popup (find (window, "exact"));
  click (find (window, "fraction"), "Copy");
  assert_text (read_clipboard (window), "1/54");
  act (window, "win.escape");
  wait_for (window, "or drag over the bars");
  close_window (window);
}

static void
test_huge (void)
{
  GtkWidget *window = open_window ("10000000d6");

  wait_for (window, "probabilities only");
  press (find (window, "table"), GDK_KEY_End, 0);
  assert_table_has (window, "\n60000000|3.13×10⁻⁷⁷⁸¹⁵¹¹|3.13×10⁻⁷⁷⁸¹⁵¹¹|100.000|\n");

  type (window, "dice", "100000");
  wait_for (window, "counts of 100000d6");
  type (window, "from", "350000");
  click (window, "Count Exactly");
  wait_for (window, "77815 digits");
  close_window (window);
}

static void
test_remembered (void)
{
  GtkWidget *window = open_window ("3d6");

  gtk_widget_activate_action (window, "win.view", "s", "at-most");
  close_window (window);
  window = open_window ("3d6");
  g_assert_true (gtk_toggle_button_get_active (
    GTK_TOGGLE_BUTTON (gtk_widget_get_parent (find_label (find (window, "explore"), "At most")))));
  gtk_widget_activate_action (window, "win.view", "s", "exactly");
  close_window (window);
}

/* A screen reader says what takes the focus, and nothing else. */
static void
test_rows_are_said (void)
{
  static const guint keys[] = { GDK_KEY_Page_Down, GDK_KEY_Page_Down, GDK_KEY_End, GDK_KEY_Home };
  GtkWidget *window = open_window ("100d6");

  for (int in_chart = 0; in_chart < 2; in_chart++)
    for (guint i = 0; i < 60; i++)
      {
        GtkWidget *before = gtk_root_get_focus (GTK_ROOT (window));

        press (find (window, in_chart ? "chart" : "table"),
               i < G_N_ELEMENTS (keys) ? keys[i]
               : in_chart              ? GDK_KEY_Right
                                       : GDK_KEY_Down,
               0);
        g_assert_true (gtk_root_get_focus (GTK_ROOT (window)) != before);
        g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)),
                                               find (window, in_chart ? "chart" : "table")));
      }
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/calculates-and-exports", test_main_job);
  g_test_add_func ("/window/bad-input-keeps-the-last-result", test_bad_input);
  g_test_add_func ("/window/refuses-cancels-and-closes-in-mid-job", test_refusal_and_cancel);
  g_test_add_func ("/window/spinning-ends-on-the-right-result", test_spinning);
  g_test_add_func ("/window/chart-table-and-question-share-a-selection", test_selection);
  g_test_add_func ("/window/remembers-the-view", test_remembered);
  g_test_add_func ("/window/ten-million-dice-reach-their-last-row", test_huge);
  g_test_add_func ("/window/each-row-takes-the-focus-anew", test_rows_are_said);

  return run_tests ();
}
