/* SPDX-License-Identifier: MIT */

/* Works the charts and the tables with a real pointer, and finds the bars in their pixels. */

#include "support/shell.h"
#include "ui/driver.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

/* Of the first roll, and of the first label. */
#define BLUE 0x0072b2

typedef struct
{
  GtkWidget *widget;
  double x;
  double y;
} Place;

/* Takes the words of xdotool. */
static void
send_input (GtkWidget *widget, const char *words)
{
  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);

  assert_prints (command, "");
  gdk_display_sync (gtk_widget_get_display (widget));
  settle (GTK_WIDGET (gtk_widget_get_root (widget)));
}

/* Moves the pointer there, and then does the rest. */
static void
point (Place place, const char *rest)
{
  GtkNative *window = gtk_widget_get_native (place.widget);
  g_autofree char *move = NULL;
  double x, y, left, top;

  gtk_widget_translate_coordinates (place.widget, GTK_WIDGET (window), place.x, place.y, &x, &y);
  gtk_native_get_surface_transform (window, &left, &top);
  move = g_strdup_printf ("mousemove --window %lu %ld %ld",
                          gdk_x11_surface_get_xid (gtk_native_get_surface (window)),
                          lround (left + x), lround (top + y));
  send_input (place.widget, move);
  if (*rest != '\0')
    send_input (place.widget, rest);
}

static void
point_at_cell (GtkWidget *window, const char *text, const char *rest)
{
  GtkWidget *cell = find_cell (window, text);

  point ((Place){ cell, gtk_widget_get_width (cell) / 2.0, gtk_widget_get_height (cell) / 2.0 },
         rest);
}

static void
move_away (GtkWidget *window)
{
  point ((Place){ window, 2, 2 }, "");
}

/* Returns (transfer full) what the widget draws, on white. */
static cairo_surface_t *
photograph (GtkWidget *widget)
{
  cairo_surface_t *picture = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = cairo_create (picture);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static guint32
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);

  return pixels[y * cairo_image_surface_get_width (picture) + x] & 0xffffff;
}

static gboolean
has_colour (guint32 pixel)
{
  return ABS ((int) (pixel & 0xff) - (int) (pixel >> 16)) > 0x20;
}

/* Returns (transfer full) the Place of the middle of each bar that reaches half way up. */
static GArray *
find_bars (GtkWidget *chart)
{
  GArray *bars = g_array_new (FALSE, FALSE, sizeof (Place));
  g_autoptr (cairo_surface_t) picture = NULL;
  int y = gtk_widget_get_height (chart) / 2, start = 0;

  move_away (GTK_WIDGET (gtk_widget_get_root (chart)));
  picture = photograph (chart);
  for (int x = 1; x < gtk_widget_get_width (chart); x++)
    {
      gboolean is_in = has_colour (get_pixel (picture, x, y));

      if (is_in == has_colour (get_pixel (picture, x - 1, y)))
        continue;
      if (!is_in && x - start > 3)
        g_array_append_vals (bars, &(Place){ chart, (start + x) / 2.0, y }, 1);
      start = x;
    }
  return bars;
}

/* From 1, as the faces of a die. */
static Place
get_bar (GArray *bars, guint number)
{
  g_assert_cmpuint (number, <=, bars->len);
  return g_array_index (bars, Place, number - 1);
}

/* The bars at the edges may be cut. */
static double
measure_pitch (GtkWidget *chart)
{
  g_autoptr (GArray) bars = find_bars (chart);

  return (get_bar (bars, bars->len - 1).x - get_bar (bars, 2).x) / (bars->len - 3);
}

static void
assert_selected (GtkWidget *window, const char *from, const char *to)
{
  g_assert_cmpstr (gtk_editable_get_text (find (window, "from")), ==, from);
  g_assert_cmpstr (gtk_editable_get_text (find (window, "to")), ==, to);
}

static void
assert_bar_is (GtkWidget *window, Place place, const char *sum)
{
  point (place, "click 1");
  assert_selected (window, sum, sum);
}

static void
test_dragging (void)
{
  GtkWidget *window = open_window ("d20");
  g_autoptr (GArray) bars = find_bars (find (window, "chart"));

  g_assert_cmpuint (bars->len, ==, 20);
  point (get_bar (bars, 12), "mousedown 1");
  assert_selected (window, "12", "12");
  point (get_bar (bars, 5), "mouseup 1");
  assert_selected (window, "5", "12");
  wait_for (window, "8 of 20 = 2/5");

  point (get_bar (bars, 16), "keydown shift click 1 keyup shift");
  assert_selected (window, "12", "16");

  /* Past the chart's edge, a drag ends on the last bar. */
  point (get_bar (bars, 18), "mousedown 1");
  point ((Place){ find (window, "table"), 100, 100 }, "mouseup 1");
  assert_selected (window, "18", "20");
  close_window (window);
}

static void
test_wheel (void)
{
  GtkWidget *window = open_window ("d40"), *chart = find (window, "chart");
  g_autoptr (GArray) bars = find_bars (chart);
  double pitch = measure_pitch (chart);

  point (get_bar (bars, 10), "click --repeat 3 --delay 1 4");
  g_assert_cmpfloat_with_epsilon (measure_pitch (chart) / pitch, 1.25 * 1.25 * 1.25, 0.02);
  assert_bar_is (window, get_bar (bars, 10), "10");

  /* Zooming out stops at all sums. */
  point (get_bar (bars, 30), "click --repeat 9 --delay 1 5");
  g_assert_cmpfloat_with_epsilon (measure_pitch (chart), pitch, 0.05);
  assert_bar_is (window, get_bar (bars, 30), "30");
  close_window (window);
}

static void
drag (Place from, double distance, int button)
{
  g_autofree char *down = g_strdup_printf ("mousedown %d", button);
  g_autofree char *up = g_strdup_printf ("mouseup %d", button);

  point (from, down);
  point ((Place){ from.widget, from.x + distance / 2, from.y }, "");
  point ((Place){ from.widget, from.x + distance, from.y }, up);
}

static void
test_panning (void)
{
  GtkWidget *window = open_window ("d40"), *chart = find (window, "chart");
  g_autoptr (GArray) bars = find_bars (chart);
  Place place = get_bar (bars, 20);
  double pitch;

  point (place, "click --repeat 3 --delay 1 4");
  pitch = measure_pitch (chart);
  drag (place, -4 * pitch, GDK_BUTTON_SECONDARY);
  assert_selected (window, "", "");
  assert_bar_is (window, place, "24");
  drag (place, 7 * pitch, GDK_BUTTON_MIDDLE);
  assert_bar_is (window, place, "17");

  /* A step is a tenth of the 20 or 21 bars in view. */
  point (place, "keydown shift click 5 keyup shift");
  assert_bar_is (window, place, "19");
  point (place, "click 7");
  assert_bar_is (window, place, "21");
  press (chart, GDK_KEY_Left, GDK_CONTROL_MASK);
  assert_bar_is (window, place, "19");
  g_assert_cmpfloat_with_epsilon (measure_pitch (chart), pitch, 0.1);

  /* It stops at the first bar. */
  for (int i = 0; i < 2; i++)
    drag (place, 9 * pitch, GDK_BUTTON_SECONDARY);
  g_array_unref (bars);
  bars = find_bars (chart);
  assert_bar_is (window, get_bar (bars, 1), "1");
  close_window (window);
}

static void
test_rows (void)
{
  GtkWidget *window = open_window ("d100");
  g_autofree char *table = NULL;

  point_at_cell (window, "47", "click 1");
  assert_selected (window, "47", "47");
  /* The cell of At most in the row of 55. */
  point_at_cell (window, "55", "");
  send_input (window, "mousemove_relative 250 0 keydown shift click 1 keyup shift");
  assert_selected (window, "47", "55");

  /* It extends from the sum, and not from the place that this had. */
  send_input (window, "click --repeat 60 --delay 1 5");
  table = read_table (window);
  g_assert_null (strstr (table, "\n47|"));
  point_at_cell (window, "100", "keydown shift click 1 keyup shift");
  wait_for (window, "54 of 100");
  assert_text (read_table (window), table);
  close_window (window);
}

/* Whether the pictures agree between two x, down the whole height. */
static gboolean
are_alike (cairo_surface_t *a, cairo_surface_t *b, int left, int right)
{
  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = left; x < right; x++)
      if (get_pixel (a, x, y) != get_pixel (b, x, y))
        return FALSE;
  return TRUE;
}

static void
test_first_column (void)
{
  GtkWidget *window = open_window ("d[2..21]"), *table = find (window, "table"), *last;
  g_autoptr (cairo_surface_t) before = NULL;
  g_autoptr (cairo_surface_t) after = NULL;
  graphene_rect_t box;
  int edge, width;

  gtk_widget_activate_action (window, "win.show", "s", "sums");
  edge = gtk_widget_get_width (find_cell (window, "3"));
  width = gtk_widget_get_width (table);
  last = find_cell (window, "1d21\n11\nExactly %");
  g_assert_true (gtk_widget_compute_bounds (last, table, &box));
  g_assert_cmpfloat (box.origin.x, >, width);
  move_away (window);
  before = photograph (table);

  point_at_cell (window, "3", "click --repeat 20 --delay 1 7");
  move_away (window);
  after = photograph (table);
  g_assert_true (are_alike (before, after, 0, edge));
  g_assert_false (are_alike (before, after, edge + 10, width));
  g_assert_true (gtk_widget_compute_bounds (last, table, &box));
  g_assert_cmpfloat (box.origin.x, >, edge);
  g_assert_cmpfloat (box.origin.x + box.size.width, <=, width);

  point_at_cell (window, "3", "click 1");
  assert_selected (window, "3", "3");
  close_window (window);
}

static void
test_grid (void)
{
  GtkWidget *window = open_window ("base = [10,20,30]\nf = [3,5]\nbase+d(f)"),
            *grid = find (window, "cells");
  g_autoptr (cairo_surface_t) plain = NULL;
  g_autoptr (cairo_surface_t) hovered = NULL;

  assert_table_has (window, "|3|5|\n10|12.00|13.00|\n20|22.00|23.00|\n30|32.00|33.00|\n");
  move_away (window);
  plain = photograph (grid);
  point_at_cell (window, "23.00", "");
  hovered = photograph (grid);
  g_assert_false (are_alike (plain, hovered, 0, gtk_widget_get_width (grid)));

  point_at_cell (window, "23.00", "click 1");
  assert_table_has (window, "%|\n21|1|20.00|100.00|20.00|\n");
  click (window, "Back to the Grid");

  /* A row's heading selects it, and Shift extends from there. */
  point_at_cell (window, "30", "click 1");
  point_at_cell (window, "22.00", "keydown shift click 1 keyup shift");
  act (window, "win.copy-rows");
  wait_for (window, "Copied");
  assert_text (read_clipboard (window), "base / f\t3\t5\n20\t22.00\t23.00\n30\t32.00\t33.00\n");
  close_window (window);
}

static void
test_scrolled_grid (void)
{
  GtkWidget *window = open_window ("[1..60]*1000+d[2..61]");

  point_at_cell (window, "1001.50", "click --repeat 40 --delay 1 5 click --repeat 80 --delay 1 7");
  point_at_cell (window, "59030.50", "click 1");
  wait_for (window, "Mean 59030.5 ");
  act (window, "win.escape");
  assert_table_has (window, "|60030.50|60031.00|\n");
  close_window (window);
}

static void
test_trend (void)
{
  GtkWidget *window = open_window ("n = [1..3]\nSix: nd6\nFour: nd4"),
            *chart = find (window, "PcTrendView");
  g_autoptr (cairo_surface_t) picture = NULL;
  Place highest = { chart, 0, -1 };

  gtk_widget_activate_action (window, "win.measure", "s", "median");
  point_at_cell (window, "5.0", "click 1");
  wait_for (window, "Four, n 2");
  type (window, "from", "4");
  click (window, "Back to the Trend");
  wait_for (window, "Median by n");

  /* The highest point is that of 3d6, and its name is to the right of it. */
  move_away (window);
  picture = photograph (chart);
  for (int y = 0; highest.y < 0 && y < gtk_widget_get_height (chart); y++)
    for (int x = 0; highest.y < 0 && x < gtk_widget_get_width (chart); x++)
      if (get_pixel (picture, x, y) == BLUE)
        highest = (Place){ chart, x, y };
  point ((Place){ chart, highest.x - 60, highest.y + 10 }, "click 1");
  wait_for (window, "Six, n 3");
  close_window (window);
}

/* The pixels of exactly this colour in a column, and the lowest of them. */
static int
measure_part (cairo_surface_t *picture, int x, guint32 colour, int *bottom)
{
  int height = 0;

  /* The key is above. */
  for (int y = 30; y < cairo_image_surface_get_height (picture); y++)
    if (get_pixel (picture, x, y) == colour)
      {
        height++;
        *bottom = y;
      }
  return height;
}

static void
test_stacked_bars (void)
{
  static const guint32 colours[] = { BLUE, 0xe69f00, 0xd4d4d4 };
  static const int tenths[][3] = { { 1, 7, 2 }, { 1, 4, 5 }, { 1, 2, 7 } };
  GtkWidget *window = open_window ("AC = [3,6,8]\non(d10, 10: \"Crit\", >=AC: \"Hit\", \"Miss\")");
  GtkWidget *chart = find (window, "PcTrendView");
  g_autoptr (cairo_surface_t) picture = NULL;
  int y = 0, n_bars = 0, bottoms[3] = { 0 };
  Place hit = { chart };

  assert_table_has (window, "\nCrit|10.00|10.00|10.00|\nHit|70.00|40.00|20.00|\n");
  move_away (window);
  picture = photograph (chart);
  for (int x = 0; y == 0 && x < gtk_widget_get_width (chart); x++)
    measure_part (picture, x, colours[0], &y);
  /* Each bar is measured at its left edge, clear of its figures. */
  for (int x = 1; x < gtk_widget_get_width (chart); x++)
    if (get_pixel (picture, x, y) == colours[0] && get_pixel (picture, x - 1, y) != colours[0])
      {
        int heights[3];

        g_assert_cmpint (n_bars, <, 3);
        for (int i = 0; i < 3; i++)
          heights[i] = 1 + measure_part (picture, x, colours[i], &bottoms[i]);
        for (int i = 0; i < 3; i++)
          g_assert_cmpfloat_with_epsilon (
            heights[i], (heights[0] + heights[1] + heights[2]) * tenths[n_bars][i] / 10.0, 1.5);
        g_assert_cmpint (bottoms[1], ==, bottoms[0] - heights[0]);
        g_assert_cmpint (bottoms[2], ==, bottoms[1] - heights[1]);
        if (++n_bars == 2)
          hit = (Place){ chart, x + 10, bottoms[1] - 10 };
      }
  g_assert_cmpint (n_bars, ==, 3);

  point (hit, "click 1");
  wait_for (window, "Hit · 4 of 10 = 2/5");
  close_window (window);
}

int
main (int argc, char **argv)
{
  start_window_tests (&argc, &argv);
  g_test_add_func ("/pointer/a-drag-selects-bars", test_dragging);
  g_test_add_func ("/pointer/the-wheel-zooms-about-the-pointer", test_wheel);
  g_test_add_func ("/pointer/the-bars-follow-a-pan", test_panning);
  g_test_add_func ("/pointer/clicks-select-rows", test_rows);
  g_test_add_func ("/pointer/the-sums-stay-as-the-columns-scroll", test_first_column);
  g_test_add_func ("/pointer/a-grid-opens-cells-and-selects-rows", test_grid);
  g_test_add_func ("/pointer/a-scrolled-grid-opens-the-cell-in-view", test_scrolled_grid);
  g_test_add_func ("/pointer/a-trend-opens-cells-and-points", test_trend);
  g_test_add_func ("/pointer/stacked-bars-are-as-high-as-their-chances", test_stacked_bars);
  return run_tests ();
}
