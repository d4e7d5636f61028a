/* SPDX-License-Identifier: MIT */

/* The coefficients of (u + vx + wx²)ⁿ follow from two earlier ones:
 *
 *   k·u·a[k] = (n + 1 − k)·v·a[k−1] + (2n + 2 − k)·w·a[k−2]
 *
 * Up to k = n no term is negative, so every row keeps its relative precision. The rows past that
 * are reached from the other end. */

#include "methods/recurrence/trinomial.h"

#include "base/limits.h"

/* The chance of all dice on the rarest face stays within MPFR's exponents. */
#define MOST_WEIGHT (1 << 20)
/* So many dice are expected on the middle value, at least, which evens out odd and even sums. */
#define FEWEST_IN_THE_MIDDLE 20
/* Chances that agree to so many bits are equal. */
#define TIE_BITS 90
#define NANOSECONDS_A_ROW 130

typedef struct
{
  mp_limb_t limbs[(PC_PRECISION - 1) / GMP_NUMB_BITS + 1];
  mpfr_exp_t exponent;
} Number;

typedef struct
{
  PcDistribution parent;
  gsize length;
  gsize peak;
  /* The chance of each row together with all that lie further from the peak on its side. The peak
   * is on the upper one. */
  Number *tails;
} Trinomial;

static mpfr_srcptr
view (const Number *number, mpfr_ptr real)
{
  mpfr_custom_init_set (real, MPFR_REGULAR_KIND, number->exponent, PC_PRECISION,
                        (mp_limb_t *) number->limbs);
  return real;
}

static void
store (Number *number, mpfr_srcptr real)
{
  mpfr_t stored;

  mpfr_custom_init_set (stored, MPFR_ZERO_KIND, 0, PC_PRECISION, number->limbs);
  mpfr_set (stored, real, MPFR_RNDN);
  number->exponent = mpfr_custom_get_exp (stored);
}

static void
get_chance (const PcDistribution *distribution, PcRange range, mpfr_ptr chance)
{
  const Trinomial *self = (const Trinomial *) distribution;
  PcSpan rows = pc_sums_find (distribution->sums, range);
  mpfr_t tail;

  mpfr_set_ui (chance, rows.first < rows.end, MPFR_RNDZ);
  if (rows.first == rows.end)
    return;
  if (rows.end <= self->peak)
    mpfr_set (chance, view (&self->tails[rows.end - 1], tail), MPFR_RNDZ);
  else if (rows.end < self->length && rows.first <= self->peak)
    mpfr_sub (chance, chance, view (&self->tails[rows.end], tail), MPFR_RNDZ);

  if (rows.first > self->peak)
    mpfr_set (chance, view (&self->tails[rows.first], tail), MPFR_RNDZ);
  if (rows.first > self->peak ? rows.end < self->length : rows.first > 0)
    mpfr_sub (chance, chance,
              view (&self->tails[rows.first > self->peak ? rows.end : rows.first - 1], tail),
              MPFR_RNDZ);
}

static gsize
find_peak (const PcDistribution *distribution, PcSpan rows)
{
  return CLAMP (((const Trinomial *) distribution)->peak, rows.first, rows.end - 1);
}

static void
clear (PcDistribution *distribution)
{
  g_free (((Trinomial *) distribution)->tails);
}

static const PcStorage storage = { .get_chance = get_chance,
                                   .find_peak = find_peak,
                                   .clear = clear };

static gulong
add_weights (const PcTrinomial *self)
{
  return self->weights[0] + self->weights[1] + self->weights[2];
}

static gsize
count_rows (const PcTrinomial *self)
{
  return self->dice * (self->weights[2] > 0 ? 2 : 1) + 1;
}

gboolean
pc_trinomial_is_supported (const PcTrinomial *self)
{
  return self->dice <= PC_MAX_DICE && self->weights[1] > 0
         && MAX (self->weights[0], MAX (self->weights[1], self->weights[2])) < MOST_WEIGHT / 3
         && (self->weights[2] == 0
             || self->dice * self->weights[1] >= FEWEST_IN_THE_MIDDLE * add_weights (self));
}

PcEstimate
pc_trinomial_estimate (const PcTrinomial *self)
{
  return pc_estimate_for (NANOSECONDS_A_ROW * (double) count_rows (self),
                          (double) (sizeof (Number) * count_rows (self)));
}

/* Writes the chances of the first n + 1 rows, a `step` apart. */
static gboolean
run_from_end (const PcTrinomial *dice, Number *rows, gssize step, PcJob *job)
{
  gulong n = dice->dice, u = dice->weights[1 - step], v = dice->weights[1];
  gulong w = dice->weights[1 + step];
  double share = (double) count_rows (dice);
  mpfr_t earlier;
  PC_REAL (chance);
  PC_REAL (other);

  mpfr_ui_pow_ui (chance, u, n, MPFR_RNDN);
  mpfr_ui_pow_ui (other, add_weights (dice), n, MPFR_RNDN);
  mpfr_div (chance, chance, other, MPFR_RNDN);
  store (rows, chance);
  for (gulong k = 1; k <= n; k++, rows += step)
    {
      mpfr_mul_ui (chance, chance, (n + 1 - k) * v, MPFR_RNDN);
      if (k > 1 && w > 0)
        {
          mpfr_mul_ui (other, view (rows - step, earlier), (2 * n + 2 - k) * w, MPFR_RNDN);
          mpfr_add (chance, chance, other, MPFR_RNDN);
        }
      mpfr_div_ui (chance, chance, k * u, MPFR_RNDN);
      store (rows + step, chance);
      if (k % 4096 == 0 && !pc_job_continue (job, (double) (k + (step < 0 ? n : 0)) / share))
        return FALSE;
    }
  return TRUE;
}

/* The peak is next to the mean. */
static void
find_likeliest (Trinomial *self)
{
  gsize mean = (gsize) mpq_get_d (self->parent.mean);
  PcSpan near = { mean - MIN (mean, 2), MIN (mean + 3, self->length) };
  mpfr_t chance, highest;
  PC_REAL (least);

  self->peak = near.first;
  for (gsize row = near.first; row < near.end; row++)
    if (mpfr_greater_p (view (&self->tails[row], chance), view (&self->tails[self->peak], highest)))
      self->peak = row;
  mpfr_div_2ui (least, view (&self->tails[self->peak], highest), TIE_BITS, MPFR_RNDN);
  mpfr_sub (least, highest, least, MPFR_RNDN);
  for (gsize row = near.first; row < near.end; row++)
    if (mpfr_greater_p (view (&self->tails[row], chance), least))
      pc_sums_append (self->parent.likeliest, (PcRange){ (gint64) row, (gint64) row });
}

static void
add_up (Number *rows, gsize length, gssize step)
{
  mpfr_t chance;
  PC_REAL (total);

  mpfr_set_zero (total, 1);
  for (gsize i = 0; i < length; i++)
    {
      mpfr_add (total, total, view (rows + (gssize) i * step, chance), MPFR_RNDN);
      store (rows + (gssize) i * step, total);
    }
}

static void
find_moments (PcDistribution *self, const PcTrinomial *dice)
{
  gulong total = add_weights (dice), sum = dice->weights[1] + 2 * dice->weights[2];
  gulong squares = dice->weights[1] + 4 * dice->weights[2];

  mpq_set_ui (self->mean, sum * dice->dice, total);
  mpq_set_ui (self->variance, squares * total - sum * sum, total * total);
  mpz_mul_si (mpq_numref (self->variance), mpq_numref (self->variance), dice->dice);
  mpq_canonicalize (self->mean);
  mpq_canonicalize (self->variance);
}

PcDistribution *
pc_trinomial_run (const PcTrinomial *dice, PcJob *job)
{
  gsize length = count_rows (dice);
  g_autoptr (PcDistribution) distribution =
    pc_distribution_new (&storage, sizeof (Trinomial), length * sizeof (Number));
  Trinomial *self = (Trinomial *) distribution;

  self->length = length;
  self->tails = g_new (Number, length);
  if (!run_from_end (dice, self->tails, 1, job)
      || (dice->weights[2] > 0 && !run_from_end (dice, self->tails + length - 1, -1, job)))
    return NULL;
  pc_sums_append (distribution->sums, (PcRange){ 0, (gint64) length - 1 });
  find_moments (distribution, dice);
  find_likeliest (self);
  add_up (self->tails, self->peak, 1);
  add_up (self->tails + length - 1, length - self->peak, -1);
  return g_steal_pointer (&distribution);
}
