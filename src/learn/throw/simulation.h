/* SPDX-License-Identifier: MIT */

/* Really throws a roll, die by die, and keeps count. The exact answer is used only to measure the
 * distance from it. */

#pragma once

#include "base/job.h"
#include "learn/throw/observed.h"

typedef struct _PcSimulation PcSimulation;

/* Returns (transfer full) a simulation with no throws. The same seed gives the same throws. */
PcSimulation *pc_simulation_new (PcResult *result, guint32 seed);

PcSimulation *pc_simulation_ref (PcSimulation *self);
void pc_simulation_unref (PcSimulation *self);

/* Adds throws, or refuses at once if they would take too long. Throws made before a cancellation
 * stay. */
gboolean pc_simulation_throw (PcSimulation *self, guint64 times, PcJob *job, GError **error);

/* Returns (transfer full) the throws so far. Any thread may ask, at any time. */
PcObserved *pc_simulation_observe (PcSimulation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcSimulation, pc_simulation_unref)
