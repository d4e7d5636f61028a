/* SPDX-License-Identifier: MIT */

#include "odds/storage/digest.h"

typedef struct
{
  PcDistribution parent;
  mpfr_t chance;
  mpz_t ways;
} Digest;

static void
get_chance (const PcDistribution *self, PcRange range, mpfr_ptr chance)
{
  if (pc_range_is_all (range))
    mpfr_set_ui (chance, 1, MPFR_RNDZ);
  else
    mpfr_set (chance, ((const Digest *) self)->chance, MPFR_RNDZ);
}

static void
get_ways (const PcDistribution *self, PcRange range, mpz_ptr ways)
{
  mpz_set (ways, pc_range_is_all (range) ? self->outcomes : ((const Digest *) self)->ways);
}

static void
clear (PcDistribution *self)
{
  mpfr_clear (((Digest *) self)->chance);
  mpz_clear (((Digest *) self)->ways);
}

static const PcStorage storage = { get_chance, get_ways, NULL, clear };

static void
append_ends (PcSums *sums, const PcSums *all)
{
  PcRange ends = pc_sums_get_range (all);

  pc_sums_append (sums, (PcRange){ ends.from, ends.from });
  pc_sums_append (sums, (PcRange){ ends.to, ends.to });
}

PcDistribution *
pc_digest_new (PcDistribution *whole, PcRange range)
{
  Digest *self = pc_distribution_new (&storage, sizeof (Digest), 0);
  PcDistribution *digest = &self->parent;

  mpfr_init2 (self->chance, PC_PRECISION);
  mpz_init (self->ways);
  pc_distribution_get_chance (whole, range, self->chance);
  if (whole->accuracy.has_counts)
    pc_distribution_get_ways (whole, range, self->ways);
  digest->accuracy = whole->accuracy;
  append_ends (digest->sums, whole->sums);
  pc_sums_unref (digest->likeliest);
  digest->likeliest = pc_sums_ref (whole->likeliest);
  mpz_swap (digest->outcomes, whole->outcomes);
  mpq_swap (digest->mean, whole->mean);
  mpq_swap (digest->variance, whole->variance);
  pc_distribution_free (whole);
  return digest;
}
