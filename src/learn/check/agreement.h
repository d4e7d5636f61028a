/* SPDX-License-Identifier: MIT */

/* Whether a printed value is a count, or its share of a total. */

#pragma once

#include "base/numbers.h"
#include "learn/check/printout.h"

/* How to read values that do not say so themselves, as "12%" and "1/6" do. */
typedef enum
{
  PC_AS_COUNTS,
  PC_AS_CHANCES,
  PC_AS_PERCENT,
  PC_N_SCALES
} PcScaleOfValues;

/* How the values of one column are printed. */
typedef struct
{
  PcScaleOfValues scale;
  gboolean truncates; /* The last digit is cut off, and not rounded. */
  double tolerance;   /* The relative error that a float may have gathered… */
  gboolean is_lax;    /* …even if that spoils one of the first six digits. */

  /* Many languages drop zeros at the end, so the other values tell what "0.1" and "0.0" stand for.
   * These are the power of ten of the finest digit, the same without the values that have an
   * exponent, and the most significant digits of those. */
  double finest;
  double finest_plain;
  double most_digits;
  gboolean keeps_zeros;
  double padding; /* How many decimals at the end are taken to mean nothing. */
} PcManner;

/* Returns what the values show of their manner. The scale and the rounding are left to be tried. */
PcManner pc_manner_observe (const GArray *rows, gint64 dice);

gboolean pc_agreement_holds (const PcPrinted *row, PcManner manner, mpz_srcptr ways,
                             mpz_srcptr total);

/* Sets the share of the total that a value stands for. */
void pc_agreement_get_share (const char *text, PcManner manner, mpz_srcptr total, mpfr_ptr share);
