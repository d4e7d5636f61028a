/* SPDX-License-Identifier: MIT */

/* Keeps one calculation within the limits of time and memory.
 *
 * Work is counted in nanoseconds that follow from the sizes of a step's operands, so what is
 * admitted is the same on every machine. The clock only ever stops a calculation for good. */

#pragma once

#include "base/job.h"

typedef struct
{
  PcJob *job;
  const char *subject; /* What messages call the calculation. */
  gint64 deadline;     /* By the monotonic clock. */
  double most_bytes;
  double held_bytes;
  gboolean has_reserved; /* Its share of the memory that all jobs have together. */
  double work;           /* So far. */
  double most_work;
  GError *stop; /* Why the running step was stopped. */
} PcMeter;

/* Returns a meter with the stated limits, whose clock starts now. */
PcMeter pc_meter_start (PcJob *job, const char *subject);
void pc_meter_clear (PcMeter *self);

/* Allows so many more seconds of work, and forgets why a step was stopped. */
void pc_meter_allow (PcMeter *self, double seconds);

/* Fails unless so much work and memory are left. */
gboolean pc_meter_foresee (const PcMeter *self, double work, double bytes, GError **error);

/* The same for a step that is about to run, whose work is counted. */
gboolean pc_meter_admit (PcMeter *self, double work, double bytes, GError **error);

/* Reports how much of the running step is done. Returns FALSE if it must stop. */
gboolean pc_meter_continue (PcMeter *self, double fraction);

/* The same for a loop over short rows, which is only looked at now and then. */
static inline gboolean
pc_meter_pass_row (PcMeter *self, gsize row, gsize n_rows)
{
  return row % 64 != 63 || pc_meter_continue (self, (double) row / (double) n_rows);
}

/* The same for a step that cannot know its size beforehand. It has done so much more work, and now
 * holds so much memory. */
gboolean pc_meter_charge (PcMeter *self, double work, double bytes);

/* Fails, naming the cause, if a step has had to stop. */
gboolean pc_meter_check (PcMeter *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcMeter, pc_meter_clear)
