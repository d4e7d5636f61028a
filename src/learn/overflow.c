/* SPDX-License-Identifier: MIT */

#include "learn/overflow.h"

#include "base/format.h"
#include "learn/watch/narration.h"
#include "learn/watch/strip.h"
#include "odds/weights.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

enum
{
  TOTAL,
  LARGEST,
  N_NUMBERS
};

/* A double is wrong twice: first in its last digits, and then altogether. */
typedef enum
{
  TRUTH,
  INT32,
  INT64,
  UINT64,
  DOUBLE,
  INFINITE,
  N_TYPES
} Type;

struct _PcOverflow
{
  GArray *numbers[N_NUMBERS]; /* PcWeight, whose value is the number of dice. */
  gint64 first_wrong[N_NUMBERS][N_TYPES];
};

static const char *const number_names[] = { N_ ("All outcomes"), N_ ("Largest count") };
static const char *const type_names[] = { N_ ("True"), N_ ("32 bits, signed (int)"),
                                          N_ ("64 bits, signed (Java’s long)"),
                                          N_ ("64 bits, unsigned"), "double" };

void
pc_overflow_wrap (mpz_ptr wrapped, mpz_srcptr number, guint bits, gboolean is_signed)
{
  (is_signed && mpz_tstbit (number, bits - 1) ? mpz_cdiv_r_2exp : mpz_fdiv_r_2exp) (wrapped, number,
                                                                                    bits);
}

static gboolean
is_wrong (mpz_srcptr number, Type type)
{
  static const gsize most_bits[] = { G_MAXSIZE, 31, 63, 64, DBL_MAX_EXP, DBL_MAX_EXP };
  gsize bits = mpz_sizeinbase (number, 2);

  return bits > most_bits[type] || (type == DOUBLE && bits - mpz_scan1 (number, 0) > DBL_MANT_DIG);
}

/* Adds a die to a row that starts at the smallest sum: running totals, less those a window back. */
static void
add_die (GArray *row, gint64 faces)
{
  for (gint64 i = 1; i < faces; i++)
    pc_weights_add (row, 0);
  for (guint i = 1; i < row->len; i++)
    mpz_add (g_array_index (row, PcWeight, i).ways, g_array_index (row, PcWeight, i).ways,
             g_array_index (row, PcWeight, i - 1).ways);
  for (guint i = row->len - 1; i >= faces; i--)
    mpz_sub (g_array_index (row, PcWeight, i).ways, g_array_index (row, PcWeight, i).ways,
             g_array_index (row, PcWeight, i - faces).ways);
}

PcOverflow *
pc_overflow_new (gint64 faces)
{
  PcOverflow *self = g_new0 (PcOverflow, 1);
  g_autoptr (GArray) row = pc_weights_new ();
  PC_INTEGER (total);

  self->numbers[TOTAL] = pc_weights_new ();
  self->numbers[LARGEST] = pc_weights_new ();
  mpz_set_ui (pc_weights_add (row, 0), 1);
  for (gint64 dice = 1; self->first_wrong[LARGEST][INFINITE] == 0; dice++)
    {
      gboolean is_step = self->first_wrong[LARGEST][UINT64] == 0;
      mpz_srcptr numbers[N_NUMBERS] = { total };

      add_die (row, faces);
      mpz_ui_pow_ui (total, faces, dice);
      numbers[LARGEST] = g_array_index (row, PcWeight, row->len / 2).ways;
      for (guint i = 0; i < N_NUMBERS; i++)
        for (Type type = INT32; type < N_TYPES; type++)
          if (self->first_wrong[i][type] == 0 && is_wrong (numbers[i], type))
            {
              self->first_wrong[i][type] = dice;
              is_step = TRUE;
            }
      for (guint i = 0; is_step && i < N_NUMBERS; i++)
        mpz_set (pc_weights_add (self->numbers[i], dice), numbers[i]);
    }
  return self;
}

void
pc_overflow_free (PcOverflow *self)
{
  g_array_unref (self->numbers[TOTAL]);
  g_array_unref (self->numbers[LARGEST]);
  g_free (self);
}

gsize
pc_overflow_count_steps (const PcOverflow *self)
{
  return self->numbers[TOTAL]->len;
}

static const PcWeight *
get_number (const PcOverflow *self, guint which, gsize step)
{
  return &g_array_index (self->numbers[which], PcWeight, step);
}

gsize
pc_overflow_find_step (const PcOverflow *self, gint64 dice)
{
  gsize step = 0;

  while (step + 1 < pc_overflow_count_steps (self)
         && get_number (self, TOTAL, step)->value < MAX (dice, self->first_wrong[TOTAL][INT32]))
    step++;
  return step;
}

char *
pc_overflow_describe (const PcOverflow *self, gsize step)
{
  const PcWeight *total = get_number (self, TOTAL, step);
  g_autofree char *dice = pc_narration_name_dice (total->value);

  /* Translators: the first is "1 die" or "3 dice". */
  return g_strdup_printf (
    _ ("With %s, the number of outcomes needs %u bits, and the largest count %u."), dice,
    (guint) mpz_sizeinbase (total->ways, 2),
    (guint) mpz_sizeinbase (get_number (self, LARGEST, step)->ways, 2));
}

char *
pc_overflow_conclude (const PcOverflow *self)
{
  const gint64 *first = self->first_wrong[TOTAL];

  return g_strdup_printf (
    _ (
      "The total breaks 32 bits at %d dice, signed 64 bits at %d and a double at %d, so exact counts need integers that can grow."),
    (int) first[INT32], (int) first[INT64], (int) first[INFINITE]);
}

/* Returns (transfer full) what a variable of the type holds. */
static char *
write_number (mpz_srcptr number, Type type)
{
  char digits[48];
  PC_INTEGER (held);
  PC_REAL (real);
  MPFR_DECL_INIT (rounded, DBL_MANT_DIG);

  if (type == DOUBLE && is_wrong (number, INFINITE))
    return g_strdup ("inf");
  mpfr_set_z (rounded, number, MPFR_RNDN);
  if (type == DOUBLE)
    mpfr_get_z (held, rounded, MPFR_RNDN);
  else
    pc_overflow_wrap (held, number,
                      type == INT32   ? 32
                      : type != TRUTH ? 64
                                      : G_MAXINT16,
                      type == INT32 || type == INT64);
  mpfr_set_z (real, held, MPFR_RNDN);
  if (mpz_sizeinbase (held, 10) > 30)
    return pc_format_count (real);
  gmp_snprintf (digits, sizeof digits, "%Zd", held);
  return g_strdup (digits);
}

/* Says what has gone wrong up to so many dice. */
static char *
write_verdict (const PcOverflow *self, guint which, Type type, gint64 dice)
{
  const gint64 *first = self->first_wrong[which];

  if (type == TRUTH || dice < first[type])
    return g_strdup ("");
  if (type == DOUBLE)
    return dice < first[INFINITE]
             ? g_strdup_printf (_ ("rounded from %d dice"), (int) first[DOUBLE])
             : g_strdup_printf (_ ("infinite from %d dice"), (int) first[INFINITE]);
  return g_strdup_printf (_ ("wrong from %d dice"), (int) first[type]);
}

static void
paint_row (const PcOverflow *self, PcCanvas *canvas, guint which, gsize step, Type type,
           cairo_rectangle_t box)
{
  mpz_srcptr number = get_number (self, which, step)->ways;
  g_autofree char *digits = write_number (number, type);
  g_autofree char *marked = g_strconcat (digits,
                                         type == TRUTH             ? ""
                                         : is_wrong (number, type) ? "  ✗"
                                                                   : "  ✓",
                                         NULL);
  g_autofree char *verdict =
    write_verdict (self, which, type, get_number (self, which, step)->value);
  g_autofree char *name =
    g_strconcat (_ (type_names[type]), *verdict != '\0' ? " · " : "", verdict, NULL);
  PcText text = { marked, fmin (1.4, 0.45 * box.height / canvas->line), TRUE, .align_y = 1 };

  pc_canvas_use (
    canvas, pc_colour_fade (pc_role_get_colour (canvas, type == TRUTH             ? PC_ROLE_SOURCE
                                                        : is_wrong (number, type) ? PC_ROLE_WRONG
                                                                                  : PC_ROLE_PLAIN),
                            0.22));
  pc_canvas_add_round_box (canvas, (cairo_rectangle_t){ box.x, box.y, box.width, box.height - 3 },
                           6);
  cairo_fill (canvas->cr);
  pc_canvas_write (canvas, box.x + 8, box.y + box.height / 2 - 2,
                   (PcText){ name, fmin (PC_TEXT_SMALL, 0.42 * box.height / canvas->line),
                             .max_width = box.width - 16,
                             .max_lines = 1 + (box.height > 4 * canvas->line), .align_y = 1 });
  text.size *= fmin (1, (box.width - 16) / pc_canvas_measure (canvas, text).width);
  text.align_y = 0;
  pc_canvas_write (canvas, box.x + 8, box.y + box.height / 2 - 3, text);
}

void
pc_overflow_paint (const PcOverflow *self, PcCanvas *canvas, gsize step)
{
  gboolean beside = canvas->width > 30 * canvas->line;
  double width = (canvas->width - canvas->line) / (1 + beside),
         height = canvas->height / (2 - beside);
  double row = fmin (5.5 * canvas->line, (height - 1.6 * canvas->line) / INFINITE);

  for (guint which = 0; which < N_NUMBERS; which++)
    {
      double x = canvas->line + beside * which * width, y = !beside * which * height;

      pc_canvas_write (canvas, x, y + 0.2 * canvas->line,
                       (PcText){ _ (number_names[which]), .bold = TRUE });
      for (Type type = TRUTH; type < INFINITE; type++)
        paint_row (
          self, canvas, which, step, type,
          (cairo_rectangle_t){ x, y + 1.4 * canvas->line + type * row, width - canvas->line, row });
    }
}

PcSheet *
pc_overflow_tabulate (const PcOverflow *self)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (Type type = TRUTH; type < N_TYPES; type++)
    {
      g_ptr_array_add (cells, g_strdup (type == TRUTH      ? _ ("First wrong number of dice")
                                        : type == INFINITE ? _ ("double, infinite")
                                                           : _ (type_names[type])));
      for (guint which = 0; which < N_NUMBERS; which++)
        g_ptr_array_add (cells, type == TRUTH ? g_strdup (_ (number_names[which]))
                                              : pc_format_integer (self->first_wrong[which][type]));
    }
  return pc_sheet_new_from_texts (cells, N_NUMBERS);
}
