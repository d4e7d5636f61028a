/* SPDX-License-Identifier: MIT */

/* Recursion: split off one die, and for each of its faces throw the rest, carrying the sum so far.
 * When no die is left, one outcome is complete. */

#include "methods/size.h"
#include "odds/storage/full.h"

#include <glib/gi18n.h>

#define OUTCOMES_BETWEEN_REPORTS (1 << 20)

typedef struct
{
  PcDice roll;
  guint64 *tally;
  guint64 seen;
  double outcomes;
  PcJob *job;
  PcTrace *trace;
} Search;

/* Returns FALSE if the job is cancelled. */
static gboolean
throw_rest (Search *search, gint64 dice_left, gint64 sum)
{
  PC_TRACE (search, PC_STEP_CALL, dice_left, sum);
  if (dice_left == 0)
    {
      search->tally[sum - search->roll.dice]++;
      return ++search->seen % OUTCOMES_BETWEEN_REPORTS != 0
             || pc_job_continue (search->job, (double) search->seen / search->outcomes);
    }

  for (gint64 face = 1; face <= search->roll.faces; face++)
    if (!throw_rest (search, dice_left - 1, sum + face))
      return FALSE;
  return TRUE;
}

static PcDistribution *
run (const PcRoll *plain, PcJob *job, GError **error)
{
  PcDice roll = pc_roll_get_dice (plain);
  g_autofree guint64 *tally = g_new0 (guint64, pc_dice_count_sums (roll));
  g_autoptr (PcCounts) counts = NULL;
  Search search = { .roll = roll,
                    .tally = tally,
                    .outcomes = pc_size_of (plain).outcomes,
                    .job = job,
                    .trace = job->trace };

  if (!throw_rest (&search, roll.dice, 0))
    return NULL;

  counts = pc_counts_new_from_tally (tally, pc_dice_count_sums (roll));
  return pc_full_new (counts, roll.dice, job);
}

#define NANOSECONDS_AN_OUTCOME 2.4
#define NANOSECONDS_AN_INNER_CALL 5

static PcEstimate
estimate (const PcRoll *roll)
{
  PcSize size = pc_size_of (roll);

  return pc_size_add_storage (
    size, (NANOSECONDS_AN_OUTCOME + NANOSECONDS_AN_INNER_CALL / size.faces) * size.outcomes,
    size.sums * sizeof (guint64));
}

const PcMethod pc_method_recursion = {
  .id = "recursion",
  .name = N_ ("Recursion"),
  .summary = N_ ("Splits off one die and solves the rest again for each of its faces"),
  .complexity = "fⁿ",
  .picture = PC_PICTURE_TREE,
  .max_dice = PC_MAX_RECURSION,
  .supports = pc_roll_is_plain,
  .estimate = estimate,
  .run = run,
};
