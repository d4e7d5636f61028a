/* SPDX-License-Identifier: MIT */

#include "odds/storage/relabelled.h"

#include "odds/cursor.h"

/* A run of sums, and the room that an array of them keeps to grow. */
#define BYTES_A_RUN 32

typedef struct
{
  PcDistribution parent;
  PcDistribution *inner;
} Relabelled;

static const PcDistribution *
get_inner (const PcDistribution *self)
{
  return ((const Relabelled *) self)->inner;
}

static PcRange
find_inner_range (const PcDistribution *self, PcRange range)
{
  PcSpan rows = pc_sums_find (self->sums, range);
  gint64 lowest = pc_sums_get_range (get_inner (self)->sums).from;

  return (PcRange){ lowest + (gint64) rows.first, lowest + (gint64) rows.end - 1 };
}

static void
get_chance (const PcDistribution *self, PcRange range, mpfr_ptr chance)
{
  pc_distribution_get_chance (get_inner (self), find_inner_range (self, range), chance);
}

static void
get_ways (const PcDistribution *self, PcRange range, mpz_ptr ways)
{
  pc_distribution_get_ways (get_inner (self), find_inner_range (self, range), ways);
}

static gsize
find_peak (const PcDistribution *self, PcSpan rows)
{
  return pc_distribution_find_peak (get_inner (self), rows);
}

static PcCursor *
open_cursor (const PcDistribution *self, gsize row)
{
  return pc_cursor_new (get_inner (self), row);
}

static void
clear (PcDistribution *self)
{
  pc_distribution_free (((Relabelled *) self)->inner);
}

static const PcStorage storage = { get_chance, get_ways, find_peak, clear, open_cursor };

static void
relabel (PcSums *sums, const PcSums *inner, gint64 stride, gint64 offset)
{
  PcRange range = pc_sums_get_range (inner);

  if (stride == 1 && pc_sums_get_length (inner) == (gsize) (range.to - range.from + 1))
    pc_sums_append (sums, (PcRange){ offset + range.from, offset + range.to });
  for (gsize row = pc_sums_get_length (sums); row < pc_sums_get_length (inner); row++)
    {
      gint64 sum = offset + stride * pc_sums_get (inner, row);

      pc_sums_append (sums, (PcRange){ sum, sum });
    }
}

double
pc_relabelled_estimate_bytes (double n_sums, gint64 stride)
{
  return stride > 1 ? BYTES_A_RUN * n_sums : 0;
}

PcDistribution *
pc_relabelled_new (PcDistribution *inner, gint64 stride, gint64 offset)
{
  PcDistribution *self = pc_distribution_new (
    &storage, sizeof (Relabelled),
    (gsize) pc_relabelled_estimate_bytes ((double) pc_sums_get_length (inner->sums), stride));
  PC_FRACTION (number);

  ((Relabelled *) self)->inner = inner;
  self->accuracy = inner->accuracy;
  mpz_set (self->outcomes, inner->outcomes);
  relabel (self->sums, inner->sums, stride, offset);
  relabel (self->likeliest, inner->likeliest, stride, offset);

  mpq_set_si (number, stride, 1);
  mpq_mul (self->mean, inner->mean, number);
  mpq_mul (self->variance, inner->variance, number);
  mpq_mul (self->variance, self->variance, number);
  mpq_set_si (number, offset, 1);
  mpq_add (self->mean, self->mean, number);
  return self;
}
