/* SPDX-License-Identifier: MIT */

/* How things stood after so many steps of a trace. It only copies what the steps say, and works out
 * no count by itself. */

#pragma once

#include "methods/trace.h"

#define PC_UNKNOWN (-1)
/* For the sums from 0 up. */
#define PC_REPLAY_CELLS (PC_TRACE_MOST_DICE + PC_TRACE_MOST_SUMS)

/* A cell of the two arrays. */
typedef struct
{
  gint64 ways;
  gint64 dice; /* That it was last written for, or 0. */
} PcCell;

typedef struct
{
  const PcTrace *trace;
  gsize position;
  const PcStep *step; /* The last one taken, or NULL at the start. */
  gint64 ways[PC_TRACE_MOST_DICE + 1][PC_TRACE_MOST_SUMS];
  gboolean repeated[PC_TRACE_MOST_STEPS]; /* For each call: whether it is, or is part of, one that
                                             was answered before. */
  PcCell arrays[2][PC_REPLAY_CELLS];
  int flag; /* Which array is being read. */

  guint calls;
  guint repeats; /* Those that are `repeated`. */
} PcReplay;

/* Replays the first `position` steps of a trace, which must outlive the replay. */
void pc_replay_seek (PcReplay *self, const PcTrace *trace, gsize position);

/* The ways to make `sum` with so many dice: 0 if it cannot be made, or PC_UNKNOWN. */
gint64 pc_replay_get_ways (const PcReplay *self, gint64 dice, gint64 sum);

/* The position after the call that the last step opened, or else after the next call. */
gsize pc_replay_step_over (const PcReplay *self);
