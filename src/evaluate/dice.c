/* SPDX-License-Identifier: MIT */

#include "evaluate/dice.h"

#include "evaluate/arithmetic/sum.h"
#include "evaluate/die.h"
#include "evaluate/horizon.h"
#include "evaluate/keep/handful.h"
#include "evaluate/pools/let.h"
#include "evaluate/simplify.h"
#include "roll/sense.h"

static PcPart *
evaluate_count (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  gboolean repeats = roll->kind == PC_ROLL_REPEAT;
  const PcRoll *counter = !repeats            ? pc_roll_get_operand (roll, 0)
                          : roll->n_holes > 0 ? pc_roll_get_hole (roll, 1)
                                              : NULL;
  g_autoptr (PcPart) count =
    counter != NULL ? evaluator->evaluate (evaluator, counter,
                                           pc_horizon_find_for_operand (roll, 0, horizon), error)
                    : pc_part_new_number (evaluator->pass, roll->number);

  if (count == NULL
      || !pc_roll_check (repeats ? roll : counter, pc_sense_check_count (roll, count->range.from),
                         error))
    return NULL;
  pc_part_check_depth (count, (PcBounds){ 0, 0 });
  return g_steal_pointer (&count);
}

static PcPart *
throw_dice (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  PcBounds of_die = pc_horizon_find_for_die (roll, horizon);
  g_autoptr (PcPart) count = evaluate_count (evaluator, roll, horizon, error);
  g_autoptr (PcPart) die = NULL;

  if (count == NULL || count->extent.bounds.high == 0)
    return g_steal_pointer (&count);
  die = roll->kind == PC_ROLL_REPEAT
          ? evaluator->evaluate (evaluator, pc_roll_get_operand (roll, 0), of_die, error)
          : pc_die_evaluate (evaluator, roll, of_die, error);
  return die != NULL ? pc_handful_throw (count, die, roll->term, horizon, error) : NULL;
}

/* Where all dice are kept, each part of a pool can be added up by itself. */
static PcPart *
add_parts (PcEvaluator *evaluator, const PcRoll *roll, GError **error)
{
  g_autoptr (PcPart) sum = pc_part_new_number (evaluator->pass, 0);

  for (guint i = 0; i < roll->operands->len; i++)
    {
      const PcRoll *operand = pc_roll_get_operand (roll, i);
      gboolean has_dice =
        roll->kind == PC_ROLL_POOL && operand->facts.is_pool && roll->term->counts;
      g_autoptr (PcRoll) counted =
        has_dice ? pc_simplify_selection (operand, roll->term) : pc_roll_ref (operand);
      g_autoptr (PcPart) part = evaluator->evaluate (evaluator, counted, PC_BOUNDS_ALL, error);

      if (part == NULL
          || (!has_dice && !pc_part_replace (&part, pc_handful_score (part, roll->term, error)))
          || !pc_part_replace (&sum, pc_sum_add (sum, part, PC_BOUNDS_ALL, error)))
        return NULL;
    }
  return g_steal_pointer (&sum);
}

PcPart *
pc_dice_evaluate (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  if (roll->kind == PC_ROLL_DICE || roll->kind == PC_ROLL_REPEAT)
    return throw_dice (evaluator, roll, horizon, error);
  if (roll->kind != PC_ROLL_DRAW && roll->term->keeps->len == 0)
    return add_parts (evaluator, roll, error);
  return pc_let_evaluate_pool (evaluator, roll, horizon, error);
}
