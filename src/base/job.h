/* SPDX-License-Identifier: MIT */

/* What running work shares with whoever waits for it. */

#pragma once

#include <gio/gio.h>

typedef struct _PcTrace PcTrace;

/* A share of a whole job. */
typedef struct
{
  double start;
  double share;
} PcStage;

typedef struct
{
  GCancellable *cancellable;
  int progress;   /* Atomic, in millionths. */
  PcStage stage;  /* What the fractions that are reported next cover. */
  PcTrace *trace; /* Where a method notes its steps, or NULL. */
} PcJob;

/* Returns (transfer full) a job that has not begun. */
PcJob *pc_job_new (void);
void pc_job_free (PcJob *self);

static inline PcStage
pc_stage_get_part (PcStage whole, double start, double share)
{
  return (PcStage){ whole.start + whole.share * start, whole.share * share };
}

/* Reports how much of the stage is done. Returns FALSE if the work should stop. */
gboolean pc_job_continue (PcJob *self, double fraction);

/* Whether the work should stop. If so, sets the optional `error`. */
gboolean pc_job_is_cancelled (PcJob *self, GError **error);

/* From 0 to 1. Any thread may ask. */
double pc_job_get_progress (PcJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcJob, pc_job_free)
