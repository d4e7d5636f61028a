/* SPDX-License-Identifier: MIT */

/* The memory that all running jobs and kept results share. GMP aborts when an allocation fails,
 * so work is admitted on its estimate before it starts. */

#pragma once

#include "base/job.h"

/* Sets `bytes` aside for a job that has set none aside yet, and waits if other jobs have the room.
 * Fails if results hold too much, or if the job is cancelled. */
gboolean pc_budget_reserve (gsize bytes, PcJob *job, GError **error);
void pc_budget_release (gsize bytes);

/* Records memory that a job which was already admitted leaves behind, and that it is free again. */
void pc_budget_charge (gsize bytes);
void pc_budget_refund (gsize bytes);
