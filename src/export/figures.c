/* SPDX-License-Identifier: MIT */

#include "export/figures.h"

#include <float.h>

#define N_SCALES 61
/* So many binary exponents share a scale. */
#define BITS_A_SCALE 32
#define SMALLEST 100000000000000
#define LOG10_OF_2 0.301029995663981195213738894724493027L
/* Of one step in long double, in units of the last digit. It takes no more than 64 bits in. */
#define ROUNDING (0x1p-63 * 10 * SMALLEST)

/* 2^(index × BITS_A_SCALE) is `factor` × 10^exponent, with a factor of about 1 to 10. */
typedef struct
{
  long index;
  long exponent;
  long double factor;
} Scale;

struct _PcFigures
{
  Scale scales[N_SCALES];
};

PcFigures *
pc_figures_new (void)
{
  PcFigures *self = g_new (PcFigures, 1);

  for (guint i = 0; i < N_SCALES; i++)
    self->scales[i] = (Scale){ 0, 0, 1 };
  return self;
}

void
pc_figures_free (PcFigures *self)
{
  g_free (self);
}

static const Scale *
get_scale (PcFigures *self, long index)
{
  Scale *scale = &self->scales[(gulong) index % N_SCALES];
  PC_REAL (factor);

  if (scale->index == index)
    return scale;
  scale->index = index;
  scale->exponent = (long) floorl (index * BITS_A_SCALE * LOG10_OF_2);
  mpfr_set_ui (factor, 10, MPFR_RNDN);
  mpfr_pow_si (factor, factor, -scale->exponent, MPFR_RNDN);
  mpfr_mul_2si (factor, factor, index * BITS_A_SCALE, MPFR_RNDN);
  scale->factor = mpfr_get_ld (factor, MPFR_RNDN);
  return scale;
}

/* As mpfr_get_ld_2exp(), which is slow, without the sign. */
static long double
split (mpfr_srcptr number, long *exponent)
{
  mp_limb_t limb;
  mpfr_t rounded;

  mpfr_custom_init_set (rounded, MPFR_ZERO_KIND, 0, GMP_NUMB_BITS, &limb);
  mpfr_set (rounded, number, MPFR_RNDN);
  *exponent = mpfr_custom_get_exp (rounded);
  return (long double) limb * 0x1p-64L;
}

/* In three parts, so that no division waits for more than four others. */
static void
write_digits (char *text, guint64 digits)
{
  guint high = digits / 10000000000, middle = digits / 100000 % 100000, low = digits % 100000;

  G_STATIC_ASSERT (PC_FIGURE_DIGITS == 15);
  for (int i = 4; i >= 0; i--, high /= 10, middle /= 10, low /= 10)
    {
      text[i] = (char) ('0' + high % 10);
      text[i + 5] = (char) ('0' + middle % 10);
      text[i + 10] = (char) ('0' + low % 10);
    }
}

/* Rounds `number` × 10^exponent, for a number from 0.1 to 10¹⁴. Fails if that lies within so many
 * `roundings` of a tie. */
static gboolean
round_quickly (long double number, long exponent, double roundings, PcDecimal *decimal)
{
  long double power = 1;
  gint64 digits;

  /* The power is exact, so this is one rounding. */
  for (exponent += PC_FIGURE_DIGITS - 1; number * power < SMALLEST / 1e3; exponent -= 4)
    power *= 1e4;
  for (; number * power < SMALLEST; exponent--)
    power *= 10;
  number *= power;
  digits = llrintl (number);
  if (0.5 - fabsl (number - digits) < (roundings + 1) * ROUNDING)
    return FALSE;

  if (digits == 10 * SMALLEST)
    {
      digits /= 10;
      exponent++;
    }
  decimal->exponent = exponent;
  write_digits (decimal->digits, digits);
  return TRUE;
}

PcDecimal
pc_figures_round (PcFigures *self, mpfr_srcptr number)
{
  PcDecimal decimal = { .negative = mpfr_signbit (number) };

  if (!mpfr_zero_p (number))
    {
      long binary;
      long double mantissa = split (number, &binary);
      gulong rest = (gulong) binary % BITS_A_SCALE;
      const Scale *scale = get_scale (self, (binary - (long) rest) / BITS_A_SCALE);

      /* One of the two tails is 1 in nearly every row of a long table. */
      if (binary == 1 && mantissa == 0.5)
        return (PcDecimal){ "1", .negative = decimal.negative };
      if (round_quickly (mantissa * (1L << rest) * scale->factor, scale->exponent, 3, &decimal))
        return decimal;
    }
  return pc_decimal_round (number, PC_FIGURE_DIGITS, PC_TIES_EVEN);
}

PcDecimal
pc_figures_round_log10 (PcFigures *self, mpfr_srcptr chance)
{
  long binary;
  long double mantissa = split (chance, &binary);
  PcDecimal decimal = { .negative = TRUE };
  PC_REAL (logarithm);

  /* Both terms are negative, so the sum is within a few roundings of the truth. */
  if (round_quickly (-(log10l (mantissa) + binary * LOG10_OF_2), 0, 8, &decimal))
    return decimal;
  mpfr_log10 (logarithm, chance, MPFR_RNDN);
  return pc_figures_round (self, logarithm);
}
