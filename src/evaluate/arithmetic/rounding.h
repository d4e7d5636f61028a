/* SPDX-License-Identifier: MIT */

/* Weights in fixed point, which add up to 2^precision, and the noise that rounding adds to them.
 *
 * The noise of a part bounds the error in the chance of any set of its values. No operator makes it
 * grow: the noise of a result is at most that of all the throws that go into it, plus what the step
 * itself rounds away. A step only ever errs on the low side, so that is the weight which is missing
 * afterwards. */

#pragma once

#include "odds/accuracy.h"
#include "odds/weights.h"

#include <float.h>
#include <math.h>

/* A precision is a whole number of limbs. The first holds 15 digits of a chance of 10⁻¹⁵, and a
 * long double must hold the unit of the last. */
#define PC_FIRST_PRECISION 192
#define PC_MOST_PRECISION (MIN (16384, -LDBL_MIN_EXP) / GMP_NUMB_BITS * GMP_NUMB_BITS - 256)

static inline gsize
pc_rounding_find_precision (double bits)
{
  return (gsize) ceil (CLAMP (bits, 1, G_MAXINT32) / GMP_NUMB_BITS) * GMP_NUMB_BITS;
}

/* The chance that a weight of 1 stands for. */
static inline long double
pc_rounding_get_unit (gsize precision)
{
  return ldexpl (1, -(int) precision);
}

/* Brings rows that are out of `total` into fixed point. It rounds up, so no value vanishes. */
void pc_rounding_scale (GArray *rows, mpz_srcptr total, gsize precision);

/* The rows that are left without those at either end that have a single unit. */
PcSpan pc_rounding_find_bulk (const GArray *rows);

/* Makes scaled rows add up to 2^precision, and returns the noise that they have gained. */
long double pc_rounding_balance (GArray *rows, gsize precision);

/* Sets the error of a result that no precision within reach can tell. */
void pc_rounding_fail_too_rare (GError **error);
