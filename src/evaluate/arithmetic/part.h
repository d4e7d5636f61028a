/* SPDX-License-Identifier: MIT */

/* The distribution of a part of a roll, while the roll is worked out step by step.
 *
 * A step takes parts and plain numbers. It asks the meter whether its size fits, and returns a part
 * or else NULL and an error. A mistake that it finds has no place in the text: the caller adds
 * that.
 *
 * Some steps take a horizon: all values above it lead to the same in the end, and so do all below
 * it. The step may then lump those on either side in one row. */

#pragma once

#include "base/error.h"
#include "evaluate/arithmetic/pass.h"
#include "evaluate/arithmetic/rounding.h"
#include "evaluate/arithmetic/work.h"
#include "odds/tally.h"

/* How rows in fixed point differ from the truth. */
typedef struct
{
  /* No set of values has a chance that is further than this from the true one; see rounding.h. It
   * is 0 for exact weights, and then the rows tell the extent. */
  long double noise;
  PcExtent extent;
} PcMargin;

#define PC_MARGIN_NONE ((PcMargin){ 0 })

/* Reference-counted. It does not change once it is handed on. */
typedef struct
{
  PcPass *pass;
  GArray *rows; /* Ascending PcWeight, at least one. */
  mpz_t total;
  double bits; /* Of the total. */
  PcRange range;
  guint64 stride; /* Divides the distance between any two values; 0 if there is one. */
  long double noise;
  PcExtent extent;
} PcPart;

/* Returns (transfer full) a part with these rows, which it takes, or fails if the step that made
 * them was stopped. They are out of `total`, or if that is NULL of their sum; only in fixed point
 * may they fall short of it. An end that the margin says is reached gets a row. */
PcPart *pc_part_new (PcPass *pass, GArray *rows, mpz_srcptr total, PcMargin margin, GError **error);

/* The same, without the rows at either end that are too rare to be worth another step. */
PcPart *pc_part_new_bulk (PcPass *pass, GArray *rows, mpz_srcptr total, PcMargin margin,
                          GError **error);

/* Each returns (transfer full) a part. */
PcPart *pc_part_new_number (PcPass *pass, gint64 number);
PcPart *pc_part_ref (const PcPart *self);
void pc_part_unref (PcPart *self);

/* Returns (transfer full) the part in the fixed point that its pass now has. */
PcPart *pc_part_round (const PcPart *self, GError **error);

/* Rounds the operands of a step whose weights are longer than the precision, if the step is not to
 * stay exact at that work. `b` may be NULL. */
gboolean pc_part_shorten (PcPart **a, PcPart **b, double exact_work, double rounded_work,
                          GError **error);

/* Puts `next` in the place of `*self`, and returns whether there is one. */
gboolean pc_part_replace (PcPart **self, PcPart *next);

/* Tells a part that was just made how far its values really go. An end may have to get a row. */
void pc_part_set_extent (PcPart *self, PcExtent extent);

/* log₂ of how unlikely it is that a throw shows its lowest or its highest value, or 0 if it has
 * none. */
double pc_part_measure_end (const PcPart *self, gboolean highest);

/* Returns whether the rows of a side without end stop short of these values, and notes the
 * precision at which they would not. */
gboolean pc_part_falls_short (const PcPart *self, PcBounds thresholds);

/* They must not, for the values that the next step tells apart. */
void pc_part_check_depth (const PcPart *self, PcBounds thresholds);

static inline const PcWeight *
pc_part_get (const PcPart *self, gsize row)
{
  return &g_array_index (self->rows, PcWeight, row);
}

static inline gboolean
pc_part_is_rounded (const PcPart *self)
{
  return self->noise > 0;
}

/* The number of values that have room in a range, so far apart. */
static inline double
pc_count_places (PcRange range, guint64 stride)
{
  return floor ((double) ((guint64) range.to - (guint64) range.from) / (double) MAX (1, stride))
         + 1;
}

/* The greatest common divisor. */
static inline guint64
pc_common_stride (guint64 a, guint64 b)
{
  return a == 0 || b == 0 ? a | b : mpn_gcd_1 (&(mp_limb_t){ a }, 1, b);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcPart, pc_part_unref)
