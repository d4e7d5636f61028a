/* SPDX-License-Identifier: MIT */

/* A lesson that is stepped through. */

#pragma once

#include "ui/widgets/widget.h"

#define PC_TYPE_WATCH_VIEW (pc_watch_view_get_type ())
G_DECLARE_FINAL_TYPE (PcWatchView, pc_watch_view, PC, WATCH_VIEW, GtkBox)

/* Call once. */
void pc_watch_view_bind (PcWatchView *self, PcSession *session);

/* Goes so many steps forward or back, or for 0 plays or pauses. */
void pc_watch_view_move (PcWatchView *self, int steps);

/* Goes past a whole call, or in a lesson without calls one step. */
void pc_watch_view_step_over (PcWatchView *self);

/* Returns (transfer none) where its lesson is. */
const PcMoment *pc_watch_view_get_moment (PcWatchView *self);
