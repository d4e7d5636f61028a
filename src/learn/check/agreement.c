/* SPDX-License-Identifier: MIT */

#include "learn/check/agreement.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* No longer number is compared digit by digit. */
#define MOST_DIGITS 100000

/* A float is right to so many digits. */
#define SURE_DIGITS 6

typedef struct
{
  double last;  /* The power of ten of the last digit. */
  double count; /* From the first that is not 0. */
  gboolean has_exponent;
  gboolean ends_in_zero; /* Which could have been dropped. */
} Digits;

static Digits
count_digits (const char *text)
{
  gsize length = strcspn (text, "eE%/"), zeros = strspn (text, "-0.");
  const char *point = memchr (text, '.', length);
  gsize decimals = point != NULL ? (gsize) (text + length - point) - 1 : 0;
  gboolean has_exponent = g_ascii_tolower (text[length]) == 'e';

  return (Digits){ (has_exponent ? g_ascii_strtod (text + length + 1, NULL) : 0)
                     - (double) decimals,
                   (double) (length - zeros - (point != NULL && point >= text + zeros)),
                   has_exponent, decimals > 1 && text[length - 1] == '0' };
}

PcManner
pc_manner_observe (const GArray *rows, gint64 dice)
{
  PcManner self = { .tolerance = FLT_EPSILON * (double) (4 + dice) };

  for (guint i = 0; i < rows->len; i++)
    {
      Digits digits = count_digits (g_array_index (rows, PcPrinted, i).text);

      self.finest = fmin (self.finest, digits.last);
      if (digits.has_exponent)
        continue;
      self.finest_plain = fmin (self.finest_plain, digits.last);
      self.most_digits = fmax (self.most_digits, digits.count);
      self.keeps_zeros |= digits.ends_in_zero;
    }
  return self;
}

static PcScaleOfValues
get_scale (const char *text, PcManner manner)
{
  return strchr (text, '%') != NULL   ? PC_AS_PERCENT
         : strchr (text, '/') != NULL ? PC_AS_CHANCES
                                      : manner.scale;
}

/* Turns a number in the scale of `text` into a share. */
static void
unscale (mpfr_ptr number, const char *text, PcManner manner, mpz_srcptr total)
{
  if (get_scale (text, manner) == PC_AS_COUNTS)
    mpfr_div_z (number, number, total, MPFR_RNDN);
  else if (get_scale (text, manner) == PC_AS_PERCENT)
    mpfr_div_ui (number, number, 100, MPFR_RNDN);
}

void
pc_agreement_get_share (const char *text, PcManner manner, mpz_srcptr total, mpfr_ptr share)
{
  char *rest;
  PC_REAL (denominator);

  mpfr_strtofr (share, text, &rest, 10, MPFR_RNDN);
  if (*rest == '/')
    {
      mpfr_strtofr (denominator, rest + 1, NULL, 10, MPFR_RNDN);
      mpfr_div (share, share, denominator, MPFR_RNDN);
    }
  unscale (share, text, manner, total);
}

/* The power of ten that a value was rounded at: to as many decimals as the others, or as many
 * digits. */
static double
find_rounded_place (Digits digits, PcManner manner)
{
  if (digits.count == 0)
    return manner.finest;
  if (digits.has_exponent || manner.keeps_zeros)
    return digits.last;
  return fmax (manner.finest_plain, digits.last + digits.count - manner.most_digits);
}

/* Sets the worth of so many units of a place, as a share. */
static void
get_worth (const char *text, PcManner manner, mpz_srcptr total, double units, double place,
           mpfr_ptr worth)
{
  mpfr_set_d (worth, place, MPFR_RNDN);
  mpfr_exp10 (worth, worth, MPFR_RNDN);
  mpfr_mul_d (worth, worth, units, MPFR_RNDN);
  unscale (worth, text, manner, total);
}

static gboolean
is_exactly (const char *text, PcManner manner, mpz_srcptr ways, mpz_srcptr total)
{
  PC_FRACTION (value);

  if (strlen (text) > MOST_DIGITS || mpq_set_str (value, text, 10) != 0
      || mpz_sgn (mpq_denref (value)) == 0)
    return FALSE;
  if (get_scale (text, manner) != PC_AS_COUNTS)
    mpz_mul (mpq_numref (value), mpq_numref (value), total);
  mpz_submul (mpq_numref (value), mpq_denref (value), ways);
  return mpz_sgn (mpq_numref (value)) == 0;
}

gboolean
pc_agreement_holds (const PcPrinted *row, PcManner manner, mpz_srcptr ways, mpz_srcptr total)
{
  const char *text = row->text;
  PcScaleOfValues scale = get_scale (text, manner);
  gboolean is_whole = strpbrk (text, ".eEnN") == NULL;
  gboolean fits_double = mpz_sizeinbase (ways, 2) <= DBL_MANT_DIG;
  Digits digits = count_digits (text);
  double place = find_rounded_place (digits, manner) + manner.padding,
         sure = digits.last + digits.count - SURE_DIGITS;
  PC_REAL (value);
  PC_REAL (slack);
  PC_REAL (allowed);

  if (is_whole
      && (scale == PC_AS_COUNTS ? fits_double : scale == PC_AS_CHANCES && manner.finest == 0))
    return is_exactly (text, manner, ways, total);
  pc_agreement_get_share (text, manner, total, value);
  if (mpz_sgn (total) == 0 || !mpfr_number_p (value))
    return mpz_sgn (total) == 0 && !mpfr_number_p (value);
  mpfr_set_z (slack, ways, MPFR_RNDN);
  mpfr_div_z (slack, slack, total, MPFR_RNDN);
  if (mpfr_sgn (value) * mpfr_sgn (slack) < 0 || (mpfr_zero_p (slack) && !mpfr_zero_p (value)))
    return FALSE;
  mpfr_sub (value, value, slack, MPFR_RNDN);

  /* Floating point may add to the error of rounding, but never so much that a sure digit is off
   * by 2. */
  mpfr_mul_d (slack, slack,
              scale == PC_AS_COUNTS ? manner.tolerance * DBL_EPSILON / FLT_EPSILON
                                    : manner.tolerance,
              MPFR_RNDN);
  mpfr_abs (slack, slack, MPFR_RNDN);
  get_worth (text, manner, total, place >= sure ? 0.49 : 1.4, fmax (place, sure), allowed);
  if (!manner.is_lax)
    mpfr_min (slack, slack, allowed, MPFR_RNDN);
  get_worth (text, manner, total, 0.5, place, allowed);
  if (manner.truncates)
    mpfr_add (value, value, allowed, MPFR_RNDN);
  mpfr_add (allowed, allowed, slack, MPFR_RNDN);
  return mpfr_cmpabs (value, allowed) <= 0;
}
