/* SPDX-License-Identifier: MIT */

/* Kronecker substitution: with its weights side by side, a polynomial is one long integer, and
 * multiplying two such integers multiplies the polynomials. */

#pragma once

#include "odds/weights.h"

/* Some rows that follow each other, at least one. */
typedef struct
{
  const GArray *all;
  PcSpan rows;
} PcFactor;

typedef struct
{
  guint64 stride; /* Divides the distance between any two values of either factor. */
  gsize width;    /* Limbs that hold any weight of the product… */
  gsize dropped;  /* …of which so many are rounded away. */
  gboolean rounds_up;
} PcPacking;

/* Returns (transfer full) the weights of the sums of a value from each. */
GArray *pc_packed_multiply (PcFactor a, PcFactor b, PcPacking packing);

static inline PcRange
pc_factor_get_range (PcFactor self)
{
  return (PcRange){ g_array_index (self.all, PcWeight, self.rows.first).value,
                    g_array_index (self.all, PcWeight, self.rows.end - 1).value };
}
