/* SPDX-License-Identifier: MIT */

#include "learn/worksheet.h"

#include "base/format.h"
#include "learn/watch/narration.h"
#include "learn/watch/throws.h"

#include <glib/gi18n.h>
#include <math.h>

/* A wider table goes on below itself. */
#define MOST_COLUMNS 13

/* A tree has its third level only if that has no more calls than this. */
#define MOST_LEAVES 36

/* In lines of text. */
#define MARGIN 2
#define TALLEST_ROW 2.4

typedef struct
{
  PcLesson *lesson;
  char *heading;
  gint64 sum;
  PcObserved *throws; /* None yet, of the roll to tally. */
} Worksheet;

typedef enum
{
  HEADING,
  GIVEN,
  ANSWER,
} Kind;

/* Where the next cell goes. */
typedef struct
{
  PcCanvas *canvas;
  double x;
  double y;
  double width;  /* Between the margins. */
  double height; /* Of a row. */
} Pen;

static void
add_cell (Pen *pen, double width, Kind kind, const char *text)
{
  PcCanvas *canvas = pen->canvas;
  PcColour colour =
    kind == ANSWER ? pc_palette_get_series (&canvas->palette, 0) : canvas->palette.ink;
  PcText words = { text,           fmin (1, 0.8 * pen->height / canvas->line),
                   kind != GIVEN,  .colour = &colour,
                   .align_x = 0.5, .align_y = 0.5 };

  cairo_rectangle (canvas->cr, pen->x, pen->y, width, pen->height);
  pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, kind == HEADING ? 0.08 : 0));
  cairo_fill_preserve (canvas->cr);
  pc_canvas_use (canvas, canvas->palette.ink);
  cairo_set_line_width (canvas->cr, 0.6);
  cairo_stroke (canvas->cr);
  words.size *= fmin (1, (width - 4) / fmax (1, pc_canvas_measure (canvas, words).width));
  if (kind != ANSWER || canvas->page > 0)
    pc_canvas_write (canvas, pen->x + width / 2, pen->y + pen->height / 2, words);
  pen->x += width;
}

static void
add_number (Pen *pen, double width, Kind kind, gint64 number)
{
  g_autofree char *text = pc_format_integer (number);

  add_cell (pen, width, kind, text);
}

static void
end_row (Pen *pen, double gap)
{
  pen->x = MARGIN * pen->canvas->line;
  pen->y += (1 + gap) * pen->height;
}

static void
share_height (Pen *pen, double n_rows)
{
  pen->height = fmin (TALLEST_ROW * pen->canvas->line,
                      (pen->canvas->height - MARGIN * pen->canvas->line - pen->y) / n_rows);
}

static void
write_task (Pen *pen, const char *task)
{
  pen->y += pc_canvas_write (pen->canvas, pen->x, pen->y,
                             (PcText){ task, 0.85, .max_width = pen->width, .max_lines = 5 })
              .height
            + 0.7 * pen->canvas->line;
}

/* The ways to make each sum, with a row for each number of dice from the `fewest` up. */
static void
add_ways (Pen *pen, PcDice roll, gint64 fewest)
{
  gint64 last = roll.dice * roll.faces, n_bands = (last - fewest) / MOST_COLUMNS + 1;
  gint64 n_columns = (last - fewest) / n_bands + 1;
  double width = pen->width / (double) (n_columns + 2);

  share_height (pen, (double) n_bands * ((double) (roll.dice - fewest) + 2.5));
  for (gint64 first = fewest; first <= last; first += n_columns)
    for (gint64 dice = fewest - 1; dice <= roll.dice; dice++)
      {
        g_autofree char *name = pc_narration_name_dice (dice);

        add_cell (pen, 2 * width, HEADING,
                  dice < fewest         ? _ ("Sum")
                  : fewest == roll.dice ? _ ("Ways")
                                        : name);
        for (gint64 sum = first; sum <= MIN (last, first + n_columns - 1); sum++)
          add_number (pen, width,
                      dice < fewest                ? HEADING
                      : dice == 1 && roll.dice > 1 ? GIVEN
                                                   : ANSWER,
                      dice < fewest ? sum
                                    : pc_narration_count_ways ((PcDice){ dice, roll.faces }, sum));
        end_row (pen, dice == roll.dice ? 0.5 : 0);
      }
}

static void
add_pairs (Pen *pen, PcDice roll)
{
  write_task (
    pen, _ ("Fill in the sum of each pair of faces. Then count how many pairs make each sum."));
  pen->height =
    fmin (TALLEST_ROW * pen->canvas->line, 0.85 * pen->width / (double) (roll.faces + 1));
  for (gint64 first = 0; first <= roll.faces; first++, end_row (pen, first > roll.faces))
    for (gint64 second = 0; second <= roll.faces; second++)
      if (first + second == 0)
        add_cell (pen, pen->height, HEADING, "+");
      else
        add_number (pen, pen->height, MIN (first, second) == 0 ? HEADING : ANSWER, first + second);
  add_ways (pen, roll, 2);
}

static void
add_groups (Pen *pen, const PcTrace *trace, gint64 sum)
{
  g_autoptr (GPtrArray) groups = pc_throws_list_groups (trace, sum);
  g_autofree char *task = g_strdup_printf (
    _ ("Find each group of faces that makes %d, and in how many orders it can come."), (int) sum);
  double width = pen->width / (double) (trace->roll.dice + 2), faces = pen->width - 2 * width;

  write_task (pen, task);
  share_height (pen, groups->len + 2);
  add_cell (pen, faces, HEADING, _ ("Faces"));
  add_cell (pen, 2 * width, HEADING, _ ("Orders"));
  end_row (pen, 0);
  for (guint i = 0; i < groups->len; i++, end_row (pen, 0))
    {
      const PcStep *outcome = groups->pdata[i];

      for (gint64 die = 0; die < outcome->dice; die++)
        add_number (pen, width, ANSWER, outcome->values[die]);
      add_number (pen, 2 * width, ANSWER, pc_throws_count_orders (outcome));
    }
  add_cell (pen, faces, HEADING, _ ("Ways"));
  add_number (pen, 2 * width, ANSWER, pc_narration_count_ways (trace->roll, sum));
}

/* A call in the middle of its `room`, and to its right those that it makes, for so many levels. */
static void
add_call (Pen pen, PcDice roll, gint64 sum, cairo_rectangle_t room, guint levels)
{
  g_autofree char *call =
    g_strdup_printf ("ways(%d, %s%d)", (int) roll.dice, sum < 0 ? "−" : "", (int) ABS (sum));
  double middle = room.y + room.height / 2, height = room.height / (double) roll.faces;

  pen.x = room.x;
  pen.height = fmin (0.9 * room.height, 1.5 * pen.canvas->line);
  pen.y = middle - pen.height / 2;
  add_cell (&pen, 0.58 * room.width, GIVEN, call);
  add_number (&pen, 0.24 * room.width, ANSWER, pc_narration_count_ways (roll, sum));
  for (gint64 face = 1;
       levels > 1 && sum >= roll.dice && sum <= roll.dice * roll.faces && face <= roll.faces;
       face++)
    {
      cairo_rectangle_t part = { room.x + room.width, room.y + (double) (face - 1) * height,
                                 room.width, height };

      cairo_move_to (pen.canvas->cr, pen.x, middle);
      cairo_line_to (pen.canvas->cr, part.x, part.y + height / 2);
      pc_canvas_use (pen.canvas, pen.canvas->palette.ink);
      cairo_stroke (pen.canvas->cr);
      add_call (pen, (PcDice){ roll.dice - 1, roll.faces }, sum - face, part, levels - 1);
    }
}

static void
add_tree (Pen *pen, PcDice roll, gint64 sum)
{
  guint levels = 2 + (roll.faces * roll.faces <= MOST_LEAVES);

  write_task (
    pen,
    _ (
      "ways(n, s) is the number of ways to make s with n dice. Fill in each call, from right to left: it is the total of the calls that it makes. A sum that is out of reach has 0 ways, and one die makes any other in 1. Work out the other last calls yourself."));
  add_call (*pen, roll, sum,
            (cairo_rectangle_t){ pen->x, pen->y, pen->width / (levels - 0.18),
                                 pen->canvas->height - MARGIN * pen->canvas->line - pen->y },
            levels);
}

static void
add_tallies (Pen *pen, const PcObserved *throws)
{
  g_autoptr (PcSheet) table = pc_bins_tabulate (throws, NULL);
  g_autofree char *corner = pc_sheet_name_corner (table);
  PcBins bins = pc_bins_find (throws->result);
  double width = pen->width / 6;
  PC_REAL (chance);

  write_task (
    pen,
    _ (
      "Make a mark for each throw, and count the marks. Then work out the exact chance of each row."));
  share_height (pen, bins.length + 1);
  add_cell (pen, width, HEADING, corner);
  add_cell (pen, 3 * width, HEADING, _ ("Marks"));
  add_cell (pen, width, HEADING, _ ("Throws"));
  add_cell (pen, width, HEADING, _ ("Chance"));
  for (guint i = 0; i < bins.length; i++)
    {
      g_autofree char *name = pc_sheet_name_row (table, i);
      g_autofree char *answer = NULL;

      pc_distribution_get_chance (throws->result->distribution, bins.sums[i], chance);
      answer = pc_format_chance (chance);
      end_row (pen, 0);
      add_cell (pen, width, GIVEN, name);
      add_cell (pen, 3 * width, GIVEN, "");
      add_cell (pen, width, GIVEN, "");
      add_cell (pen, width, ANSWER, answer);
    }
}

static void
paint (PcCanvas *canvas, gconstpointer data)
{
  const Worksheet *self = data;
  const PcLesson *lesson = self->lesson;
  double margin = MARGIN * canvas->line;
  Pen pen = { canvas, margin, margin, canvas->width - 2 * margin };

  pen.y +=
    pc_canvas_write (canvas, margin, margin,
                     (PcText){ self->heading, 1.1, TRUE, .max_width = pen.width, .max_lines = 2 })
      .height
    + 0.6 * canvas->line;
  write_task (&pen, canvas->page > 0 ? _ ("Answers") : _ ("Name: ______________________________"));
  if (lesson->topic == PC_TOPIC_THROW)
    add_tallies (&pen, self->throws);
  else if (lesson->topic == PC_TOPIC_RECURSION)
    add_tree (&pen, lesson->roll, self->sum);
  else if (lesson->topic == PC_TOPIC_TWO_ROW)
    {
      g_autofree char *task = g_strdup_printf (
        _ (
          "Fill in the ways to make each sum. A cell is the total of the %d cells before it in the row above."),
        (int) lesson->roll.faces);

      write_task (&pen, task);
      add_ways (&pen, lesson->roll, 1);
    }
  else if (lesson->roll.dice == 2)
    add_pairs (&pen, lesson->roll);
  else
    add_groups (&pen, lesson->trace, self->sum);
}

static void
free_worksheet (gpointer data)
{
  Worksheet *self = data;

  pc_lesson_unref (self->lesson);
  g_clear_pointer (&self->throws, pc_observed_unref);
  g_free (self->heading);
  g_free (self);
}

static PcDrawing
draw (Worksheet sheet)
{
  pc_lesson_ref (sheet.lesson);
  return (PcDrawing){ paint, g_memdup2 (&sheet, sizeof sheet), free_worksheet, TRUE,
                      .more_pages = 1 };
}

gboolean
pc_worksheet_exists (PcTopic topic)
{
  return topic == PC_TOPIC_THROW || topic == PC_TOPIC_THROWS || topic == PC_TOPIC_RECURSION
         || topic == PC_TOPIC_TWO_ROW;
}

PcDrawing
pc_worksheet_draw (const PcMoment *moment)
{
  PcDice roll = moment->lesson->roll;

  return draw ((Worksheet){ moment->lesson, pc_lesson_write_heading (moment->lesson, NULL),
                            moment->lesson->topic == PC_TOPIC_THROWS
                              ? roll.dice + (gint64) moment->position
                              : roll.dice * (roll.faces + 1) / 2 });
}

PcDrawing
pc_worksheet_draw_tallies (PcLesson *lesson, PcResult *result, const char *label)
{
  return draw ((Worksheet){ lesson, pc_lesson_write_heading (lesson, label),
                            .throws = pc_observed_new (result) });
}
