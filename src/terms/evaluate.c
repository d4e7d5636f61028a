/* SPDX-License-Identifier: MIT */

#include "terms/evaluate.h"

#include "terms/chain.h"
#include "terms/combine.h"
#include "terms/dice.h"
#include "terms/operation.h"
#include "terms/pools/let.h"
#include "terms/pools/lift.h"
#include "terms/reach.h"
#include "terms/repeat.h"
#include "terms/until.h"

typedef struct
{
  PcEvaluation *evaluation;
  const PcRoll *roll;
} Node;

static PcPart *evaluate (PcEvaluation *evaluation, const PcRoll *roll);

static gint64
choose_branch (const PcRoll *roll, gint64 value)
{
  return pc_roll_choose_branch (roll, value);
}

static PcPart *
take_branch (gconstpointer data, gint64 index)
{
  const Node *node = data;

  return evaluate (node->evaluation, pc_roll_get_operand (node->roll, (guint) index));
}

static PcPart *
evaluate_branches (PcEvaluation *evaluation, const PcRoll *roll)
{
  g_autoptr (PcPart) chooser = evaluate (evaluation, pc_roll_get_operand (roll, 0));
  g_autoptr (PcPart) index =
    pc_combine_map (roll, chooser, choose_branch, (PcRange){ 1, roll->operands->len - 1 });

  pc_part_check_depth (chooser, pc_reach_find_thresholds (roll));
  return pc_combine_mix (index, NULL, FALSE, take_branch, &(Node){ evaluation, roll });
}

static PcPart *
evaluate_choice (PcEvaluation *evaluation, const PcRoll *roll)
{
  GArray *faces = pc_weights_new ();
  g_autoptr (PcPart) index = NULL;

  for (guint i = 0; i < roll->operands->len; i++)
    mpz_set_si (pc_weights_add (faces, i), pc_term_get_face (roll->term, i).weight);
  index = pc_part_new (evaluation, faces, 0);
  return pc_combine_mix (index, NULL, FALSE, take_branch, &(Node){ evaluation, roll });
}

static PcPart *
evaluate_repeats (PcEvaluation *evaluation, const PcRoll *roll)
{
  g_autoptr (PcPart) once = NULL;

  if (roll->number <= 0 && roll->kind != PC_ROLL_EXPLODE)
    return pc_part_new_number (evaluation, 0);
  once = evaluate (evaluation, pc_roll_get_operand (roll, 0));
  if (roll->kind != PC_ROLL_REPEAT)
    return (roll->kind == PC_ROLL_UNTIL ? pc_until : pc_chain_explode) (roll, once);
  return pc_part_open (pc_repeat (roll, once, roll->number), pc_part_get_ends (once));
}

static PcPart *
evaluate_holes (PcEvaluation *evaluation, const PcRoll *roll)
{
  g_autoptr (PcRoll) lifted = pc_lift (roll, FALSE, pc_evaluation_get_error (evaluation));

  return lifted != NULL ? pc_let_evaluate (evaluation, lifted) : pc_part_new_number (evaluation, 0);
}

static gboolean
has_horizons (const PcRoll *roll)
{
  return roll->n_holes == 0 && roll->operands->len == 2
         && (roll->kind == PC_ROLL_ADD || roll->kind == PC_ROLL_SUBTRACT
             || roll->kind == PC_ROLL_MULTIPLY);
}

/* The values of an operand that can make one within the roll's own horizon. */
static PcBounds
find_horizon (const PcRoll *roll, guint index, PcBounds horizon)
{
  PcBounds other = pc_roll_get_operand (roll, 1 - index)->facts.bounds;
  long double furthest = pc_bounds_abs (horizon).high;

  if (roll->kind == PC_ROLL_ADD)
    return pc_bounds_subtract (horizon, other);
  if (roll->kind == PC_ROLL_SUBTRACT)
    return index == 0 ? pc_bounds_add (horizon, other) : pc_bounds_subtract (other, horizon);
  return other.low > 0 || other.high < 0 ? (PcBounds){ -furthest, furthest } : PC_BOUNDS_ALL;
}

static PcPart *
evaluate_within (PcEvaluation *evaluation, const PcRoll *roll, PcBounds horizon)
{
  g_autoptr (PcPart) left = NULL;
  g_autoptr (PcPart) right = NULL;

  if (!has_horizons (roll))
    return evaluate (evaluation, roll);
  left =
    evaluate_within (evaluation, pc_roll_get_operand (roll, 0), find_horizon (roll, 0, horizon));
  right =
    evaluate_within (evaluation, pc_roll_get_operand (roll, 1), find_horizon (roll, 1, horizon));
  return pc_operation_apply (roll, left, right, horizon);
}

static PcPart *
evaluate_operator (PcEvaluation *evaluation, const PcRoll *roll)
{
  PcPart *result = evaluate (evaluation, pc_roll_get_operand (roll, 0));

  if (pc_roll_is_unary (roll))
    pc_part_replace (&result, pc_operation_apply_to_one (roll, result));
  for (guint i = 1; i < roll->operands->len; i++)
    {
      g_autoptr (PcPart) next = evaluate (evaluation, pc_roll_get_operand (roll, i));

      pc_part_replace (&result, pc_operation_apply (roll, result, next, PC_BOUNDS_ALL));
    }
  return result;
}

static PcPart *
evaluate_number (PcEvaluation *evaluation, const PcRoll *roll)
{
  return pc_part_new_number (evaluation, roll->number);
}

static PcPart *
evaluate_afresh (PcEvaluation *evaluation, const PcRoll *roll)
{
  return (roll->kind <= PC_ROLL_LABEL                  ? evaluate_number
          : roll->n_holes > 0                          ? evaluate_holes
          : roll->kind == PC_ROLL_LET                  ? pc_let_evaluate
          : roll->kind == PC_ROLL_BRANCH               ? evaluate_branches
          : roll->kind == PC_ROLL_CHOICE               ? evaluate_choice
          : roll->term != NULL                         ? pc_dice_evaluate
          : pc_roll_get_operator (roll)->read != NULL  ? pc_let_evaluate_pool
          : pc_roll_get_operator (roll)->apply == NULL ? evaluate_repeats
                                                       : evaluate_operator) (evaluation, roll);
}

static PcPart *
evaluate (PcEvaluation *evaluation, const PcRoll *roll)
{
  gpointer part;

  if (!g_hash_table_lookup_extended (evaluation->memo, roll, NULL, &part))
    return evaluate_afresh (evaluation, roll);
  if (part == NULL)
    {
      part = evaluate_afresh (evaluation, roll);
      g_hash_table_insert (evaluation->memo, (gpointer) roll, part);
    }
  return pc_part_copy (part);
}

static void
forget (gpointer part)
{
  if (part != NULL)
    pc_part_free (part);
}

PcPart *
pc_evaluate (PcEvaluation *evaluation, const PcRoll *roll)
{
  g_autoptr (GHashTable) memo = g_hash_table_new_full (NULL, NULL, NULL, forget);

  evaluation->evaluate = evaluate;
  evaluation->memo = memo;
  evaluation->stage = (PcStage){ 0, 1 };
  evaluation->started = g_get_monotonic_time ();
  if (evaluation->horizon != NULL)
    return evaluate_within (evaluation, roll,
                            (PcBounds){ evaluation->horizon->from, evaluation->horizon->to });
  return evaluate (evaluation, roll);
}
