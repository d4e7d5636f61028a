/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/pairs.h"

#define PAIRS_BETWEEN_REPORTS 1024

typedef struct
{
  PcOperation operation;
  const PcPart *a;
  const PcPart *b;
  PcBounds horizon;
  PcBounds results; /* Of the rows. */
  gboolean lumps;
  gsize shift; /* If not 0, products are rounded up to the precision, and the rarest are skipped. */
  double bits; /* Of a result's weight. */
  PcTally *tally;
  PcCounts *before; /* The weight of b's rows before each, if it lumps. */
  GError **error;
} Pairs;

static gboolean
fades_out (const PcPart *part)
{
  return isinf (part->extent.bounds.low) || isinf (part->extent.bounds.high);
}

static Pairs
start (PcOperation operation, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  /* A quotient or a power has to look at every pair for mistakes. */
  gboolean skips = fades_out (a) && fades_out (b) && !pc_operators[operation.kind].divides
                   && operation.kind != PC_ROLL_POWER;
  PcBounds results = pc_operation_bound (operation, (PcBounds){ a->range.from, a->range.to },
                                         (PcBounds){ b->range.from, b->range.to });

  return (Pairs){ operation,
                  a,
                  b,
                  horizon,
                  results,
                  results.low < horizon.low || results.high > horizon.high,
                  skips ? a->pass->precision : 0,
                  skips ? a->bits / 2 : a->bits + b->bits };
}

/* The number of b's rows that make less than `limit` with a value that keeps them in order. */
static gsize
count_below (const Pairs *self, gint64 value, long double limit)
{
  gsize low = 0, high = self->b->rows->len;

  while (low < high)
    {
      gsize middle = (low + high) / 2;

      if (pc_operators[self->operation.kind].apply (value, pc_part_get (self->b, middle)->value, 0)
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
  gsize first;

  if (!self->lumps || (self->operation.kind == PC_ROLL_MULTIPLY && value < 0))
    return (PcSpan){ 0, self->b->rows->len };
  first = count_below (self, value, self->horizon.low);
  return (PcSpan){ first, MAX (first, count_below (self, value, self->horizon.high + 1)) };
}

double
pc_pairs_count (PcOperation operation, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  Pairs self = start (operation, a, b, horizon);
  /* Where both fade out, half of the pairs are too rare. */
  double all = (double) a->rows->len * b->rows->len / (self.shift > 0 ? 2 : 1), within = 0;

  for (guint i = 0; self.lumps && i < a->rows->len; i++)
    {
      PcSpan partners = find_partners (&self, i);

      within += (double) (partners.end - partners.first + 2);
    }
  return self.lumps ? fmin (all, within) : all;
}

static gboolean
is_end (const PcPart *part, gsize row)
{
  return (row == 0 && isfinite (part->extent.bounds.low))
         || (row == part->rows->len - 1 && isfinite (part->extent.bounds.high));
}

/* Returns FALSE if the pair makes no sense. */
static gboolean
add_pair (const Pairs *self, const PcWeight *left, gint64 right, mpz_srcptr weight)
{
  gint64 value;
  mpz_ptr ways;

  if (!pc_operation_apply (self->operation, left->value, right, &value, self->error))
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
  mpz_sub (weight, self->before->ways[rows.end], self->before->ways[rows.first]);
  return add_pair (self, left, pc_part_get (self->b, rows.first == 0 ? 0 : rows.end - 1)->value,
                   weight);
}

static gboolean
add_row (const Pairs *self, gsize row, gsize *n_done)
{
  PcMeter *meter = self->a->pass->meter;
  const PcWeight *left = pc_part_get (self->a, row);
  gsize bits = mpz_sizeinbase (left->ways, 2);
  PcSpan partners = find_partners (self, row);

  for (gsize j = partners.first; j < partners.end; j++)
    {
      const PcWeight *right = pc_part_get (self->b, j);

      if (self->shift > 0 && bits + pc_integer_count_bits (right->ways) <= self->shift
          && !is_end (self->a, row) && !is_end (self->b, j))
        continue;
      if (!add_pair (self, left, right->value, right->ways))
        return FALSE;
      /* How many different results there are only shows as they come. */
      if (++*n_done % PAIRS_BETWEEN_REPORTS == 0
          && !(pc_meter_continue (meter, (double) row / self->a->rows->len)
               && pc_meter_charge (
                 meter, 0, pc_work_count_bytes (pc_tally_get_length (self->tally), self->bits))))
        return pc_meter_check (meter, self->error);
    }
  return add_lump (self, left, (PcSpan){ 0, partners.first })
         && add_lump (self, left, (PcSpan){ partners.end, self->b->rows->len });
}

PcPart *
pc_pairs_combine (PcOperation operation, const PcPart *a, const PcPart *b, PcExtent extent,
                  PcBounds horizon, GError **error)
{
  Pairs self = start (operation, a, b, horizon);
  PcRange range = pc_bounds_to_range (self.results);
  double pairs = pc_pairs_count (operation, a, b, horizon);
  double n_values = fmin (pairs / PC_MOST_REPEATS, pc_count_places (range, 1));
  PcMargin margin = { a->noise + b->noise, extent };
  gsize n_done = 0;
  g_autoptr (PcTally) tally = NULL;
  g_autoptr (PcCounts) before = NULL;
  PC_INTEGER (total);

  if (!pc_meter_admit (a->pass->meter,
                       pc_work_tally_products (pairs, a->bits, b->bits)
                         + n_values * PC_WORK_A_NEW_ROW,
                       pc_work_count_bytes (n_values, self.bits), error))
    return NULL;

  self.tally = tally = pc_tally_new_within (range, pairs);
  before = self.lumps ? pc_weights_accumulate (b->rows) : NULL;
  self.before = before;
  self.error = error;
  for (gsize i = 0; i < a->rows->len; i++)
    if (!add_row (&self, i, &n_done))
      return NULL;
  if (self.shift > 0)
    margin.noise += (long double) a->rows->len * b->rows->len * pc_rounding_get_unit (self.shift);
  mpz_mul (total, a->total, b->total);
  mpz_tdiv_q_2exp (total, total, self.shift);
  return pc_part_new (a->pass, pc_tally_finish (tally), total, margin, error);
}
