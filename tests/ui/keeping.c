/* SPDX-License-Identifier: MIT */

/* The ways in which a window could lose work. */

#include "support/shell.h"
#include "ui/driver.h"

#include <sys/xattr.h>

static GtkWidget *
open_file (const char *name, const char *contents)
{
  g_autofree char *path = scratch_path (name);
  GtkWidget *window = open_window ("3d6");

  if (contents != NULL)
    g_file_set_contents (path, contents, -1, NULL);
  act (window, "win.open");
  save_as (window, path);
  WAIT_UNTIL (strstr (gtk_window_get_title (GTK_WINDOW (window)), name) != NULL);
  settle (window);
  return window;
}

static void
save_in_scratch (GtkWidget *window, const char *name)
{
  g_autofree char *path = scratch_path (name);

  save_as (window, path);
}

static void
test_save (void)
{
  GtkWidget *window = open_file ("crlf.dice", "[8..10]d6\r\nW12 + 3\r\n3d\r\n");

  wait_for (find_line (window, 2), "ends too soon");
  type_line (window, 2, "4d6 kh3 (");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "• crlf.dice – Pipcurve");
  act (window, "win.save");
  wait_for (window, "Saved “crlf.dice”");
  assert_prints ("cat crlf.dice", "[8..10]d6\r\nW12 + 3\r\n4d6 kh3 (\r\n");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "crlf.dice – Pipcurve");
  close_window (window);
}

static void
test_changed_on_disk (void)
{
  GtkWidget *window = open_file ("shared.dice", "d4\n");

  assert_prints ("echo d8 >>shared.dice", "");
  wait_for (window, "has changed on disk");
  type_line (window, 0, "d6");
  act (window, "win.save");
  answer (window, "Another program", "Reload");
  settle (window);
  assert_prints ("cat shared.dice", "d4\nd8\n");
  assert_text (get_text (window), "d4\nd8\n");
  act (window, "win.undo");
  assert_text (get_text (window), "d6\n");
  close_window (window);
}

static void
test_closing (void)
{
  GtkWidget *window = open_window ("3d6");

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  type_line (window, 0, "Axe: d12");
  gtk_window_close (GTK_WINDOW (window));
  answer (window, "not saved", "Cancel");
  gtk_window_close (GTK_WINDOW (window));
  answer (window, "not saved", "Save");
  save_in_scratch (window, "myrolls");
  WAIT_UNTIL (window == NULL);
  assert_prints ("cat myrolls; test ! -e myrolls.dice", "Axe: d12");
}

static void
test_own_window (void)
{
  GtkWidget *window = open_window (NULL);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));

  type_line (window, 0, "Mine: d4");
  act (window, "win.new");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 2);
  assert_text (get_text (window), "Mine: d4\n");
  while (gtk_application_get_windows (application) != NULL)
    close_window (gtk_application_get_windows (application)->data);
}

static void
test_missing_results (void)
{
  GtkWidget *window = open_window ("Axe: d12+3\nSword: 2d6");

  type_line (window, 1, "Horde: 100000d100kh5000");
  act (window, "win.export-table");
  answer (window, "Horde: 100000d100kh5000", "Export Anyway");
  save_in_scratch (window, "axe.csv");
  wait_for (window, "Saved “axe.csv”");
  assert_prints ("cut -d, -f8- axe.csv | uniq", "roll,name\n1d12+3,Axe\n");

  type_line (window, 1, "");
  type_line (window, 0, "Horde: 100000d100kh5000");
  act (window, "win.export-table");
  answer (window, "earlier result, for Axe", "Cancel");
  g_assert_false (is_asking_for_file (window));
  close_window (window);
}

static void
test_formats (void)
{
  GtkWidget *window = open_window ("3d6");

  gtk_widget_activate_action (window, "win.save-chart", "s", ".svg");
  save_in_scratch (window, "mychart");
  gtk_widget_activate_action (window, "win.save-chart", "s", "");
  save_in_scratch (window, "b.PDF");
  act (window, "win.save");
  save_in_scratch (window, "A.DICE");
  settle (window);
  assert_prints ("head -c5 mychart; head -c4 b.PDF; cat A.DICE", "<?xml%PDF3d6");
  close_window (window);
}

static void
test_large_export (void)
{
  GtkWidget *window = open_window ("10000d6");

  act (window, "win.export-table");
  save_in_scratch (window, "large.csv");
  WAIT_UNTIL (find_dialog (window) != NULL);
  act (window, "win.copy-chart");
  wait_for (window, "Copied");
  answer (window, "The whole table would take", "Probabilities Only");
  wait_for (window, "Saved");
  assert_prints ("grep -c '^[0-9]*,,,' large.csv", "50001\n");
  close_window (window);
}

/* The last row takes a 1 on every throw but the last, which is one way in 6^2499, a number of 1945
 * digits. */
static void
test_counts_on_demand (void)
{
  GtkWidget *window = open_window ("until(2500,d6)");

  wait_for (window, "leaves out sums");
  type (window, "from", "700");
  click (window, "Count Exactly");
  wait_for (window, "1945 digits");
  act (window, "win.export-table");
  save_in_scratch (window, "counted.csv");
  wait_for (window, "Saved");
  assert_prints ("tail -n 1 counted.csv | cut -d, -f1,2", "2500,1\n");
  assert_prints ("pipcurve-cli 'until(2500,d6)' --csv - | cmp - counted.csv", "");
  close_window (window);
}

static void
test_closing_in_mid_export (void)
{
  GtkWidget *window = open_window ("3d6");

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  pick_method (window, &pc_method_enumeration);
  type (window, "dice", "13");
  act (window, "win.export-table");
  save_in_scratch (window, "never.csv");
  gtk_window_close (GTK_WINDOW (window));
  answer (window, "An export is not finished", "Keep Exporting");
  act (window, "app.quit");
  answer (window, "An export is not finished", "Close Anyway");
  WAIT_UNTIL (window == NULL);
  pc_worker_wait_for_all (60);
  assert_prints ("test ! -e never.csv", "");
}

/* The link is read and written, and the other name of the file changes too. */
static void
test_links (void)
{
  g_autofree char *path = scratch_path ("real.dice");
  GtkWidget *window;
  char value[8] = "";
  gboolean has_attribute;

  assert_prints ("echo d4 >real.dice; ln real.dice hard.dice; ln -s real.dice link.dice", "");
  has_attribute = setxattr (path, "user.tag", "dice", 4, 0) == 0;
  window = open_file ("link.dice", NULL);
  type_line (window, 0, "d20");
  act (window, "win.save");
  wait_for (window, "Saved");
  assert_prints ("test -L link.dice && cat hard.dice && rm hard.dice", "d20\n");
  type_line (window, 0, "d8");
  act (window, "win.save");
  settle (window);
  getxattr (path, "user.tag", value, 4);
  g_assert_cmpstr (value, ==, has_attribute ? "dice" : "");
  assert_prints ("echo d6 >>real.dice", "");
  wait_for (window, "has changed on disk");
  assert_prints ("rm real.dice", "");
  wait_for (window, "is no longer on disk");
  g_assert_true (pc_document_file_has_work (pc_widget_get_session (window)->file));
  close_window (window);
}

static void
test_cut_list (void)
{
  GtkWidget *window = open_window ("d6!");

  act (window, "win.export-table");
  save_in_scratch (window, "cut.csv");
  answer (window, "the list is cut", "Close");
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/saves-lines-as-they-were-typed", test_save);
  g_test_add_func ("/window/never-overwrites-a-changed-file-unasked", test_changed_on_disk);
  g_test_add_func ("/window/asks-before-losing-changes", test_closing);
  g_test_add_func ("/window/leaves-the-remembered-document-alone", test_own_window);
  g_test_add_func ("/window/says-which-lines-an-export-lacks", test_missing_results);
  g_test_add_func ("/window/writes-the-chosen-format", test_formats);
  g_test_add_func ("/window/a-message-does-not-replace-a-question", test_large_export);
  g_test_add_func ("/export/counts-come-when-they-are-asked-for", test_counts_on_demand);
  g_test_add_func ("/window/asks-before-dropping-an-export", test_closing_in_mid_export);
  g_test_add_func ("/window/saves-through-links-and-notices-them-change", test_links);
  g_test_add_func ("/export/says-that-a-list-is-cut", test_cut_list);
  return run_tests ();
}
