/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/sum.h"

#include "evaluate/arithmetic/packed.h"
#include "evaluate/arithmetic/pairs.h"

static const PcOperation addition = { PC_ROLL_ADD };

/* The rows of a part that are worth multiplying. */
static PcFactor
find_bulk (const PcPart *part)
{
  return (PcFactor){ part->rows, pc_part_is_rounded (part) ? pc_rounding_find_bulk (part->rows)
                                                           : (PcSpan){ 0, part->rows->len } };
}

/* The weights of a sum are as long as those of both parts together. */
static PcPacking
plan_packing (const PcPart *a, const PcPart *b)
{
  gsize dropped =
    pc_part_is_rounded (a) && pc_part_is_rounded (b) ? a->pass->precision / GMP_NUMB_BITS : 0;

  /* No weight is the whole of its part, or this would be a single pair. */
  return (PcPacking){ pc_common_stride (a->stride, b->stride),
                      dropped > 0 ? 2 * dropped
                                  : (gsize) pc_work_count_limbs (a->bits + b->bits + 1),
                      dropped, TRUE };
}

static double
count_places (const PcPart *a, const PcPart *b)
{
  guint64 stride = pc_common_stride (a->stride, b->stride);

  return pc_count_places (pc_factor_get_range (find_bulk (a)), stride)
         + pc_count_places (pc_factor_get_range (find_bulk (b)), stride);
}

/* Few values, or values far apart, go pair by pair. Many go in one multiplication. */
static PcPart *
add (const PcPart *a, const PcPart *b, PcBounds horizon, GError **error)
{
  PcExtent extent = { pc_bounds_add (a->extent.reached, b->extent.reached),
                      pc_bounds_add (a->extent.bounds, b->extent.bounds) };
  PcPacking packing = plan_packing (a, b);
  double places = count_places (a, b), bits = (double) packing.width * GMP_NUMB_BITS;
  double work = pc_work_multiply_packed (places, bits);
  PC_INTEGER (total);

  if (pc_work_tally_products (pc_pairs_count (addition, a, b, horizon), a->bits, b->bits) < work)
    return pc_pairs_combine (addition, a, b, extent, horizon, error);
  if (!pc_meter_admit (a->pass->meter, work, pc_work_count_packed_bytes (places, bits), error))
    return NULL;
  mpz_mul (total, a->total, b->total);
  mpz_tdiv_q_2exp (total, total, packing.dropped * GMP_NUMB_BITS);
  return pc_part_new_bulk (a->pass, pc_packed_multiply (find_bulk (a), find_bulk (b), packing),
                           total, (PcMargin){ a->noise + b->noise, extent }, error);
}

PcPart *
pc_sum_add (const PcPart *a, const PcPart *b, PcBounds horizon, GError **error)
{
  double precision = (double) a->pass->precision, places = count_places (a, b);
  double pairs = (double) a->rows->len * b->rows->len;
  g_autoptr (PcPart) left = pc_part_ref (a);
  g_autoptr (PcPart) right = pc_part_ref (b);

  if (!pc_check_overflow ((PcWide) a->range.from + b->range.from, error)
      || !pc_check_overflow ((PcWide) a->range.to + b->range.to, error)
      || !pc_part_shorten (&left, &right,
                           fmin (pc_work_multiply_packed (places, a->bits + b->bits),
                                 pc_work_tally_products (pairs, a->bits, b->bits)),
                           fmin (pc_work_multiply_packed (places, 2 * precision),
                                 pc_work_tally_products (pairs, precision, precision)),
                           error))
    return NULL;
  return add (left, right, horizon, error);
}
