/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/rounding.h"

#include "base/error.h"

#include <glib/gi18n.h>

#define LONG_LIMBS 8

static mpz_ptr
get_ways (const GArray *rows, gsize row)
{
  return g_array_index (rows, PcWeight, row).ways;
}

void
pc_rounding_scale (GArray *rows, mpz_srcptr total, gsize precision)
{
  gsize twos = mpz_scan1 (total, 0);
  PC_INTEGER (odd);

  mpz_tdiv_q_2exp (odd, total, twos);
  for (guint i = 0; i < rows->len; i++)
    {
      mpz_ptr ways = get_ways (rows, i);

      if (twos < precision)
        mpz_mul_2exp (ways, ways, precision - twos);
      /* Finding the remainder of a long division would be most of its work. */
      if (mpz_size (odd) > LONG_LIMBS)
        {
          mpz_tdiv_q (ways, ways, odd);
          mpz_add_ui (ways, ways, 1);
        }
      else if (mpz_cmp_ui (odd, 1) != 0)
        mpz_cdiv_q (ways, ways, odd);
      if (twos > precision)
        mpz_cdiv_q_2exp (ways, ways, twos - precision);
    }
}

PcSpan
pc_rounding_find_bulk (const GArray *rows)
{
  PcSpan bulk = { 0, rows->len };

  while (bulk.end > 1 && mpz_cmp_ui (get_ways (rows, bulk.end - 1), 1) == 0)
    bulk.end--;
  while (bulk.first + 1 < bulk.end && mpz_cmp_ui (get_ways (rows, bulk.first), 1) == 0)
    bulk.first++;
  return bulk;
}

long double
pc_rounding_balance (GArray *rows, gsize precision)
{
  mpz_ptr heaviest = get_ways (rows, 0);
  long exponent;
  double mantissa;
  PC_INTEGER (missing);

  mpz_setbit (missing, precision);
  for (guint i = 0; i < rows->len; i++)
    {
      mpz_sub (missing, missing, get_ways (rows, i));
      if (mpz_cmp (get_ways (rows, i), heaviest) > 0)
        heaviest = get_ways (rows, i);
    }
  mpz_add (heaviest, heaviest, missing);

  /* Each row may now have a unit too much, and the heaviest all that was missing. */
  mantissa = fmax (0, mpz_get_d_2exp (&exponent, missing));
  return (rows->len + ldexpl (mantissa, (int) exponent)) * pc_rounding_get_unit (precision);
}

void
pc_rounding_fail_too_rare (GError **error)
{
  g_set_error_literal (
    error, PC_ERROR, PC_ERROR_TOO_RARE,
    _ ("This roll depends on explosions too rare to work out. Use smaller numbers."));
}
