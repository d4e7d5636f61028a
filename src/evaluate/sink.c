/* SPDX-License-Identifier: MIT */

#include "evaluate/sink.h"

#include "roll/build.h"

/* Finds the first use of a word, or the last. The path gets the operands to it, from the use up. */
static gboolean
find_use (const PcRoll *roll, gint64 word, gboolean last, GArray *path)
{
  for (guint i = 0; roll->facts.has_bound && i < roll->operands->len; i++)
    {
      guint index = last ? roll->operands->len - 1 - i : i;

      if (find_use (pc_roll_get_operand (roll, index), word, last, path))
        {
          g_array_append_val (path, index);
          return TRUE;
        }
    }
  return roll->kind == PC_ROLL_BOUND && roll->number == word;
}

static gboolean
has_pool (const PcRoll *roll, gint64 word, gboolean is_that)
{
  for (guint i = 0; roll->facts.has_bound && i < roll->operands->len; i++)
    if (has_pool (pc_roll_get_operand (roll, i), word, is_that))
      return TRUE;
  return roll->kind == PC_ROLL_BOUND && roll->facts.is_pool && (roll->number == word) == is_that;
}

gboolean
pc_sink_is_joint (const PcRoll *roll, gint64 word)
{
  if (roll->kind == PC_ROLL_BEATS || pc_roll_get_operator (roll)->folds != 0)
    return has_pool (roll, word, TRUE) && has_pool (roll, word, FALSE);
  for (guint i = 0; roll->facts.has_bound && i < roll->operands->len; i++)
    if (pc_sink_is_joint (pc_roll_get_operand (roll, i), word))
      return TRUE;
  return FALSE;
}

static guint
get_step (const GArray *path, guint depth)
{
  return g_array_index (path, guint, path->len - 1 - depth);
}

/* Returns (transfer full) the roll with `part`, which it takes, so far down the path. */
static PcRoll *
graft (const PcRoll *roll, const GArray *path, guint depth, PcRoll *part, PcTidyFunc tidy)
{
  g_autofree const PcRoll **above = g_new (const PcRoll *, depth);

  for (guint i = 0; i < depth; roll = pc_roll_get_operand (roll, get_step (path, i++)))
    above[i] = roll;
  while (depth-- > 0)
    part = tidy (pc_rewrite_operand (above[depth], get_step (path, depth), part));
  return part;
}

/* The dice of a word that is never used still count among the outcomes. */
static PcRoll *
throw_in_vain (const PcRoll *held, const PcRoll *body)
{
  PcRoll *nothing = pc_roll_new (
    (PcRoll){ PC_ROLL_MULTIPLY, pc_operands_new (pc_roll_new_number (0), pc_roll_ref (held)) });

  return pc_rewrite_instead (
    body, (PcRoll){ PC_ROLL_ADD, pc_operands_new (pc_roll_ref (body), nothing) });
}

PcRoll *
pc_sink (const PcRoll *let, PcTidyFunc tidy)
{
  const PcRoll *held = pc_roll_get_operand (let, 0), *body = pc_roll_get_operand (let, 1);
  const PcRoll *part = body, *best = body;
  g_autoptr (GArray) first = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) last = g_array_new (FALSE, FALSE, sizeof (guint));
  guint depth = 0, best_depth = 0;

  if (!find_use (body, let->number, FALSE, first) || !find_use (body, let->number, TRUE, last))
    return throw_in_vain (held, body);
  if (held->facts.is_pool && pc_sink_is_joint (body, let->number))
    return NULL;

  while (depth < first->len && get_step (first, depth) == get_step (last, depth)
         && pc_roll_throws_once (part, get_step (first, depth)))
    {
      const PcRoll *parent = part;
      guint index = get_step (first, depth++);

      part = pc_roll_get_operand (parent, index);
      /* A `let` is no pool, and gains nothing by changing places with another. */
      if (pc_roll_takes_pool (parent, index) ? !part->facts.is_pool : parent->kind != PC_ROLL_LET)
        {
          best = part;
          best_depth = depth;
        }
    }
  if (depth == first->len)
    return graft (body, first, depth, pc_roll_ref (held), tidy);
  return best_depth > 0
           ? graft (body, first, best_depth, pc_rewrite_operand (let, 1, pc_roll_ref (best)), tidy)
           : NULL;
}
