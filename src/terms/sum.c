/* SPDX-License-Identifier: MIT */

#include "terms/sum.h"

#include "terms/costs.h"
#include "terms/packed.h"
#include "terms/pairs.h"

/* The rows of a part that are worth multiplying. */
static PcFactor
find_bulk (const PcPart *part)
{
  return (PcFactor){ part->rows, pc_shape_is_rounded (part->shape)
                                   ? pc_rounding_find_bulk (part->rows)
                                   : (PcSpan){ 0, part->rows->len } };
}

static PcRange
find_range (const PcPart *part)
{
  return part->rows != NULL ? pc_factor_get_range (find_bulk (part)) : part->shape.range;
}

static PcPart *
add (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  PcEvaluation *evaluation = a->evaluation;
  PcBounds ends = pc_bounds_add (pc_part_get_ends (a), pc_part_get_ends (b));
  PcRange left = find_range (a), right = find_range (b);
  PcShape shape = {
    pc_evaluation_check_range (evaluation, roll, (PcWide) a->shape.range.from + b->shape.range.from,
                               (PcWide) a->shape.range.to + b->shape.range.to),
    pc_common_stride (a->shape.stride, b->shape.stride),
    a->shape.length * b->shape.length,
    a->shape.bits + b->shape.bits,
    a->shape.noise + b->shape.noise,
  };
  PcShape bulk = shape;
  gboolean both_rounded = pc_shape_is_rounded (a->shape) && pc_shape_is_rounded (b->shape);
  gsize dropped = both_rounded ? evaluation->precision / GMP_NUMB_BITS : 0;
  /* No weight is the whole of its part, or this would be a single pair. */
  double width = both_rounded ? 2 * (double) dropped : floor ((shape.bits + 1) / GMP_NUMB_BITS) + 1;
  double places, packed;
  PcPart *sum;
  PC_INTEGER (total);

  bulk.range = pc_evaluation_check_range (evaluation, roll, (PcWide) left.from + right.from,
                                          (PcWide) left.to + right.to);
  places = pc_shape_count_places (bulk);
  packed = pc_cost_packed_sum (places, width, a == b);
  if (pc_cost_pairs (pc_pairs_count (roll, a, b, horizon), a->shape, b->shape, (PcShape){ 0 })
        < packed
      || shape.length == 1)
    return pc_part_open (pc_pairs_combine (roll, a, b, shape, horizon), ends);

  sum = pc_part_open (pc_part_sketch (evaluation, bulk), ends);
  if (!pc_evaluation_afford (evaluation, packed, 5 * places * width * sizeof (mp_limb_t))
      || a->rows == NULL || b->rows == NULL)
    return sum;
  mpz_mul (total, a->total, b->total);
  mpz_tdiv_q_2exp (total, total, dropped * GMP_NUMB_BITS);
  pc_part_fill_bulk (sum,
                     pc_packed_multiply (find_bulk (a), find_bulk (b),
                                         (PcPacking){ shape.stride, (gsize) width, dropped, TRUE }),
                     total, ends);
  return sum;
}

PcPart *
pc_sum_add (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  const PcPart *exact = pc_shape_is_rounded (a->shape) ? b : a, *other = exact == a ? b : a;

  /* Weights that are longer than those of the sum would be multiplied in vain. */
  if (pc_shape_is_rounded (other->shape) && !pc_shape_is_rounded (exact->shape)
      && exact->shape.bits > other->shape.bits)
    {
      g_autoptr (PcPart) rounded = pc_part_round (exact);

      return add (roll, rounded, other, horizon);
    }
  return add (roll, a, b, horizon);
}
