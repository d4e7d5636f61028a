/* SPDX-License-Identifier: MIT */

#include "learn/mistake.h"

PcCounts *
pc_mistake_count (PcDice roll, PcJob *job)
{
  g_autoptr (PcCounts) before = pc_counts_new (roll.dice * roll.faces + 1);
  g_autoptr (PcCounts) after = pc_counts_new (roll.dice * roll.faces + 1);

  for (gint64 face = 1; face <= roll.faces && roll.dice > 0; face++)
    mpz_set_ui (before->ways[face], 1);
  for (gint64 die = 2; die <= roll.dice; die++)
    {
      PcCounts *spare = before;

      PC_TRACE (job, PC_STEP_SWAP, die);
      /* The mistake: this should start at 0. */
      for (gint64 sum = die; sum <= die * roll.faces; sum++)
        {
          mpz_set_ui (after->ways[sum], 0);
          for (gint64 face = 1; face <= roll.faces && face <= sum; face++)
            mpz_add (after->ways[sum], after->ways[sum], before->ways[sum - face]);
          PC_TRACE (job, PC_STEP_COUNT, die, sum, mpz_get_si (after->ways[sum]));
          if (!pc_job_continue (job, (double) die / (double) roll.dice))
            return NULL;
        }
      before = after;
      after = spare;
    }
  return g_steal_pointer (&before);
}

/* The first count follows the first swap, and without the mistake it is for the sum 0. */
gboolean
pc_mistake_is_in (const PcTrace *trace)
{
  return trace->picture == PC_PICTURE_ROWS && trace->steps[1].sum > 0;
}
