/* SPDX-License-Identifier: MIT */

/* Several lines in one window. */

#include "report/statistics.h"
#include "ui/driver.h"

static void
test_comparing (void)
{
  GtkWidget *window = open_window ("Axe: d12+3");

  act (window, "win.add-roll");
  assert_text (get_text (window), "Axe: d12+3\n2d12+3");
  type_line (window, 1, "<b>Sword</b>: 2d6+3");
  type (window, "from", "12");
  assert_table_has (window, "|Axe\n9.5\n33.3 %\nExactly %|<b>Sword</b>\n10\n27.8 %\nExactly %|");
  wait_for (window, "for <b>Sword</b>: 10 of 36 = 5/18");

  click (window, "One Roll Against Another");
  answer (window, "Axe wins 41.7 % (5/12)", "Close");
  close_window (window);
}

static void
test_modifiers (void)
{
  GtkWidget *window = open_window ("d6+d8");

  g_assert_false (gtk_widget_is_sensitive (find (window, "dice")));
  g_assert_cmpstr (gtk_editable_get_text (find (window, "dice")), ==, "");
  act (window, "win.add-roll");
  type (window, "dice", "4");
  gtk_drop_down_set_selected (find (window, "keep"), 3);
  gtk_spin_button_spin (find (window, "add"), GTK_SPIN_STEP_FORWARD, 1);
  assert_text (get_text (window), "d6+d8\n4d6dl1+1");
  close_window (window);
}

static void
test_ways_out (void)
{
  GtkWidget *window = open_window ("3d6");

  type_line (window, 0, "10d10>=8");
  wait_for (find_line (window, 0), "could count the dice");
  g_assert_nonnull (find_label (window, "The sum of 3 six-sided dice"));
  click (window, "10d10cs>=8");
  wait_for (window, "Mean 3 ");
  type_line (window, 0, "2d6ro<2");
  click (window, "2d6ro<=2");
  assert_text (get_text (window), "2d6ro<=2");
  close_window (window);
}

static void
test_definitions (void)
{
  GtkWidget *window = open_window ("bonus = 5 # magic\nAxe: d12+bonus\nFist: 2d2");
  PcDisplay *display = pc_widget_get_session (window)->display;
  g_autoptr (PcResult) fist = pc_result_ref (pc_display_get_lineup (display)->entries[1].result);

  gtk_spin_button_spin (find (window, "defined"), GTK_SPIN_STEP_FORWARD, 1);
  settle (window);
  assert_text (get_text (window), "bonus = 6 # magic\nAxe: d12+bonus\nFist: 2d2");
  assert_table_has (window, "Axe\n12.5\n");
  g_assert_true (pc_display_get_lineup (display)->entries[1].result == fist);

  type_line (window, 0, "bonus = 1/(d2-1)");
  wait_for (find_line (window, 1), "In the definition of “bonus”");
  g_assert_false (gtk_widget_is_visible (find (window, "numbers")));
  g_assert_true (pc_display_get_lineup (display)->entries[0].result == fist);

  pc_editor_append (pc_widget_get_session (window)->editor, "x = d4\nx*x");
  wait_for (find_line (window, 4), "x times x");
  close_window (window);
}

static void
test_labels (void)
{
  GtkWidget *window = open_window ("on(2d6+1, >=10: \"<b>\", >=7: \"%n\", \"=1+1\")");

  wait_for (window, "Most likely: %n");
  assert_table_has (window, "<b>|10|27.78|\n%n|16|44.44|\n=1+1|10|27.78|");
  pc_display_select (pc_widget_get_session (window)->display, (PcRange){ 1, 2 });
  wait_for (window, "“<b>” or “%n” · 26 of 36");
  g_assert_null (find_label (window, "Mean"));
  close_window (window);
}

static void
test_long_document (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *window;

  for (int i = 1; i <= 90; i++)
    g_string_append_printf (text, "d%d\n", i);
  window = open_window (text->str);
  wait_for (window, "The first 20 of 90 rolls");
  act (window, "win.add-roll");
  wait_for (window, "The first 20 of 91 rolls");
  close_window (window);
}

/* Sums with so many gaps are united on a worker, and so many columns come a few at a time. */
static void
test_many_long_results (void)
{
  GtkWidget *window = open_window ("d[401..412]*d400");
  PcSession *session = pc_widget_get_session (window);

  WAIT_UNTIL (!pc_results_are_working (session->results));
  g_assert_true (pc_lineup_is_slow_to_unite (pc_display_get_lineup (session->display)));
  g_assert_cmpint (pc_sums_get_range (pc_display_get_lineup (session->display)->sums).to, ==,
                   412L * 400);
  gtk_widget_activate_action (window, "win.show", "s", "sums");
  assert_table_has (window, "1d412*1d400\n41403.25\nExactly %|");
  close_window (window);
}

static void
test_answer_without_a_roll (void)
{
  GtkWidget *window = open_window ("3d6");

  type (window, "from", "18");
  wait_for (window, "1 of 216");
  act (window, "win.hide");
  wait_for (window, "No Roll to Show");
  g_assert_null (find_label (window, "1 of 216"));
  act (window, "win.hide");
  wait_for (window, "1 of 216");
  close_window (window);
}

/* GTK's software renderer paints only what is damaged, here two corners outside the plot. */
static void
test_damage_around_the_plot (void)
{
  GtkWidget *window = open_window ("30d6\n24d8"), *chart = find (window, "chart");
  int width = gtk_widget_get_width (chart), height = gtk_widget_get_height (chart);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  for (int i = 0; i < 3; i++)
    act (window, "win.zoom-in");
  settle (window);
  GTK_WIDGET_GET_CLASS (chart)->snapshot (chart, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_rectangle (cr, width - 1, height - 1, 1, 1);
  cairo_clip (cr);
  gsk_render_node_draw (node, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  close_window (window);
}

/* Returns (transfer full) the grid of statistics that is in `holder`, a line for each row. */
static char *
read_statistics (GtkWidget *holder, int n_rolls)
{
  GtkGrid *grid = GTK_GRID (gtk_widget_get_parent (find_label (holder, "Outcomes")));
  GString *text = g_string_new (NULL);

  for (int row = 0; row < PC_N_STATISTICS + 1; row++)
    for (int column = 0; column <= n_rolls; column++)
      if (gtk_grid_get_child_at (grid, column, row) != NULL)
        g_string_append_printf (
          text, "%s%s", gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (grid, column, row))),
          column < n_rolls ? "|" : "\n");
  return plain_spaces (g_string_free (text, FALSE));
}

/* The variance of 2d6 is 2 × 35/12, and that of d5 is 24/12. */
static void
test_statistics (void)
{
  GtkWidget *window = open_window ("2d6"), *popover = find (find (window, "footer"), "popover");
  g_autofree char *both = NULL;
  g_autofree char *labels = NULL;

  wait_for (window, "Mean 7 · Std. dev. ≈ 2.42 · 36 outcomes");
  gtk_menu_button_popup (find (window, "statistics"));
  wait_for (popover, "Outcomes");
  /* It follows the document while it is open. */
  pc_editor_append (pc_widget_get_session (window)->editor, "Low: d5-4");
  wait_for (popover, "Low");
  both = read_statistics (popover, 2);
  assert_contains (both, "2d6|Low\n"
                         "Mean|7|−1\n"
                         "Std. dev.|≈ 2.42|≈ 1.41\n"
                         "Variance|≈ 5.83|2\n"
                         "Median|7|−1\n"
                         "Most likely|7|−3 to 1\n"
                         "Smallest|2|−3\n"
                         "Largest|12|1\n"
                         "Percentile 1|2|−3\n"
                         "Percentile 5|3|−3\n"
                         "Percentile 25|5|−2\n"
                         "Percentile 75|9|0\n"
                         "Percentile 95|11|1\n"
                         "Percentile 99|12|1\n"
                         "Outcomes|36|5\n");
  gtk_menu_button_popdown (find (window, "statistics"));
  close_window (window);

  /* Labels have no mean. A narrow window has the statistics only in its menu. */
  window = open_window ("if(d6>2, \"Hit\", \"Miss\")");
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
  WAIT_UNTIL (gtk_widget_has_css_class (window, "narrow"));
  act (window, "win.statistics");
  WAIT_UNTIL (find_dialog (window) != NULL);
  wait_for (find_dialog (window), "Outcomes");
  labels = read_statistics (find_dialog (window), 1);
  assert_contains (labels, "\nMost likely|Hit\nOutcomes|6\n");
  g_assert_null (strstr (labels, "Mean"));
  answer (window, "Statistics", "Close");
  gtk_window_set_default_size (GTK_WINDOW (window), 1230, 750);
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/compares-rolls", test_comparing);
  g_test_add_func ("/window/modifiers-write-the-notation", test_modifiers);
  g_test_add_func ("/window/a-mistake-has-its-ways-out", test_ways_out);
  g_test_add_func ("/window/a-defined-number-is-a-spin-button", test_definitions);
  g_test_add_func ("/window/lines-up-many-long-results", test_many_long_results);
  g_test_add_func ("/window/labels-name-the-rows", test_labels);
  g_test_add_func ("/window/shows-the-first-of-many-rolls", test_long_document);
  g_test_add_func ("/window/an-answer-goes-with-its-roll", test_answer_without_a_roll);
  g_test_add_func ("/window/damage-around-the-plot-is-repainted", test_damage_around_the_plot);
  g_test_add_func ("/window/shows-the-statistics", test_statistics);
  return run_tests ();
}
