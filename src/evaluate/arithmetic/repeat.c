/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/repeat.h"

#include "evaluate/arithmetic/combine.h"
#include "evaluate/arithmetic/sum.h"
#include "methods/recurrence/step.h"

/* The thresholds between the algorithms. The "cliffs" benchmark has rolls on either side of each.
 * The recurrence goes through every place, so only one in so many may be empty… */
#define SPARSEST 20
/* …and, unless the part is uniform, through all of the part's limbs at each. */
#define MOST_LIMBS_TO_RECUR 100
/* A horizon is worth doubling for if it leaves one place in so many. */
#define NARROW 8

/* The recurrence fills memory faster than any other step, and counts that nobody has asked for are
 * not worth much of it. This is as much work as a byte of them. */
#define WORTH_OF_A_BYTE 3

typedef enum
{
  BY_RECURRENCE,
  BY_DOUBLING,
  ONE_BY_ONE,
} Algorithm;

static gsize
get_place (const PcPart *part, gsize row)
{
  return ((guint64) pc_part_get (part, row)->value - (guint64) part->range.from)
         / MAX (1, part->stride);
}

PcSummand
pc_summand_measure (const PcPart *part)
{
  PcSummand self = { part->rows->len, pc_count_places (part->range, part->stride), part->bits };
  double square = 0;

  self.is_uniform = self.rows == self.places && mpz_cmp_ui (part->total, part->rows->len) == 0;
  /* Only fixed point asks for the moments. */
  for (guint i = 0; part->pass->precision > 0 && i < part->rows->len; i++)
    {
      double place = (double) get_place (part, i);
      double chance = self.is_uniform
                        ? 1 / self.rows
                        : exp2 (pc_integer_log2 (pc_part_get (part, i)->ways) - part->bits);

      self.mean += chance * place;
      square += chance * place * place;
    }
  self.variance = fmax (0, square - self.mean * self.mean);
  return self;
}

/* In fixed point the bulk reaches as far as a bell curve stays above a unit, and one throw further.
 */
static double
count_places (PcSummand self, double times, gsize precision)
{
  double bell = sqrt (2 * G_LN2 * (double) precision * times * self.variance);
  double above = self.places - 1 - self.mean;

  if (precision == 0)
    return 1 + times * (self.places - 1);
  return 1 + fmin (times * self.mean, bell + self.mean) + fmin (times * above, bell + above);
}

double
pc_summand_count_sums (PcSummand self, double times, gsize precision)
{
  double places = count_places (self, times, precision), mixes = 1;

  /* No more values than ways to share the throws among the part's values. */
  for (int i = 1; i <= fmin (times, self.rows - 1) && mixes < places; i++)
    mixes *= (times + self.rows - i) / i;
  return fmin (mixes, places);
}

static Algorithm
choose (PcSummand self, double times, gsize precision)
{
  if (precision > 0 || times < 2)
    return BY_DOUBLING;
  if (count_places (self, times, 0) > SPARSEST * pc_summand_count_sums (self, times, 0))
    return ONE_BY_ONE;
  return self.is_uniform || self.rows * pc_work_count_limbs (self.bits) <= MOST_LIMBS_TO_RECUR
           ? BY_RECURRENCE
           : BY_DOUBLING;
}

double
pc_summand_find_work (PcSummand self, double times, gsize precision)
{
  double sums = pc_summand_count_sums (self, times, precision), bits = times * self.bits, work = 0;
  double places = count_places (self, times, precision);
  Algorithm algorithm = choose (self, times, precision);

  if (algorithm == ONE_BY_ONE)
    return pc_work_add_products (sums * times, bits, self.bits) + sums * times * PC_WORK_A_NEW_ROW;
  /* A row of a uniform sum follows from three others. Miller's has one for each row of the part. */
  if (algorithm == BY_RECURRENCE)
    return sums * (PC_WORK_A_NEW_ROW + pc_work_multiply (bits, 0))
           + pc_work_add_products (places * (self.is_uniform ? 2 : self.rows + 1), bits, self.bits);
  for (gint64 n = (gint64) times; n > 1; n /= 2)
    {
      double half = floor ((double) n / 2), rows = pc_summand_count_sums (self, half, precision);

      bits = precision > 0 ? (double) precision : half * self.bits;
      work += (double) (1 + n % 2)
              * fmin (pc_work_multiply_packed (2 * count_places (self, half, precision), 2 * bits),
                      pc_work_tally_products (rows * rows, bits, bits));
    }
  return work;
}

/* J. C. P. Miller's recurrence for the power of a polynomial with the coefficients w:
 *
 *   k·w[0]·a[k] = Σ ((n + 1)·j − k)·w[j]·a[k−j]
 */
static void
step_by_miller (const PcPart *part, gint64 n, PcCounts *counts, gsize k)
{
  mpz_ptr ways = counts->ways[k];
  PC_INTEGER (factor);

  if (k == 0)
    {
      mpz_pow_ui (ways, pc_part_get (part, 0)->ways, n);
      return;
    }
  for (guint i = 1; i < part->rows->len; i++)
    {
      gsize j = get_place (part, i);

      if (j > k)
        break;
      mpz_mul_si (factor, pc_part_get (part, i)->ways, (n + 1) * (gint64) j - (gint64) k);
      mpz_addmul (ways, counts->ways[k - j], factor);
    }
  mpz_mul_ui (factor, pc_part_get (part, 0)->ways, k);
  mpz_divexact (ways, ways, factor);
}

static PcPart *
repeat_by_recurrence (const PcPart *part, PcSummand summand, gint64 times, GError **error)
{
  g_autoptr (PcCounts) counts = pc_counts_new ((gsize) count_places (summand, (double) times, 0));
  gsize n_steps = summand.is_uniform ? (counts->length + 1) / 2 : counts->length;
  PC_INTEGER (total);

  for (gsize k = 0; k < n_steps && pc_meter_pass_row (part->pass->meter, k, n_steps); k++)
    if (summand.is_uniform)
      pc_step ((PcDice){ times, part->rows->len }, counts, k);
    else
      step_by_miller (part, times, counts, k);
  if (summand.is_uniform)
    pc_counts_mirror (counts);
  mpz_pow_ui (total, part->total, times);
  return pc_part_new (part->pass,
                      pc_weights_from_counts (counts, part->range.from * times, part->stride),
                      total, PC_MARGIN_NONE, error);
}

/* Where the values lie far apart, a long sum times a short part is less than two halves. */
static PcPart *
repeat_one_by_one (const PcPart *part, gint64 times, GError **error)
{
  PcPart *sum = pc_part_ref (part);

  for (gint64 done = 1; done < times && sum != NULL; done++)
    pc_part_replace (&sum, pc_sum_add (sum, part, PC_BOUNDS_ALL, error));
  return sum;
}

/* Any sum on the way that is `reach` above its lowest takes the whole past the horizon. */
static PcPart *
repeat_by_doubling (const PcPart *part, gint64 times, long double reach, GError **error)
{
  PcJob *job = part->pass->meter->job;
  PcStage stage = job->stage;
  PcPart *sum = pc_part_ref (part);

  for (guint bit = g_bit_storage (times) - 1; bit-- > 0 && sum != NULL;)
    {
      job->stage = pc_stage_get_part (stage, ldexp (0.5, -(int) bit), ldexp (0.5, -(int) bit));
      if (pc_part_replace (&sum, pc_sum_add (sum, sum, PC_BOUNDS_ALL, error)) && times >> bit & 1)
        pc_part_replace (&sum, pc_sum_add (sum, part, PC_BOUNDS_ALL, error));
      if (sum != NULL && sum->range.from + reach < sum->range.to)
        pc_part_replace (
          &sum, pc_combine_clamp (sum, (PcRange){ G_MININT64, (gint64) (sum->range.from + reach) },
                                  error));
    }
  job->stage = stage;
  return sum;
}

PcPart *
pc_repeat (const PcPart *part, gint64 times, PcBounds horizon, GError **error)
{
  PcPass *pass = part->pass;
  PcSummand summand = pc_summand_measure (part);
  double n = (double) times, bits = n * part->bits, work, bytes;
  long double stride = MAX (1, part->stride);
  long double places =
    fmaxl (1, floorl ((horizon.high - n * (long double) part->range.from) / stride) + 1);
  gboolean is_cut = !pc_part_is_rounded (part) && places * NARROW < count_places (summand, n, 0);
  gsize precision = pc_part_is_rounded (part) ? pass->precision : 0;
  g_autoptr (PcPart) once = pc_part_ref (part);

  if (times <= 1)
    return times == 1 ? g_steal_pointer (&once) : pc_part_new_number (pass, 0);
  if (!pc_check_overflow ((PcWide) part->range.from * times, error)
      || !pc_check_overflow ((PcWide) part->range.to * times, error))
    return NULL;
  pc_pass_note_end (pass,
                    n * fmax (pc_part_measure_end (part, FALSE), pc_part_measure_end (part, TRUE)));
  work = is_cut ? 2 * pc_work_multiply_packed (2 * (double) places, bits)
                : pc_summand_find_work (summand, n, precision);
  bytes =
    pc_work_count_bytes (is_cut ? (double) places : pc_summand_count_sums (summand, n, precision),
                         precision > 0 ? (double) precision : bits);
  if (precision == 0 && bits > (double) pass->precision
      && !pc_pass_stays_exact (pass, work + WORTH_OF_A_BYTE * bytes,
                               pc_summand_find_work (summand, n, pass->precision)))
    {
      precision = pass->precision;
      work = pc_summand_find_work (summand, n, precision);
      bytes =
        pc_work_count_bytes (pc_summand_count_sums (summand, n, precision), (double) precision);
      is_cut = FALSE;
    }

  if (!is_cut && choose (summand, n, precision) == BY_RECURRENCE)
    return pc_meter_admit (pass->meter, work, bytes, error)
             ? repeat_by_recurrence (part, summand, times, error)
             : NULL;
  if (precision > 0)
    bytes = fmax (bytes, pc_work_count_packed_bytes (2 * count_places (summand, n / 2, precision),
                                                     2 * (double) precision));
  /* The others are made of sums, which are each admitted in turn. Where the values lie far apart,
   * there is no telling yet how many sums coincide. */
  if (!pc_meter_foresee (pass->meter, work, summand.places > SPARSEST * summand.rows ? 0 : bytes,
                         error)
      || (precision > 0 && !pc_part_replace (&once, pc_part_round (part, error))))
    return NULL;
  return !is_cut && choose (summand, n, precision) == ONE_BY_ONE
           ? repeat_one_by_one (once, times, error)
           : repeat_by_doubling (once, times, is_cut ? places * stride : INFINITY, error);
}
