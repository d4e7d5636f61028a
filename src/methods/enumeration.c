/* SPDX-License-Identifier: MIT */

/* Enumeration: go through every outcome as an odometer goes through its readings, and tally the
 * sum of each. */

#include "methods/enumeration/paths.h"
#include "methods/size.h"
#include "odds/storage/full.h"

#include <glib/gi18n.h>

#define OUTCOMES_BETWEEN_REPORTS (1 << 20)

/* Moves to the next outcome and keeps `sum` up to date. Returns FALSE after the last. */
static inline gboolean
turn (gint64 *shown, PcDice roll, gint64 *sum)
{
  for (gint64 die = roll.dice - 1; die >= 0; die--)
    {
      if (shown[die] < roll.faces)
        {
          shown[die]++;
          *sum += 1;
          return TRUE;
        }
      /* This die goes back to 1, and the one before it turns. */
      shown[die] = 1;
      *sum -= roll.faces - 1;
    }
  return FALSE;
}

static PcDistribution *
run_plain (const PcRoll *plain, PcJob *job)
{
  PcDice roll = pc_roll_get_dice (plain);
  double outcomes = pc_size_of (plain).outcomes;
  g_autofree guint64 *tally = g_new0 (guint64, pc_dice_count_sums (roll));
  g_autofree gint64 *shown = g_new (gint64, roll.dice);
  g_autoptr (PcCounts) counts = NULL;
  PcTrace *trace = job->trace;
  gint64 sum = roll.dice;
  guint64 seen = 0;

  for (gint64 die = 0; die < roll.dice; die++)
    shown[die] = 1;

  do
    {
      tally[sum - roll.dice]++;
      if (G_UNLIKELY (trace != NULL))
        pc_trace_add_outcome (trace, shown, sum);
      if (++seen % OUTCOMES_BETWEEN_REPORTS == 0
          && !pc_job_continue (job, (double) seen / outcomes))
        return NULL;
    }
  while (turn (shown, roll, &sum));

  counts = pc_counts_new_from_tally (tally, pc_dice_count_sums (roll));
  return pc_full_new (counts, roll.dice, job);
}

static PcDistribution *
run (const PcRoll *roll, PcJob *job, GError **error)
{
  return pc_roll_is_plain (roll) ? run_plain (roll, job) : pc_paths_run (roll, job, error);
}

static gboolean
is_finite (const PcRoll *roll)
{
  return !roll->facts.explodes && isfinite (roll->facts.path_bits);
}

#define NANOSECONDS_AN_OUTCOME 2
#define NANOSECONDS_A_CARRY 5
#define NANOSECONDS_A_DIE 5

static PcEstimate
estimate (const PcRoll *roll)
{
  PcSize size;

  if (!pc_roll_is_plain (roll))
    return pc_paths_estimate (roll);
  size = pc_size_of (roll);

  return pc_size_add_storage (size,
                              (NANOSECONDS_AN_OUTCOME + NANOSECONDS_A_CARRY / size.faces)
                                  * size.outcomes
                                + NANOSECONDS_A_DIE * size.dice,
                              (size.dice + size.sums) * sizeof (gint64));
}

const PcMethod pc_method_enumeration = {
  .id = "enumeration",
  .name = N_ ("Enumeration"),
  .summary = N_ ("Goes through every outcome and tallies its sum"),
  .complexity = "fⁿ",
  .picture = PC_PICTURE_ODOMETER,
  .supports = is_finite,
  .estimate = estimate,
  .run = run,
};
