/* SPDX-License-Identifier: MIT */

#include "learn/watch/strip.h"

#include <glib/gi18n.h>
#include <math.h>

/* In lines of text. */
#define NARROWEST_CELL 1.5
#define NARROWEST_SHORT_CELL 1.25 /* For sums up to 20, whose counts have few digits. */
#define WIDEST_CELL 5
#define MARGIN 1

PcStrip
pc_strip_new (const PcCanvas *canvas, gint64 lowest, gint64 highest, gint64 focus)
{
  double room = canvas->width - 2 * MARGIN * canvas->line;
  gint64 n = CLAMP (
    (gint64) (room / ((highest > 20 ? NARROWEST_CELL : NARROWEST_SHORT_CELL) * canvas->line)), 1,
    highest - lowest + 1);
  double cell = floor (fmin (room / (double) n, WIDEST_CELL * canvas->line));
  /* A cell is made from those to its left, so the focus stays near the right. */
  gint64 last = CLAMP (focus + 2, lowest + n - 1, highest);

  return (PcStrip){ round ((canvas->width - cell * (double) n) / 2),
                    cell,
                    last - n + 1,
                    last,
                    last - n + 1 > lowest,
                    last < highest };
}

double
pc_strip_get_x (const PcStrip *self, double sum)
{
  return self->left + (sum - (double) self->first) * self->cell;
}

PcColour
pc_role_get_colour (const PcCanvas *canvas, PcRole role)
{
  return role == PC_ROLE_PLAIN
           ? pc_colour_fade (canvas->palette.ink, 0.4)
           : pc_palette_get_series (&canvas->palette,
                                    role == PC_ROLE_WRONG ? 4 : role == PC_ROLE_TARGET);
}

void
pc_strip_write_number (PcCanvas *canvas, cairo_rectangle_t box, gint64 number, double size,
                       gboolean bold)
{
  g_autofree char *digits = g_strdup_printf ("%s%d", number < 0 ? "−" : "", (int) ABS (number));
  PcText text = { digits, size, bold, .align_x = 0.5, .align_y = 0.5 };

  text.size *= fmin (1, fmax (1, box.width - 3) / pc_canvas_measure (canvas, text).width);
  pc_canvas_write (canvas, box.x + box.width / 2, box.y + box.height / 2, text);
}

void
pc_strip_write_caption (PcCanvas *canvas, double y, const char *text)
{
  pc_canvas_write (canvas, MARGIN * canvas->line, y,
                   (PcText){ text, PC_TEXT_SMALL, .opacity = PC_TEXT_QUIET,
                             .max_width = canvas->width - 2 * MARGIN * canvas->line });
}

void
pc_strip_paint_sums (const PcStrip *self, PcCanvas *canvas, double y)
{
  for (gint64 sum = self->first; sum <= self->last; sum++)
    pc_strip_write_number (
      canvas,
      (cairo_rectangle_t){ pc_strip_get_x (self, (double) sum), y, self->cell, 1.2 * canvas->line },
      sum, PC_TEXT_SMALL, FALSE);
  if (self->cut_left)
    pc_canvas_write (canvas, self->left, y, (PcText){ "…", PC_TEXT_SMALL, .align_x = 1 });
  if (self->cut_right)
    pc_canvas_write (canvas, pc_strip_get_x (self, (double) self->last + 1), y,
                     (PcText){ "…", PC_TEXT_SMALL });
}

static gboolean
was_just_written (const PcReplay *replay, gint64 dice, gint64 sum)
{
  const PcStep *step = replay->step;

  if (step == NULL || step->kind == PC_STEP_SWAP)
    return FALSE;
  if (step->kind == PC_STEP_MIRROR)
    return step->dice == dice && 2 * sum > dice * (replay->trace->roll.faces + 1);
  return step->dice == dice && step->sum == sum;
}

void
pc_strip_paint_cell (const PcStrip *self, PcCanvas *canvas, gint64 sum, gint64 ways, PcRole role,
                     double y, double height)
{
  cairo_rectangle_t box = { pc_strip_get_x (self, (double) sum) + 1.5, round (y) + 0.5,
                            self->cell - 3, round (height) - 1 };

  pc_canvas_add_round_box (canvas, box, 4);
  pc_canvas_use (canvas,
                 pc_colour_fade (pc_role_get_colour (canvas, role), role != PC_ROLE_PLAIN ? 0.28
                                                                    : ways != PC_UNKNOWN  ? 0.12
                                                                                          : 0));
  cairo_fill_preserve (canvas->cr);
  pc_canvas_use (canvas, pc_role_get_colour (canvas, role));
  cairo_set_line_width (canvas->cr, role >= PC_ROLE_TARGET ? 3 : 1);
  cairo_stroke (canvas->cr);
  if (ways != PC_UNKNOWN)
    pc_strip_write_number (canvas, box, ways, CLAMP (0.55 * height / canvas->line, 0.8, 1.4),
                           role >= PC_ROLE_TARGET);
}

void
pc_strip_paint_row (const PcStrip *self, PcCanvas *canvas, const PcReplay *replay, gint64 dice,
                    guint64 sources, double y, double height)
{
  for (gint64 sum = MAX (self->first, dice);
       sum <= MIN (self->last, dice * replay->trace->roll.faces); sum++)
    pc_strip_paint_cell (self, canvas, sum, pc_replay_get_ways (replay, dice, sum),
                         was_just_written (replay, dice, sum) ? PC_ROLE_TARGET
                         : sources >> sum & 1                 ? PC_ROLE_SOURCE
                                                              : PC_ROLE_PLAIN,
                         y, height);
}

double
pc_strip_paint_result (PcCanvas *canvas, const PcReplay *replay, gint64 focus)
{
  PcDice roll = replay->trace->roll;
  PcStrip strip = pc_strip_new (canvas, roll.dice, roll.dice * roll.faces, focus);
  double sums = canvas->height - 1.6 * canvas->line, row = sums - 2 * canvas->line;

  pc_strip_write_caption (canvas, row - 1.2 * canvas->line, _ ("Ways to make each sum"));
  pc_strip_paint_row (&strip, canvas, replay, roll.dice, 0, row, 2 * canvas->line);
  pc_strip_paint_sums (&strip, canvas, sums);
  return row - 1.5 * canvas->line;
}
