/* SPDX-License-Identifier: MIT */

#include "model/examples.h"
#include "ui/driver.h"
#include "ui/examples.h"

static void
assert_copies (GtkWidget *window, const char *action, const char *format, const char *expected)
{
  gtk_widget_activate_action (window, action, format != NULL ? "s" : NULL, format);
  settle (window);
  assert_text (read_clipboard (window), expected);
}

static void
test_trend (void)
{
  GtkWidget *window = open_window ("n = [1..3]\nSix: nd6\nFour: nd4");

  wait_for (window, "Mean by n");
  assert_copies (window, "win.copy-table", "tsv",
                 "n\t1\t2\t3\nSix\t3.50\t7.00\t10.50\nFour\t2.50\t5.00\t7.50\n");
  type (window, "from", "12");
  wait_for (window, "Chance (Sum at least 12) by n");
  g_object_set (pc_widget_get_session (window)->display, "unit", "fraction", NULL);
  assert_copies (window, "win.copy-table", "tsv",
                 "n\t1\t2\t3\nSix\t\t0.0278\t0.3750\nFour\t\t\t0.0156\n");
  g_object_set (pc_widget_get_session (window)->display, "unit", "percent", NULL);
  gtk_widget_activate_action (window, "win.measure", "s", "median");
  wait_for (window, "Median by n");
  settle (window);

  /* The first key only says where the cursor is. */
  press (find (window, "figures"), GDK_KEY_Down, 0);
  press (find (window, "figures"), GDK_KEY_Down, 0);
  assert_copies (window, "win.copy-rows", NULL, "n\t1\t2\t3\nFour\t2.5\t5.0\t7.5\n");
  press (find (window, "figures"), GDK_KEY_End, 0);
  press (find (window, "figures"), GDK_KEY_Return, 0);
  wait_for (window, "Four, n 3");
  click (window, "Back to the Trend");
  wait_for (window, "Median by n");

  type_line (window, 2, "[4..6]d4");
  settle (window);
  click (window, "Trend");
  wait_for (window, "share no trend");
  close_window (window);
}

static void
test_grid (void)
{
  GtkWidget *window = open_window ("2d2");
  g_autofree char *path = scratch_path ("shown.csv");

  click (window, "Compare 1 to 2 Dice");
  assert_text (get_text (window), "[1..2]d2");
  wait_for (window, "2 rolls compared");
  click (window, "Grid");
  wait_for (window, "Sums by number of dice");
  assert_copies (
    window, "win.copy-table", "markdown",
    "| Dice / Sum (%) | 1 | 2 | 3 | 4 |\n|:---|---:|---:|---:|---:|\n| 1 | 50.00 | 50.00 |  |  |\n| 2 |  | 25.00 | 50.00 | 25.00 |\n");
  act (window, "win.export-shown");
  save_as (window, path);
  wait_for (window, "Saved");
  assert_text (read_file (path), "Dice / Sum (%),1,2,3,4\n1,50.00,50.00,,\n2,,25.00,50.00,25.00\n");

  close_window (window);
}

/* Of the throws of 40d6, 0.9 % make at most 114, and 1.1 % at most 115. */
static void
test_grid_of_many_dice (void)
{
  GtkWidget *window = open_window ("[40..42]d6");

  click (window, "Grid");
  wait_for (window, "Sums by number of dice");
  assert_table_has (window, "Dice|115|116|");
  close_window (window);
}

static void
test_cell (void)
{
  GtkWidget *window = open_window ("[1..10]d6cs>=5");

  gtk_widget_activate_action (window, "win.view", "s", "at-least");
  type (window, "from", "2");
  type (window, "to", "3");
  settle (window);
  for (guint i = 0; i < 4; i++)
    press (find (window, "cells"), GDK_KEY_Down, 0);
  press (find (window, "cells"), GDK_KEY_End, 0);
  press (find (window, "cells"), GDK_KEY_Return, 0);
  /* Three or four of four dice: (4 × 2 + 1) / 81. */
  wait_for (window, "144 of 1");
  act (window, "win.escape");
  wait_for (window, "Successes by number of dice");
  settle (window);
  g_assert_cmpuint (pc_sheets_get (pc_widget_get_session (window)->sheets)->n_columns, ==, 2);
  close_window (window);
}

static void
choose_item (GtkWidget *window, GtkWidget *menu, const char *text)
{
  settle (window);
  gtk_widget_activate (
    gtk_widget_get_ancestor (find_label (menu, text), g_type_from_name ("GtkModelButton")));
}

static void
test_keys_after_submenu (void)
{
  GtkWidget *window = open_window ("3d6"), *focus;
  GtkMenuButton *button =
    GTK_MENU_BUTTON (gtk_widget_get_ancestor (find_label (window, "Export"), GTK_TYPE_MENU_BUTTON));
  GtkWidget *menu = GTK_WIDGET (gtk_menu_button_get_popover (button));

  gtk_menu_button_popup (button);
  choose_item (window, menu, "Copy Table");
  choose_item (window, menu, "As Markdown");
  wait_for (window, "Copied");
  focus = gtk_window_get_focus (GTK_WINDOW (window));
  g_assert_true (focus == NULL || gtk_widget_get_mapped (focus));
  close_window (window);
}

static void
test_gap (void)
{
  GtkWidget *window = open_window ("12/(d1*[-2..3])");
  const PcSheet *sheet;

  wait_for (window, "Mean by value");
  sheet = pc_sheets_get (pc_widget_get_session (window)->sheets);
  assert_text (pc_sheet_format (sheet, 0, 2), "×");
  assert_text (pc_sheet_format (sheet, 0, 3), "12.00");
  wait_for (find_line (window, 0), "divisor");
  close_window (window);
}

static void
test_stepping (void)
{
  GtkWidget *window = open_window ("AC = [1..15]\nA: d20>=AC\nB: d12>=AC");

  click (window, "Sums");
  wait_for (window, "30 rolls are too many");
  gtk_range_set_value (find (find (window, "stepper"), "GtkScale"), 10);
  wait_for (window, "A, AC 11 · B, AC 11");
  close_window (window);
}

static void
test_chart_options (void)
{
  GtkWidget *window = open_window ("[1..10]d6cs>=5");
  g_autofree char *path = scratch_path ("dark.png");
  GtkWidget *dialog;
  cairo_surface_t *picture;

  act (window, "win.chart-options");
  WAIT_UNTIL ((dialog = find_dialog (window)) != NULL);
  g_assert_cmpstr (gtk_editable_get_text (find (dialog, "AdwEntryRow")), ==,
                   "Successes by number of dice");
  gtk_editable_set_text (find (dialog, "AdwEntryRow"), "Fives and sixes");
  gtk_spin_button_set_value (find (dialog, "width"), 700);
  gtk_switch_set_active (find (dialog, "dark"), TRUE);
  settle (dialog);
  click (dialog, "Save…");
  save_as (window, path);
  wait_for (window, "Saved");

  picture = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 700);
  g_assert_cmpuint (cairo_image_surface_get_data (picture)[1], <, 0x40);
  cairo_surface_destroy (picture);

  act (window, "win.chart-options");
  WAIT_UNTIL ((dialog = find_dialog (window)) != NULL);
  g_assert_cmpstr (gtk_editable_get_text (find (dialog, "AdwEntryRow")), ==, "Fives and sixes");
  click (dialog, "Cancel");
  close_window (window);
}

static void
test_examples (void)
{
  GtkWidget *window = open_window ("3d6"), *dialog;
  g_autofree char *text = NULL;

  for (const PcExample *example = pc_examples; example->id != NULL; example++)
    {
      g_autoptr (GBytes) document = pc_examples_read (example->id);

      g_assert_nonnull (document);
    }
  click (window, "Examples");
  WAIT_UNTIL ((dialog = find_dialog (window)) != NULL);
  type (dialog, "search", "mere");
  settle (window);
  text = get_text (window);
  assert_contains (text, "== De Méré");
  g_assert_null (pc_document_file_get_path (pc_widget_get_session (window)->file));
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/a-trend-is-read-copied-and-entered", test_trend);
  g_test_add_func ("/window/plain-dice-make-a-grid-without-typing", test_grid);
  g_test_add_func ("/window/a-grid-opens-at-likely-sums", test_grid_of_many_dice);
  g_test_add_func ("/window/a-refused-roll-leaves-a-gap", test_gap);
  g_test_add_func ("/window/a-cell-opens-on-its-own-figure", test_cell);
  g_test_add_func ("/window/keys-work-after-a-submenu", test_keys_after_submenu);
  g_test_add_func ("/window/many-sums-are-stepped-through", test_stepping);
  g_test_add_func ("/window/a-chart-is-saved-with-options", test_chart_options);
  g_test_add_func ("/window/an-example-opens-as-a-copy", test_examples);
  return run_tests ();
}
