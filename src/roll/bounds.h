/* SPDX-License-Identifier: MIT */

/* Arithmetic on the limits of what a roll can give. */

#pragma once

#include "base/range.h"

#include <math.h>

/* No value lies outside them, though they need not be reached. Either may be infinite. */
typedef struct
{
  long double low;
  long double high;
} PcBounds;

#define PC_BOUNDS_ALL ((PcBounds){ -INFINITY, INFINITY })
#define PC_BOUNDS_NONE ((PcBounds){ INFINITY, -INFINITY })

/* How far the values of a roll go. An end is known where the two agree. */
typedef struct
{
  PcBounds
    reached; /* By values that can occur. Infinite only where they are proved to have no end. */
  PcBounds bounds;
} PcExtent;

/* Whether both ends are proved. */
static inline gboolean
pc_extent_is_known (PcExtent self)
{
  return self.reached.low == self.bounds.low && self.reached.high == self.bounds.high;
}

/* Where one factor is 0, so is the product, however large the other. */
static inline long double
pc_times (long double a, long double b)
{
  return a == 0 || b == 0 ? 0 : a * b;
}

/* The bounds of a value that lies within either. */
PcBounds pc_bounds_unite (PcBounds a, PcBounds b);

/* The values that lie within both. */
PcBounds pc_bounds_intersect (PcBounds a, PcBounds b);

/* The bounds with each that is finite made empty, as in PC_BOUNDS_NONE. */
PcBounds pc_bounds_keep_infinite (PcBounds a);

/* The nearest range, and the bounds of a value that is clamped to one. G_MININT64 and G_MAXINT64
 * clamp nothing. */
PcRange pc_bounds_to_range (PcBounds a);
PcBounds pc_bounds_clamp (PcBounds a, PcRange range);

/* The largest size of a bound that is finite, or 0. */
long double pc_bounds_measure (PcBounds a);

/* The bounds of an operator's result. If the operands reach their bounds, a bound of the result is
 * infinite only where the result has no end. */
PcBounds pc_bounds_negate (PcBounds a);
PcBounds pc_bounds_abs (PcBounds a);
PcBounds pc_bounds_add (PcBounds a, PcBounds b);
PcBounds pc_bounds_subtract (PcBounds a, PcBounds b);
PcBounds pc_bounds_multiply (PcBounds a, PcBounds b);
PcBounds pc_bounds_divide (PcBounds a, PcBounds b);
PcBounds pc_bounds_modulo (PcBounds a, PcBounds b);
PcBounds pc_bounds_power (PcBounds a, PcBounds b);
PcBounds pc_bounds_max (PcBounds a, PcBounds b);
PcBounds pc_bounds_min (PcBounds a, PcBounds b);

/* A power that is exact within 64 bits, and only rough beyond them. */
long double pc_power (long double base, long double exponent);
