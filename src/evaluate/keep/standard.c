/* SPDX-License-Identifier: MIT */

/* The k highest of n standard dice. Say that the lowest kept die shows t, and that a < k dice show
 * more. That happens in W(t, a) ways for each way that those a dice fall:
 *
 *   W(t, a) = C(n, a) · S(n − a),  S(m) = Σ C(m, c)·(t − 1)^c over c ≤ n − k
 *
 * and the counts are the coefficients of
 *
 *   Σₐ (1 − x)^−a · Σₜ W(t, a) · x^(kt + a) · (1 − x^(f − t))^a.
 *
 * Dividing by 1 − x is a running total, so Horner's rule needs only additions between the terms. */

#include "evaluate/keep/keeping.h"

/* Adds weight · x^start · (1 − x^step)^a. The binomials are the same from either end. */
static void
add_term (PcCounts *counts, const PcCounts *binomials, gsize a, gsize start, gsize step,
          mpz_srcptr weight)
{
  PC_INTEGER (product);

  for (gsize j = 0; 2 * j <= a; j++)
    {
      mpz_mul (product, weight, binomials->ways[j]);
      for (gsize side = 0, i = j; side < (2 * j < a ? 2 : 1); side++, i = a - j)
        if (start + i * step < counts->length)
          (i % 2 == 0 ? mpz_add : mpz_sub) (counts->ways[start + i * step],
                                            counts->ways[start + i * step], product);
    }
}

/* With one face above t, or two, (1 − x^step) / (1 − x) is 1 or 1 + x. Horner's rule on that alone
 * needs no multiplication, and these terms have the longest weights. */
static void
add_near_term (PcCounts *terms, gsize a, gsize step, mpz_srcptr weight)
{
  for (gsize k = terms->length - 1 - a; step == 2 && k > a + 1; k--)
    mpz_add (terms->ways[k], terms->ways[k], terms->ways[k - 1]);
  mpz_set (terms->ways[a], weight);
}

static void
add_near_terms (PcCounts *counts, const PcCounts *terms, gsize start)
{
  for (gsize k = 0; k < terms->length; k++)
    mpz_add (counts->ways[start + k], counts->ways[start + k], terms->ways[k]);
}

static PcCounts *
count_highest (PcMeter *meter, PcDice roll, gsize kept)
{
  gsize n = roll.dice, f = roll.faces, dropped = n - kept;
  PcCounts *counts = pc_counts_new (kept * (f - 1) + 1);
  g_autoptr (PcCounts) partial = pc_counts_new (f + 1); /* S for each t. */
  g_autoptr (PcCounts) powers = pc_counts_new (f + 1);  /* (t − 1)^(dropped + 1). */
  g_autoptr (PcCounts) binomials = pc_counts_new (kept / 2 + 1);
  g_autoptr (PcCounts) one_below = pc_counts_new (kept);
  g_autoptr (PcCounts) two_below = pc_counts_new (2 * kept - 1);
  PC_INTEGER (above);
  PC_INTEGER (edge);
  PC_INTEGER (weight);

  for (gsize t = 1; t <= f && pc_meter_continue (meter, 0); t++)
    {
      mpz_ui_pow_ui (partial->ways[t], t, dropped);
      mpz_ui_pow_ui (powers->ways[t], t - 1, dropped + 1);
    }
  mpz_set_ui (binomials->ways[0], 1);

  for (gsize a = kept; a-- > 0 && pc_meter_continue (meter, 1 - (double) a / (double) kept);)
    {
      /* Nothing has been added below x^(a + 1) yet. */
      for (gsize k = a + 2; k < counts->length; k++)
        mpz_add (counts->ways[k], counts->ways[k], counts->ways[k - 1]);

      mpz_bin_uiui (above, n, a);
      mpz_bin_uiui (edge, n - a - 1, dropped);
      for (gsize j = 1; 2 * j <= a; j++)
        {
          mpz_mul_ui (binomials->ways[j], binomials->ways[j - 1], a - j + 1);
          mpz_divexact_ui (binomials->ways[j], binomials->ways[j], j);
        }

      for (gsize t = 1; t <= f && (t % 16 != 0 || pc_meter_continue (meter, 0)); t++)
        {
          /* S(m + 1) = t·S(m) − C(m, n − k)·(t − 1)^(n − k + 1) */
          mpz_mul_ui (partial->ways[t], partial->ways[t], t);
          mpz_submul (partial->ways[t], edge, powers->ways[t]);
          mpz_mul (weight, above, partial->ways[t]);
          if (f - t == 1 || f - t == 2)
            add_near_term (f - t == 1 ? one_below : two_below, a, f - t, weight);
          /* No die shows more than f. */
          else if (t < f || a == 0)
            add_term (counts, binomials, a, kept * (t - 1) + a, f - t, weight);
        }
    }
  if (f > 1)
    add_near_terms (counts, one_below, kept * (f - 2));
  if (f > 2)
    add_near_terms (counts, two_below, kept * (f - 3));
  return counts;
}

static GArray *
follow (const PcKeeping *self, const PcKeepPlan *plan)
{
  g_autoptr (PcCounts) counts =
    count_highest (self->die->pass->meter, (PcDice){ (gint64) self->dice, self->faces->len },
                   self->kept.end - self->kept.first);

  /* The lowest dice are the mirror image of the highest. */
  for (gsize i = 0; self->kept.end < self->dice && i < counts->length / 2; i++)
    mpz_swap (counts->ways[i], counts->ways[counts->length - 1 - i]);
  return pc_weights_from_counts (
    counts, self->die->range.from * (gint64) (self->kept.end - self->kept.first),
    self->die->stride);
}

PcKeepPlan
pc_keeping_plan_standard (const PcKeeping *self)
{
  double kept = (double) (self->kept.end - self->kept.first), faces = self->adds.rows;
  double powers = faces * 3 * pc_work_multiply (self->bits / 2, self->bits / 2);
  /* A binomial has fewer bits than there are kept dice. */
  double weights = pc_work_add_products (2 * faces * kept, self->bits, 4 * kept);
  double terms = pc_work_add_products (fmax (0, faces - 3) * kept * kept / 2, self->bits, kept / 2);
  double totals = kept * self->rows * pc_work_multiply (self->bits / 2, 0);

  if (!self->adds.is_uniform || (self->kept.first > 0 && self->kept.end < self->dice))
    return (PcKeepPlan){ INFINITY };
  return (PcKeepPlan){ powers + weights + terms + totals,
                       pc_work_count_bytes (2 * faces, self->bits), follow };
}
