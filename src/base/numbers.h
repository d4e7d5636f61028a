/* SPDX-License-Identifier: MIT */

/* GMP and MPFR, with automatic clean-up. */

#pragma once

#include <glib.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

/* After <stdint.h> and <stdio.h>, which switch on parts of them. */
#include <gmp.h>
#include <mpfr.h>

/* Sums pass through GMP's functions for `long`. */
G_STATIC_ASSERT (sizeof (long) == sizeof (gint64));

/* Holds any sum or product of two 64-bit integers. */
typedef __int128 PcWide;

/* The most that MPFR's fast paths for two limbs take. */
#define PC_PRECISION 127

/* Each declares a variable that lives to the end of its block. */
#define PC_REAL(name) MPFR_DECL_INIT (name, PC_PRECISION)
#define PC_INTEGER(name)                                                                           \
  __attribute__ ((cleanup (pc_integer_clear))) mpz_t name;                                         \
  mpz_init (name)
#define PC_FRACTION(name)                                                                          \
  __attribute__ ((cleanup (pc_fraction_clear))) mpq_t name;                                        \
  mpq_init (name)

static inline void
pc_integer_clear (mpz_t *integer)
{
  mpz_clear (*integer);
}

static inline void
pc_fraction_clear (mpq_t *fraction)
{
  mpq_clear (*fraction);
}

/* As mpz_sizeinbase() in base 2, but for inner loops, and of an integer that is not 0. */
static inline gsize
pc_integer_count_bits (mpz_srcptr integer)
{
  return mpz_size (integer) * GMP_NUMB_BITS
         - __builtin_clzl (mpz_getlimbn (integer, (mp_size_t) mpz_size (integer) - 1));
}

/* Of an integer of any length that is not negative. */
static inline double
pc_integer_log2 (mpz_srcptr integer)
{
  long exponent;
  double mantissa = mpz_get_d_2exp (&exponent, integer);

  return log2 (mantissa) + (double) exponent;
}

/* Makes `view` show one of the integers of `width` limbs that lie side by side in `packed`. */
static inline void
pc_integer_view (mpz_ptr view, mpz_srcptr packed, gsize place, gsize width)
{
  mpz_roinit_n (view, mpz_limbs_read (packed) + place * width,
                (mp_size_t) MIN (width, mpz_size (packed) - place * width));
}
