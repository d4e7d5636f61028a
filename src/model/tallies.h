/* SPDX-License-Identifier: MIT */

/* The real throws that were typed into a window, for each roll, and every earlier state of them. */

#pragma once

#include "learn/throw/observed.h"

typedef struct _PcTallies PcTallies;

PcTallies *pc_tallies_new (void);
void pc_tallies_free (PcTallies *self);

/* Returns (transfer none) those of a roll, which may be no throws. */
PcObserved *pc_tallies_get (PcTallies *self, PcResult *result);

/* Takes new ones for their roll. */
void pc_tallies_set (PcTallies *self, PcObserved *typed);

gboolean pc_tallies_can_undo (PcTallies *self, PcResult *result);
void pc_tallies_undo (PcTallies *self, PcResult *result);

void pc_tallies_mark_exported (PcTallies *self, PcObserved *typed);

/* Returns (transfer none) some that would be lost with the window, or NULL. */
PcObserved *pc_tallies_find_unexported (PcTallies *self);
