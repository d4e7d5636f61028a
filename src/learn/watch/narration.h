/* SPDX-License-Identifier: MIT */

/* The words that go with a step. */

#pragma once

#include "learn/watch/replay.h"

/* Returns (transfer full) one sentence on the last step taken, with its actual numbers. */
char *pc_narration_describe (const PcReplay *replay);

/* Returns (transfer full) where those numbers come from, or NULL if that needs no words. */
char *pc_narration_explain (const PcReplay *replay);

/* Whether the last step gave a wrong count, as the mistake does. */
gboolean pc_narration_is_wrong (const PcReplay *replay);

/* Returns (transfer full) what the whole trace has shown, in one sentence. */
char *pc_narration_conclude (const PcTrace *trace);

/* The true ways to make a sum, to hold a faulty trace against. */
gint64 pc_narration_count_ways (PcDice roll, gint64 sum);

/* Returns (transfer full) "1 die" or "3 dice". */
char *pc_narration_name_dice (gint64 dice);

/* The three earlier sums that the recurrence makes `sum` from, and their signed factors. */
void pc_narration_get_sources (PcDice roll, gint64 sum, gint64 sources[3], gint64 factors[3]);
