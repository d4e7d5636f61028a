/* SPDX-License-Identifier: MIT */

/* Prints to a PDF file, and reads that back. */

#include "support/shell.h"
#include "ui/driver.h"

static guint n_printed;

/* The linker's --wrap puts this in the place of the print dialog. */
GtkPrintOperationResult __real_gtk_print_operation_run (GtkPrintOperation *operation,
                                                        GtkPrintOperationAction action,
                                                        GtkWindow *parent, GError **error);
GtkPrintOperationResult __wrap_gtk_print_operation_run (GtkPrintOperation *operation,
                                                        GtkPrintOperationAction action,
                                                        GtkWindow *parent, GError **error);

GtkPrintOperationResult
__wrap_gtk_print_operation_run (GtkPrintOperation *operation, GtkPrintOperationAction action,
                                GtkWindow *parent, GError **error)
{
  g_autofree char *path = scratch_path ("page.pdf");

  g_assert_cmpint (action, ==, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG);
  g_object_set (operation, "export-filename", path, "allow-async", FALSE, NULL);
  n_printed++;
  return __real_gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent,
                                         error);
}

/* Returns (transfer full) the text of the one page, with single spaces. */
static char *
print (GtkWidget *window)
{
  guint before = n_printed;
  g_auto (Ran) ran = { 0 };

  settle (window);
  act (window, "win.print");
  WAIT_UNTIL (n_printed > before);
  assert_prints ("pdfinfo page.pdf | grep ^Pages | tr -s ' '", "Pages: 1\n");
  ran = run_shell ("pdftotext -layout -enc UTF-8 page.pdf - | tr -s ' ' | sed 's/^ //' | grep .");
  return plain_spaces (g_steal_pointer (&ran.out));
}

static void
test_sums (void)
{
  GtkWidget *window = open_window ("2d4");
  g_autofree char *page = print (window);

  assert_contains (page, "The sum of 2 four-sided dice\n");
  assert_contains (page, "Sum (▲ mean)\nSum Ways Exactly At least At most\n");
  assert_contains (page, "\n2 1 6.25 100.00 6.25\n3 2 12.50 93.75 18.75\n");
  assert_contains (page, "\n8 1 6.25 6.25 100.00\n");
  close_window (window);
}

static void
test_long_table (void)
{
  GtkWidget *window = open_window ("100d6");
  g_autofree char *page = print (window);

  assert_contains (page, "Sum (▲ mean)\n");
  g_assert_null (strstr (page, "Ways"));
  close_window (window);
}

static void
test_sweeps (void)
{
  GtkWidget *window = open_window ("n = [1..3]\nSix: nd6\nFour: nd4");
  g_autofree char *trend = print (window);
  g_autofree char *grid = NULL;

  assert_contains (trend, "Mean by n\n");
  assert_contains (trend, "\nn 1 2 3\nSix 3.50 7.00 10.50\nFour 2.50 5.00 7.50\n");
  close_window (window);

  /* A grid is its own table. */
  window = open_window ("[1..2]d2");
  click (window, "Grid");
  grid = print (window);
  assert_contains (grid, "\n1 50.00 50.00\n2 25.00 50.00 25.00\n");
  g_assert_true (strstr (grid, "50.00 50.00") == g_strrstr (grid, "50.00 50.00"));
  close_window (window);
}

static void
test_lesson (void)
{
  GtkWidget *window = open_window ("2d2");
  g_autofree char *page = NULL;

  open_lesson (window, PC_TOPIC_ENUMERATION);
  press (window, GDK_KEY_End, 0);
  page = print (window);
  assert_contains (page, "Enumeration: 2 dice numbered 1 to 2\n");
  assert_contains (page, "\nSum Ways\n2 1\n3 2\n4 1\n");
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/printing/a-page-has-title-chart-and-table", test_sums);
  g_test_add_func ("/printing/a-table-that-does-not-fit-is-left-out", test_long_table);
  g_test_add_func ("/printing/a-trend-and-a-grid-have-their-figures", test_sweeps);
  g_test_add_func ("/printing/a-lesson-has-its-table", test_lesson);
  return run_tests ();
}
