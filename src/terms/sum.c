/* SPDX-License-Identifier: MIT */

#include "terms/sum.h"

#include "terms/costs.h"
#include "terms/pairs.h"

/* The rows of a part that are worth multiplying. */
typedef struct
{
  const PcPart *part;
  PcSpan rows;
  PcRange range;
} Bulk;

static Bulk
find_bulk (const PcPart *part)
{
  PcSpan rows;

  if (part->rows == NULL)
    return (Bulk){ part, .range = part->shape.range };
  rows = pc_shape_is_rounded (part->shape) ? pc_rounding_find_bulk (part->rows)
                                           : (PcSpan){ 0, part->rows->len };
  return (Bulk){
    part, rows, { pc_part_get (part, rows.first)->value, pc_part_get (part, rows.end - 1)->value }
  };
}

/* Writes the weights side by side in one integer, `width` limbs each. */
static void
pack (mpz_ptr packed, Bulk bulk, guint64 stride, gsize width)
{
  gsize first = pc_part_get_place (bulk.part, bulk.rows.first, stride);
  gsize n_limbs = (pc_part_get_place (bulk.part, bulk.rows.end - 1, stride) - first + 1) * width;
  mp_limb_t *limbs = mpz_limbs_write (packed, (mp_size_t) n_limbs);

  mpn_zero (limbs, (mp_size_t) n_limbs);
  for (gsize i = bulk.rows.first; i < bulk.rows.end; i++)
    mpn_copyi (limbs + (pc_part_get_place (bulk.part, i, stride) - first) * width,
               mpz_limbs_read (pc_part_get (bulk.part, i)->ways),
               (mp_size_t) mpz_size (pc_part_get (bulk.part, i)->ways));
  mpz_limbs_finish (packed, (mp_size_t) n_limbs);
}

/* Kronecker substitution: multiplying the packed integers multiplies the polynomials. The lowest
 * `dropped` limbs of each weight are rounded away, upwards. */
static GArray *
multiply_packed (Bulk a, Bulk b, PcShape shape, gsize width, gsize dropped)
{
  GArray *rows = pc_weights_new ();
  PC_INTEGER (product);
  PC_INTEGER (other);

  pack (product, a, shape.stride, width);
  if (a.part != b.part)
    pack (other, b, shape.stride, width);
  mpz_mul (product, product, a.part != b.part ? other : product);
  for (gsize place = 0; place * width < mpz_size (product); place++)
    {
      mpz_t view;

      pc_integer_view (view, product, place, width);
      if (mpz_sgn (view) != 0)
        mpz_cdiv_q_2exp (pc_weights_add (rows, (gint64) (shape.range.from + place * shape.stride)),
                         view, dropped * GMP_NUMB_BITS);
    }
  return rows;
}

static PcPart *
add (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  PcEvaluation *evaluation = a->evaluation;
  PcBounds ends = pc_bounds_add (pc_part_get_ends (a), pc_part_get_ends (b));
  Bulk left = find_bulk (a), right = find_bulk (b);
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

  bulk.range =
    pc_evaluation_check_range (evaluation, roll, (PcWide) left.range.from + right.range.from,
                               (PcWide) left.range.to + right.range.to);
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
  pc_part_fill_bulk (sum, multiply_packed (left, right, bulk, (gsize) width, dropped), total, ends);
  return sum;
}

PcPart *
pc_sum_add (const PcRoll *roll, const PcPart *a, const PcPart *b, PcBounds horizon)
{
  const PcPart *exact = pc_shape_is_rounded (a->shape) ? b : a, *other = exact == a ? b : a;
  g_autoptr (PcPart) rounded = NULL;

  /* Weights that are longer than those of the sum would be multiplied in vain. */
  if (pc_shape_is_rounded (other->shape) && !pc_shape_is_rounded (exact->shape)
      && exact->shape.bits > other->shape.bits)
    return add (roll, rounded = pc_part_round (exact), other, horizon);
  return add (roll, a, b, horizon);
}
