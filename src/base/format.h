/* SPDX-License-Identifier: MIT */

/* Numbers as people read them, in the user's locale. Every function returns (transfer full) text.
 */

#pragma once

#include "base/numbers.h"
#include "base/range.h"

/* "1,296" or "−2". */
char *pc_format_integer (gint64 number);

/* A whole count: "1,296", or past 15 digits "≈ 2.2107 × 10²³". */
char *pc_format_count (mpfr_srcptr count);

/* Three digits: "12.5 %", "7.06 × 10⁻⁷⁷⁹" or "> 99.99 %". It says 0 % only for 0 and 100 % only
 * for 1. */
char *pc_format_chance (mpfr_srcptr chance);

/* "< 10⁻²⁴", for a chance that is only known to be below this power of 2. */
char *pc_format_below (long exponent);

/* "1 in 8" or "about 1 in 2.73", for a chance above 0. */
char *pc_format_odds (mpfr_srcptr chance);

/* A statistic: "10.5", or "≈ 2.96" where it had to be rounded. */
char *pc_format_real (mpfr_srcptr number);

/* A number above 0 with so many decimals, at most 24 digits in all, or NULL if they would all be 0.
 */
char *pc_format_fixed (mpfr_srcptr number, int decimals);

/* "7.06×10⁻⁷⁷⁹", as short as a cell needs it. */
char *pc_format_scientific (mpfr_srcptr number);

/* A round number on an axis, or a measurement, to at most `n_digits` digits. */
char *pc_format_rounded (double number, guint n_digits);

/* The chance `digits` × 10^`exponent` on an axis: "2.5 %" or "5 × 10⁻⁷⁷⁹". */
char *pc_format_round_chance (guint digits, long exponent);

/* "10⁻⁷⁷⁹". */
char *pc_format_power_of_ten (long exponent);

/* A measured time: "0.02 ms" or "1.3 s". */
char *pc_format_time (double seconds);

/* An estimated time, which may be infinite: "about 3 days". */
char *pc_format_duration (double seconds);

/* "7", "10 to 12", "at least 15" or "at most 4". */
char *pc_format_range (PcRange range);

/* A number from these functions as a spreadsheet reads it, with `mark` before its decimals: "-1296"
 * or "1.65e-06". Returns NULL for any other text, which includes a bound such as "> 99.99". */
char *pc_format_for_spreadsheet (const char *text, const char *mark);

/* The start of a user's text, made fit to quote in a one-line message. */
char *pc_format_excerpt (const char *text);
