/* SPDX-License-Identifier: MIT */

#include "roll/game.h"

#include "roll/build.h"

#include <glib/gi18n.h>

/* Bounds that still grow after so many rounds are taken to have no end. */
#define MOST_ROUNDS 3

static PcRoll *
bound_calls (const PcRoll *roll, gpointer bounds)
{
  g_autoptr (PcRoll) inner =
    roll->facts.has_call ? pc_rewrite_operands (roll, bound_calls, bounds) : pc_roll_ref (roll);
  PcRoll fields;

  if (roll->kind != PC_ROLL_CALL)
    return g_steal_pointer (&inner);
  fields = pc_roll_copy_fields (inner);
  fields.facts.bounds = *(PcBounds *) bounds;
  return pc_roll_new (fields);
}

/* Those of the branches without a call. */
static PcBounds
bound_ends (const PcRoll *roll)
{
  PcBounds all =
    roll->facts.has_call || roll->kind == PC_ROLL_RULES ? PC_BOUNDS_NONE : roll->facts.bounds;

  for (guint i = 0;
       (roll->facts.has_call || roll->kind == PC_ROLL_RULES) && i < roll->operands->len; i++)
    if (pc_roll_passes_on (roll, i))
      all = pc_bounds_unite (all, bound_ends (pc_roll_get_operand (roll, i)));
  return all;
}

PcRoll *
pc_game_gather_rules (GPtrArray *rules)
{
  g_autoptr (PcRoll) loose = pc_roll_new ((PcRoll){ PC_ROLL_RULES, rules });
  PcBounds bounds = bound_ends (loose);

  /* Labels have no numbers yet. */
  if (loose->facts.is_labelled)
    return g_steal_pointer (&loose);
  bounds = bounds.low <= bounds.high ? bounds : (PcBounds){ 0, 0 };
  for (int round = 0;; round++)
    {
      g_autoptr (PcRoll) tight = pc_rewrite_operands (loose, bound_calls, &bounds);
      PcBounds next = pc_bounds_unite (bounds, tight->facts.bounds);

      if (next.low == bounds.low && next.high == bounds.high)
        return g_steal_pointer (&tight);
      bounds = round < MOST_ROUNDS ? next
                                   : (PcBounds){ next.low < bounds.low ? -INFINITY : next.low,
                                                 next.high > bounds.high ? INFINITY : next.high };
    }
}

/* Whether it can be thrown without a call of a rule that is not known to end. */
static gboolean
may_end (const PcRoll *roll, const gboolean *ends)
{
  gboolean has_branch = roll->kind != PC_ROLL_BRANCH;

  if (!roll->facts.has_call)
    return TRUE;
  for (guint i = 0; i < roll->operands->len; i++)
    if (pc_roll_throws_once (roll, i) && !may_end (pc_roll_get_operand (roll, i), ends))
      return FALSE;
    else if (!has_branch && pc_roll_passes_on (roll, i))
      has_branch = may_end (pc_roll_get_operand (roll, i), ends);
  return has_branch && (roll->kind != PC_ROLL_CALL || ends[roll->number]);
}

gboolean
pc_game_check_end (const PcRoll *rules, GError **error)
{
  g_autofree gboolean *ends = g_new0 (gboolean, rules->operands->len);
  const PcRoll *first = pc_roll_get_operand (rules, 0);

  for (gboolean has_more = TRUE; has_more && !ends[0];)
    {
      has_more = FALSE;
      for (guint i = rules->operands->len; i-- > 0;)
        if (!ends[i] && may_end (pc_roll_get_operand (rules, i), ends))
          has_more = ends[i] = TRUE;
    }
  if (ends[0])
    return TRUE;
  g_set_error (
    error, PC_ERROR, PC_ERROR_INVALID,
    _ ("The game never ends: “%s” always calls itself again. Give it a branch without a call."),
    first->text);
  return pc_roll_blame (first, error);
}

char *
pc_game_name_state (const PcRoll *rule, const gint64 *numbers)
{
  GString *name = g_string_new (rule->text);

  for (guint i = 0; i < pc_rule_count_parameters (rule); i++)
    g_string_append_printf (name, "%s%" G_GINT64_FORMAT "%s", i == 0 ? "(" : ", ", numbers[i],
                            i + 1 == pc_rule_count_parameters (rule) ? ")" : "");
  return g_string_free (name, FALSE);
}
