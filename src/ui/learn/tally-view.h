/* SPDX-License-Identifier: MIT */

/* The table of throws, whose first column takes real ones.
 *
 * Signals: "tallied" (PcObserved *typed); "problem" (const char *message, or NULL). */

#pragma once

#include "learn/throw/observed.h"
#include "ui/widgets/widget.h"

#define PC_TYPE_TALLY_VIEW (pc_tally_view_get_type ())
G_DECLARE_FINAL_TYPE (PcTallyView, pc_tally_view, PC, TALLY_VIEW, GtkBox)

/* It hides for NULL. */
void pc_tally_view_show (PcTallyView *self, PcObserved *typed, const PcObserved *simulated);
