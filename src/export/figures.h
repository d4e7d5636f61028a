/* SPDX-License-Identifier: MIT */

/* Rounds the numbers of a long table to 15 digits. It gives the digits that pc_decimal_round()
 * does, many times as fast, by leaving only the close calls to it. */

#pragma once

#include "base/decimal.h"

#define PC_FIGURE_DIGITS 15

typedef struct _PcFigures PcFigures;

/* Returns (transfer full) a rounder, which remembers the scales that it needed last. */
PcFigures *pc_figures_new (void);
void pc_figures_free (PcFigures *self);

/* Rounds a number, with ties to even. */
PcDecimal pc_figures_round (PcFigures *self, mpfr_srcptr number);

/* Rounds log₁₀ of a chance that is above 0 and at most ½. */
PcDecimal pc_figures_round_log10 (PcFigures *self, mpfr_srcptr chance);
