/* SPDX-License-Identifier: MIT */

/* What came of really throwing a roll. Immutable and atomically reference-counted. */

#pragma once

#include "chart/chart.h"
#include "odds/result.h"
#include "roll/throw.h"

typedef struct
{
  PcResult *result; /* The exact answer, which also keeps the terms of `last_dice` alive. */
  guint64 n_throws;
  GArray *shares; /* Ascending PcShare. */
  /* The share of the throws that would have to move to match the exact chances. */
  double distance;
  gboolean is_single; /* The latest throw was asked for by itself… */
  gint64 last_sum;
  GArray *last_dice; /* …and these are its PcThrownDie, unless there were too many. */
} PcObserved;

typedef struct
{
  gint64 sum;
  guint64 times;
} PcTimesThrown;

/* Returns (transfer full) a record of no throws. */
PcObserved *pc_observed_new (PcResult *result);

/* Fills in a new one, from a table that maps each sum to how often it came. */
void pc_observed_fill (PcObserved *self, GHashTable *times);

/* Returns (transfer full) the same throws, but for the sums of these tallies. */
PcObserved *pc_observed_retally (const PcObserved *self, const PcTimesThrown *tallies,
                                 guint length);

/* How many throws made a sum in the range. */
guint64 pc_observed_count (const PcObserved *self, PcRange sums);

PcObserved *pc_observed_ref (PcObserved *self);
void pc_observed_unref (PcObserved *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcObserved, pc_observed_unref)
