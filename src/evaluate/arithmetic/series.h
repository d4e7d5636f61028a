/* SPDX-License-Identifier: MIT */

/* The total of a die's throws that explode, in fixed point. With E the polynomial of their chances,
 * that is a multiple of 1/(1 − E), so each chance follows from earlier ones:
 *
 *   a[s] = Σ E[j]·a[s−j]
 */

#pragma once

#include "evaluate/arithmetic/part.h"

/* About how many places the series has, for `exploding` faces that are out of `total` and run about
 * `depth` throws deep. It is infinite if a face is negative. */
double pc_series_count_places (const GArray *exploding, mpz_srcptr total, double depth,
                               gsize precision);

/* Returns (transfer full) so many places of it, with this margin besides its own noise. */
PcPart *pc_series_sum (PcPass *pass, const GArray *exploding, mpz_srcptr total, double places,
                       PcMargin margin, GError **error);
