/* SPDX-License-Identifier: MIT */

#include "learn/watch/throws.h"

#include "base/format.h"
#include "learn/die.h"
#include "learn/watch/narration.h"
#include "learn/watch/strip.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  cairo_rectangle_t throws;
  cairo_rectangle_t bars;
  double cell; /* Of the grid of two dice, which has a row and a column for their faces. */
} Layout;

static Layout
lay_out (const PcCanvas *canvas, PcDice roll)
{
  double margin = canvas->line, width = canvas->width - 2 * margin,
         height = canvas->height - margin;
  gboolean beside = width > 1.3 * height;
  Layout layout = { { margin, margin / 2, beside ? 0.45 * width : width,
                      beside ? height : 0.58 * height } };

  layout.bars = beside ? (cairo_rectangle_t){ margin + width / 2, margin / 2, width / 2, height }
                       : (cairo_rectangle_t){ margin, 0.62 * height, width, 0.4 * height };
  layout.cell = fmin (layout.throws.width, layout.throws.height) / (double) (roll.faces + 1);
  if (roll.dice == 2)
    layout.throws.x += (layout.throws.width - layout.cell * (double) (roll.faces + 1)) / 2;
  return layout;
}

static gint64
get_likeliest (PcDice roll)
{
  return roll.dice * (roll.faces + 1) / 2;
}

static void
paint_grid (PcCanvas *canvas, PcDice roll, Layout layout, gint64 sum)
{
  for (gint64 first = 0; first <= roll.faces; first++)
    for (gint64 second = first == 0; second <= roll.faces; second++)
      {
        double inset = (first == 0 || second == 0 ? 0.14 : 0.03) * layout.cell;
        cairo_rectangle_t box = { layout.throws.x + (double) second * layout.cell + inset,
                                  layout.throws.y + (double) first * layout.cell + inset,
                                  layout.cell - 2 * inset, layout.cell - 2 * inset };

        if (first == 0 || second == 0)
          {
            pc_die_paint (canvas, box, first + second, roll.faces <= 6, canvas->palette.ink);
            continue;
          }
        pc_canvas_use (canvas, pc_colour_fade (pc_role_get_colour (canvas, first + second == sum
                                                                             ? PC_ROLE_TARGET
                                                                             : PC_ROLE_SOURCE),
                                               first + second == sum ? 0.6 : 0.12));
        pc_canvas_add_round_box (canvas, box, box.width / 10);
        cairo_fill (canvas->cr);
        pc_strip_write_number (canvas, box, first + second,
                               fmin (1.4, 0.7 * layout.cell / canvas->line), first + second == sum);
      }
}

int
pc_throws_count_orders (const PcStep *outcome)
{
  int orders = 1;

  for (int i = 1, alike = 1; i < outcome->dice; i++)
    {
      alike = outcome->values[i] == outcome->values[i - 1] ? alike + 1 : 1;
      orders = outcome->values[i] < outcome->values[i - 1] ? 0 : orders * (i + 1) / alike;
    }
  return orders;
}

GPtrArray *
pc_throws_list_groups (const PcTrace *trace, gint64 sum)
{
  GPtrArray *groups = g_ptr_array_new ();

  for (gsize i = 0; i < trace->length; i++)
    if (trace->steps[i].sum == sum && pc_throws_count_orders (&trace->steps[i]) > 0)
      g_ptr_array_add (groups, (gpointer) &trace->steps[i]);
  return groups;
}

static void
paint_groups (PcCanvas *canvas, const PcTrace *trace, cairo_rectangle_t box, gint64 sum)
{
  g_autoptr (GPtrArray) groups = pc_throws_list_groups (trace, sum);
  double length = (double) trace->roll.dice + 2, pitch = 0;
  guint n_rows = 1;

  for (guint rows = 1; rows <= groups->len; rows++)
    {
      double fitting =
        fmin (3.2 * canvas->line, fmin (box.height / rows / 1.1,
                                        box.width / ceil ((double) groups->len / rows) / length));

      n_rows = fitting >= pitch ? rows : n_rows;
      pitch = fmax (pitch, fitting);
    }
  box.x += (box.width - ceil ((double) groups->len / n_rows) * length * pitch) / 2;
  for (guint i = 0; i < groups->len; i++)
    {
      const PcStep *outcome = groups->pdata[i];
      double x = box.x + floor ((double) i / n_rows) * length * pitch,
             y = box.y + (i % n_rows) * 1.1 * pitch;
      g_autofree char *orders = g_strdup_printf ("× %d", pc_throws_count_orders (outcome));

      for (gint64 j = 0; j < outcome->dice; j++)
        pc_die_paint (canvas,
                      (cairo_rectangle_t){ x + (double) j * pitch, y, 0.86 * pitch, 0.86 * pitch },
                      outcome->values[j], trace->roll.faces <= 6, canvas->palette.ink);
      pc_canvas_write (canvas, x + (length - 1.9) * pitch, y + 0.43 * pitch,
                       (PcText){ orders, 0.6 * pitch / canvas->line, TRUE, .align_y = 0.5 });
    }
}

static void
paint_bars (PcCanvas *canvas, PcDice roll, cairo_rectangle_t box, gint64 chosen)
{
  double pitch = box.width / (double) pc_dice_count_sums (roll), label = 1.2 * canvas->line,
         bottom = box.y + box.height - label;
  double unit =
    (box.height - 2 * label) / (double) pc_narration_count_ways (roll, get_likeliest (roll));

  for (gint64 sum = roll.dice; sum <= roll.dice * roll.faces; sum++)
    {
      gint64 ways = pc_narration_count_ways (roll, sum);
      double x = box.x + (double) (sum - roll.dice) * pitch, top = bottom - unit * (double) ways,
             room = sum == chosen ? fmax (pitch, 2 * label) : pitch;

      pc_canvas_use (canvas,
                     pc_role_get_colour (canvas, sum == chosen ? PC_ROLE_TARGET : PC_ROLE_SOURCE));
      pc_canvas_add_box (canvas, x + 1, fmin (top, bottom - 1), x + pitch - 1, bottom);
      cairo_fill (canvas->cr);
      if (pitch < 0.9 * canvas->line && sum != chosen)
        continue;
      pc_strip_write_number (
        canvas, (cairo_rectangle_t){ x + (pitch - room) / 2, top - label, room, label }, ways,
        PC_TEXT_SMALL, sum == chosen);
      pc_strip_write_number (canvas,
                             (cairo_rectangle_t){ x + (pitch - room) / 2, bottom, room, label },
                             sum, PC_TEXT_SMALL, sum == chosen);
    }
}

void
pc_throws_paint (PcCanvas *canvas, const PcTrace *trace, gint64 sum)
{
  Layout layout = lay_out (canvas, trace->roll);

  if (trace->roll.dice == 2)
    paint_grid (canvas, trace->roll, layout, sum);
  else
    paint_groups (canvas, trace, layout.throws, sum);
  paint_bars (canvas, trace->roll, layout.bars, sum);
}

gboolean
pc_throws_find (const PcCanvas *canvas, const PcTrace *trace, double x, double y, gint64 *sum)
{
  PcDice roll = trace->roll;
  Layout layout = lay_out (canvas, roll);
  gint64 first = (gint64) floor ((y - layout.throws.y) / layout.cell),
         second = (gint64) floor ((x - layout.throws.x) / layout.cell);

  if (x >= layout.bars.x && x < layout.bars.x + layout.bars.width && y >= layout.bars.y)
    {
      *sum =
        roll.dice
        + (gint64) ((x - layout.bars.x) / layout.bars.width * (double) pc_dice_count_sums (roll));
      return TRUE;
    }
  *sum = first + second;
  return roll.dice == 2 && MIN (first, second) >= 1 && MAX (first, second) <= roll.faces;
}

char *
pc_throws_describe (const PcTrace *trace, gint64 sum)
{
  g_autoptr (GPtrArray) groups = pc_throws_list_groups (trace, sum);
  g_autoptr (GString) ways = g_string_new (NULL);
  g_autofree char *chance = NULL;
  PC_REAL (share);

  for (guint i = 0; trace->roll.dice > 2 && groups->len > 1 && i < groups->len; i++)
    g_string_append_printf (ways, "%d %s ", pc_throws_count_orders (groups->pdata[i]),
                            i + 1 < groups->len ? "+" : "=");
  g_string_append_printf (ways, "%d", (int) pc_narration_count_ways (trace->roll, sum));
  mpfr_set_si (share, pc_narration_count_ways (trace->roll, sum), MPFR_RNDN);
  mpfr_div_ui (share, share, trace->length, MPFR_RNDN);
  chance = pc_format_chance (share);
  /* Translators: "Throws that make 7: 6 of 36, which is 16.7 %". */
  return g_strdup_printf (_ ("Throws that make %d: %s of %u, which is %s"), (int) sum, ways->str,
                          (guint) trace->length, chance);
}

char *
pc_throws_conclude (const PcTrace *trace)
{
  PcDice roll = trace->roll;

  if (roll.dice == 1)
    return g_strdup (
      _ ("With one die, every sum has one throw, so none is likelier than another."));
  return g_strdup_printf (
    _ ("All throws are equally likely, so no sum beats %d, which has the most of them: %d."),
    (int) get_likeliest (roll), (int) pc_narration_count_ways (roll, get_likeliest (roll)));
}
