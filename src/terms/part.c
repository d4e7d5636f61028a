/* SPDX-License-Identifier: MIT */

#include "terms/part.h"

#include <math.h>

static void
set_shape (PcPart *self, PcShape shape)
{
  self->evaluation->held_bytes += pc_shape_get_bytes (shape) - pc_shape_get_bytes (self->shape);
  self->shape = shape;
}

PcPart *
pc_part_sketch (PcEvaluation *evaluation, PcShape shape)
{
  PcPart *self = g_new0 (PcPart, 1);

  shape.length = fmin (shape.length, pc_shape_count_places (shape));
  /* Far past every limit, and short of infinity. */
  shape.bits =
    pc_shape_is_rounded (shape) ? (double) evaluation->precision : fmin (shape.bits, 1e30);
  self->evaluation = evaluation;
  mpz_init (self->total);
  set_shape (self, shape);
  return self;
}

PcPart *
pc_part_new (PcEvaluation *evaluation, GArray *rows, long double noise)
{
  PcPart *self = pc_part_sketch (evaluation, (PcShape){ .length = 1, .noise = noise });

  pc_part_fill (self, rows, NULL);
  return self;
}

PcPart *
pc_part_copy (const PcPart *self)
{
  PcPart *copy = g_memdup2 (self, sizeof *self);

  copy->rows = self->rows != NULL ? g_array_ref (self->rows) : NULL;
  mpz_init_set (copy->total, self->total);
  self->evaluation->held_bytes += pc_shape_get_bytes (self->shape);
  return copy;
}

PcPart *
pc_part_round (const PcPart *self)
{
  PcShape shape = self->shape;
  PcPart *rounded;

  if (pc_shape_is_rounded (shape) && shape.bits == (double) self->evaluation->precision)
    return pc_part_copy (self);
  shape.noise += pc_rounding_get_unit (self->evaluation->precision);
  rounded = pc_part_open (pc_part_sketch (self->evaluation, shape), pc_part_get_ends (self));
  if (self->rows != NULL)
    pc_part_fill_bulk (rounded, pc_weights_copy (self->rows, (PcSpan){ 0, self->rows->len }),
                       self->total, pc_part_get_ends (self));
  return rounded;
}

PcPart *
pc_part_new_number (PcEvaluation *evaluation, gint64 number)
{
  PcPart *self = pc_part_sketch (evaluation, (PcShape){ { number, number }, .length = 1 });
  GArray *rows = pc_weights_new ();

  mpz_set_ui (pc_weights_add (rows, number), 1);
  pc_part_fill (self, rows, NULL);
  return self;
}

void
pc_part_free (PcPart *self)
{
  set_shape (self, (PcShape){ 0 });
  g_clear_pointer (&self->rows, g_array_unref);
  mpz_clear (self->total);
  g_free (self);
}

PcRange
pc_part_bound (const PcRoll *roll, const PcPart *a, const PcPart *b)
{
  PcRange x = a->shape.range, y = b->shape.range;
  PcBounds bounds = pc_roll_get_operator (roll)->bound (
    (PcBounds){ x.from, x.to }, (PcBounds){ y.from, y.to }, roll->comparison);

  return pc_evaluation_check_range (a->evaluation, roll, (PcWide) bounds.low, (PcWide) bounds.high);
}

PcShape
pc_part_join_shapes (const PcRoll *roll, const PcPart *a, const PcPart *b, double length)
{
  return (PcShape){ pc_part_bound (roll, a, b), 1, length, a->shape.bits + b->shape.bits,
                    a->shape.noise + b->shape.noise };
}

PcBounds
pc_part_get_ends (const PcPart *self)
{
  return (PcBounds){ self->open_below ? -INFINITY : (long double) self->shape.range.from,
                     self->open_above ? INFINITY : (long double) self->shape.range.to };
}

PcPart *
pc_part_open (PcPart *self, PcBounds bounds)
{
  self->open_below = pc_shape_is_rounded (self->shape) && isinf (bounds.low);
  self->open_above = pc_shape_is_rounded (self->shape) && isinf (bounds.high);
  return self;
}

static gboolean
is_faint (const PcPart *self, gsize row)
{
  return 3 * mpz_sizeinbase (pc_part_get (self, row)->ways, 2) < 2 * self->evaluation->precision;
}

PcPart *
pc_part_guess_ends (PcPart *self, PcBounds bounds)
{
  if (self->rows == NULL)
    return self;
  self->open_below |= isinf (bounds.low) && is_faint (self, 0);
  self->open_above |= isinf (bounds.high) && is_faint (self, self->rows->len - 1);
  self->evaluation->is_in_doubt = TRUE;
  /* Nothing is called certain for want of depth. */
  self->evaluation->too_shallow |= self->rows->len == 1 && bounds.low < bounds.high;
  return self;
}

double
pc_part_measure_end (const PcPart *self, gboolean highest)
{
  if (self->rows == NULL || (highest ? self->open_above : self->open_below))
    return 0;
  return self->shape.bits
         - pc_integer_log2 (pc_part_get (self, highest ? self->rows->len - 1 : 0)->ways);
}

gboolean
pc_part_falls_short (const PcPart *self, PcBounds thresholds)
{
  PcEvaluation *evaluation = self->evaluation;
  PcRange range = self->shape.range;
  long double beyond =
    fmaxl (self->open_above && isfinite (thresholds.high) ? thresholds.high - range.to : -1,
           self->open_below && isfinite (thresholds.low) ? range.from - thresholds.low : -1);

  if (self->rows == NULL || beyond < 0)
    return FALSE;
  /* An open end gets as much further as the precision gets higher. */
  evaluation->depth_bits =
    fmax (evaluation->depth_bits,
          (double) evaluation->precision * (double) (1 + beyond / (1.0L + range.to - range.from)));
  return TRUE;
}

void
pc_part_check_depth (const PcPart *self, PcBounds thresholds)
{
  self->evaluation->too_shallow |= pc_part_falls_short (self, thresholds);
}

void
pc_part_replace (PcPart **self, PcPart *next)
{
  g_clear_pointer (self, pc_part_free);
  *self = next;
}

/* Returns FALSE, and frees the rows, if there is no use in them. */
static gboolean
accept (PcPart *self, GArray *rows, mpz_srcptr total)
{
  if (pc_evaluation_has_stopped (self->evaluation) || rows->len == 0)
    {
      /* Only fixed point can lose every row. */
      self->evaluation->too_shallow |= rows->len == 0;
      g_array_unref (rows);
      return FALSE;
    }
  self->rows = rows;
  if (total != NULL)
    mpz_set (self->total, total);
  for (guint i = 0; total == NULL && i < rows->len; i++)
    mpz_add (self->total, self->total, pc_part_get (self, i)->ways);
  if (pc_shape_is_rounded (self->shape))
    pc_rounding_scale (rows, self->total, self->evaluation->precision);
  return TRUE;
}

static void
measure (PcPart *self)
{
  guint length = self->rows->len;
  PcShape shape = { { pc_part_get (self, 0)->value, pc_part_get (self, length - 1)->value },
                    .length = length,
                    .noise = self->shape.noise };

  for (guint i = 0; i < length && shape.stride != 1; i++)
    shape.stride = pc_common_stride (shape.stride, (guint64) pc_part_get (self, i)->value
                                                     - (guint64) shape.range.from);
  if (pc_shape_is_rounded (shape))
    {
      shape.noise += pc_rounding_balance (self->rows, self->evaluation->precision);
      mpz_ui_pow_ui (self->total, 2, self->evaluation->precision);
    }
  shape.bits = pc_integer_log2 (self->total);
  set_shape (self, shape);
}

void
pc_part_fill (PcPart *self, GArray *rows, mpz_srcptr total)
{
  if (accept (self, rows, total))
    measure (self);
}

/* However rare an end is, it rounds up to one unit. */
static void
restore_end (PcPart *self, long double end, gboolean highest)
{
  PcWeight row;

  if (isinf (end) || pc_part_get (self, highest ? self->rows->len - 1 : 0)->value == end)
    return;
  row.value = (gint64) end;
  mpz_init_set_ui (row.ways, 1);
  g_array_insert_val (self->rows, highest ? self->rows->len : 0, row);
  self->evaluation->has_lost_rows = TRUE;
}

void
pc_part_fill_bulk (PcPart *self, GArray *rows, mpz_srcptr total, PcBounds ends)
{
  if (!accept (self, rows, total))
    return;
  if (pc_shape_is_rounded (self->shape))
    {
      PcSpan bulk = pc_rounding_find_bulk (rows);

      g_array_remove_range (rows, bulk.end, rows->len - bulk.end);
      g_array_remove_range (rows, 0, bulk.first);
      restore_end (self, ends.low, FALSE);
      restore_end (self, ends.high, TRUE);
    }
  measure (pc_part_open (self, ends));
}
