/* SPDX-License-Identifier: MIT */

#include "learn/throw/thrown.h"

#include "base/format.h"
#include "learn/die.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_SYMBOLS_SHOWN 3

static const char *
get_remark (const PcThrownDie *die)
{
  return die->fate == PC_FATE_DROPPED    ? _ ("dropped")
         : die->fate == PC_FATE_REROLLED ? _ ("rerolled")
         : die->exploded                 ? _ ("exploded")
                                         : "";
}

/* "14♠", or a line for each longer symbol. */
static char *
write_mark (const PcMark *mark)
{
  GString *text = g_string_new (NULL);

  if (mark->has_number)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, mark->number);
  for (guint i = 0; i < MIN (MOST_SYMBOLS_SHOWN, pc_mark_count_prints (mark)); i++)
    {
      PcPrint print = pc_mark_get_print (mark, i);
      g_autofree char *symbol = pc_format_excerpt (print.symbol.text);

      g_string_append (
        text,
        text->len > 0 && (i > 0 || print.times > 1 || g_utf8_strlen (symbol, -1) > 1) ? "\n" : "");
      if (print.times > 1)
        g_string_append_printf (text, "%" G_GINT64_FORMAT "×", print.times);
      g_string_append (text, symbol);
    }
  return g_string_free (
    g_string_append (text, pc_mark_count_prints (mark) > MOST_SYMBOLS_SHOWN ? "…" : ""), FALSE);
}

static void
paint_die (PcCanvas *canvas, const PcThrownDie *die, cairo_rectangle_t box)
{
  PcColour edge = die->exploded ? pc_palette_get_series (&canvas->palette, 1) : canvas->palette.ink;
  g_autofree char *symbols = die->mark != NULL ? write_mark (die->mark) : NULL;

  canvas->opacity = die->fate == PC_FATE_KEPT ? 1 : 0.4;
  if (symbols != NULL)
    pc_die_paint_text (canvas, box, symbols, edge);
  else
    pc_die_paint (canvas, box, die->face, die->has_pips, edge);
  canvas->opacity = 1;
  if (die->fate != PC_FATE_KEPT)
    {
      /* Across the pips of a 2 or a 3, which would hide under the other diagonal. */
      cairo_move_to (canvas->cr, box.x, box.y);
      cairo_line_to (canvas->cr, box.x + box.width, box.y + box.height);
      pc_canvas_use (canvas, pc_palette_get_series (&canvas->palette, 4));
      cairo_set_line_width (canvas->cr, 2.5);
      cairo_stroke (canvas->cr);
    }
  pc_canvas_write (canvas, box.x + box.width / 2, box.y + box.height + 3,
                   (PcText){ get_remark (die), 0.8, .opacity = PC_TEXT_QUIET, .align_x = 0.5 });
}

char *
pc_thrown_name_result (const PcObserved *observed)
{
  const char *label = pc_result_get_label (observed->result, observed->last_sum);

  return label != NULL ? pc_format_excerpt (label) : pc_format_integer (observed->last_sum);
}

void
pc_thrown_paint (PcCanvas *canvas, gconstpointer data)
{
  const PcObserved *observed = data;
  g_autofree char *number = pc_thrown_name_result (observed);
  g_autofree char *sum = g_strconcat ("= ", number, NULL);
  PcText total = { sum, 1.6, TRUE, .align_y = 0.5 };
  double side = canvas->height - 1.4 * canvas->line, x = canvas->line,
         end = canvas->width - pc_canvas_measure (canvas, total).width - 3 * canvas->line;
  guint n_shown = 0;

  for (; n_shown < observed->last_dice->len; n_shown++)
    {
      const PcThrownDie *die = &g_array_index (observed->last_dice, PcThrownDie, n_shown);
      double room =
        fmax (side, pc_canvas_measure (canvas, (PcText){ get_remark (die), 0.8 }).width);

      if (x + room > end)
        break;
      paint_die (canvas, die, (cairo_rectangle_t){ x + (room - side) / 2, 2, side, side });
      x += room + 0.4 * canvas->line;
    }
  if (n_shown < observed->last_dice->len)
    x += pc_canvas_write (canvas, x, side / 2, (PcText){ "… ", 1.3, .align_y = 0.5 }).width;
  pc_canvas_write (canvas, x, 2 + side / 2, total);
}
