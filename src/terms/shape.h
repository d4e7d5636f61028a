/* SPDX-License-Identifier: MIT */

/* How large a part is, or would be. */

#pragma once

#include "base/range.h"

typedef struct
{
  PcRange range;
  guint64 stride; /* Divides the distance between any two values; 0 if there is one. */
  double length;
  double bits; /* Of the total. */
  /* 0 if its weights are exact. In fixed point, no set of values has a chance that is further than
   * this from the true one; see rounding.h. */
  long double noise;
} PcShape;

static inline gboolean
pc_shape_is_rounded (PcShape shape)
{
  return shape.noise > 0;
}

/* The number of values that have room in a shape's range. */
double pc_shape_count_places (PcShape shape);

/* The limbs of one weight, and the memory of all. */
double pc_shape_get_limbs (PcShape shape);
double pc_shape_get_bytes (PcShape shape);

/* The greatest common divisor. */
guint64 pc_common_stride (guint64 a, guint64 b);
