/* SPDX-License-Identifier: MIT */

#include "odds/versus.h"

#include "roll/bounds.h"

/* Longer fractions are not shown, so they are not worked out. */
#define MOST_FRACTION_BITS 64
/* Rows that add less than this power of 2 of what has been found are passed over… */
#define NEGLIGIBLE_EXPONENT (-115)
/* …which on a bell curve leaves about so many standard deviations. */
#define DEVIATIONS_WALKED 26
#define ROWS_AT_ONCE 64
#define NANOSECONDS_A_ROW 900

/* The chance of one ending, added up over the rows of `own`. */
typedef struct
{
  const PcDistribution *own;
  const PcDistribution *other;
  PcEnding ending;
  mpfr_ptr chance;
  PcJob *job;
  double share; /* Of the progress, for a row. */
  double done;
} Walk;

/* The sums of the other roll against which any of `sums` ends so. */
static PcRange
get_opponents (PcRange sums, PcEnding ending)
{
  if (ending == PC_WINS)
    return (PcRange){ G_MININT64, sums.to - 1 };
  if (ending == PC_TIES)
    return sums;
  return sums.from < G_MAXINT64 ? (PcRange){ sums.from + 1, G_MAXINT64 } : (PcRange){ 1, 0 };
}

/* The most that some rows can add, which for one row is what it does. */
static void
bound (const Walk *self, PcSpan rows, mpfr_ptr most)
{
  PcRange sums = { pc_sums_get (self->own->held, rows.first),
                   pc_sums_get (self->own->held, rows.end - 1) };
  PC_REAL (other);

  pc_distribution_get_chance (self->own, sums, most);
  pc_distribution_get_chance (self->other, get_opponents (sums, self->ending), other);
  mpfr_mul (most, most, other, MPFR_RNDZ);
}

/* The half that may add more goes first, so that most of the others can be passed over. */
static void
walk (Walk *self, PcSpan rows)
{
  gsize middle = (rows.first + rows.end) / 2;
  PcSpan halves[] = { { rows.first, middle }, { middle, rows.end } };
  gboolean upper;
  PC_REAL (lower_most);
  PC_REAL (upper_most);

  if (rows.end - rows.first <= ROWS_AT_ONCE)
    {
      for (gsize row = rows.first; row < rows.end; row++, self->done += self->share)
        {
          bound (self, (PcSpan){ row, row + 1 }, lower_most);
          mpfr_add (self->chance, self->chance, lower_most, MPFR_RNDZ);
        }
      return;
    }
  bound (self, halves[FALSE], lower_most);
  bound (self, halves[TRUE], upper_most);
  upper = mpfr_greater_p (upper_most, lower_most) != 0;
  for (int i = 0; i < 2 && pc_job_continue (self->job, MIN (1, self->done)); i++, upper = !upper)
    {
      mpfr_ptr most = upper ? upper_most : lower_most;

      mpfr_mul_2si (most, most, -NEGLIGIBLE_EXPONENT, MPFR_RNDZ);
      if (mpfr_greater_p (most, self->chance))
        walk (self, halves[upper]);
    }
}

static double
count_walked (const PcDistribution *self)
{
  return fmin ((double) pc_sums_get_length (self->held),
               ROWS_AT_ONCE
                 + DEVIATIONS_WALKED * sqrt (mpq_get_d (self->variance))
                     / (double) pc_sums_get_spacing (self->held));
}

PcEstimate
pc_versus_estimate (const PcDistribution *first, const PcDistribution *second)
{
  double rows = fmin (count_walked (first), count_walked (second));

  /* Sums with gaps may never tie, and then no row can be passed over for that ending. */
  if (pc_sums_get_spacing (first->held) > 1 && pc_sums_get_spacing (second->held) > 1)
    rows += (double) MIN (pc_sums_get_length (first->held), pc_sums_get_length (second->held))
            / PC_N_ENDINGS;
  return pc_estimate_for (NANOSECONDS_A_ROW * rows, 0);
}

static void
add_up (PcVersus *self, const PcDistribution *first, const PcDistribution *second, PcJob *job)
{
  gboolean swapped = count_walked (second) < count_walked (first);
  Walk state = { swapped ? second : first, swapped ? first : second, .job = job };

  state.share = 1 / count_walked (state.own) / PC_N_ENDINGS;
  for (; state.ending < PC_N_ENDINGS; state.ending++)
    {
      state.chance = self->chances[swapped ? PC_LOSES - state.ending : state.ending];
      walk (&state, (PcSpan){ 0, pc_sums_get_length (state.own->held) });
    }
}

gboolean
pc_versus_has_fractions (const PcDistribution *first, const PcDistribution *second)
{
  return first->accuracy.has_counts && second->accuracy.has_counts
         && mpz_sizeinbase (first->outcomes, 2) + mpz_sizeinbase (second->outcomes, 2)
              <= MOST_FRACTION_BITS;
}

/* The chances have some forty bits more than these counts need. */
static void
find_fractions (PcVersus *self, const PcDistribution *first, const PcDistribution *second)
{
  PC_REAL (ways);

  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      mpq_ptr fraction = self->fractions[ending];

      mpz_mul (mpq_denref (fraction), first->outcomes, second->outcomes);
      mpfr_mul_z (ways, self->chances[ending], mpq_denref (fraction), MPFR_RNDN);
      mpfr_get_z (mpq_numref (fraction), ways, MPFR_RNDN);
      mpq_canonicalize (fraction);
    }
}

/* Rounding must neither make the certain doubtful nor the doubtful certain. */
static void
settle (PcVersus *self, PcBounds first, PcBounds second)
{
  const gboolean is_ruled_out[] = { [PC_WINS] = first.high <= second.low,
                                    [PC_TIES] = first.high < second.low || first.low > second.high,
                                    [PC_LOSES] = first.low >= second.high };
  guint n_possible = 0;

  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      self->known[ending] =
        self->known_exponent == G_MINLONG || is_ruled_out[ending]
        || mpfr_cmp_ui_2exp (self->chances[ending], 1, self->known_exponent) >= 0;
      n_possible += !self->known[ending] || !mpfr_zero_p (self->chances[ending]);
    }
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      mpfr_ptr chance = self->chances[ending];

      if ((n_possible == 1 && !mpfr_zero_p (chance)) || mpfr_cmp_ui (chance, 1) >= 0)
        {
          mpfr_set_ui (chance, 1, MPFR_RNDZ);
          if (n_possible > 1)
            mpfr_nextbelow (chance);
        }
    }
}

PcVersus *
pc_versus_new (const PcDistribution *first, const PcDistribution *second,
               const PcDistribution *difference, PcJob *job)
{
  PcVersus *self = g_new0 (PcVersus, 1);

  self->known_exponent = MAX (first->accuracy.known_exponent, second->accuracy.known_exponent);
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      mpfr_init2 (self->chances[ending], PC_PRECISION);
      mpfr_set_zero (self->chances[ending], 1);
      mpq_init (self->fractions[ending]);
      if (difference != NULL)
        pc_distribution_get_chance (
          difference, get_opponents ((PcRange){ 0, 0 }, PC_LOSES - ending), self->chances[ending]);
    }
  if (difference == NULL)
    add_up (self, first, second, job);
  settle (self, pc_distribution_get_extent (first).bounds,
          pc_distribution_get_extent (second).bounds);
  if (pc_versus_has_fractions (first, second))
    find_fractions (self, first, second);
  return self;
}

void
pc_versus_free (PcVersus *self)
{
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      mpfr_clear (self->chances[ending]);
      mpq_clear (self->fractions[ending]);
    }
  g_free (self);
}
