/* SPDX-License-Identifier: MIT */

/* The probability of every sum of a roll. Readers ask about a range of sums and never see how it
 * is stored. Once made it does not change, and any thread may read it. */

#pragma once

#include "base/numbers.h"
#include "odds/accuracy.h"
#include "odds/sums.h"
#include "odds/view.h"

typedef struct _PcDistribution PcDistribution;
typedef struct _PcCursor PcCursor;

/* What a kind of storage must be able to answer. See the functions of the same names below. */
typedef struct
{
  void (*get_chance) (const PcDistribution *self, PcRange range, mpfr_ptr chance);
  void (*get_ways) (const PcDistribution *self, PcRange range, mpz_ptr ways);
  gsize (*find_peak) (const PcDistribution *self, PcSpan rows);
  void (*clear) (PcDistribution *self);
  /* Optional; see cursor.h. */
  PcCursor *(*open_cursor) (const PcDistribution *self, gsize row);
} PcStorage;

struct _PcDistribution
{
  const PcStorage *storage;
  PcSums *sums; /* Those that can occur, and are listed. */
  PcSums *held; /* Those that chances take in, listed or not. */
  PcAccuracy accuracy;
  mpz_t outcomes; /* What weights are out of, in a storage that has them. */
  mpq_t mean;
  mpq_t variance;
  PcSums *likeliest;
  gsize bytes;
};

/* For a kind of storage: returns (transfer full) a zeroed struct of `size` bytes that starts with
 * a PcDistribution, and charges the `bytes` that it will hold to the memory budget. */
gpointer pc_distribution_new (const PcStorage *storage, gsize size, gsize bytes);
void pc_distribution_free (PcDistribution *self);

/* The chance of a sum in `range`. It keeps its relative precision however small it is, and is
 * rounded down, so it is 0 only for the impossible and 1 only for the certain. */
void pc_distribution_get_chance (const PcDistribution *self, PcRange range, mpfr_ptr chance);

/* Whether `chance`, which is that of `range`, has right digits. */
gboolean pc_distribution_knows (const PcDistribution *self, PcRange range, mpfr_srcptr chance);

/* The number of outcomes with a sum in `range`, which must be counted. It may have to work them out
 * again, so the window asks on a worker. */
void pc_distribution_get_ways (const PcDistribution *self, PcRange range, mpz_ptr ways);

/* How far its sums go, listed or not. */
PcExtent pc_distribution_get_extent (const PcDistribution *self);

/* Among `rows`, which is not empty, one that no other visibly exceeds. */
gsize pc_distribution_find_peak (const PcDistribution *self, PcSpan rows);

/* The first row whose chance of at most its sum reaches `level`, or else the last row. */
gsize pc_distribution_find_level (const PcDistribution *self, mpfr_srcptr level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcDistribution, pc_distribution_free)
