/* SPDX-License-Identifier: MIT */

/* Two-row dynamic programming: the ways to reach a sum with one more die are the ways to reach any
 * of the `faces` sums just below it. Each row needs only the one before, so two arrays take turns.
 */

#include "methods/method.h"
#include "methods/size.h"
#include "odds/storage/full.h"

#include <glib/gi18n.h>

/* Returns the ways for every sum from 0 up, or NULL if the job is cancelled. */
static PcCounts *
count_ways (PcDice roll, PcJob *job)
{
  g_autoptr (PcCounts) before = pc_counts_new (roll.dice * roll.faces + 1);
  g_autoptr (PcCounts) after = pc_counts_new (roll.dice * roll.faces + 1);

  /* No dice make 0, and one die makes each of its faces, in one way. */
  mpz_set_ui (before->ways[0], roll.dice == 0);
  for (gint64 face = 1; face <= roll.faces && roll.dice > 0; face++)
    mpz_set_ui (before->ways[face], 1);

  for (gint64 die = 2; die <= roll.dice; die++)
    {
      PcCounts *spare = before;
      double done = (double) die / (double) roll.dice;

      PC_TRACE (job, PC_STEP_SWAP, die);
      /* The low cells still hold the row before last, so they must be cleared too. */
      for (gint64 sum = 0; sum <= die * roll.faces; sum++)
        {
          mpz_set_ui (after->ways[sum], 0);
          for (gint64 face = 1; face <= roll.faces && face <= sum; face++)
            mpz_add (after->ways[sum], after->ways[sum], before->ways[sum - face]);

          PC_TRACE (job, PC_STEP_COUNT, die, sum, mpz_get_si (after->ways[sum]));
          if (!pc_job_continue (job, done * done * done))
            return NULL;
        }
      before = after;
      after = spare;
    }
  return g_steal_pointer (&before);
}

static PcDistribution *
run (const PcRoll *plain, PcJob *job, GError **error)
{
  PcDice roll = pc_roll_get_dice (plain);
  g_autoptr (PcCounts) row = count_ways (roll, job);
  g_autoptr (PcCounts) counts = row != NULL ? pc_counts_new (pc_dice_count_sums (roll)) : NULL;

  for (gsize k = 0; counts != NULL && k < counts->length; k++)
    mpz_swap (counts->ways[k], row->ways[roll.dice + k]);
  return counts != NULL ? pc_full_new (counts, roll.dice, job) : NULL;
}

static PcEstimate
estimate (const PcRoll *roll)
{
  PcSize size = pc_size_of (roll);
  double width = size.dice * size.faces + 1,
         cells = fmax (0, size.dice - 1) * (width + 2 * size.faces) / 2;
  double an_addition = 7 + 0.35 * size.limbs;

  return pc_size_add_storage (size, cells * (20 + size.faces * an_addition),
                              2 * width * pc_size_get_count_bytes (size.limbs));
}

const PcMethod pc_method_two_row = {
  .id = "two-row",
  .name = N_ ("Two-row DP"),
  .summary = N_ ("Adds one die at a time, keeping only the previous row"),
  .complexity = "n²f²",
  .picture = PC_PICTURE_ROWS,
  .supports = pc_roll_is_plain,
  .estimate = estimate,
  .run = run,
};
