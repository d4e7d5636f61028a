/* SPDX-License-Identifier: MIT */

#include "odds/storage/full.h"

#include <math.h>

/* One part in so many may lie beyond the rows that are listed. */
#define CUT 1000000000000000
#define MARGIN_BITS 64

/* Of so many rows, one has the total of those before it. */
#define INTERVAL 8
/* So many rows have one that is known to be their peak. */
#define STRETCH 128

typedef struct
{
  PcDistribution parent;
  mp_limb_t *limbs;  /* The weights of the held rows, each as long as it is… */
  guint32 *starts;   /* …where each starts, and where the last ends. */
  gsize width;       /* Limbs a total. */
  mp_limb_t *totals; /* Entry i is the weight of the rows before row i × INTERVAL. */
  float *magnitudes; /* log₂ of each listed row's share, to find a peak quickly… */
  guint32 *peaks;    /* …and the row with the highest in each stretch. */
} Full;

/* Adds the weights of some rows, or subtracts them. */
static void
add_rows (const Full *self, PcSpan rows, gboolean subtracts, mpz_ptr ways)
{
  mpz_t view;

  for (gsize row = rows.first; row < rows.end; row++)
    (subtracts ? mpz_sub : mpz_add) (ways, ways,
                                     mpz_roinit_n (view, self->limbs + self->starts[row],
                                                   self->starts[row + 1] - self->starts[row]));
}

static mpz_srcptr
view_total (const Full *self, gsize row, mpz_ptr view)
{
  return mpz_roinit_n (view, self->totals + row / INTERVAL * self->width, (mp_size_t) self->width);
}

static void
get_ways (const PcDistribution *distribution, PcRange range, mpz_ptr ways)
{
  const Full *self = (const Full *) distribution;
  PcSpan rows = pc_sums_find (distribution->held, range);
  mpz_t more, less;

  mpz_set_ui (ways, 0);
  if (rows.end - rows.first > INTERVAL)
    {
      mpz_sub (ways, view_total (self, rows.end, more), view_total (self, rows.first, less));
      add_rows (self, (PcSpan){ rows.first - rows.first % INTERVAL, rows.first }, TRUE, ways);
      rows.first = rows.end - rows.end % INTERVAL;
    }
  add_rows (self, rows, FALSE, ways);
}

static void
get_chance (const PcDistribution *self, PcRange range, mpfr_ptr chance)
{
  PcRange bounds = pc_bounds_to_range (self->accuracy.extent.bounds);
  PC_INTEGER (ways);
  PC_REAL (outcomes);

  get_ways (self, range, ways);
  mpfr_set_z (chance, ways, MPFR_RNDZ);
  mpfr_set_z (outcomes, self->outcomes,
              mpz_cmp (ways, self->outcomes) == 0 ? MPFR_RNDZ : MPFR_RNDA);
  mpfr_div (chance, chance, outcomes, MPFR_RNDZ);
  if (mpfr_cmp_ui (chance, 1) == 0 && pc_accuracy_is_rounded (&self->accuracy)
      && (range.from > bounds.from || range.to < bounds.to))
    mpfr_nextbelow (chance);
}

static gsize
find_peak (const PcDistribution *distribution, PcSpan rows)
{
  const Full *self = (const Full *) distribution;
  gsize peak = rows.first;

  for (gsize row = rows.first; row < rows.end;)
    {
      gboolean takes_stretch = row % STRETCH == 0 && row + STRETCH <= rows.end;
      gsize highest = takes_stretch ? self->peaks[row / STRETCH] : row;

      if (self->magnitudes[highest] > self->magnitudes[peak])
        peak = highest;
      row += takes_stretch ? STRETCH : 1;
    }
  return peak;
}

static void
clear (PcDistribution *distribution)
{
  Full *self = (Full *) distribution;

  g_free (self->limbs);
  g_free (self->starts);
  g_free (self->totals);
  g_free (self->magnitudes);
  g_free (self->peaks);
}

static const PcStorage storage = { get_chance, get_ways, find_peak, clear };

static mpz_srcptr
get_weight (const GArray *rows, gsize row)
{
  return g_array_index (rows, PcWeight, row).ways;
}

/* How many rows can be cut from one end, in steps of `direction` from `start`. */
static gsize
count_cut (const GArray *rows, gsize start, int direction, mpz_srcptr allowed)
{
  gsize n = 0;
  PC_INTEGER (beyond);

  for (mpz_set (beyond, get_weight (rows, start)); mpz_cmp (beyond, allowed) < 0; n++)
    mpz_add (beyond, beyond, get_weight (rows, start += direction));
  return n;
}

PcSpan
pc_full_find_listed (const GArray *rows, const PcAccuracy *rounding)
{
  PC_INTEGER (allowed);
  PC_INTEGER (margin);

  pc_weights_add_up (rows, allowed);
  mpz_tdiv_q_ui (allowed, allowed,
                 CUT * (rounding->is_cut_below && rounding->is_cut_above ? 2 : 1));
  /* Beyond 150, d10! has exactly that much, which noise must not turn into less. */
  mpz_tdiv_q_2exp (margin, allowed, MARGIN_BITS);
  mpz_sub (allowed, allowed, margin);
  return (PcSpan){
    rounding->is_cut_below ? count_cut (rows, 0, +1, allowed) : 0,
    rows->len - (rounding->is_cut_above ? count_cut (rows, rows->len - 1, -1, allowed) : 0)
  };
}

/* Returns (transfer full) the storage of rows with this total. */
static Full *
store (const GArray *rows, mpz_srcptr outcomes)
{
  gsize width = mpz_size (outcomes), n_limbs = 0, n_totals = rows->len / INTERVAL + 1;
  Full *self;
  PC_INTEGER (total);

  for (guint i = 0; i < rows->len; i++)
    n_limbs += mpz_size (get_weight (rows, i));
  self = pc_distribution_new (&storage, sizeof (Full),
                              (n_limbs + n_totals * width + rows->len) * sizeof (mp_limb_t));
  mpz_set (self->parent.outcomes, outcomes);
  self->width = width;
  self->limbs = g_new (mp_limb_t, n_limbs + 1);
  self->starts = g_new0 (guint32, rows->len + 1);
  self->totals = g_new0 (mp_limb_t, n_totals * width);
  self->magnitudes = g_new (float, rows->len);
  self->peaks = g_new (guint32, rows->len / STRETCH + 1);
  for (gsize i = 0; i < rows->len; i++)
    {
      mpz_srcptr ways = get_weight (rows, i);

      mpn_copyi (self->limbs + self->starts[i], mpz_limbs_read (ways), (mp_size_t) mpz_size (ways));
      self->starts[i + 1] = self->starts[i] + mpz_size (ways);
      mpz_add (total, total, ways);
      if ((i + 1) % INTERVAL == 0)
        mpn_copyi (self->totals + (i + 1) / INTERVAL * width, mpz_limbs_read (total),
                   (mp_size_t) mpz_size (total));
    }
  return self;
}

static void
hold_row (PcDistribution *self, const PcWeight *weight, mpz_ptr moment)
{
  pc_sums_append (self->held, (PcRange){ weight->value, weight->value });
  mpz_mul_si (moment, weight->ways, weight->value);
  mpz_add (mpq_numref (self->mean), mpq_numref (self->mean), moment);
  (weight->value < 0 ? mpz_submul_ui : mpz_addmul_ui) (mpq_numref (self->variance), moment,
                                                       ABS (weight->value));
}

static void
list_row (Full *self, const PcWeight *weight, gsize row, mpz_srcptr likely)
{
  PcRange sum = { weight->value, weight->value };
  long exponent;
  double mantissa = mpz_get_d_2exp (&exponent, weight->ways);

  self->magnitudes[row] =
    log2f ((float) mantissa) + (float) (exponent - (long) self->width * GMP_NUMB_BITS);
  if (row % STRETCH == 0 || self->magnitudes[row] > self->magnitudes[self->peaks[row / STRETCH]])
    self->peaks[row / STRETCH] = row;
  pc_sums_append (self->parent.sums, sum);
  if (mpz_cmp (weight->ways, likely) >= 0)
    pc_sums_append (self->parent.likeliest, sum);
}

/* Turns Σ ways·sum and Σ ways·sum², left in the numerators, into the mean and the variance. */
static void
finish_moments (PcDistribution *self, const PcAccuracy *rounding)
{
  PC_FRACTION (square);

  /* Where sums of both signs cancel out, what is left is noise. */
  if (rounding != NULL && pc_sums_get_range (self->held).from < 0
      && pc_sums_get_range (self->held).to > 0
      && !pc_weight_is_known (mpq_numref (self->mean), self->outcomes, rounding->known_exponent))
    mpz_set_ui (mpq_numref (self->mean), 0);
  mpq_set_den (self->mean, self->outcomes);
  mpq_set_den (self->variance, self->outcomes);
  mpq_canonicalize (self->mean);
  mpq_canonicalize (self->variance);
  mpq_mul (square, self->mean, self->mean);
  mpq_sub (self->variance, self->variance, square);
}

/* The least weight of a most likely sum. */
static void
find_likely (const GArray *rows, const PcAccuracy *rounding, mpz_srcptr total, mpz_ptr likely)
{
  PC_INTEGER (noise);

  for (guint i = 0; i < rows->len; i++)
    if (mpz_cmp (get_weight (rows, i), likely) > 0)
      mpz_set (likely, get_weight (rows, i));
  if (rounding != NULL)
    mpz_tdiv_q_2exp (noise, total, PC_CLEAR_BITS - rounding->known_exponent);
  mpz_sub (likely, likely, noise);
}

PcDistribution *
pc_full_new_from_weights (const GArray *rows, const PcAccuracy *rounding, PcJob *job)
{
  PcSpan listed =
    rounding != NULL ? pc_full_find_listed (rows, rounding) : (PcSpan){ 0, rows->len };
  g_autoptr (PcDistribution) distribution = NULL;
  gsize n_listed = 0;
  Full *self;
  PC_INTEGER (outcomes);
  PC_INTEGER (likely);
  PC_INTEGER (moment);

  pc_weights_add_up (rows, outcomes);
  find_likely (rows, rounding, outcomes, likely);
  self = store (rows, outcomes);
  distribution = &self->parent;
  distribution->accuracy.has_counts = rounding == NULL;
  if (rounding != NULL)
    {
      pc_sums_unref (distribution->held);
      distribution->held = pc_sums_new ();
      distribution->accuracy = *rounding;
    }

  for (gsize i = 0; i < rows->len; i++)
    {
      const PcWeight *weight = &g_array_index (rows, PcWeight, i);

      hold_row (distribution, weight, moment);
      if (i < listed.first || i >= listed.end)
        continue;
      if (!pc_weight_is_known (weight->ways, distribution->outcomes,
                               distribution->accuracy.listed_exponent))
        distribution->accuracy.omits_rare = TRUE;
      else
        list_row (self, weight, n_listed++, likely);
      if (pc_job_is_cancelled (job, NULL))
        return NULL;
    }
  finish_moments (distribution, rounding);
  return g_steal_pointer (&distribution);
}

PcDistribution *
pc_full_new (PcCounts *counts, gint64 first_sum, PcJob *job)
{
  g_autoptr (GArray) rows = pc_weights_from_counts (counts, first_sum, 1);

  return pc_full_new_from_weights (rows, NULL, job);
}
