/* SPDX-License-Identifier: MIT */

/* Recursion: ways (n, s) is the total of ways (n − 1, s − face) over the faces of one die. */

#include "methods/size.h"
#include "odds/storage/full.h"

#include <glib/gi18n.h>

#define ANSWERS_BETWEEN_REPORTS (1 << 16)

typedef struct
{
  gint64 faces;
  guint64 answers; /* How many were worked out, of about so many in all. */
  double all_answers;
  gboolean is_cancelled;
  PcJob *job;
  PcTrace *trace;
} Search;

static guint64
ways (Search *search, gint64 dice, gint64 sum)
{
  gboolean is_possible = dice <= sum && sum <= dice * search->faces;
  guint64 count = 0;

  /* The base case: no sum is made that is out of reach, and one die makes any other in one way. */
  if (!is_possible || dice <= 1)
    {
      PC_TRACE (search, PC_STEP_BASE, dice, sum, is_possible);
      return is_possible;
    }

  PC_TRACE (search, PC_STEP_ASK, dice, sum);
  for (gint64 face = 1; face <= search->faces && !search->is_cancelled; face++)
    count += ways (search, dice - 1, sum - face);
  PC_TRACE (search, PC_STEP_COUNT, dice, sum, (gint64) count);

  if (++search->answers % ANSWERS_BETWEEN_REPORTS == 0)
    search->is_cancelled =
      !pc_job_continue (search->job, (double) search->answers / search->all_answers);
  return count;
}

/* Each throw of the first n − k dice leaves k (f − 1) + 1 sums in reach, and each of those makes f
 * calls. Over all k from 2 up, that comes to less than this. */
static double
count_calls (PcSize size)
{
  return size.outcomes * 2 * size.faces / fmax (1, size.faces - 1);
}

static PcDistribution *
run (const PcRoll *plain, PcJob *job, GError **error)
{
  PcDice roll = pc_roll_get_dice (plain);
  g_autoptr (PcCounts) counts = pc_counts_new (pc_dice_count_sums (roll));
  Search search = { roll.faces,
                    .all_answers = count_calls (pc_size_of (plain)) / (double) roll.faces,
                    .job = job, .trace = job->trace };

  for (gsize k = 0; k < counts->length; k++)
    {
      mpz_set_ui (counts->ways[k], ways (&search, roll.dice, roll.dice + (gint64) k));
      if (pc_job_is_cancelled (job, NULL))
        return NULL;
    }
  return pc_full_new (counts, roll.dice, job);
}

#define NANOSECONDS_A_CALL 3.8

static PcEstimate
estimate (const PcRoll *roll)
{
  PcSize size = pc_size_of (roll);

  return pc_size_add_storage (size, NANOSECONDS_A_CALL * count_calls (size), 0);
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
