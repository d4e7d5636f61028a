/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/lift.h"

#include "evaluate/simplify.h"
#include "roll/build.h"

typedef struct
{
  PcRoll *held;
  PcRoll *word;
  GError **error;
  gboolean failed;
} Lift;

/* Takes a roll, and returns (transfer full) the word for it. */
static PcRoll *
hold (Lift *lift, PcRoll *roll)
{
  lift->held = roll;
  lift->word = pc_rewrite_new_bound (roll, "x");
  return pc_roll_ref (lift->word);
}

/* From here on, each returns (transfer full) the roll with a word in it, or NULL. */
static PcRoll *
lift_operand (Lift *lift, const PcRoll *roll, guint index)
{
  return pc_rewrite_operand (roll, index,
                             hold (lift, pc_roll_ref (pc_roll_get_operand (roll, index))));
}

static PcRoll *
lift_hole (Lift *lift, const PcRoll *roll)
{
  g_autofree gint64 *numbers = g_new (gint64, roll->n_holes);
  g_autoptr (PcRoll) filled = NULL;

  for (guint i = 0; i < roll->n_holes; i++)
    {
      if (pc_roll_get_hole (roll, i + 1)->kind != PC_ROLL_NUMBER)
        return lift_operand (lift, roll, pc_roll_count_operands (roll) + i);
      numbers[i] = pc_roll_get_hole (roll, i + 1)->number;
    }
  /* Numbers are still in the holes of a simple roll only if they do not fit there. */
  filled = pc_rewrite_fill (roll, numbers, lift->error);
  lift->failed = filled == NULL;
  return NULL;
}

/* So many dice, which it takes, that are known to explode, known not to, or neither. */
static PcRoll *
throw_given (const PcRoll *dice, PcRoll *count, int given)
{
  PcTerm *term = pc_term_copy (dice->term);
  g_autoptr (PcRoll) known = NULL;

  term->explode = PC_EXPLODE_NEVER;
  term->explode_once = FALSE;
  term->given = given;
  known = pc_rewrite_term (dice, term);
  return pc_rewrite_operand (known, 0, count);
}

/* With k explosions, n dice with "!" are n that stop and k that explode. If they explode only once,
 * they are n − k that stop, k that explode, and k of any kind. */
static PcRoll *
lift_explosions (Lift *lift, const PcRoll *dice)
{
  PcTerm *term = pc_term_copy (dice->term);
  PcRoll *stopping = pc_roll_ref (pc_roll_get_operand (dice, 0)), *exploding;
  GPtrArray *parts = pc_operands_new (NULL, NULL);

  term->counts = TRUE;
  term->count_on = term->explode_on;
  term->clamp = PC_RANGE_ALL;
  term->explode = term->explode_once ? PC_EXPLODE_NEVER : term->explode;
  term->explode_once = FALSE;
  exploding = hold (lift, pc_rewrite_term (dice, term));
  if (dice->term->explode_once)
    {
      stopping = pc_roll_new (
        (PcRoll){ PC_ROLL_SUBTRACT, pc_operands_new (stopping, pc_roll_ref (exploding)) });
      g_ptr_array_add (parts, throw_given (dice, pc_roll_ref (exploding), 0));
    }
  g_ptr_array_add (parts, throw_given (dice, stopping, -1));
  g_ptr_array_add (parts, throw_given (dice, exploding, 1));
  return pc_rewrite_instead (
    dice, (PcRoll){ PC_ROLL_POOL, parts, .term = pc_term_new ((PcRange){ 0, 0 }) });
}

static PcRoll *
lift_from_pool (Lift *lift, const PcRoll *roll)
{
  if (roll->n_holes > 0)
    return lift_hole (lift, roll);
  if (roll->kind == PC_ROLL_DICE || roll->kind == PC_ROLL_DRAW)
    {
      if (pc_roll_get_operand (roll, 0)->kind != PC_ROLL_NUMBER)
        return lift_operand (lift, roll, 0);
      return roll->term->explode == PC_EXPLODE_INTO_DICE && !pc_roll_is_fair (roll)
               ? lift_explosions (lift, roll)
               : NULL;
    }
  for (guint i = 0; i < roll->operands->len && pc_roll_takes_pool (roll, i) && !lift->failed; i++)
    {
      const PcRoll *operand = pc_roll_get_operand (roll, i);
      PcRoll *lifted;

      if (!operand->facts.is_pool)
        continue;
      /* The walk ranks all dice together, so it cannot keep within a part of them. */
      if (roll->kind == PC_ROLL_POOL && operand->term->keeps->len > 0)
        return lift_operand (lift, roll, i);
      lifted = lift_from_pool (lift, operand);
      if (lifted != NULL)
        return pc_rewrite_operand (roll, i, lifted);
    }
  return NULL;
}

/* The same for the pools of so many `let` within each other. */
static PcRoll *
lift_from_pools (Lift *lift, const PcRoll *roll, guint n_pools)
{
  PcRoll *lifted = lift_from_pool (lift, roll);

  if (lifted != NULL || lift->failed || n_pools == 1)
    return lifted;
  lifted = lift_from_pools (lift, pc_roll_get_last (roll), n_pools - 1);
  return lifted != NULL ? pc_rewrite_operand (roll, 1, lifted) : NULL;
}

/* Returns (transfer full) the number of a branch if the word matches it, or else that of the last.
 */
static PcRoll *
try_match (const PcRoll *roll, const PcRoll *word, guint index)
{
  PcMatch match = g_array_index (roll->matches, PcMatch, index - 1);
  PcRoll *tested = pc_roll_ref (word);
  GPtrArray *operands;

  if (match.hole > 0)
    {
      tested = pc_rewrite_instead (
        roll, (PcRoll){ PC_ROLL_COMPARE,
                        pc_operands_new (tested, pc_roll_ref (pc_roll_get_hole (roll, match.hole))),
                        .comparison = match.comparison });
      match = (PcMatch){ PC_UNEQUAL };
    }
  operands = pc_operands_new (tested, pc_roll_new_number (index));
  g_ptr_array_add (operands, pc_roll_new_number (roll->matches->len + 1));
  return pc_rewrite_as_branch (roll, operands, &match);
}

/* Holding every match still would multiply their cases. Holding what they are matched against makes
 * them independent, and the lowest number among them is that of the branch. */
static PcRoll *
lift_chooser (const PcRoll *roll)
{
  const PcRoll *chooser = pc_roll_get_operand (roll, 0);
  g_autoptr (PcRoll) word = pc_rewrite_new_bound (chooser, "x");
  g_autofree PcMatch *numbers = g_new (PcMatch, roll->matches->len);
  g_autoptr (PcRoll) lifted = NULL;
  GPtrArray *tries = pc_operands_new (NULL, NULL), *operands;

  for (guint i = 1; i <= roll->matches->len; i++)
    {
      g_ptr_array_add (tries, try_match (roll, word, i));
      numbers[i - 1] = (PcMatch){ PC_EQUAL, i };
    }
  operands = pc_operands_new (
    pc_roll_new (pc_rewrite_bind (word, pc_roll_ref (chooser),
                                  pc_rewrite_instead (roll, (PcRoll){ PC_ROLL_MIN, tries }))),
    NULL);
  for (guint i = 1; i < pc_roll_count_operands (roll); i++)
    g_ptr_array_add (operands, pc_roll_ref (pc_roll_get_operand (roll, i)));
  lifted = pc_rewrite_as_branch (roll, operands, numbers);
  return pc_simplify (lifted);
}

gboolean
pc_lift (const PcRoll *roll, guint n_pools, PcRoll **lifted, GError **error)
{
  Lift lift = { .error = error };
  PcRoll *body;

  if (roll->kind == PC_ROLL_BRANCH && roll->n_holes > 1)
    {
      *lifted = lift_chooser (roll);
      return TRUE;
    }
  body = n_pools > 0 ? lift_from_pools (&lift, roll, n_pools) : lift_hole (&lift, roll);
  *lifted = body != NULL ? pc_roll_new (pc_rewrite_bind (lift.word, lift.held, body)) : NULL;
  g_clear_pointer (&lift.word, pc_roll_unref);
  return !lift.failed;
}
