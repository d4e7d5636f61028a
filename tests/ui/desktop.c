/* SPDX-License-Identifier: MIT */

/* How the window fits into a desktop: settings, style, size and accessibility. */

#include "ui/driver.h"
#include "ui/widgets/canvas-view.h"

static gboolean
has_label (GtkWidget *widget)
{
  gboolean found = GTK_IS_LABEL (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found |= has_label (child);
  return found;
}

/* Returns how many controls there are. */
static guint
assert_named (GtkWidget *widget)
{
  gboolean is_button =
    GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget);
  guint n_controls = 0;

  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget))
        == GTK_ACCESSIBLE_ROLE_PRESENTATION
      || GTK_IS_SCROLLBAR (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return 0;
  if (is_button || GTK_IS_EDITABLE (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_RANGE (widget)
      || GTK_IS_TEXT_VIEW (widget) || (GTK_IS_SWITCH (widget) && gtk_widget_get_visible (widget))
      || PC_IS_CANVAS_VIEW (widget) || GTK_IS_DRAWING_AREA (widget))
    {
      if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
          && !gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                                GTK_ACCESSIBLE_RELATION_LABELLED_BY)
          && !(is_button && has_label (widget)))
        g_error ("A %s, “%s”, has no name", G_OBJECT_TYPE_NAME (widget),
                 gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)));
      return 1;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_controls += assert_named (child);
  return n_controls;
}

static void
test_names (void)
{
  GtkWidget *window = open_window ("3d6\n2d8");

  g_assert_cmpuint (assert_named (window), >, 40);
  gtk_test_accessible_assert_property (
    find (window, "chart"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
    "3d6: sums 3 to 18, most likely 10 to 11, mean 10.5. 2d8: sums 2 to 16, most likely 9, mean 9.");
  close_window (window);
}

static void
test_narrow (void)
{
  GtkWidget *window = open_window ("A long name for a roll: 1000d6\n4d6dl1");
  GtkWidget *content = gtk_widget_get_first_child (find (window, "breakpoint"));

  g_assert_true (
    gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)), find (window, "dice")));
  type (window, "from", "3500");
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
  WAIT_UNTIL (gtk_widget_has_css_class (window, "narrow"));
  for (int page = 0; page < 2; page++)
    {
      settle (window);
      g_assert_cmpint (gtk_widget_get_width (content), <=, 360);
      g_assert_cmpint (gtk_widget_get_height (content), <=, 640);
      g_assert_nonnull (find_label (window, "Number of dice"));
      gtk_widget_activate_action (window, "win.page", "s", "learn");
    }
  close_window (window);
}

static void
resize (GtkWidget *window, int width)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, 640);
  WAIT_UNTIL (gtk_widget_has_css_class (window, "narrow") == (width < 760));
  settle (window);
}

static void
test_divider (void)
{
  GtkWidget *window = open_window ("3d6"), *table = find (window, "table");

  for (int i = 0; i < 2; i++)
    {
      resize (window, 360);
      resize (window, 1200);
      g_assert_cmpfloat_with_epsilon (gtk_widget_get_width (table), 400, 2);
    }
  gtk_paned_set_position (find (window, "paned"), 300);
  type (window, "dice", "4");
  settle (window);
  g_assert_cmpint (gtk_widget_get_width (find (window, "chart")), ==, 300);

  act (window, "win.add-roll");
  settle (window);
  g_assert_cmpfloat_with_epsilon (gtk_widget_get_height (table),
                                  0.42 * gtk_widget_get_height (find (window, "paned")), 3);
  close_window (window);
}

static void
on_gone (gpointer n_left, GObject *widget)
{
  --*(guint *) n_left;
}

/* The leak checker misses widgets, since GLib's table of signal handlers points to each. */
static void
count_widgets (GtkWidget *widget, guint *n_left)
{
  /* There is one for the display, which goes from window to window. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
    return;
  ++*n_left;
  g_object_weak_ref (G_OBJECT (widget), on_gone, n_left);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count_widgets (child, n_left);
}

/* The bar above a picked roll, and then the sidebar, go out of sight with the focus in them. */
static void
test_nothing_left (void)
{
  GtkWidget *window = open_window ("[1..10]d6cs>=5");
  guint n_left = 0;

  resize (window, 1000);
  press (find (window, "cells"), GDK_KEY_Return, 0);
  click (window, "Back to the Grid");
  settle (window);
  g_assert_true (gtk_widget_grab_focus (find (window, "faces")));
  resize (window, 360);
  count_widgets (window, &n_left);
  close_window (window);
  WAIT_UNTIL (n_left == 0);
}

static gboolean
has_light_ink (GtkWidget *window)
{
  GdkRGBA ink;

  settle (window);
  gtk_style_context_get_color (gtk_widget_get_style_context (find (window, "chart")), &ink);
  return ink.green > 0.5;
}

static void
test_dark (void)
{
  GtkWidget *window = open_window ("3d6");

  gtk_widget_activate_action (window, "app.style", "s", "dark");
  g_assert_true (has_light_ink (window));
  gtk_widget_activate_action (window, "app.style", "s", "system");
  g_assert_false (has_light_ink (window));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  start_window_tests (&argc, &argv);
  g_test_add_func ("/window/every-control-has-a-name", test_names);
  g_test_add_func ("/window/fits-360-pixels", test_narrow);
  g_test_add_func ("/window/the-table-gets-its-usual-room", test_divider);
  g_test_add_func ("/window/leaves-no-widget-behind", test_nothing_left);
  g_test_add_func ("/window/can-be-made-dark", test_dark);
  return run_tests ();
}
