/* SPDX-License-Identifier: MIT */

#include "engine/contest.h"

#include "base/budget.h"
#include "methods/method.h"
#include "roll/build.h"

#include <glib/gi18n.h>

PcVersus *
pc_contest_run (const PcResult *first, const PcResult *second, PcJob *job, GError **error)
{
  const PcDistribution *a = first->distribution, *b = second->distribution;
  g_autoptr (PcRoll) roll =
    first->roll != NULL && second->roll != NULL ? pc_roll_new ((PcRoll){
      PC_ROLL_SUBTRACT, pc_operands_new (pc_roll_ref (first->roll), pc_roll_ref (second->roll)) })
                                                : NULL;
  g_autofree char *both = g_strconcat (first->text, " − ", second->text, NULL);
  const PcMethod *method =
    pc_versus_has_fractions (a, b) ? &pc_method_recurrence : &pc_method_floating;
  PcEstimate walk = pc_versus_estimate (a, b);
  /* The difference of two standard sums is one itself. */
  PcEstimate direct =
    roll != NULL && method->supports (roll) ? method->estimate (roll) : (PcEstimate){ INFINITY };
  g_autoptr (PcDistribution) difference = NULL;
  g_autoptr (PcVersus) versus = NULL;

  if (first->labels != NULL || second->labels != NULL)
    {
      g_set_error_literal (
        error, PC_ERROR, PC_ERROR_INVALID,
        _ ("Labels are neither high nor low, so such a roll cannot win or lose."));
      return NULL;
    }
  if (direct.seconds < walk.seconds && pc_estimate_fits (direct)
      && pc_budget_reserve ((gsize) direct.bytes, job, NULL))
    {
      difference = method->run (roll, job, NULL);
      pc_budget_release ((gsize) direct.bytes);
    }
  else if (!pc_estimate_check (walk, _ ("Setting one roll against the other"), both, error))
    return NULL;
  versus = pc_versus_new (a, b, difference, job);
  return pc_job_is_cancelled (job, error) ? NULL : g_steal_pointer (&versus);
}
