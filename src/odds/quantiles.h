/* SPDX-License-Identifier: MIT */

/* The median and the percentiles of a distribution. */

#pragma once

#include "odds/distribution.h"

#define PC_N_PERCENTILES 6

typedef struct
{
  gint64 sum;     /* The smallest whose chance of at most reaches the level. */
  gint64 next;    /* For the median, the smallest whose chance passes it; the median is halfway. */
  gboolean known; /* If not, it was too close to tell, and these are only nearby. */
} PcQuantile;

typedef struct
{
  PcQuantile median;
  PcQuantile percentiles[PC_N_PERCENTILES];
} PcQuantiles;

/* Decides what a distribution is not precise enough for: finds the sign of P(at most `sum`) less
 * `percent` %, or returns FALSE if it cannot either. */
typedef struct
{
  gboolean (*compare) (gpointer data, gint64 sum, guint percent, int *sign);
  gpointer data;
} PcJudge;

/* In per cent. */
extern const guint pc_percentile_levels[PC_N_PERCENTILES];

/* Searches the distribution for them. */
PcQuantiles pc_quantiles_find (const PcDistribution *distribution, PcJudge judge);

/* The median as a number, which is always exact. */
void pc_quantiles_get_median (const PcQuantiles *self, mpfr_ptr median);

/* Makes them those of `offset` plus `stride` times the roll, for a stride above 0. */
void pc_quantiles_relabel (PcQuantiles *self, gint64 stride, gint64 offset);
