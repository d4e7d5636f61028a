/* SPDX-License-Identifier: MIT */

/* The plain meaning of each reading of a pool, for the table of operators. */

#pragma once

#include "roll/operator.h"

PcWide pc_read_count (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
PcWide pc_read_highest (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
PcWide pc_read_lowest (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
PcWide pc_read_nth (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
PcWide pc_read_alike (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
PcWide pc_read_straight (const gint64 *dice, gint64 length, gint64 number, PcMatch match);
PcWide pc_read_distinct (const gint64 *dice, gint64 length, gint64 number, PcMatch match);

/* The same for two pools. */
gint64 pc_read_beats (const gint64 *dice, gint64 length, const gint64 *others, gint64 n_others);
