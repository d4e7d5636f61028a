/* SPDX-License-Identifier: MIT */

#include "evaluate/formula.h"

gboolean
pc_formula_choose (const PcRoll *branch, const PcHeld *held, guint *index, GError **error)
{
  gint64 value;

  if (!pc_formula_apply (pc_roll_get_operand (branch, 0), held, &value, error))
    return FALSE;
  *index = branch->matches->len + 1;
  for (guint i = 0; i < branch->matches->len; i++)
    {
      PcMatch match = g_array_index (branch->matches, PcMatch, i);

      if (match.hole > 0
          && !pc_formula_apply (pc_roll_get_hole (branch, match.hole), held, &match.number, error))
        return FALSE;
      if (i + 1 < *index && pc_match_holds (match, value))
        *index = i + 1;
    }
  return TRUE;
}

gboolean
pc_formula_apply (const PcRoll *formula, const PcHeld *held, gint64 *value, GError **error)
{
  gint64 next = 0;
  guint index;

  if (formula->kind <= PC_ROLL_BOUND)
    {
      *value = formula->kind == PC_ROLL_BOUND ? pc_held_find (held, formula->number)->value
                                              : formula->number;
      return TRUE;
    }
  if (formula->kind == PC_ROLL_BRANCH)
    return pc_formula_choose (formula, held, &index, error)
           && pc_formula_apply (pc_roll_get_operand (formula, index), held, value, error);
  if (!pc_formula_apply (pc_roll_get_operand (formula, 0), held, value, error))
    return FALSE;
  if (formula->kind == PC_ROLL_LET)
    return pc_formula_apply (pc_roll_get_last (formula), &(PcHeld){ formula->number, *value, held },
                             value, error);
  for (index = 1; index < formula->operands->len + pc_roll_is_unary (formula); index++)
    {
      if (index < formula->operands->len
          && !pc_formula_apply (pc_roll_get_operand (formula, index), held, &next, error))
        return FALSE;
      if (!pc_operation_apply (pc_roll_get_operation (formula), *value, next, value, error))
        return pc_roll_blame_operation (formula, error);
    }
  return TRUE;
}

gboolean
pc_formula_is_safe (const PcRoll *roll, const PcHeld *held)
{
  PcBounds last = roll->operands->len > 0 ? pc_roll_get_last (roll)->facts.bounds : PC_BOUNDS_ALL;
  gboolean is_safe =
    roll->facts.is_formula
    && (roll->kind != PC_ROLL_BOUND || pc_held_find (held, roll->number) != NULL)
    && (!pc_roll_get_operator (roll)->divides || last.low > 0 || last.high < 0)
    && (roll->kind != PC_ROLL_POWER
        || (last.low >= 0 && pc_bounds_abs (roll->facts.bounds).high <= G_MAXINT64));

  for (guint i = 0; is_safe && i < roll->operands->len; i++)
    is_safe = pc_formula_is_safe (pc_roll_get_operand (roll, i), held);
  return is_safe;
}
