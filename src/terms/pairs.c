/* SPDX-License-Identifier: MIT */

#include "terms/pairs.h"

#include "terms/costs.h"

#define PAIRS_BETWEEN_REPORTS 1024
/* So many are quick however long their weights are. */
#define FEW_PAIRS 1e5

typedef struct
{
  const PcRoll *roll;
  const PcPart *a;
  const PcPart *b;
  PcBounds horizon;
  gsize shift; /* If not 0, products are rounded up to the precision, and the rarest are skipped. */
  PcTally *tally;
  PcCounts *before; /* The weight of b's rows before each, if any may be lumped. */
} Pairs;

static Pairs
start (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  /* A quotient or a power has to look at every pair for mistakes. */
  gboolean skips = (a->open_below || a->open_above) && (b->open_below || b->open_above)
                   && !pc_roll_get_operator (roll)->divides && roll->kind != PC_ROLL_POWER;

  return (Pairs){ roll, a, b, horizon, skips ? a->evaluation->precision : 0 };
}

static gboolean
may_lump (const Pairs *self)
{
  return (isfinite (self->horizon.low) || isfinite (self->horizon.high)) && self->a->rows != NULL
         && self->b->rows != NULL;
}

/* The number of b's rows that make less than `limit` with a value that keeps them in order. */
static gsize
count_below (const Pairs *self, gint64 value, long double limit)
{
  gsize low = 0, high = self->b->rows->len;

  while (low < high)
    {
      gsize middle = (low + high) / 2;

      if (pc_roll_get_operator (self->roll)->apply (value, pc_part_get (self->b, middle)->value, 0)
          < limit)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* The rows of b that stay within the horizon with one of a. */
static PcSpan
find_partners (const Pairs *self, gsize row)
{
  gint64 value = pc_part_get (self->a, row)->value;

  if (!may_lump (self) || (self->roll->kind == PC_ROLL_MULTIPLY && value < 0))
    return (PcSpan){ 0, self->b->rows->len };
  return (PcSpan){ count_below (self, value, self->horizon.low),
                   count_below (self, value, self->horizon.high + 1) };
}

/* The pairs whose weights have more bits together than the shift. */
static double
count_likely (const Pairs *self)
{
  g_autofree guint *longer = NULL; /* For each number of bits, b's rows that have more. */
  double count = 0;

  if (self->shift == 0 || self->a->rows == NULL || self->b->rows == NULL)
    return self->a->shape.length * self->b->shape.length / (self->shift > 0 ? 2 : 1);
  longer = g_new0 (guint, self->shift + 2);
  for (guint i = 0; i < self->b->rows->len; i++)
    longer[pc_integer_count_bits (pc_part_get (self->b, i)->ways) - 1]++;
  for (gsize bits = self->shift; bits-- > 0;)
    longer[bits] += longer[bits + 1];
  for (guint i = 0; i < self->a->rows->len; i++)
    count += longer[self->shift + 1 - pc_integer_count_bits (pc_part_get (self->a, i)->ways)];
  return count + self->a->shape.length + self->b->shape.length;
}

double
pc_pairs_count (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  Pairs self = start (roll, a, b, horizon);
  double within = may_lump (&self) ? 0 : INFINITY;

  for (guint i = 0; may_lump (&self) && i < a->rows->len; i++)
    {
      PcSpan partners = find_partners (&self, i);

      within += (double) (partners.end - partners.first + 2);
    }
  return fmin (count_likely (&self), within);
}

static gboolean
is_end (const PcPart *part, gsize row)
{
  return (row == 0 && !part->open_below) || (row == part->rows->len - 1 && !part->open_above);
}

/* Returns FALSE if the roll makes no sense. */
static gboolean
add_pair (const Pairs *self, const PcWeight *left, gint64 right, mpz_srcptr weight)
{
  gint64 value;
  mpz_ptr ways;

  if (!pc_roll_apply (self->roll, left->value, right, &value,
                      pc_evaluation_get_error (self->a->evaluation)))
    return FALSE;
  ways = pc_tally_at (self->tally, value);
  pc_weight_add_product (ways, left->ways, weight, self->shift);
  if (self->shift > 0)
    mpz_add_ui (ways, ways, 1);
  return TRUE;
}

/* All these rows of b are taken for the one that is furthest out. */
static gboolean
add_lump (const Pairs *self, const PcWeight *left, PcSpan rows)
{
  PC_INTEGER (weight);

  if (rows.first == rows.end)
    return TRUE;
  self->a->evaluation->has_lumped = TRUE;
  mpz_sub (weight, self->before->ways[rows.end], self->before->ways[rows.first]);
  return add_pair (self, left, pc_part_get (self->b, rows.first == 0 ? 0 : rows.end - 1)->value,
                   weight);
}

static gboolean
add_row (const Pairs *self, gsize row)
{
  const PcWeight *left = pc_part_get (self->a, row);
  gsize bits = mpz_sizeinbase (left->ways, 2);
  PcSpan partners = find_partners (self, row);

  for (gsize j = partners.first; j < partners.end; j++)
    {
      const PcWeight *right = pc_part_get (self->b, j);

      if (self->shift > 0 && bits + pc_integer_count_bits (right->ways) <= self->shift
          && !is_end (self->a, row) && !is_end (self->b, j))
        continue;
      if (((j + 1) % PAIRS_BETWEEN_REPORTS == 0 && pc_evaluation_has_stopped (self->a->evaluation))
          || !add_pair (self, left, right->value, right->ways))
        return FALSE;
    }
  return add_lump (self, left, (PcSpan){ 0, partners.first })
         && add_lump (self, left, (PcSpan){ partners.end, self->b->rows->len });
}

/* In a multiplication table, a product stands about so many times. */
static double
count_repeats (const PcRoll *roll, const PcPart *a, const PcPart *b)
{
  double fewer = fmin (a->shape.length, b->shape.length);

  return roll->kind == PC_ROLL_MULTIPLY && fewer > 10
             && pc_bounds_abs ((PcBounds){ a->shape.range.from, a->shape.range.to }).high
                  < 8 * a->shape.length
             && pc_bounds_abs ((PcBounds){ b->shape.range.from, b->shape.range.to }).high
                  < 8 * b->shape.length
           ? log2 (a->shape.length * b->shape.length) / 6
           : 1;
}

PcPart *
pc_pairs_combine (const PcRoll *roll, const PcPart *a, const PcPart *b, PcShape shape,
                  PcBounds horizon)
{
  PcEvaluation *evaluation = a->evaluation;
  Pairs self = start (roll, a, b, horizon);
  double pairs = pc_pairs_count (roll, a, b, horizon), nanoseconds;
  g_autoptr (PcTally) tally = NULL;
  g_autoptr (PcCounts) before = NULL;
  PcPart *result;
  PC_INTEGER (total);

  shape.length = fmin (shape.length, pairs / count_repeats (roll, a, b));
  if (self.shift > 0)
    shape.noise += a->shape.length * b->shape.length * pc_rounding_get_unit (self.shift);
  result = pc_part_sketch (evaluation, shape);
  nanoseconds = pc_cost_pairs (pairs, a->shape, b->shape, result->shape);
  shape = result->shape;
  shape.bits = self.shift > 0 ? 0 : a->shape.bits + b->shape.bits;
  if (!pc_evaluation_afford (evaluation, nanoseconds, pc_shape_get_bytes (shape) / 2)
      || a->rows == NULL || b->rows == NULL)
    return result;

  self.tally = tally = pc_tally_new_within (shape.range, pairs);
  before = may_lump (&self) ? pc_weights_accumulate (b->rows) : NULL;
  self.before = before;
  for (gsize i = 0; i < a->rows->len; i++)
    if ((i * b->rows->len % PAIRS_BETWEEN_REPORTS < b->rows->len
         && !pc_evaluation_continue (evaluation, nanoseconds, (double) i / a->rows->len))
        || !add_row (&self, i))
      return result;
  mpz_mul (total, a->total, b->total);
  mpz_tdiv_q_2exp (total, total, self.shift);
  pc_part_fill (result, pc_tally_finish (tally), total);
  return result;
}

static gboolean
is_too_long (const PcPart *part, const PcPart *other)
{
  double precision = (double) part->evaluation->precision;

  return precision > 0 && part->shape.bits > 2 * precision
         && part->shape.length * other->shape.length > FEW_PAIRS;
}

PcPart *
pc_pairs_apply (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  g_autoptr (PcPart) left = is_too_long (a, b) ? pc_part_round (a) : pc_part_copy (a);
  g_autoptr (PcPart) right = is_too_long (b, a) && !pc_roll_get_operator (roll)->divides
                               ? pc_part_round (b)
                               : pc_part_copy (b);
  PcShape shape = pc_part_join_shapes (roll, left, right, left->shape.length * right->shape.length);
  const PcPart *factor = b->shape.range.from == b->shape.range.to ? b : a;

  /* A constant factor only spreads the values out. */
  if (roll->kind == PC_ROLL_MULTIPLY && factor->shape.range.from == factor->shape.range.to)
    shape.stride = (factor == b ? a : b)->shape.stride * (guint64) ABS (factor->shape.range.from);
  return pc_pairs_combine (roll, left, right, shape, horizon);
}
