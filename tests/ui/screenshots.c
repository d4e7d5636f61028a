/* SPDX-License-Identifier: MIT */

/* Takes the pictures for the manual. build-aux/screenshots runs it. */

#include "ui/driver.h"

#include <locale.h>

static void
take (GtkWidget *window, const char *name)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", g_getenv ("PIPCURVE_PICTURES"), name);
  g_autoptr (GdkTexture) picture = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;

  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  gtk_widget_queue_draw (window);
  settle (window);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  picture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, NULL);
  gsk_render_node_unref (node);
  g_assert_true (gdk_texture_save_to_png (picture, path));
}

static void
take_explore (void)
{
  GtkWidget *window = open_window ("3d6");

  take (window, "explore");
  close_window (window);
}

static void
take_comparison (void)
{
  GtkWidget *window = open_window ("Greataxe: d12+3\nGreatsword: 2d6+3\nRerolled: 2d6ro<3+3");

  type (window, "from", "12");
  take (window, "compare");
  close_window (window);
}

static void
take_sweeps (void)
{
  GtkWidget *window = open_window (
    "AC = [10..20]\nbonus = 5\nhit(die, dice) = on(die, 20: dice+dice+3, >=AC-bonus: dice+3, 0)\n"
    "Greataxe: hit(d20, d12)\nWith advantage: hit(2d20kh1, d12)\nDagger: hit(d20, d4)");

  take (window, "trend");
  close_window (window);
  window = open_window ("[1..10]d6cs>=5");
  click (window, "At least");
  take (window, "grid");
  click (window, "Exactly");
  close_window (window);
}

static void
take_document (void)
{
  GtkWidget *window = open_window (
    "# Is the greatsword worth its price?\nbonus = 5\nstrength = 3\nswing(dice, armour) = on(d20,\n"
    "    20: dice+dice+strength,\n    1: 0,\n    >=armour-bonus: dice+strength,\n    0)\n\n"
    "== Damage against armour ==\nshow trend, y \"Damage a round\"\nAC = [10..20]\nGreatsword: swing(2d6, AC)\n"
    "Greataxe: swing(d12, AC)\n#~ Longsword: swing(d8, AC)\n\n== Rounds to fell an ogre ==\nshow at most\n"
    "Sword: until(30, swing(2d6, 14))\nAxe: until(30, swing(d12, 14))\n\n== Head to head ==\nSword rolls higher: (2d6) > d12\n");

  gtk_toggle_button_set_active (find (window, "shows_dice"), FALSE);
  take (window, "document");
  close_window (window);
}

static void
take_learn (void)
{
  GtkWidget *window = open_window ("3d6");

  open_lesson (window, PC_TOPIC_RECURSION);
  gtk_range_set_value (find (find (window, "watch"), "GtkScale"), 281);
  take (window, "watch");
  type (window, "dice", "20");
  open_lesson (window, PC_TOPIC_RACE);
  click (window, "Start Race");
  wait_for (window, "The race is over");
  take (window, "race");

  close_window (window);
  window = open_window ("4d6r1dl1");
  open_lesson (window, PC_TOPIC_THROW);
  type (window, "seed", "3");
  click (window, "+100");
  settle (window);
  click (window, "Throw");
  take (window, "throw");
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  setlocale (LC_ALL, "");
  g_test_add_func ("/screenshots/explore", take_explore);
  g_test_add_func ("/screenshots/compare", take_comparison);
  g_test_add_func ("/screenshots/sweeps", take_sweeps);
  g_test_add_func ("/screenshots/document", take_document);
  g_test_add_func ("/screenshots/learn", take_learn);
  return run_tests ();
}
