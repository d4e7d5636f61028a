/* SPDX-License-Identifier: MIT */

#include "methods/recurrence/decimal-cursor.h"

#include "base/decimal.h"
#include "methods/recurrence/factors.h"

#define DIGITS 12
#define BASE G_GINT64_CONSTANT (1000000000000)
/* Four such factors times the base stay below 2⁶³. */
#define LARGEST_FACTOR 2000000
/* Starting in the middle of a table fetches a count for each face. */
#define MOST_FACES 200

typedef struct
{
  gsize length;
  gint64 *limbs; /* Lowest first, and zero beyond the length. */
} Count;

typedef struct
{
  PcCursor parent;
  const PcDistribution *distribution;
  PcDice roll;
  gsize row;
  gsize n_known; /* How many counts before that row are in the ring. */
  gsize n_cells;
  Count *ring;
  char quads[10000][4];
} Cursor;

static Count *
get_count (Cursor *self, gsize back)
{
  return &self->ring[(self->row + self->n_cells - back) % self->n_cells];
}

/* The first few counts have none before them to go on from. */
static void
fetch (Cursor *self, Count *count)
{
  gint64 sum = pc_sums_get (self->distribution->sums, self->row);
  g_autofree char *digits = NULL;
  PC_INTEGER (ways);

  pc_distribution_get_ways (self->distribution, (PcRange){ sum, sum }, ways);
  digits = pc_decimal_from_integer (ways);
  for (gsize end = strlen (digits); end > 0; end -= MIN (end, DIGITS))
    {
      digits[end] = '\0';
      count->limbs[count->length++] = g_ascii_strtoll (digits + end - MIN (end, DIGITS), NULL, 10);
    }
}

static void
step (Cursor *self, Count *count)
{
  gint64 k = (gint64) self->row;
  PcFactors factors = pc_factors_for (self->roll, k);
  const Count *a = get_count (self, 1), *b = get_count (self, self->roll.faces),
              *c = get_count (self, self->roll.faces + 1);
  const gint64 *x = a->limbs, *y = b->limbs, *z = c->limbs;
  gint64 *restrict limbs = count->limbs;
  gsize length = MAX (MAX (a->length, b->length), MAX (c->length, count->length)) + 1;
  /* Dividing by k is multiplying by this and shifting, for any dividend below 2⁶³. */
  guint shift = g_bit_storage (k - 1) - 1;
  guint64 inverse = (guint64) (((unsigned __int128) 1 << (64 + shift)) / k) + 1;
  /* Added to each quotient and taken off again, so that no dividend is negative. */
  gint64 bias = (gint64) factors.one_die_back / k * BASE + BASE;
  guint64 remainder = 0;
  gint64 carry = 0;

  for (gsize i = length; i-- > 0;)
    {
      guint64 dividend = factors.previous * x[i] - factors.one_die_back * y[i]
                         + factors.before_that * z[i] + bias * k + remainder * BASE;
      guint64 quotient = (guint64) (((unsigned __int128) dividend * inverse) >> 64) >> shift;

      remainder = dividend - quotient * k;
      limbs[i] = (gint64) quotient;
    }

  for (gsize i = 0; i < length; i++)
    {
      guint64 biased = limbs[i] + carry + BASE;

      limbs[i] = (gint64) (biased % BASE);
      carry = (gint64) (biased / BASE) - bias / BASE - 1;
    }

  while (limbs[length - 1] == 0)
    length--;
  count->length = length;
}

static void
append_digits (Cursor *self, const Count *count, GString *text)
{
  char *next;

  g_string_append_printf (text, "%" G_GINT64_FORMAT, count->limbs[count->length - 1]);
  g_string_set_size (text, text->len + (count->length - 1) * DIGITS);
  next = text->str + text->len;
  for (gsize i = 0; i + 1 < count->length; i++)
    {
      guint64 limb = count->limbs[i];
      guint32 low = limb % 100000000;

      next -= DIGITS;
      memcpy (next, self->quads[limb / 100000000], 4);
      memcpy (next + 4, self->quads[low / 10000], 4);
      memcpy (next + 8, self->quads[low % 10000], 4);
    }
}

/* Exact arithmetic is stable, so unlike the table it goes on past the middle. */
static void
append_next (PcCursor *cursor, GString *text)
{
  Cursor *self = (Cursor *) cursor;
  Count *count = get_count (self, 0);

  if (self->n_known++ <= (gsize) self->roll.faces)
    fetch (self, count);
  else
    step (self, count);
  append_digits (self, count, text);
  self->row++;
}

static void
clear (PcCursor *cursor)
{
  Cursor *self = (Cursor *) cursor;

  for (gsize i = 0; i < self->n_cells; i++)
    g_free (self->ring[i].limbs);
  g_free (self->ring);
}

gboolean
pc_decimal_cursor_supports (PcDice roll)
{
  return roll.faces <= MOST_FACES && (roll.dice + 1) * roll.faces <= LARGEST_FACTOR;
}

PcCursor *
pc_decimal_cursor_new (const PcDistribution *distribution, PcDice roll, gsize row)
{
  Cursor *self = g_new (Cursor, 1);

  *self = (Cursor){ { append_next, clear }, distribution, roll, row, .n_cells = roll.faces + 2 };
  self->ring = g_new0 (Count, self->n_cells);
  for (gsize i = 0; i < self->n_cells; i++)
    self->ring[i].limbs = g_new0 (gint64, mpz_sizeinbase (distribution->outcomes, 10) / DIGITS + 2);
  for (int quad = 0; quad < 10000; quad++)
    for (int place = 3, rest = quad; place >= 0; place--, rest /= 10)
      self->quads[quad][place] = (char) ('0' + rest % 10);
  return &self->parent;
}
