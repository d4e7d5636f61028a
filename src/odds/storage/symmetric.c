/* SPDX-License-Identifier: MIT */

#include "odds/storage/symmetric.h"

static void
find_statistics (PcDistribution *self, const PcStandardSum *standard)
{
  gint64 span = (gint64) pc_standard_sum_count_sums (standard) - 1, widest = 1, edge;
  PC_INTEGER (term);

  for (guint i = 0; i < standard->length; i++)
    {
      mpz_ui_pow_ui (term, standard->groups[i].faces, 2);
      mpz_sub_ui (term, term, 1);
      mpz_addmul_ui (mpq_numref (self->variance), term, standard->groups[i].dice);
      widest = MAX (widest, standard->groups[i].faces);
    }
  mpz_set_ui (mpq_denref (self->variance), 12);
  mpq_canonicalize (self->variance);

  mpz_set_si (term, standard->lowest);
  mpz_set_si (mpq_numref (self->mean), span);
  mpz_addmul_ui (mpq_numref (self->mean), term, 2);
  mpz_set_ui (mpq_denref (self->mean), 2);
  mpq_canonicalize (self->mean);

  /* A die that spans more than all the others together flattens the top. */
  edge = MIN (span / 2, span - (widest - 1));
  pc_sums_append (self->likeliest,
                  (PcRange){ standard->lowest + edge, standard->lowest + span - edge });
  pc_sums_append (self->sums, (PcRange){ standard->lowest, standard->lowest + span });
}

gpointer
pc_symmetric_new (const PcStorage *storage, gsize size, gsize bytes, const PcStandardSum *standard)
{
  PcSymmetric *self = pc_distribution_new (storage, size, bytes);

  self->half = pc_symmetric_count_half (pc_standard_sum_count_sums (standard));
  mpfr_inits2 (PC_PRECISION, self->total, self->reciprocal, NULL);
  find_statistics (&self->parent, standard);
  return self;
}

void
pc_symmetric_finish (PcSymmetric *self)
{
  PC_REAL (upper);

  self->get_tail (self, self->half, self->total);
  self->get_tail (self, pc_sums_get_length (self->parent.sums) - self->half, upper);
  mpfr_add (self->total, self->total, upper, MPFR_RNDZ);
  mpfr_ui_div (self->reciprocal, 1, self->total, MPFR_RNDZ);
}

PcTails
pc_symmetric_split (gsize sums, PcSpan rows)
{
  gsize half = pc_symmetric_count_half (sums);

  if (rows.end <= half)
    return (PcTails){ rows.end, rows.first };
  if (sums - rows.first <= half)
    return (PcTails){ sums - rows.first, sums - rows.end };
  return (PcTails){ rows.first, sums - rows.end, .across = TRUE };
}

void
pc_symmetric_get_chance (const PcDistribution *distribution, PcRange range, mpfr_ptr chance)
{
  const PcSymmetric *self = (const PcSymmetric *) distribution;
  gsize sums = pc_sums_get_length (distribution->sums);
  PcSpan rows = pc_sums_find (distribution->sums, range);
  PcTails tails = pc_symmetric_split (sums, rows);
  PC_REAL (less);

  if (rows.end - rows.first == sums)
    {
      mpfr_set_ui (chance, 1, MPFR_RNDZ);
      return;
    }
  self->get_tail (self, tails.more, chance);
  if (tails.across)
    mpfr_sub (chance, self->total, chance, MPFR_RNDZ);
  if (tails.less > 0)
    {
      self->get_tail (self, tails.less, less);
      mpfr_sub (chance, chance, less, MPFR_RNDZ);
    }
  mpfr_mul (chance, chance, self->reciprocal, MPFR_RNDZ);
}

gsize
pc_symmetric_find_peak (const PcDistribution *distribution, PcSpan rows)
{
  return CLAMP (((const PcSymmetric *) distribution)->half - 1, rows.first, rows.end - 1);
}

void
pc_symmetric_clear (PcDistribution *distribution)
{
  PcSymmetric *self = (PcSymmetric *) distribution;

  mpfr_clears (self->total, self->reciprocal, NULL);
}
