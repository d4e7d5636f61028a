/* SPDX-License-Identifier: MIT */

/* Chooses a method, checks the limits, and calculates. */

#pragma once

#include "evaluate/precision/precision.h"
#include "methods/method.h"
#include "odds/result.h"

typedef enum
{
  PC_WANT_COUNTS_IF_THEY_FIT,
  PC_WANT_COUNTS,
  PC_WANT_NO_COUNTS,
} PcWant;

typedef struct
{
  PcRoll *roll;
  const PcMethod *method;
  PcWant want;
  gboolean as_a_whole;  /* Of the sums in the range, only the total count is needed. */
  const PcRange *range; /* The only sums whose counts are needed, or NULL. */
  PcEffort effort;
} PcRequest;

/* Returns (transfer full) the result. With PC_EFFORT_SUMMARY it has no rows. Fails, naming the
 * cause, if the work would pass a limit. Blocks, so the window calls it on a worker. */
PcResult *pc_engine_calculate (const PcRequest *request, PcJob *job, GError **error);

/* Whether the request is within the limits, as far as can be told without starting on it. */
gboolean pc_engine_admits (const PcRequest *request);

/* Returns (transfer none) a method to offer where the request's own is refused, or NULL if none
 * can do the roll. */
const PcMethod *pc_engine_suggest (const PcRequest *request);
