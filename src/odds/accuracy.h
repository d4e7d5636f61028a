/* SPDX-License-Identifier: MIT */

/* How far a distribution can be trusted. */

#pragma once

#include "base/numbers.h"
#include "roll/bounds.h"

/* How far a chance must stand above the noise: 15 digits, and enough more to round the last. */
#define PC_CLEAR_BITS 75

typedef struct
{
  gboolean has_counts;
  PcRange counted;         /* Which sums have counts: all, unless only a few were asked for. */
  gboolean is_endless;     /* It has no counts because its throws have no end. */
  gboolean is_provisional; /* More work would give counts, or more of the rarest rows. */

  /* The rest is for fixed point. Where the rows fade out, as for exploding dice, the list is cut.
   */
  PcExtent extent;
  gboolean is_cut_below;
  gboolean is_cut_above;
  gboolean omits_rare;    /* Sums between its ends are left out, too. */
  gboolean may_lack_rows; /* None is known to be, but a sum without a row may still be possible. */

  /* Chances below this power of 2 have no right digits; G_MINLONG if all have. */
  long known_exponent;
  /* The same for ranges that are bounded by listed sums, which may be known further down. */
  long listed_exponent;
} PcAccuracy;

/* Whether it comes of fixed point, in which small chances drown. */
static inline gboolean
pc_accuracy_is_rounded (const PcAccuracy *self)
{
  return self->known_exponent != G_MINLONG;
}

/* Whether a weight, which is out of `total`, stands above such an exponent. */
static inline gboolean
pc_weight_is_known (mpz_srcptr weight, mpz_srcptr total, long exponent)
{
  return (long) mpz_sizeinbase (weight, 2) - (long) mpz_sizeinbase (total, 2) > exponent;
}
