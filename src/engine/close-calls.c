/* SPDX-License-Identifier: MIT */

#include "engine/close-calls.h"

#include "base/budget.h"
#include "evaluate/calculate.h"
#include "roll/build.h"

/* One statistic is not worth a longer wait. */
#define SECONDS_A_CALL 1.0

typedef struct
{
  PcRoll *roll;
  PcJob *job;
} Case;

/* With one die of f faces set apart, P(the first k rows) is the mean of (k − r) / f over the rows r
 * of the other dice, except that this share cannot leave 0 to 1. The others are symmetric, so where
 * the mean is the level itself, what is clipped at the nearer end decides. */
static gboolean
compare_by_symmetry (const PcStandardSum *standard, gint64 rows, guint percent, int *sign)
{
  gint64 sums = (gint64) pc_standard_sum_count_sums (standard);

  *sign = (int) CLAMP (2 * rows - sums, -1, 1);
  for (guint i = 0; percent != 50 && i < standard->length; i++)
    {
      gint64 faces = standard->groups[i].faces, others = sums - faces;

      if (50 * (2 * rows - others) == percent * faces)
        {
          *sign = percent < 50 ? rows < others : -(rows > faces);
          return TRUE;
        }
    }
  return percent == 50;
}

static gboolean
compare_by_counting (const Case *self, gint64 sum, guint percent, int *sign)
{
  PcEstimate estimate = pc_method_recurrence.estimate (self->roll);
  g_autoptr (PcDistribution) counted = NULL;
  PC_INTEGER (ways);

  if (estimate.seconds > SECONDS_A_CALL
      || !pc_budget_reserve ((gsize) estimate.bytes, self->job, NULL))
    return FALSE;
  counted = pc_method_recurrence.run (self->roll, self->job, NULL);
  pc_budget_release ((gsize) estimate.bytes);
  if (counted == NULL)
    return FALSE;

  pc_distribution_get_ways (counted, (PcRange){ G_MININT64, sum }, ways);
  mpz_mul_ui (ways, ways, 100);
  mpz_submul_ui (ways, counted->outcomes, percent);
  *sign = mpz_sgn (ways);
  return TRUE;
}

/* Returns (transfer full) the test of that. `until` takes at most k throws just if k throws reach
 * its goal, which is far less work. */
static PcRoll *
ask_at_most (const PcRoll *roll, gint64 sum)
{
  gboolean is_until = roll->kind == PC_ROLL_UNTIL && roll->n_holes == 0;
  PcRoll *left =
    is_until
      ? pc_roll_new ((PcRoll){ PC_ROLL_REPEAT, g_ptr_array_ref (roll->operands), .number = sum })
      : pc_roll_ref (roll);

  return pc_roll_new ((PcRoll){
    PC_ROLL_COMPARE, pc_operands_new (left, pc_roll_new_number (is_until ? roll->number : sum)),
    .comparison = is_until ? PC_AT_LEAST : PC_AT_MOST });
}

static gboolean
compare (gpointer data, gint64 sum, guint percent, int *sign)
{
  const Case *self = data;
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (self->roll);
  g_autoptr (PcRoll) test = NULL;

  if (standard != NULL)
    return compare_by_symmetry (standard, sum - standard->lowest + 1, percent, sign)
           || compare_by_counting (self, sum, percent, sign);

  test = ask_at_most (self->roll, sum);
  return pc_calculate_sign (test, percent, SECONDS_A_CALL, self->job, sign);
}

PcQuantiles
pc_close_calls_find_quantiles (PcRoll *roll, const PcDistribution *distribution, PcJob *job)
{
  return pc_quantiles_find (distribution, (PcJudge){ compare, &(Case){ roll, job } });
}
