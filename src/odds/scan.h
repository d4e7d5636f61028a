/* SPDX-License-Identifier: MIT */

/* Goes through the chances of a distribution's rows, several times as fast as asking for each. */

#pragma once

#include "odds/distribution.h"

typedef struct
{
  const PcDistribution *distribution;
  gsize next_row;

  /* Of the row that it has come to. */
  gint64 sum;
  mpfr_t exactly;
  mpfr_t at_most;
  mpfr_t at_least;
  mpfr_t below;
  mpfr_t above;
  gboolean has_started;
} PcScan;

/* Stands before `row` of a distribution, which must outlive it. */
void pc_scan_init (PcScan *self, const PcDistribution *distribution, gsize row);
void pc_scan_clear (PcScan *self);

/* Comes to the next row, which there must be. */
void pc_scan_advance (PcScan *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcScan, pc_scan_clear)
