/* SPDX-License-Identifier: MIT */

#include "methods/closed-form/excerpt.h"

#include "methods/closed-form/splitting.h"
#include "methods/recurrence/step.h"
#include "methods/size.h"

typedef struct
{
  PcDistribution parent;
  PcDistribution *chances;
  PcCounts *ring; /* A cell for each counted row, or one for them all. */
} Excerpt;

static void
get_chance (const PcDistribution *self, PcRange range, mpfr_ptr chance)
{
  pc_distribution_get_chance (((const Excerpt *) self)->chances, range, chance);
}

static void
get_ways (const PcDistribution *self, PcRange range, mpz_ptr ways)
{
  PcCounts *ring = ((const Excerpt *) self)->ring;
  PcSpan rows = pc_sums_find (self->sums, range);

  mpz_set_ui (ways, 0);
  for (gsize row = rows.first; row < MIN (rows.end, rows.first + ring->length); row++)
    mpz_add (ways, ways, pc_step_get_cell (ring, row));
}

static gsize
find_peak (const PcDistribution *self, PcSpan rows)
{
  return pc_distribution_find_peak (((const Excerpt *) self)->chances, rows);
}

static void
clear (PcDistribution *distribution)
{
  Excerpt *self = (Excerpt *) distribution;

  pc_distribution_free (self->chances);
  pc_counts_free (self->ring);
}

static const PcStorage storage = { get_chance, get_ways, find_peak, clear };

static PcSpan
find_rows (const PcStandardSum *standard, PcRange range)
{
  g_autoptr (PcSums) sums = pc_sums_new ();

  pc_sums_append (
    sums, (PcRange){ standard->lowest,
                     standard->lowest + (gint64) (pc_standard_sum_count_sums (standard) - 1) });
  return pc_sums_find (sums, range);
}

/* A cell counts one row, or the whole span. The first few are seeds, which the closed form counts;
 * after them the recurrence has enough to go on from. */
typedef struct
{
  PcSpan rows;
  gsize rows_a_cell;
  gsize n_cells;
  gsize n_seeds;
  double bytes;
} Plan;

static Plan
make_plan (const PcStandardSum *standard, PcRange range, gboolean as_a_whole)
{
  PcSpan rows = find_rows (standard, range);
  gsize n_rows = rows.end - rows.first, n_cells = as_a_whole ? MIN (1, n_rows) : n_rows;

  return (Plan){ rows, as_a_whole ? n_rows : 1, n_cells,
                 MIN (n_cells, (gsize) standard->groups[0].faces + 1),
                 (double) (n_cells + 1)
                   * pc_size_get_count_bytes (pc_size_of_standard_sum (standard).limbs) };
}

gboolean
pc_excerpt_supports (const PcRoll *roll)
{
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (roll);

  return standard != NULL && standard->length == 1;
}

PcEstimate
pc_excerpt_estimate (const PcRoll *roll, PcRange range, gboolean as_a_whole)
{
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (roll);
  Plan plan = make_plan (standard, range, as_a_whole);
  PcEstimate chances = pc_method_floating.estimate (roll);
  PcEstimate seed = pc_splitting_estimate (
    standard->groups[0], (PcSpan){ plan.rows.first, plan.rows.first + plan.rows_a_cell });
  PcEstimate rest = pc_estimate_for (plan.bytes / 2, plan.bytes);

  return (PcEstimate){ chances.seconds + (double) plan.n_seeds * seed.seconds + rest.seconds,
                       chances.bytes + seed.bytes + rest.bytes };
}

PcDistribution *
pc_excerpt_run (const PcRoll *roll, PcRange range, gboolean as_a_whole, PcJob *job)
{
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (roll);
  g_autoptr (PcDistribution) distribution = NULL;
  PcDice dice = standard->groups[0];
  Plan plan = make_plan (standard, range, as_a_whole);
  PcDistribution *chances;
  Excerpt *self;

  job->stage = (PcStage){ 0, 0 };
  chances = pc_method_floating.run (roll, job, NULL);
  if (chances == NULL)
    return NULL;

  distribution = pc_distribution_new (&storage, sizeof (Excerpt), (gsize) plan.bytes);
  self = (Excerpt *) distribution;
  self->chances = chances;
  self->ring = pc_counts_new (plan.n_cells);
  distribution->accuracy.has_counts = TRUE;
  distribution->accuracy.counted = range;
  mpz_ui_pow_ui (distribution->outcomes, dice.faces, dice.dice);
  mpq_set (distribution->mean, chances->mean);
  mpq_set (distribution->variance, chances->variance);
  pc_sums_append (distribution->sums, pc_sums_get_range (chances->sums));
  pc_sums_append (distribution->likeliest, pc_sums_get_range (chances->likeliest));

  for (gsize i = 0; i < plan.n_cells; i++)
    {
      gsize row = plan.rows.first + i;

      job->stage = (PcStage){ (double) i / (double) plan.n_seeds, 1 / (double) plan.n_seeds };
      if (i < plan.n_seeds)
        pc_splitting_count (dice, (PcSpan){ row, row + plan.rows_a_cell },
                            pc_step_get_cell (self->ring, row), job);
      else
        pc_step (dice, self->ring, row);
      if (pc_job_is_cancelled (job, NULL))
        return NULL;
    }
  return g_steal_pointer (&distribution);
}
