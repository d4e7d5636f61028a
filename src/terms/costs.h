/* SPDX-License-Identifier: MIT */

/* What the steps of a term-by-term calculation take, in nanoseconds. The factors were fitted to
 * the times of the "estimates" benchmark. */

#pragma once

#include "terms/shape.h"

/* Listing the faces of a die that has so many rerolls. */
double pc_cost_faces (double faces, guint rerolls);

/* Following so many `chains` of a die with `faces` through `depth` explosions. */
double pc_cost_explosions (PcShape die, double faces, double chains, double depth, gsize precision);

/* Each row of a series from so many earlier ones. */
double pc_cost_series (PcShape sum, double terms);

/* Going through so many pairs of values, and through both parts side by side. */
double pc_cost_pairs (double pairs, PcShape a, PcShape b, PcShape result);
double pc_cost_by_order (PcShape a, PcShape b);

/* Replacing each value, and adding a part to a mixture. */
double pc_cost_map (PcShape part);
double pc_cost_mixing (PcShape part, PcShape mixture);

/* A sum as one product of integers, which have `width` limbs for each of so many `places`. */
double pc_cost_packed_sum (double places, double width, gboolean is_square);

/* The `sum` of many throws of a part, place by place. */
double pc_cost_recurrence (PcShape part, gboolean uniform, PcShape sum, double places);

/* Keeping so many standard dice. */
double pc_cost_keep_standard (PcShape die, double kept, PcShape result);

/* The powers that one face of any die needs, for so many states. */
double pc_cost_powers (PcShape result, double states);

/* The weight of one more die showing a face, after so many. */
double pc_cost_share (PcShape die, double dice);

/* Adding so many rows to others, times a factor that is about as long as they are, or a short one.
 * `bits` are those of the products. */
double pc_cost_move (double rows, double bits);
double pc_cost_addition (double rows, double bits);

/* The least that a walk takes to share so many dice out in so many steps. Unlike the others, this
 * errs on the low side: the rest is metered. */
double pc_cost_walk (double steps, double dice, double places, double limbs);

/* Throwing a part again and again, with so many totals that are still short. */
double pc_cost_until (PcShape part, double totals, double throws, PcShape result);
/* Making the finished distribution. */
double pc_cost_storage (PcShape result);
