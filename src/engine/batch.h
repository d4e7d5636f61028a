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
  guint refused;      /* The first that was, if there is an error. */
  GError *error;
} PcBatch;

/* Works the results out, until the job is cancelled. */
void pc_batch_run (PcBatch *self, PcJob *job);
