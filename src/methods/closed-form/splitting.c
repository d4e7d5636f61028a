/* SPDX-License-Identifier: MIT */

/* The closed form is a sum whose terms
 *
 *   t[j] = (−1)ʲ · C(n, j) · C(k − f·j + d, d)
 *
 * count row k for d = n − 1, and all rows up to it for d = n. Each term is the one before times a
 * ratio of small numbers. Adding such a series half by half, as one fraction, multiplies numbers of
 * like length, which is where GMP is fast. */

#include "methods/closed-form/splitting.h"

#include <math.h>

typedef struct
{
  gint64 n, f, k, d;
  PcJob *job;
} Series;

/* For terms a to b: t[b] / t[a] = p / q, and (t[a+1] + … + t[b]) / t[a] = sum / q. */
typedef struct
{
  mpz_t p, q, sum;
} Stretch;

/* first · (first + 1) ⋯, of `length` factors. */
static void
multiply_run (mpz_ptr product, gint64 first, gint64 length)
{
  PC_INTEGER (rest);

  if (length <= 16)
    {
      mpz_set_ui (product, 1);
      for (gint64 i = 0; i < length; i++)
        mpz_mul_si (product, product, first + i);
      return;
    }
  multiply_run (product, first, length / 2);
  multiply_run (rest, first + length / 2, length - length / 2);
  mpz_mul (product, product, rest);
}

/* t[j+1] / t[j], without the factors that its two binomials share. */
static void
find_ratio (const Series *series, gint64 j, Stretch *stretch)
{
  gint64 m = series->k - series->f * j, length = MIN (series->f, series->d);

  multiply_run (stretch->p, m - series->f + 1, length);
  multiply_run (stretch->q, m + series->d - length + 1, length);
  mpz_mul_si (stretch->p, stretch->p, j - series->n);
  mpz_mul_si (stretch->q, stretch->q, j + 1);
  mpz_set (stretch->sum, stretch->p);
}

static void
multiply (const Series *series, mpz_ptr product, mpz_srcptr factor)
{
  if (!pc_job_is_cancelled (series->job, NULL))
    mpz_mul (product, product, factor);
}

static void
split (const Series *series, gint64 a, gint64 b, Stretch *stretch)
{
  gint64 last = series->k / series->f;
  Stretch right;

  if (b - a == 1)
    {
      find_ratio (series, a, stretch);
      return;
    }
  if (!pc_job_continue (series->job, 0.7 * (double) a / (double) last))
    return;

  mpz_inits (right.p, right.q, right.sum, NULL);
  split (series, a, (a + b) / 2, stretch);
  split (series, (a + b) / 2, b, &right);
  multiply (series, stretch->sum, right.q);
  multiply (series, right.sum, stretch->p);
  mpz_add (stretch->sum, stretch->sum, right.sum);
  multiply (series, stretch->q, right.q);
  /* No term follows the last, so nothing needs the ratio up to it. */
  if (b < last)
    multiply (series, stretch->p, right.p);
  mpz_clears (right.p, right.q, right.sum, NULL);
}

static void
add_series (const Series *series, mpz_ptr ways)
{
  Stretch all;

  mpz_set_ui (ways, 0);
  if (series->k < 0)
    return;
  mpz_bin_uiui (ways, series->k + series->d, series->d);
  if (series->k < series->f)
    return;

  mpz_inits (all.p, all.q, all.sum, NULL);
  split (series, 0, series->k / series->f, &all);
  mpz_add (all.sum, all.sum, all.q);
  multiply (series, ways, all.sum);
  if (pc_job_continue (series->job, 0.9))
    mpz_divexact (ways, ways, all.q);
  mpz_clears (all.p, all.q, all.sum, NULL);
}

/* The one or two series that a span needs, of which the second is subtracted. */
static PcTails
choose_series (PcDice roll, PcSpan rows, PcJob *job, Series series[2])
{
  gsize sums = pc_dice_count_sums (roll);
  PcTails tails = pc_symmetric_split (sums, rows);
  gboolean single = !tails.across && tails.more == tails.less + 1;

  series[0] = (Series){ roll.dice, roll.faces, (gint64) tails.more - 1, roll.dice - single, job };
  series[1] =
    (Series){ roll.dice, roll.faces, single ? -1 : (gint64) tails.less - 1, roll.dice, job };
  return tails;
}

gboolean
pc_splitting_count (PcDice roll, PcSpan rows, mpz_ptr ways, PcJob *job)
{
  double start = job->stage.start, share = job->stage.share;
  Series series[2];
  PcTails tails = choose_series (roll, rows, job, series);
  double first_share = series[1].k < 0 ? share : share / 2;
  PC_INTEGER (other);

  job->stage = (PcStage){ start, first_share };
  add_series (&series[0], ways);
  if (tails.across)
    {
      mpz_ui_pow_ui (other, roll.faces, roll.dice);
      mpz_sub (ways, other, ways);
    }
  job->stage = (PcStage){ start + first_share, share - first_share };
  add_series (&series[1], other);
  mpz_sub (ways, ways, other);
  return !pc_job_is_cancelled (job, NULL);
}

PcEstimate
pc_splitting_estimate (PcDice roll, PcSpan rows)
{
  /* Even the least count is wanted beside the number of outcomes, and in decimal. */
  double least = (double) roll.dice * log2 ((double) roll.faces) / GMP_NUMB_BITS + 2;
  double nanoseconds = 60 * least * pow (log2 (least), 1.5), most = least;
  Series series[2];

  choose_series (roll, rows, NULL, series);
  for (guint i = 0; i < G_N_ELEMENTS (series); i++)
    {
      gint64 terms = MAX (0, series[i].k) / series[i].f;
      double factors = (double) terms * (double) (MIN (series[i].f, series[i].d) + 1);
      double limbs = factors * log2 ((double) (series[i].k + series[i].d + 3)) / GMP_NUMB_BITS + 2;

      nanoseconds += 0.9 * limbs * pow (log2 (limbs), 3);
      most = MAX (most, limbs);
    }
  return pc_estimate_for (nanoseconds, 20 * most * sizeof (mp_limb_t));
}
