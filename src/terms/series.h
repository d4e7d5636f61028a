/* SPDX-License-Identifier: MIT */

/* The total of a die's throws that explode, in fixed point. With E the polynomial of their chances,
 * that is a multiple of 1/(1 − E), so each chance follows from earlier ones:
 *
 *   a[s] = Σ E[j]·a[s−j]
 */

#pragma once

#include "terms/part.h"

/* Returns (transfer full) that total for `exploding` faces that are out of `total`, and that run
 * about `depth` throws deep. Returns NULL if a face is negative, or if it would take more than the
 * `most` steps. */
PcPart *pc_series_sum (PcEvaluation *evaluation, const GArray *exploding, mpz_srcptr total,
                       double depth, double most);
