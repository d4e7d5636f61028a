/* SPDX-License-Identifier: MIT */

#include "terms/dice.h"

#include "roll/die-facts.h"
#include "terms/combine.h"
#include "terms/die.h"
#include "terms/keep.h"
#include "terms/operation.h"
#include "terms/pools/let.h"
#include "terms/reach.h"
#include "terms/repeat.h"
#include "terms/simplify.h"

typedef struct
{
  const PcRoll *roll;
  PcPart *die;
  PcPart *scored; /* What one die adds, if it is kept. */
  /* In fixed point, the sum of some dice is quickest made from that of fewer. */
  PcPart *sum;
  gint64 n_summed;

  /* A number of dice that is in fixed point, the row that is next, and the weight from there on. */
  const PcPart *count;
  gsize row;
  mpz_ptr tail;
} Dice;

static void
clear (Dice *self)
{
  g_clear_pointer (&self->die, pc_part_free);
  g_clear_pointer (&self->scored, pc_part_free);
  g_clear_pointer (&self->sum, pc_part_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Dice, clear)

static gint64
score (const PcRoll *roll, gint64 value)
{
  return pc_term_score (roll->term, value);
}

static gint64
ignore (const PcRoll *roll, gint64 value)
{
  return 0;
}

/* Returns (transfer full) what one die adds. */
static PcPart *
score_die (const PcRoll *roll, const PcPart *die)
{
  if (!pc_term_counts_whole_dice (roll->term))
    return pc_part_copy (die);
  pc_part_check_depth (die, pc_reach_find_thresholds (roll));
  return pc_combine_map (roll, die, score, (PcRange){ -roll->term->fails, 1 });
}

static PcPart *
throw_so_many (gconstpointer data, gint64 count)
{
  Dice *dice = (Dice *) data;
  PcSpan kept = pc_term_find_kept (dice->roll->term, MAX (0, count));
  gint64 reach = dice->die->evaluation->reach;
  g_autoptr (PcPart) more = NULL;

  if (kept.first < kept.end && kept.end - kept.first < (gsize) count)
    return pc_keep (dice->roll, dice->die, count, kept);

  /* The dice are thrown even if none counts. */
  if (kept.first == kept.end)
    {
      more = pc_combine_map (dice->roll, dice->die, ignore, (PcRange){ 0, 0 });
      return pc_repeat (dice->roll, more, MAX (0, count));
    }
  /* The reach is one for the whole term, so its sum can stop there as each die has. */
  if (reach > 0 && pc_term_can_explode (dice->roll->term) && isinf (dice->roll->facts.bounds.high))
    return pc_repeat_within (dice->roll, dice->scored, count, reach);
  more = pc_repeat (dice->roll, dice->scored, count - dice->n_summed);
  if (!pc_shape_is_rounded (dice->scored->shape))
    return g_steal_pointer (&more);
  pc_part_replace (&dice->sum, dice->sum != NULL ? pc_operation_add (dice->roll, dice->sum, more)
                                                 : g_steal_pointer (&more));
  /* A sketch would grow with every die that is added. */
  if (dice->sum->rows == NULL)
    pc_part_replace (&dice->sum, pc_repeat_sketch (dice->roll, dice->scored, count));
  dice->n_summed = count;
  return pc_part_copy (dice->sum);
}

static void
lower_precision (PcPart **part)
{
  if (*part != NULL && pc_shape_is_rounded ((*part)->shape))
    pc_part_replace (part, pc_part_round (*part));
}

/* The rarer it is that so many dice or more are thrown, the fewer bits they need. */
static PcPart *
throw_rarely (gconstpointer data, gint64 count)
{
  Dice *dice = (Dice *) data;
  PcEvaluation *evaluation = dice->die->evaluation;
  gsize precision = evaluation->precision;
  PcPart *part;

  evaluation->precision =
    MIN (precision, pc_rounding_find_precision (pc_integer_log2 (dice->tail)));
  lower_precision (&dice->die);
  pc_part_replace (&dice->scored, pc_part_round (dice->scored));
  lower_precision (&dice->sum);
  part = throw_so_many (dice, count);
  evaluation->precision = precision;
  mpz_sub (dice->tail, dice->tail, pc_part_get (dice->count, dice->row++)->ways);
  return part;
}

static PcPart *
throw_thrown_number (Dice *dice, const PcPart *count)
{
  PC_INTEGER (tail);

  if (!pc_shape_is_rounded (count->shape) || count->rows == NULL)
    return pc_combine_mix (count, NULL, pc_shape_is_rounded (dice->scored->shape), throw_so_many,
                           dice);
  mpz_set (tail, count->total);
  dice->count = count;
  dice->tail = tail;
  return pc_combine_mix (count, NULL, TRUE, throw_rarely, dice);
}

static PcPart *
throw_dice (PcEvaluation *evaluation, const PcRoll *roll)
{
  const PcRoll *count_roll = pc_roll_get_operand (roll, 0);
  g_autoptr (PcPart) count = evaluation->evaluate (evaluation, count_roll);
  g_auto (Dice) dice = { roll };
  PcBounds ends;

  pc_part_check_depth (count, (PcBounds){ 0, 0 });
  if (count->rows != NULL && count->shape.range.from < 0)
    pc_roll_fail_negative_dice (count_roll, pc_evaluation_get_error (evaluation));
  if (count->rows != NULL && count->shape.range.to == 0 && !count->open_above)
    return g_steal_pointer (&count);

  dice.die = pc_die_new (evaluation, roll);
  dice.scored = score_die (roll, dice.die);
  ends = pc_bounds_multiply (pc_term_count_kept (roll->term, pc_part_get_ends (count)),
                             pc_part_get_ends (dice.scored));
  return pc_part_open (count_roll->kind == PC_ROLL_NUMBER
                         ? throw_so_many (&dice, count_roll->number)
                         : throw_thrown_number (&dice, count),
                       ends);
}

/* Where all dice are kept, each part of a pool can be added up by itself. */
static PcPart *
add_parts (PcEvaluation *evaluation, const PcRoll *roll)
{
  PcPart *sum = pc_part_new_number (evaluation, 0);

  for (guint i = 0; i < roll->operands->len; i++)
    {
      const PcRoll *operand = pc_roll_get_operand (roll, i);
      gboolean has_dice =
        roll->kind == PC_ROLL_POOL && operand->facts.is_pool && roll->term->counts;
      g_autoptr (PcRoll) counted =
        has_dice ? pc_simplify_selection (operand, roll->term) : pc_roll_ref (operand);
      g_autoptr (PcPart) part = evaluation->evaluate (evaluation, counted);

      if (!has_dice)
        pc_part_replace (&part, score_die (roll, part));
      pc_part_replace (&sum, pc_operation_add (roll, sum, part));
    }
  return sum;
}

PcPart *
pc_dice_evaluate (PcEvaluation *evaluation, const PcRoll *roll)
{
  if (roll->kind == PC_ROLL_DICE)
    return throw_dice (evaluation, roll);
  if (roll->kind != PC_ROLL_DRAW && roll->term->keeps->len == 0)
    return add_parts (evaluation, roll);
  return pc_let_evaluate_pool (evaluation, roll);
}
