/* SPDX-License-Identifier: MIT */

/* One roll against another, thrown independently. */

#pragma once

#include "base/estimate.h"
#include "base/job.h"
#include "odds/distribution.h"

typedef enum
{
  PC_WINS,
  PC_TIES,
  PC_LOSES,
  PC_N_ENDINGS
} PcEnding;

typedef struct
{
  mpfr_t chances[PC_N_ENDINGS];
  /* FALSE where a list is cut and the chance is too small to tell from it. */
  gboolean known[PC_N_ENDINGS];
  long known_exponent;
  mpq_t fractions[PC_N_ENDINGS]; /* 0 unless they are short. */
} PcVersus;

/* Whether their outcomes are so few that the chances are given as fractions too. */
gboolean pc_versus_has_fractions (const PcDistribution *first, const PcDistribution *second);

/* Returns (transfer full) how the first roll fares, which is unfinished if the job is cancelled.
 * That is read off the distribution of their `difference`, or else found by going through the sums
 * of one. */
PcVersus *pc_versus_new (const PcDistribution *first, const PcDistribution *second,
                         const PcDistribution *difference, PcJob *job);
void pc_versus_free (PcVersus *self);

/* What pc_versus_new() takes without a difference. */
PcEstimate pc_versus_estimate (const PcDistribution *first, const PcDistribution *second);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcVersus, pc_versus_free)
