/* SPDX-License-Identifier: MIT */

#include "odds/quantiles.h"

const guint pc_percentile_levels[PC_N_PERCENTILES] = { 1, 5, 25, 75, 95, 99 };

/* Chances that differ by less may differ through rounding alone. */
#define TOLERANCE 1e-20

typedef struct
{
  const PcDistribution *distribution;
  const PcSums *candidates;
  PcJudge judge;
  guint percent;
  gboolean undecided;
} Search;

/* The sign of P(at most `sum`) less the level, by the cheapest means that can tell. */
static int
compare (Search *search, gint64 sum)
{
  const PcDistribution *distribution = search->distribution;
  const PcAccuracy *accuracy = &distribution->accuracy;
  PcRange range = { G_MININT64, sum };
  int sign = 0;
  PC_REAL (excess);
  PC_INTEGER (ways);

  pc_distribution_get_chance (distribution, range, excess);
  mpfr_mul_ui (excess, excess, 100, MPFR_RNDN);
  mpfr_sub_ui (excess, excess, search->percent, MPFR_RNDN);
  if (ABS (mpfr_get_d (excess, MPFR_RNDN)) > 100 * TOLERANCE)
    return mpfr_sgn (excess);

  if (pc_accuracy_is_rounded (accuracy)
      || (accuracy->has_counts && pc_range_is_all (accuracy->counted)))
    {
      distribution->storage->get_ways (distribution, range, ways);
      mpz_mul_ui (ways, ways, 100);
      mpz_submul_ui (ways, distribution->outcomes, search->percent);
      if (pc_weight_is_known (ways, distribution->outcomes, accuracy->listed_exponent))
        return mpz_sgn (ways);
    }

  search->undecided =
    search->undecided || !search->judge.compare (search->judge.data, sum, search->percent, &sign);
  return sign;
}

/* The first candidate from `low` on whose sign is at least `least`, and that sign. */
static gsize
find_first (Search *search, gsize low, int least, int *found)
{
  gsize high = pc_sums_get_length (search->candidates) - 1;

  for (*found = 1; low < high;)
    {
      gsize middle = low + (high - low) / 2;
      int sign = compare (search, pc_sums_get (search->candidates, middle));

      if (sign < least)
        low = middle + 1;
      else
        {
          high = middle;
          *found = sign;
        }
    }
  return high;
}

static PcQuantile
find (Search search, guint percent)
{
  gsize reaches, passes;
  int sign;

  search.percent = percent;
  reaches = passes = find_first (&search, 0, 0, &sign);
  if (sign == 0 && percent == 50)
    passes = find_first (&search, reaches + 1, 1, &sign);
  return (PcQuantile){ pc_sums_get (search.candidates, reaches),
                       pc_sums_get (search.candidates, passes), !search.undecided };
}

PcQuantiles
pc_quantiles_find (const PcDistribution *distribution, PcJudge judge)
{
  g_autoptr (PcSums) all = pc_sums_new ();
  /* A sum that is too rare to be held can still tip the balance. */
  Search search = { distribution, distribution->accuracy.omits_rare ? all : distribution->held,
                    judge };
  PcQuantiles self;

  pc_sums_append (all, pc_sums_get_range (distribution->held));
  self.median = find (search, 50);
  for (guint i = 0; i < PC_N_PERCENTILES; i++)
    self.percentiles[i] = find (search, pc_percentile_levels[i]);
  return self;
}

static void
relabel (PcQuantile *self, gint64 stride, gint64 offset)
{
  self->sum = offset + stride * self->sum;
  self->next = offset + stride * self->next;
}

void
pc_quantiles_relabel (PcQuantiles *self, gint64 stride, gint64 offset)
{
  relabel (&self->median, stride, offset);
  for (guint i = 0; i < PC_N_PERCENTILES; i++)
    relabel (&self->percentiles[i], stride, offset);
}

void
pc_quantiles_get_median (const PcQuantiles *self, mpfr_ptr median)
{
  mpfr_set_si (median, self->median.sum, MPFR_RNDN);
  mpfr_add_si (median, median, self->median.next, MPFR_RNDN);
  mpfr_div_2ui (median, median, 1, MPFR_RNDN);
}
