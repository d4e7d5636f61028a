/* SPDX-License-Identifier: MIT */

/* A `let` costs as much as its body for every way that its throw can go. So it is moved down to the
 * smallest part that has every use of its word, and with a single use it disappears. */

#pragma once

#include "roll/roll.h"

/* Takes a roll that has changed, and returns (transfer full) what stands for it. */
typedef PcRoll *(*PcTidyFunc) (PcRoll *taken);

/* Returns (transfer full) what takes the place of a PC_ROLL_LET, or NULL if it stays. */
PcRoll *pc_sink (const PcRoll *let, PcTidyFunc tidy);

/* Whether a part of the roll may best be asked of the pool that a word holds and of another
 * together. The `let` of such a word stays beside the other's. */
gboolean pc_sink_is_joint (const PcRoll *roll, gint64 word);
