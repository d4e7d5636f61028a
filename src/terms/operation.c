/* SPDX-License-Identifier: MIT */

#include "terms/operation.h"

#include "terms/combine.h"
#include "terms/pairs.h"
#include "terms/sum.h"

#include <math.h>

static const PcRoll negation = { PC_ROLL_NEGATE };

static PcBounds
bound (const PcRoll *roll, const PcPart *left, const PcPart *right)
{
  return pc_roll_get_operator (roll)->bound (pc_part_get_ends (left), pc_part_get_ends (right),
                                             roll->comparison);
}

static gint64
apply_to_value (const PcRoll *roll, gint64 value)
{
  return (gint64) pc_roll_get_operator (roll)->apply (value, 0, roll->comparison);
}

PcPart *
pc_operation_apply_to_one (const PcRoll *roll, const PcPart *part)
{
  if (roll->kind == PC_ROLL_NOT)
    pc_part_check_depth (part, (PcBounds){ 0, 0 });
  return pc_part_open (
    pc_combine_map (roll, part, apply_to_value, pc_part_bound (roll, part, part)),
    bound (roll, part, part));
}

static PcPart *
add (const PcRoll *roll, const PcPart *left, const PcPart *right, PcBounds horizon)
{
  PcRoll addition = *roll;

  addition.kind = PC_ROLL_ADD;
  return pc_sum_add (&addition, left, right, horizon);
}

PcPart *
pc_operation_add (const PcRoll *roll, const PcPart *left, const PcPart *right)
{
  return add (roll, left, right, PC_BOUNDS_ALL);
}

/* What the `other` operand tells apart. Two sides of a test that both have no end must at least
 * reach each other. */
static PcBounds
find_thresholds (const PcRoll *roll, const PcPart *other)
{
  PcRange rows = other->shape.range;

  if (other->rows == NULL)
    return PC_BOUNDS_ALL;
  if (pc_roll_get_operator (roll)->level != PC_LEVEL_TEST)
    return pc_part_get_ends (other);
  return (PcBounds){ other->open_below ? rows.to : rows.from,
                     other->open_above ? rows.from : rows.to };
}

static gint64
get_truth (const PcRoll *roll, gint64 value)
{
  return value != 0;
}

static PcPart *
find_truth (const PcRoll *roll, const PcPart *part)
{
  pc_part_check_depth (part, (PcBounds){ 0, 0 });
  return pc_combine_map (roll, part, get_truth, (PcRange){ 0, 1 });
}

static PcPart *
combine (const PcRoll *roll, const PcPart *left, const PcPart *right, PcBounds horizon)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  long double dividend =
    pc_bounds_abs (pc_part_get_ends (left)).high * (1 + (roll->kind == PC_ROLL_DIVIDE_NEAREST));

  long double divisor = pc_bounds_abs (pc_part_get_ends (right)).high;

  if (operation->goes_by_order)
    {
      pc_part_check_depth (left, find_thresholds (roll, right));
      pc_part_check_depth (right, find_thresholds (roll, left));
      return pc_combine_by_order (roll, left, right);
    }
  if (operation->level < PC_LEVEL_TEST)
    {
      g_autoptr (PcPart) first = find_truth (roll, left);
      g_autoptr (PcPart) second = find_truth (roll, right);

      return pc_pairs_apply (roll, first, second, horizon);
    }

  /* A divisor must get past 0, and past a dividend that has an end. */
  if (operation->divides)
    pc_part_check_depth (right, isfinite (dividend) && left->rows != NULL
                                  ? (PcBounds){ -dividend, dividend }
                                  : (PcBounds){ 0, 0 });
  if (operation->divides && left->evaluation->has_lost_rows)
    left->evaluation->too_shallow |= right->shape.range.from < 0 && right->shape.range.to > 0;
  /* A quotient says little until the dividend gets past the divisor. */
  if (operation->divides && right->rows != NULL)
    pc_part_falls_short (left, (PcBounds){ -divisor, divisor });
  /* The dividend of a remainder must get round the divisor. */
  if (roll->kind == PC_ROLL_MODULO && left->rows != NULL && right->rows != NULL)
    pc_part_check_depth (
      left, (PcBounds){ left->shape.range.to - 2 * divisor, left->shape.range.from + 2 * divisor });
  if (roll->kind == PC_ROLL_POWER)
    {
      pc_part_check_depth (left, (PcBounds){ 0, 0 });
      pc_part_check_depth (right, (PcBounds){ 0, 0 });
    }
  return pc_pairs_apply (roll, left, right, horizon);
}

PcPart *
pc_operation_apply (const PcRoll *roll, const PcPart *left, const PcPart *right, PcBounds horizon)
{
  g_autoptr (PcPart) negated =
    roll->kind == PC_ROLL_SUBTRACT ? pc_operation_apply_to_one (&negation, right) : NULL;

  if (pc_roll_get_operator (roll)->level == PC_LEVEL_SUM)
    return add (roll, left, negated != NULL ? negated : right, horizon);
  return pc_part_open (combine (roll, left, right, horizon), bound (roll, left, right));
}
