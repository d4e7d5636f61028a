/* SPDX-License-Identifier: MIT */

/* Many calculations, on two cores. */

#pragma once

#include "engine/engine.h"
#include "odds/lineup.h"

typedef struct
{
  const PcRequest *requests;
  guint length;
  PcResult **results; /* Those that are NULL are worked out, and stay so if they are refused. */
  gboolean goes_on;   /* After a refusal. */
  GError **errors;    /* Why each was refused. It is made by the run. */
} PcBatch;

/* Works the results out, until the job is cancelled. */
void pc_batch_run (PcBatch *self, PcJob *job);

/* The first that was refused, or the length. */
guint pc_batch_find_refused (const PcBatch *self);

void pc_batch_clear (PcBatch *self);

/* Returns (transfer full) a line-up in which each provisional result has had the full effort, or
 * fails if the job is cancelled. */
PcLineup *pc_batch_complete (const PcLineup *lineup, PcJob *job, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcBatch, pc_batch_clear)
