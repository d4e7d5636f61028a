/* SPDX-License-Identifier: MIT */

#include "evaluate/horizon.h"

#include "roll/die-facts.h"

static PcBounds
around_zero (long double size)
{
  return (PcBounds){ -size, size };
}

PcBounds
pc_horizon_find_thresholds (const PcRoll *roll)
{
  PcBounds thresholds = roll->term != NULL ? pc_term_find_thresholds (roll->term) : PC_BOUNDS_NONE;

  for (guint i = 0; roll->matches != NULL && i < roll->matches->len; i++)
    thresholds = pc_bounds_unite (
      thresholds, pc_match_get_thresholds (g_array_index (roll->matches, PcMatch, i)));
  return thresholds;
}

PcBounds
pc_horizon_find_for_die (const PcRoll *roll, PcBounds horizon)
{
  const PcTerm *term = roll->term;
  PcBounds first = pc_roll_get_operand (roll, 0)->facts.bounds;
  PcBounds die = term != NULL ? pc_die_facts_find (roll).bounds : first;
  PcBounds count = term != NULL ? pc_term_count_kept (term, first) : pc_roll_bound_number (roll);
  PcBounds others = { fmaxl (0, count.low - 1), fmaxl (0, count.high - 1) };

  horizon = term != NULL && pc_term_counts_whole_dice (term)
              ? pc_term_find_thresholds (term)
              : pc_bounds_subtract (horizon, pc_bounds_multiply (others, die));
  if (term == NULL || term->explode == PC_EXPLODE_INTO_DICE)
    return horizon;
  return pc_bounds_intersect (horizon, pc_bounds_clamp (PC_BOUNDS_ALL, term->clamp));
}

/* Past some number of dice that all add something, their sum is past the horizon. */
static PcBounds
find_for_count (const PcRoll *roll, PcBounds horizon)
{
  PcBounds die = pc_die_facts_find (roll).bounds;
  long double enough = fmaxl (0, floorl (horizon.high / fmaxl (1, die.low)));

  for (guint i = 0; i < roll->term->keeps->len; i++)
    enough += g_array_index (roll->term->keeps, PcKeep, i).dice;
  return enough < G_MAXINT32
             && pc_term_bound_dice (roll->term, (PcBounds){ enough + 1, INFINITY }, die).low
                  > horizon.high
           ? (PcBounds){ 0, enough }
           : PC_BOUNDS_ALL;
}

PcBounds
pc_horizon_find_for_operand (const PcRoll *roll, guint index, PcBounds horizon)
{
  PcBounds other = pc_roll_get_operand (roll, index == 0 && roll->operands->len > 1)->facts.bounds;
  PcBounds size = pc_bounds_abs (other);
  long double furthest;

  horizon = pc_bounds_intersect (horizon, roll->facts.bounds);
  furthest = fmaxl (fabsl (horizon.low), fabsl (horizon.high));
  switch (roll->kind)
    {
    case PC_ROLL_BRANCH:
      return index == 0 ? pc_horizon_find_thresholds (roll) : horizon;
    case PC_ROLL_DICE:
      return index == 0 ? find_for_count (roll, horizon) : PC_BOUNDS_ALL;
    case PC_ROLL_GIVEN:
      return pc_bounds_unite (horizon, pc_horizon_find_thresholds (roll));
    case PC_ROLL_UNTIL:
      return (PcBounds){ 0, roll->number };
    case PC_ROLL_NEGATE:
      return pc_bounds_negate (horizon);
    case PC_ROLL_ABS:
      return around_zero (furthest);
    case PC_ROLL_ADD:
      return pc_bounds_subtract (horizon, other);
    case PC_ROLL_SUBTRACT:
      return index == 0 ? pc_bounds_add (horizon, other) : pc_bounds_subtract (other, horizon);
    case PC_ROLL_MULTIPLY:
      return around_zero (floorl (furthest / fmaxl (1, size.low)));
    case PC_ROLL_DIVIDE:
    case PC_ROLL_DIVIDE_UP:
    case PC_ROLL_DIVIDE_NEAREST:
      return around_zero (index == 0 ? pc_times (furthest + 1, size.high) : 2 * size.high);
    case PC_ROLL_POWER:
      return index == 0       ? around_zero (furthest + 1)
             : other.low >= 0 ? around_zero (ceill (log2l (furthest + 1)))
                              : PC_BOUNDS_ALL;
    case PC_ROLL_NOT:
    case PC_ROLL_AND:
    case PC_ROLL_OR:
      return around_zero (0);
    case PC_ROLL_COMPARE:
      return other;
    case PC_ROLL_MAX:
    case PC_ROLL_MIN:
      return horizon;
    default:
      return PC_BOUNDS_ALL;
    }
}
