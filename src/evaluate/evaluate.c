/* SPDX-License-Identifier: MIT */

#include "evaluate/evaluate.h"

#include "evaluate/arithmetic/chain.h"
#include "evaluate/arithmetic/combine.h"
#include "evaluate/arithmetic/given.h"
#include "evaluate/arithmetic/mix.h"
#include "evaluate/arithmetic/operate.h"
#include "evaluate/arithmetic/until.h"
#include "evaluate/dice.h"
#include "evaluate/games/game.h"
#include "evaluate/horizon.h"
#include "evaluate/pools/let.h"
#include "evaluate/pools/lift.h"
#include "evaluate/simplify.h"

typedef struct
{
  PcEvaluator *evaluator;
  const PcRoll *roll;
  PcBounds horizon;
} Node;

static PcPart *evaluate (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error);

static PcPart *
evaluate_operand (gconstpointer data, gint64 index, GError **error)
{
  const Node *node = data;

  return evaluate (node->evaluator, pc_roll_get_operand (node->roll, (guint) index),
                   pc_horizon_find_for_operand (node->roll, (guint) index, node->horizon), error);
}

static gint64
choose_branch (gconstpointer roll, gint64 value)
{
  return pc_roll_choose_branch (roll, value);
}

static PcPart *
evaluate_branches (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  Node node = { self, roll, horizon };
  guint n_branches = roll->operands->len - 1;
  g_autoptr (PcPart) chooser = evaluate_operand (&node, 0, error);
  PcPart *result;

  if (chooser == NULL)
    return NULL;
  pc_part_check_depth (chooser, pc_horizon_find_thresholds (roll));
  if (!pc_part_replace (&chooser,
                        pc_combine_map (chooser, choose_branch, roll,
                                        (PcExtent){ PC_BOUNDS_NONE, { 1, n_branches } }, error)))
    return NULL;
  result = pc_mix (self->pass,
                   &(PcMix){ chooser->rows, chooser->noise, NULL, evaluate_operand, &node }, error);
  /* A branch may be missing only because it is too rare. */
  if (result != NULL && pc_part_is_rounded (chooser) && chooser->rows->len < n_branches)
    pc_part_set_extent (result, (PcExtent){ result->extent.reached, roll->facts.bounds });
  return result;
}

static PcPart *
evaluate_choice (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_autoptr (GArray) faces = pc_weights_new ();

  for (guint i = 0; i < roll->operands->len; i++)
    mpz_set_si (pc_weights_add (faces, i), pc_term_get_face (roll->term, i).weight);
  return pc_mix (self->pass,
                 &(PcMix){ faces, 0, NULL, evaluate_operand, &(Node){ self, roll, horizon } },
                 error);
}

/* A PC_ROLL_UNTIL or a PC_ROLL_EXPLODE. */
static PcPart *
evaluate_throwing_on (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_autoptr (PcPart) once = NULL;
  PcPart *result;

  if (roll->number <= 0 && roll->kind == PC_ROLL_UNTIL)
    return pc_part_new_number (self->pass, 0);
  once = evaluate_operand (&(Node){ self, roll, horizon }, 0, error);
  if (once == NULL)
    return NULL;
  result = roll->kind == PC_ROLL_UNTIL
             ? pc_until (once, roll->number, error)
             : pc_chain_explode (once, pc_roll_get_match (roll), roll->number, error);
  if (result == NULL)
    pc_roll_blame_operation (roll, error);
  return result;
}

static PcPart *
evaluate_given (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_autoptr (PcPart) once = evaluate_operand (&(Node){ self, roll, horizon }, 0, error);

  return once != NULL ? pc_given (once, pc_roll_get_match (roll), roll->facts.bounds, error) : NULL;
}

static PcPart *
evaluate_fold (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_autoptr (PcRoll) written_out = pc_simplify_fold (roll);

  return evaluate (self, written_out, horizon, error);
}

static PcPart *
evaluate_holes (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_autoptr (PcRoll) lifted = NULL;

  return pc_lift (roll, 0, &lifted, error) ? evaluate (self, lifted, horizon, error) : NULL;
}

/* Apart from the recursion, whose frames must stay small for the longest sums. */
G_GNUC_NO_INLINE static PcPart *
operate (const Node *node, const PcPart *left, const PcPart *right, GError **error)
{
  PcOperation operation = pc_roll_get_operation (node->roll);
  PcPart *result = right != NULL ? pc_operate (operation, left, right, node->horizon, error)
                                 : pc_operate_on_one (operation, left, error);

  if (result == NULL)
    pc_roll_blame_operation (node->roll, error);
  return result;
}

/* The operands share the progress by their dice. Where several have any, joining them may well be
 * as much work again. */
static PcPart *
evaluate_operator (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  Node node = { self, roll, horizon };
  PcJob *job = self->pass->meter->job;
  PcStage stage = job->stage;
  PcPart *result = NULL;
  double done = 0;

  for (guint i = 0; i < roll->operands->len && (i == 0 || result != NULL); i++)
    {
      double share =
        fmin (1, pc_roll_get_operand (roll, i)->facts.dice / fmax (1, roll->facts.dice));
      g_autoptr (PcPart) next = NULL;

      job->stage = pc_stage_get_part (stage, done, share < 1 ? share / 2 : 1);
      next = evaluate_operand (&node, i, error);
      done += share < 1 ? share / 2 : 1;
      job->stage = pc_stage_get_part (stage, done, i + 1 == roll->operands->len ? 1 - done : 0);
      pc_part_replace (&result, i == 0 || next == NULL ? g_steal_pointer (&next)
                                                       : operate (&node, result, next, error));
    }
  if (result != NULL && pc_roll_is_unary (roll))
    pc_part_replace (&result, operate (&node, result, NULL, error));
  job->stage = stage;
  return result;
}

static PcPart *
evaluate_number (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  return pc_part_new_number (self->pass, roll->number);
}

static PcEvaluateFunc
choose (const PcEvaluator *self, const PcRoll *roll)
{
  return roll->kind <= PC_ROLL_LABEL                  ? evaluate_number
         : roll->kind == PC_ROLL_REPEAT               ? pc_dice_evaluate
         : roll->n_holes > 0                          ? evaluate_holes
         : pc_roll_get_operator (roll)->apply != NULL ? evaluate_operator
         : roll->kind == PC_ROLL_LET                  ? pc_let_evaluate
         : roll->kind == PC_ROLL_BRANCH               ? evaluate_branches
         : roll->kind == PC_ROLL_CHOICE               ? evaluate_choice
         : roll->kind == PC_ROLL_GAME                 ? pc_game_evaluate
         : roll->kind <= PC_ROLL_CASE                 ? self->call
         : pc_kind_is_reading (roll->kind)
             || (roll->term != NULL && pc_term_counts_symbols (roll->term))
           ? pc_let_evaluate_pool
         : roll->term != NULL                      ? pc_dice_evaluate
         : roll->kind == PC_ROLL_GIVEN             ? evaluate_given
         : pc_roll_get_operator (roll)->folds != 0 ? evaluate_fold
                                                   : evaluate_throwing_on;
}

static PcPart *
evaluate (PcEvaluator *self, const PcRoll *roll, PcBounds horizon, GError **error)
{
  gpointer known = NULL;
  gboolean is_remembered = g_hash_table_lookup_extended (self->memo, roll, NULL, &known);
  PcPart *part;

  if (known != NULL)
    return pc_part_ref (known);
  part = choose (self, roll) (self, roll, is_remembered ? PC_BOUNDS_ALL : horizon, error);
  if (part == NULL)
    {
      pc_roll_blame (roll, error);
      return NULL;
    }
  /* What can only be one number is exact, however its dice explode. */
  if (roll->facts.explodes && pc_part_is_rounded (part)
      && part->extent.bounds.low == part->extent.bounds.high)
    pc_part_replace (&part, pc_part_new_number (self->pass, part->range.from));
  if (is_remembered)
    g_hash_table_insert (self->memo, (gpointer) roll, pc_part_ref (part));
  return part;
}

static void
forget (gpointer part)
{
  if (part != NULL)
    pc_part_unref (part);
}

PcPart *
pc_evaluate (PcPass *pass, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_autoptr (GHashTable) memo = g_hash_table_new_full (NULL, NULL, NULL, forget);

  return evaluate (&(PcEvaluator){ pass, evaluate, memo }, roll, horizon, error);
}
