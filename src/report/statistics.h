/* SPDX-License-Identifier: MIT */

/* The statistics of a result. */

#pragma once

#include "odds/result.h"

typedef enum
{
  PC_STATISTIC_MEAN,
  PC_STATISTIC_DEVIATION,
  PC_STATISTIC_VARIANCE,
  PC_STATISTIC_MEDIAN,
  PC_STATISTIC_LIKELIEST,
  PC_STATISTIC_SMALLEST,
  PC_STATISTIC_LARGEST,
  PC_STATISTIC_FIRST_PERCENTILE,
  PC_STATISTIC_OUTCOMES = PC_STATISTIC_FIRST_PERCENTILE + PC_N_PERCENTILES,
  PC_STATISTIC_METHOD,
  PC_N_STATISTICS
} PcStatistic;

/* Returns (transfer full) what the statistic is called. */
char *pc_statistic_get_name (PcStatistic statistic);

/* Whether it makes sense for a result. Few do for labels. */
gboolean pc_statistic_applies (PcStatistic statistic, const PcResult *result);

/* Returns (transfer full) its value for a result, which is empty if it does not apply. */
char *pc_statistic_get_value (PcStatistic statistic, const PcResult *result);

/* Returns (transfer full) a sentence on what in the result is not exact, or NULL if all is. */
char *pc_statistics_get_caveat (const PcResult *result);

/* Finds a statistic that need not be a whole number, unless it is too close to tell. */
gboolean pc_statistic_get_real (PcStatistic statistic, const PcResult *result, mpfr_ptr value);

/* The smallest or the largest sum: infinite if there is none, and NAN if it is not known. */
long double pc_statistic_find_end (const PcResult *result, gboolean largest);
