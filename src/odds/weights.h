/* SPDX-License-Identifier: MIT */

/* Weights: an ascending array of values with their ways. Memory follows the values that occur, not
 * their span. */

#pragma once

#include "base/range.h"
#include "odds/counts.h"

typedef struct
{
  gint64 value;
  mpz_t ways;
} PcWeight;

/* Returns (transfer full) an empty PcWeight array that clears its integers. */
GArray *pc_weights_new (void);

/* Appends a row of weight 0, and returns that weight, which lasts until the next append. */
mpz_ptr pc_weights_add (GArray *rows, gint64 value);

/* Returns (transfer full) rows for the counts that are not 0, which it takes, at values `stride`
 * apart. */
GArray *pc_weights_from_counts (PcCounts *counts, gint64 first, guint64 stride);

/* Returns (transfer full) some of the rows. */
GArray *pc_weights_copy (const GArray *rows, PcSpan span);

/* The number of rows below a value. */
guint pc_weights_find (const GArray *rows, gint64 value);

/* Returns (transfer full) the weight of the rows before each, and last that of all. */
PcCounts *pc_weights_accumulate (const GArray *rows);

/* Takes `less` from every weight, and removes the rows that are left with nothing. */
void pc_weights_lower (GArray *rows, mpz_srcptr less);

/* Multiplies all weights, and then divides them by the optional `divisor`, rounding down. */
void pc_weights_scale (GArray *rows, mpz_srcptr factor, mpz_srcptr divisor);

/* Adds all weights to `sum`. */
void pc_weights_add_up (const GArray *rows, mpz_ptr sum);

/* The share of `total` that they are together. */
double pc_weights_get_share (const GArray *rows, mpz_srcptr total);

/* Divides all weights by their greatest common divisor. */
void pc_weights_reduce (GArray *rows);

/* Adds to `sum` a weight times a factor, over 2^shift. The shift is a whole number of limbs, and
 * the product falls short by less than 2. */
void pc_weight_add_product (mpz_ptr sum, mpz_srcptr ways, mpz_srcptr factor, gsize shift);

/* Does that to `rows` with each row of `part`, moved by `offset`. */
void pc_weights_merge (GArray *rows, const GArray *part, gint64 offset, mpz_srcptr factor,
                       gsize shift);
