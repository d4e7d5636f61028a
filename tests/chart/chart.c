/* SPDX-License-Identifier: MIT */

#include "chart/chart.h"
#include "chart/frame.h"
#include "chart/hover.h"
#include "chart/key.h"
#include "chart/lattice.h"
#include "chart/series.h"
#include "export/image.h"
#include "report/sweeps.h"
#include "support/expect.h"

#include <math.h>

#define WIDTH 800
#define HEIGHT 500
#define WINDOW_FONT "Sans 10"

typedef struct
{
  cairo_surface_t *surface;
  PcPlot plot;
  int scale;
} Picture;

/* A white one, whose surface the caller destroys after free_canvas(). */
static PcCanvas *
new_canvas (int width, int scale, const char *font_name)
{
  cairo_t *cr =
    cairo_create (cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, HEIGHT * scale));
  PangoContext *context = pango_cairo_create_context (cr);
  PangoFontDescription *font = pango_font_description_from_string (font_name);
  PcCanvas *canvas;

  pango_context_set_font_description (context, font);
  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  canvas = pc_canvas_new (cr, context, width, HEIGHT, scale, pc_palette_for_image (FALSE));
  pango_font_description_free (font);
  g_object_unref (context);
  return canvas;
}

/* Returns (transfer full) what was painted. */
static cairo_surface_t *
free_canvas (PcCanvas *canvas)
{
  cairo_surface_t *surface = cairo_get_target (canvas->cr);

  cairo_surface_flush (surface);
  cairo_destroy (canvas->cr);
  pc_canvas_free (canvas);
  return surface;
}

static Picture
paint (const PcChart *chart, int scale)
{
  PcCanvas *canvas = new_canvas (WIDTH, scale, "Serif 12");
  PcPlot plot = pc_chart_paint (chart, canvas);

  return (Picture){ free_canvas (canvas), plot, scale };
}

static guint32
get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  return pixels[y * cairo_image_surface_get_width (surface) + x] & 0xffffff;
}

static PcLineup *
compare (const char *const *rolls)
{
  PcLineup *lineup = pc_lineup_new ();

  for (guint i = 0; rolls[i] != NULL; i++)
    {
      g_autoptr (PcResult) result = calculate (rolls[i]);
      g_autoptr (PcNamedRoll) named = pc_named_roll_new (result->roll, "");

      pc_lineup_add (lineup, result, named, i);
    }
  return pc_lineup_unite (lineup);
}

/* Counts the pixels of exactly the bars' colour in a column, so a blurred edge would be missed. */
static double
measure_bar (const Picture *picture, double sum)
{
  int x = (int) (pc_plot_to_x (&picture->plot, sum) * picture->scale), height = 0;

  for (int y = 0; y < HEIGHT * picture->scale; y++)
    height += get_pixel (picture->surface, x, y) == 0x0072b2;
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

static void
test_table_widths (void)
{
  static const struct
  {
    const char *locale, *roll;
    int width;
    gint64 sum;
    const char *ways;
  } cases[] = {
    { "de_DE.UTF-8", "12d6", 400, 42, "144.840.476" },
    { "en_US.UTF-8", "14d6", 400, 49, "4,836,766,584" },
    { "en_US.UTF-8", "1000d6", 400, 1002, "500,500" },
    { "en_US.UTF-8", "30d6", 400, 105, "≈\u202f9.38×10²¹" },
    { "en_US.UTF-8", "30d6", 800, 105, "9,378,595,792,117,360,310,832" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcLineup) lineup = line_up (cases[i].roll);
      g_autoptr (PcSheet) sheet =
        pc_sheet_new_for_sums (lineup, (PcSheetOptions){ .range = PC_RANGE_ALL });
      PcCanvas *canvas = new_canvas (cases[i].width, 1, WINDOW_FONT);
      g_autofree char *ways = NULL;
      cairo_rectangle_t last;
      PcLattice lattice;

      use_locale (cases[i].locale);
      lattice = pc_lattice_plan (sheet, PC_RANGE_ALL, canvas);
      last = pc_lattice_locate (&lattice, 0, 3);
      ways = pc_lattice_format (&lattice, cases[i].sum - pc_sums_get (lineup->sums, 0), 0);
      g_assert_cmpfloat (last.x + last.width, <, cases[i].width);
      g_assert_cmpstr (ways, ==, cases[i].ways);
      cairo_surface_destroy (free_canvas (canvas));
    }
  use_locale ("C");
}

/* A rule ends each of the rows of names, means and units. */
static void
test_heading_rows (void)
{
  g_autoptr (PcLineup) lineup = compare ((const char *[]){ "2d6", "d12", NULL });
  g_autoptr (PcSheet) sheet =
    pc_sheet_new_for_sums (lineup, (PcSheetOptions){ .range = PC_RANGE_ALL });
  PcCanvas *canvas = new_canvas (WIDTH, 1, WINDOW_FONT);
  PcLattice lattice = pc_lattice_plan (sheet, PC_RANGE_ALL, canvas);
  cairo_surface_t *surface;
  int n_rules = 0;

  pc_lattice_paint (&lattice, canvas);
  surface = free_canvas (canvas);
  for (int y = 0; y < HEIGHT; y++)
    n_rules += get_pixel (surface, 25, y) != 0xffffff;
  g_assert_cmpint (n_rules, ==, 3);
  cairo_surface_destroy (surface);
}

static void
test_passes (void)
{
  static const double faces[] = { 11, 9, 7, 6, 2 };
  g_autoptr (PcLineup) lineup =
    compare ((const char *[]){ "d20>=10", "d20>=12", "d20>=14", "d20>=15", "d20>=19", NULL });

  for (PcView view = PC_VIEW_EXACTLY; view <= PC_VIEW_AT_MOST; view++)
    {
      Picture picture = paint (&(PcChart){ lineup, view, .hides_values = TRUE }, 1);
      double lengths[G_N_ELEMENTS (faces) + 1] = { 0 };
      guint n_bars = 0;

      /* A row of pixels crosses a bar if it has a long run of one colour that is no grey. */
      for (int y = 0, before = 0; y < HEIGHT; y++)
        {
          int length = 0;

          for (int x = 1, run = 0; x < WIDTH; x++)
            {
              guint32 pixel = get_pixel (picture.surface, x, y);
              gboolean is_vivid = ABS ((int) (pixel >> 16) - (int) (pixel & 0xff)) > 30;

              run = is_vivid && pixel == get_pixel (picture.surface, x - 1, y) ? run + 1 : 0;
              length = MAX (length, run > 20 ? run + 1 : 0);
            }
          if (length > 0 && before == 0)
            lengths[MIN (n_bars, G_N_ELEMENTS (faces))] = length;
          n_bars += length > 0 && before == 0;
          before = length;
        }
      g_assert_cmpuint (n_bars, ==, G_N_ELEMENTS (faces));
      for (guint i = 0; i < G_N_ELEMENTS (faces); i++)
        g_assert_cmpfloat_with_epsilon (lengths[i], lengths[0] * faces[i] / faces[0], 1.01);
      g_assert_cmpfloat (picture.plot.area.width, ==, 0);
      cairo_surface_destroy (picture.surface);
    }
}

static PcSurvey *
new_survey (const char *text)
{
  g_autoptr (PcDocument) document = pc_document_new_from_text (text);
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);
  PcSurvey *survey = pc_survey_new (&(PcOpening){ 0 }, "", document->length);

  for (guint i = 0; i < document->length; i++)
    {
      GPtrArray *rolls = resolved->lines[i].rolls;
      g_autoptr (GPtrArray) results = rolls != NULL ? pc_result_new_array (rolls->len) : NULL;

      for (guint j = 0; rolls != NULL && j < rolls->len; j++)
        results->pdata[j] = calculate (pc_rolls_get (rolls, j)->notation);
      if (rolls != NULL)
        pc_survey_add (survey, (PcSurveyLine){ rolls, results, i });
    }
  return survey;
}

static void
test_notation (void)
{
  static const char *const names[] = { "Axe: d12+bonus", "Sword: 2d6",    "1d4",     "Bow: 1d6",
                                       "Bow: 1d8",       "Net, n 1: nd4", "Net, n 2" };
  g_autoptr (PcSurvey) survey = new_survey (
    "bonus = 3\nAxe: d12+bonus\nSword: 2d6\nd4\nBow: d6\nBow: d8\nn = [1..2]\nNet: nd4");
  g_autoptr (PcLineup) lineup = pc_survey_line_up (survey, PC_PICK_ALL, PC_MAX_COMPARED);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_text (pc_key_name (&(PcChart){ lineup, .title = "" }, i), names[i]);
  assert_text (pc_key_name (&(PcChart){ lineup }, 0), "Axe");
}

/* The last cell of each is possible, so there is colour near the bottom right corner. */
static void
test_grid_fills (void)
{
  static const char *const grids[] = { "[1..10]d6", "[1..20]d6", "[1..4]d[4,6,8]" };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (PcSurvey) survey = new_survey (grids[i]);
      g_autoptr (PcSheet) sheet = pc_sweeps_tabulate (
        survey, (PcSheetOptions){ PC_SHOW_GRID, .range = PC_RANGE_ALL }, NULL, NULL);
      PcCanvas *canvas = new_canvas (WIDTH, 1, WINDOW_FONT);
      cairo_surface_t *surface;
      guint32 corner;

      g_assert_true (pc_lattice_squeeze (sheet, canvas, 0, 0.4, TRUE));
      surface = free_canvas (canvas);
      corner = get_pixel (surface, WIDTH - 20, HEIGHT - 55);
      g_assert_cmpuint (corner >> 16, <, corner & 0xff);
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
  g_test_add_func ("/lattice/columns-fit-and-counts-are-whole-while-they-do", test_table_widths);
  g_test_add_func ("/lattice/the-means-have-a-row-of-their-own", test_heading_rows);
  g_test_add_func ("/chart/several-tests-have-a-bar-each", test_passes);
  g_test_add_func ("/chart/an-export-gives-each-name-its-notation", test_notation);
  g_test_add_func ("/lattice/a-picture-of-a-grid-is-whole-and-full", test_grid_fills);
  return run_tests ();
}
