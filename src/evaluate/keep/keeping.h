/* SPDX-License-Identifier: MIT */

/* The ways to keep some of many like dice. Each says what its work would be, and the least is done.
 */

#pragma once

#include "evaluate/arithmetic/repeat.h"

typedef struct
{
  const PcPart *die;
  /* Its rows from the lowest up, each with what it adds for a value. Neighbours that add the same
   * are one. */
  GArray *faces;
  gsize dice;
  PcSpan kept;     /* In ascending order. */
  gboolean counts; /* What a die adds is not its value. */
  PcSummand adds;  /* What one kept die adds. */
  gsize shift;     /* The fixed point, or 0. */
  double rows;     /* About how many the result has… */
  double bits;     /* …and how long their weights are. */
} PcKeeping;

typedef struct _PcKeepPlan PcKeepPlan;

struct _PcKeepPlan
{
  double work;  /* Infinite if it cannot do this. */
  double bytes; /* Besides the result. */
  /* Returns (transfer full) the rows, which are unfinished if the meter has stopped them. In fixed
   * point they err on the low side. */
  GArray *(*follow) (const PcKeeping *keeping, const PcKeepPlan *plan);
  gboolean from_top;
};

/* For standard dice, of which the highest or the lowest are kept. */
PcKeepPlan pc_keeping_plan_standard (const PcKeeping *self);

/* For any die, at a cost that grows with the dice up to the last that is kept. */
PcKeepPlan pc_keeping_plan_placing (const PcKeeping *self, gboolean from_top);

/* For any die, at a cost that grows with the dice that are dropped. Its estimate gives up past the
 * `most` work. */
PcKeepPlan pc_keeping_plan_dropping (const PcKeeping *self, double most);

static inline const PcWeight *
pc_keeping_get_face (const PcKeeping *self, gsize index)
{
  return &g_array_index (self->faces, PcWeight, index);
}

/* log₂ of C(n, k). */
static inline double
pc_keeping_log2_choices (double n, double k)
{
  int sign;

  return (lgamma_r (n + 1, &sign) - lgamma_r (k + 1, &sign) - lgamma_r (n - k + 1, &sign)) / G_LN2;
}

/* At least so many bits of luck it takes for no more than `few` dice to show some faces, where the
 * others have a share of 2^others. Below the mean, the last term of that sum is the largest. */
static inline double
pc_keeping_measure_few (const PcKeeping *self, gsize few, double others)
{
  double dice = (double) self->dice, most = (double) few, share = -expm1 (others * G_LN2);

  return most < dice * share ? -log2 (most + 1) - pc_keeping_log2_choices (dice, most)
                                 - most * log2 (share) - (dice - most) * others
                             : 0;
}
