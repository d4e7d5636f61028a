/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/operate.h"

#include "evaluate/arithmetic/combine.h"
#include "evaluate/arithmetic/pairs.h"
#include "evaluate/arithmetic/sum.h"

static const PcBounds zero = { 0, 0 };

/* The bounds of an operator need not be reached, but they are infinite only where it has no end.
 * The exception is a power, whose sign hangs on which exponents really occur. */
static PcExtent
find_extent (PcOperation operation, const PcPart *left, const PcPart *right)
{
  PcBounds reached = pc_operation_bound (operation, left->extent.reached, right->extent.reached);

  if (operation.kind == PC_ROLL_POWER && right->rows->len > 1)
    reached.low = 0;
  return (PcExtent){ pc_bounds_keep_infinite (reached),
                     pc_operation_bound (operation, left->extent.bounds, right->extent.bounds) };
}

static gint64
apply_to_value (gconstpointer operation, gint64 value)
{
  return (gint64) pc_operators[((const PcOperation *) operation)->kind].apply (value, 0, 0);
}

PcPart *
pc_operate_on_one (PcOperation operation, const PcPart *part, GError **error)
{
  if (operation.kind == PC_ROLL_NOT)
    pc_part_check_depth (part, zero);
  return pc_combine_map (part, apply_to_value, &operation, find_extent (operation, part, part),
                         error);
}

/* What the `other` operand tells apart. Two sides of a test that both have no end must at least
 * reach each other. */
static PcBounds
find_thresholds (PcOperation operation, const PcPart *other)
{
  PcBounds reached = other->extent.reached;

  if (operation.kind != PC_ROLL_COMPARE)
    return reached;
  return (PcBounds){ isinf (reached.low) ? other->range.to : other->range.from,
                     isinf (reached.high) ? other->range.from : other->range.to };
}

/* Notes where fixed point must go deeper for the operator to see all that it tells apart. */
static void
check_depth (PcOperation operation, const PcPart *left, const PcPart *right)
{
  const PcOperator *row = &pc_operators[operation.kind];
  long double dividend =
    pc_bounds_abs (left->extent.reached).high * (1 + (operation.kind == PC_ROLL_DIVIDE_NEAREST));
  long double divisor = pc_bounds_abs (right->extent.reached).high;

  if (row->goes_by_order || row->level < PC_LEVEL_TEST || operation.kind == PC_ROLL_POWER)
    {
      pc_part_check_depth (left, row->goes_by_order ? find_thresholds (operation, right) : zero);
      pc_part_check_depth (right, row->goes_by_order ? find_thresholds (operation, left) : zero);
    }
  if (!row->divides)
    return;
  /* A divisor must get past 0, and past a dividend that has an end. */
  pc_part_check_depth (right, isfinite (dividend) ? (PcBounds){ -dividend, dividend } : zero);
  left->pass->is_too_shallow |= pc_part_is_rounded (right) && left->pass->has_lost_rows
                                && right->range.from < 0 && right->range.to > 0;
  /* A quotient says little until the dividend gets past the divisor. */
  pc_part_falls_short (left, (PcBounds){ -divisor, divisor });
  /* The dividend of a remainder must get round the divisor. */
  if (operation.kind == PC_ROLL_MODULO)
    pc_part_check_depth (
      left, (PcBounds){ left->range.to - 2 * divisor, left->range.from + 2 * divisor });
}

static PcPart *
combine (PcOperation operation, const PcPart *left, const PcPart *right, PcBounds horizon,
         GError **error)
{
  const PcOperator *row = &pc_operators[operation.kind];
  double precision = (double) left->pass->precision;
  double products = row->goes_by_order ? 2.0 * (left->rows->len + right->rows->len)
                                       : (double) left->rows->len * right->rows->len;
  PcExtent extent = find_extent (operation, left, right);
  g_autoptr (PcPart) a = pc_part_ref (left);
  g_autoptr (PcPart) b = pc_part_ref (right);

  /* A divisor keeps its rarest rows, since one of them may be 0. */
  if (!pc_part_shorten (&a, row->divides ? NULL : &b,
                        pc_work_tally_products (products, a->bits, b->bits),
                        pc_work_tally_products (products, precision, precision)
                          + PC_WORK_A_NEW_ROW * (a->rows->len + b->rows->len),
                        error))
    return NULL;
  if (row->goes_by_order)
    return pc_combine_by_order (operation, a, b, extent, error);
  if (operation.kind != PC_ROLL_MULTIPLY)
    return pc_pairs_combine (operation, a, b, extent, PC_BOUNDS_ALL, error);
  /* With the longer factor last, the products come in long runs, which suits the cache. */
  return a->rows->len > b->rows->len ? pc_pairs_combine (operation, b, a, extent, horizon, error)
                                     : pc_pairs_combine (operation, a, b, extent, horizon, error);
}

static gint64
get_truth (gconstpointer data, gint64 value)
{
  return value != 0;
}

static PcPart *
find_truth (const PcPart *part, GError **error)
{
  return pc_combine_map (part, get_truth, NULL,
                         find_extent ((PcOperation){ PC_ROLL_AND }, part, part), error);
}

PcPart *
pc_operate (PcOperation operation, const PcPart *left, const PcPart *right, PcBounds horizon,
            GError **error)
{
  PcLevel level = pc_operators[operation.kind].level;
  g_autoptr (PcPart) a = pc_part_ref (left);
  g_autoptr (PcPart) b = pc_part_ref (right);

  check_depth (operation, left, right);
  if (operation.kind == PC_ROLL_SUBTRACT
      && !pc_part_replace (&b, pc_operate_on_one ((PcOperation){ PC_ROLL_NEGATE }, b, error)))
    return NULL;
  if (level < PC_LEVEL_TEST
      && !(pc_part_replace (&a, find_truth (a, error))
           && pc_part_replace (&b, find_truth (b, error))))
    return NULL;
  return level == PC_LEVEL_SUM ? pc_sum_add (a, b, horizon, error)
                               : combine (operation, a, b, horizon, error);
}
