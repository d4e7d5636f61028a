/* SPDX-License-Identifier: MIT */

#include "odds/distribution.h"

#include "base/budget.h"

gpointer
pc_distribution_new (const PcStorage *storage, gsize size, gsize bytes)
{
  PcDistribution *self = g_malloc0 (size);

  self->storage = storage;
  self->sums = pc_sums_new ();
  self->likeliest = pc_sums_new ();
  self->held = pc_sums_ref (self->sums);
  self->accuracy.known_exponent = self->accuracy.listed_exponent = G_MINLONG;
  self->bytes = bytes;
  self->accuracy.counted = PC_RANGE_ALL;
  mpz_init (self->outcomes);
  mpq_inits (self->mean, self->variance, NULL);
  pc_budget_charge (bytes);
  return self;
}

void
pc_distribution_free (PcDistribution *self)
{
  self->storage->clear (self);
  pc_budget_refund (self->bytes);
  pc_sums_unref (self->sums);
  pc_sums_unref (self->held);
  pc_sums_unref (self->likeliest);
  mpz_clear (self->outcomes);
  mpq_clears (self->mean, self->variance, NULL);
  g_free (self);
}

void
pc_distribution_get_chance (const PcDistribution *self, PcRange range, mpfr_ptr chance)
{
  self->storage->get_chance (self, range, chance);
}

gboolean
pc_distribution_knows (const PcDistribution *self, PcRange range, mpfr_srcptr chance)
{
  PcRange listed = pc_sums_get_range (self->sums);
  PcRange bounds = pc_bounds_to_range (self->accuracy.extent.bounds);
  PcRange possible = { MAX (range.from, bounds.from), MIN (range.to, bounds.to) };
  gboolean ends_in_list = (range.from == G_MININT64 || pc_range_contains (listed, range.from))
                          && (range.to == G_MAXINT64 || pc_range_contains (listed, range.to));

  if (!pc_accuracy_is_rounded (&self->accuracy))
    return TRUE;
  if (mpfr_zero_p (chance))
    return possible.from > possible.to
           || (!self->accuracy.omits_rare && !self->accuracy.may_lack_rows
               && possible.from >= listed.from && possible.to <= listed.to);
  return mpfr_cmp_ui_2exp (
           chance, 1, ends_in_list ? self->accuracy.listed_exponent : self->accuracy.known_exponent)
         >= 0;
}

void
pc_distribution_get_ways (const PcDistribution *self, PcRange range, mpz_ptr ways)
{
  g_return_if_fail (self->accuracy.has_counts && range.from >= self->accuracy.counted.from
                    && range.to <= self->accuracy.counted.to);

  self->storage->get_ways (self, range, ways);
}

gsize
pc_distribution_find_peak (const PcDistribution *self, PcSpan rows)
{
  g_return_val_if_fail (rows.first < rows.end, 0);

  return self->storage->find_peak (self, rows);
}

gsize
pc_distribution_find_level (const PcDistribution *self, mpfr_srcptr level)
{
  gsize low = 0, high = pc_sums_get_length (self->sums) - 1;
  PC_REAL (chance);

  while (low < high)
    {
      gsize middle = (low + high) / 2;

      pc_distribution_get_chance (self, (PcRange){ G_MININT64, pc_sums_get (self->sums, middle) },
                                  chance);
      if (mpfr_less_p (chance, level))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

PcExtent
pc_distribution_get_extent (const PcDistribution *self)
{
  PcRange held = pc_sums_get_range (self->held);

  return pc_accuracy_is_rounded (&self->accuracy)
           ? self->accuracy.extent
           : (PcExtent){ { held.from, held.to }, { held.from, held.to } };
}
