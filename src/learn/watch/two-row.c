/* SPDX-License-Identifier: MIT */

/* Two-row DP: two arrays, and each cell of one the sum of the cells before it in the other. */

#include "learn/watch/narration.h"
#include "learn/watch/pictures.h"
#include "learn/watch/strip.h"

#include <math.h>

static void
paint_links (PcCanvas *canvas, const PcStrip *strip, const PcReplay *replay, double top,
             double bottom)
{
  gint64 sum = replay->step->sum;
  double end = pc_strip_get_x (strip, (double) sum + 0.5);

  for (gint64 source = MAX (strip->first, sum - replay->trace->roll.faces); source < sum; source++)
    {
      double start = pc_strip_get_x (strip, (double) source + 0.5);

      cairo_move_to (canvas->cr, start, top);
      cairo_curve_to (canvas->cr, start, (top + bottom) / 2, end, (top + bottom) / 2, end, bottom);
    }
  pc_canvas_use (canvas, pc_role_get_colour (canvas, PC_ROLE_SOURCE));
  cairo_set_line_width (canvas->cr, 1.5);
  cairo_stroke (canvas->cr);
}

/* The array that is being written still shows what it held, faintly, up to where the loop is. */
static void
paint_array (PcCanvas *canvas, const PcStrip *strip, const PcReplay *replay, gint64 dice,
             gboolean is_read, double y, double height)
{
  const PcStep *step = replay->step;
  gint64 at = step != NULL && step->kind == PC_STEP_COUNT ? step->sum : -1,
         faces = replay->trace->roll.faces;

  for (gint64 sum = strip->first; sum <= strip->last; sum++)
    {
      PcCell cell = replay->arrays[is_read ? replay->flag : 1 - replay->flag][sum];
      gboolean is_ahead = !is_read && sum > at;
      PcRole role = !is_ahead && cell.ways != pc_narration_count_ways ((PcDice){ dice, faces }, sum)
                      ? PC_ROLE_WRONG
                    : is_read && sum < at && sum >= at - faces ? PC_ROLE_SOURCE
                    : !is_read && sum == at                    ? PC_ROLE_TARGET
                                                               : PC_ROLE_PLAIN;

      canvas->opacity = is_ahead ? 0.35 : 1;
      pc_strip_paint_cell (strip, canvas, sum, cell.ways, role, y, height);
    }
  canvas->opacity = 1;
}

static void
write_caption (PcCanvas *canvas, double y, gint64 dice, int index, const char *code)
{
  g_autofree char *name = pc_narration_name_dice (dice);
  g_autofree char *caption = g_strdup_printf ("%s · %s = ways[%d]", name, code, index);

  pc_strip_write_caption (canvas, y, caption);
}

void
pc_picture_paint_two_row (PcCanvas *canvas, const PcReplay *replay, double phase)
{
  PcDice roll = replay->trace->roll;
  const PcStep *step = replay->step;
  gint64 dice = step != NULL ? step->dice : 2;
  PcStrip strip = pc_strip_new (canvas, 0, roll.dice * roll.faces, step != NULL ? step->sum : 0);
  double height =
    CLAMP (fmin (strip.cell, canvas->height / 7), 1.6 * canvas->line, 4 * canvas->line);
  double gap =
    CLAMP (canvas->height - 2 * height - 5.4 * canvas->line, 0.5 * canvas->line, 7 * canvas->line);
  double upper = (canvas->height - 2 * height - gap) / 2, lower = upper + height + gap;
  double travel =
    step != NULL && step->kind == PC_STEP_SWAP && dice > 2 ? (1 - phase) * (lower - upper) : 0;

  if (step != NULL && step->kind == PC_STEP_COUNT)
    paint_links (canvas, &strip, replay, upper + height, lower);
  write_caption (canvas, upper - 2.4 * canvas->line, dice - 1, replay->flag, "ways[flag]");
  pc_strip_paint_sums (&strip, canvas, upper - 1.3 * canvas->line);
  paint_array (canvas, &strip, replay, dice - 1, TRUE, upper + travel, height);
  paint_array (canvas, &strip, replay, dice, FALSE, lower - travel, height);
  pc_strip_paint_sums (&strip, canvas, lower + height + 0.1 * canvas->line);
  write_caption (canvas, lower + height + 1.3 * canvas->line, dice, 1 - replay->flag,
                 "ways[1 - flag]");
}
