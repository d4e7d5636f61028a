/* SPDX-License-Identifier: MIT */

/* Enumeration: the dice turn, and each outcome drops into its bar. */

#include "learn/die.h"
#include "learn/watch/pictures.h"
#include "learn/watch/strip.h"

#include <math.h>

static double
paint_dice (PcCanvas *canvas, const PcReplay *replay)
{
  PcDice roll = replay->trace->roll;
  const PcStep *step = replay->step;
  double side = fmin (canvas->height / 5, canvas->width / (1.25 * (double) roll.dice + 3));
  double left = (canvas->width - side * (1.25 * (double) roll.dice + 1.5)) / 2,
         top = 0.5 * canvas->line;
  g_autofree char *sum =
    step != NULL ? g_strdup_printf ("= %d", (int) step->sum) : g_strdup ("= ?");

  for (gint64 i = 0; i < roll.dice; i++, left += 1.25 * side)
    {
      gboolean turned =
        step != NULL && replay->position > 1 && step->values[i] != step[-1].values[i];

      pc_die_paint (canvas, (cairo_rectangle_t){ left, top, side, side },
                    step != NULL ? step->values[i] : 0, roll.faces <= 6 || step == NULL,
                    turned ? pc_role_get_colour (canvas, PC_ROLE_TARGET) : canvas->palette.ink);
    }
  pc_canvas_write (canvas, left, top + side / 2,
                   (PcText){ sum, 0.6 * side / canvas->line, TRUE, .align_y = 0.5 });
  return top + side;
}

void
pc_picture_paint_enumeration (PcCanvas *canvas, const PcReplay *replay, double phase)
{
  PcDice roll = replay->trace->roll;
  gint64 latest = replay->step != NULL ? replay->step->sum : 0, tallest = 0;
  PcStrip strip = pc_strip_new (canvas, roll.dice, roll.dice * roll.faces, latest);
  double top = paint_dice (canvas, replay), bottom = round (canvas->height - 1.6 * canvas->line),
         unit;

  /* The scale is that of the finished tally, so that the bars grow. */
  for (gsize i = 0; i < replay->trace->length; i++)
    tallest += replay->trace->steps[i].sum == roll.dice * (roll.faces + 1) / 2;
  unit = fmin ((bottom - top - 1.8 * canvas->line) / (double) tallest, 3 * canvas->line);

  for (gint64 sum = strip.first; sum <= strip.last; sum++)
    {
      gint64 ways = MAX (0, pc_replay_get_ways (replay, roll.dice, sum));
      double left = pc_strip_get_x (&strip, (double) sum) + 2, right = left + strip.cell - 4,
             height = unit * (double) ways;
      double fall = (1 - phase * phase) * (bottom - height - top);

      pc_canvas_use (canvas, pc_role_get_colour (canvas, PC_ROLE_SOURCE));
      pc_canvas_add_box (canvas, left, bottom - height + (sum == latest ? unit : 0), right,
                         bottom + 1);
      cairo_fill (canvas->cr);
      if (sum == latest)
        {
          pc_canvas_use (canvas, pc_role_get_colour (canvas, PC_ROLE_TARGET));
          pc_canvas_add_box (canvas, left, bottom - height - fall, right,
                             bottom - height - fall + fmax (unit, 2));
          cairo_fill (canvas->cr);
        }
      if (ways > 0)
        pc_strip_write_number (canvas,
                               (cairo_rectangle_t){ left, bottom - height - 1.2 * canvas->line,
                                                    strip.cell - 4, 1.2 * canvas->line },
                               ways, 1, sum == latest);
    }
  pc_strip_paint_sums (&strip, canvas, bottom + 2);
}
