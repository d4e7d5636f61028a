/* SPDX-License-Identifier: MIT */

#include "chart/chart.h"
#include "chart/frame.h"
#include "chart/hover.h"
#include "chart/series.h"
#include "export/image.h"
#include "support/expect.h"

#include <math.h>

#define WIDTH 800
#define HEIGHT 500

typedef struct
{
  cairo_surface_t *surface;
  PcPlot plot;
  int scale;
} Picture;

static Picture
paint (const PcChart *chart, int scale)
{
  Picture picture = {
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * scale, HEIGHT * scale), .scale = scale
  };
  cairo_t *cr = cairo_create (picture.surface);
  PangoContext *context = pango_cairo_create_context (cr);
  g_autoptr (PcCanvas) canvas =
    pc_canvas_new (cr, context, WIDTH, HEIGHT, scale, pc_palette_for_image (FALSE));

  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  picture.plot = pc_chart_paint (chart, canvas);
  cairo_surface_flush (picture.surface);
  g_object_unref (context);
  cairo_destroy (cr);
  return picture;
}

/* Counts the pixels of exactly the bars' colour in a column, so a blurred edge would be missed. */
static double
measure_bar (const Picture *picture, double sum)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture->surface);
  int x = (int) (pc_plot_to_x (&picture->plot, sum) * picture->scale), height = 0;

  for (int y = 0; y < HEIGHT * picture->scale; y++)
    height += (pixels[y * WIDTH * picture->scale + x] & 0xffffff) == 0x0072b2;
  return (double) height / picture->scale;
}

static void
test_heights (void)
{
  static const double ways[] = { 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1 };
  g_autoptr (PcLineup) lineup = line_up ("2d6");

  for (int scale = 1; scale <= 2; scale++)
    for (PcView view = PC_VIEW_EXACTLY; view <= PC_VIEW_AT_MOST; view++)
      {
        Picture picture = paint (&(PcChart){ lineup, view }, scale);
        double top = view == PC_VIEW_EXACTLY ? 0.2 : 1, below = 0;

        for (int i = 0; i < 11; below += ways[i++])
          {
            double shown = view == PC_VIEW_EXACTLY   ? ways[i]
                           : view == PC_VIEW_AT_MOST ? below + ways[i]
                                                     : 36 - below;

            g_assert_cmpfloat_with_epsilon (measure_bar (&picture, i + 2.2),
                                            picture.plot.area.height * shown / 36 / top,
                                            0.51 / scale);
          }
        cairo_surface_destroy (picture.surface);
      }
}

static void
test_logarithmic (void)
{
  g_autoptr (PcLineup) lineup = line_up ("3d6");
  Picture picture = paint (&(PcChart){ lineup, .logarithmic = TRUE }, 1);
  double decade = picture.plot.area.height / (double) (picture.plot.y.high - picture.plot.y.low);

  /* 6 has ten times the ways of 3. */
  g_assert_cmpfloat_with_epsilon (measure_bar (&picture, 6) - measure_bar (&picture, 3), decade,
                                  1.01);
  cairo_surface_destroy (picture.surface);
}

static void
test_framing (void)
{
  g_autoptr (PcLineup) few = line_up ("10d6");
  g_autoptr (PcLineup) many = line_up ("1000d6");
  PcRange visible = pc_frame_find_visible (many);

  g_assert_cmpint (pc_frame_find_visible (few).from, ==, 10);
  /* Four standard deviations of 54 on either side. */
  g_assert_cmpfloat_with_epsilon (visible.from, 3500 - 216, 5);
  g_assert_cmpfloat_with_epsilon (visible.to, 3500 + 216, 5);
}

static void
test_zoom (void)
{
  g_autoptr (PcLineup) lineup = line_up ("100d6");
  PcInterval closer = pc_frame_zoom (lineup, (PcInterval){ 300, 400 }, 320, 0.5);
  PcRange furthest = pc_frame_get_sums (pc_frame_pan (lineup, closer, 1e9));

  g_assert_cmpfloat (closer.low, ==, 310);
  g_assert_cmpfloat (closer.high, ==, 360);
  g_assert_cmpint (furthest.from, <, 560);
  g_assert_cmpint (furthest.to, <, 610);
}

static void
test_columns (void)
{
  g_autoptr (PcLineup) lineup = line_up ("2d20000");
  PcPlot plot = { .area = { 0, 0, 100, 100 }, .x = { 1.5, 40000.5 } };
  g_autoptr (GArray) bars = pc_series_new (lineup, 0, PC_VIEW_EXACTLY, &plot, 1);

  g_assert_cmpuint (bars->len, ==, 100);
  g_assert_cmpint (g_array_index (bars, PcBar, 0).sum, ==, 401);
  g_assert_cmpfloat_with_epsilon (g_array_index (bars, PcBar, 0).magnitude, log10 (400 / 4e8),
                                  1e-9);
  g_assert_cmpint (pc_hover_find_sum (&(PcChart){ lineup }, &plot, 50), ==, 20001);
}

static void
test_shared_sums (void)
{
  g_autoptr (PcLineup) lineup = line_up ("d4");
  g_autoptr (PcResult) higher = calculate ("d2+2");
  PcPlot plot = { .area = { 0, 0, 100, 100 }, .x = { 0.5, 4.5 } };

  PcNamedRoll *named = pc_named_roll_new (higher->roll, "");
  pc_lineup_add (lineup, higher, named, 1);
  pc_lineup_unite (lineup);
  pc_named_roll_unref (named);
  for (PcView view = PC_VIEW_EXACTLY; view <= PC_VIEW_AT_LEAST; view++)
    {
      g_autoptr (GArray) bars = pc_series_new (lineup, 1, view, &plot, 1);

      g_assert_cmpint (g_array_index (bars, PcBar, 0).sum, ==, view == PC_VIEW_EXACTLY ? 3 : 1);
      g_assert_cmpfloat_with_epsilon (g_array_index (bars, PcBar, 0).magnitude,
                                      view == PC_VIEW_EXACTLY ? log10 (0.5) : 0, 1e-12);
    }
}

static void
measure_small_text (PcCanvas *canvas, gconstpointer ratio)
{
  *(double *) ratio = pc_canvas_measure (canvas, (PcText){ "0123456789", 0.8 }).width
                      / pc_canvas_measure (canvas, (PcText){ "0123456789" }).width;
}

static void
test_text_size (void)
{
  for (int width = 400; width <= 3200; width *= 2)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
      cairo_t *cr = cairo_create (surface);
      double ratio = 0;

      pc_image_paint (&(PcImage){ PC_IMAGE_PNG, width, width * 9 / 16, measure_small_text, &ratio },
                      0, cr);
      g_assert_cmpfloat_with_epsilon (ratio, 0.8, 0.03);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/chart/bar-heights-match-the-data", test_heights);
  g_test_add_func ("/chart/a-decade-is-ten-times", test_logarithmic);
  g_test_add_func ("/chart/frames-the-visible-part", test_framing);
  g_test_add_func ("/chart/zoom-keeps-its-anchor-and-pan-its-bounds", test_zoom);
  g_test_add_func ("/chart/a-column-shows-its-tallest-bar", test_columns);
  g_test_add_func ("/chart/at-least-has-bars-for-the-other-rolls-sums", test_shared_sums);
  g_test_add_func ("/chart/small-text-is-small-at-any-scale", test_text_size);
  return run_tests ();
}
