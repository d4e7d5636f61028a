/* SPDX-License-Identifier: MIT */

/* Many calculations, on two cores. */

#pragma once

#include "engine/engine.h"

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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcBatch, pc_batch_clear)
