/* SPDX-License-Identifier: MIT */

/* What can be told about the dice of a term without working out their distribution. */

#pragma once

#include "roll/roll.h"

/* The facts of one die of a PC_ROLL_DICE. Its bounds are those before it is kept or counted. */
PcFacts pc_die_facts_find (const PcRoll *roll);

/* Those bounds for a term whose faces and modifiers are all numbers. The die reaches both. */
PcBounds pc_term_get_bounds (const PcTerm *self);

/* How many dice are kept, of so many thrown. */
PcBounds pc_term_count_kept (const PcTerm *self, PcBounds count);

/* The bounds of what so many dice come to, which each lie within `die`. */
PcBounds pc_term_bound_dice (const PcTerm *self, PcBounds count, PcBounds die);

/* Whether a die that explodes on just one face above 0, again and again, can add up to a value. */
gboolean pc_term_can_show (const PcTerm *self, gint64 value);

/* Whether `dice` compared with a number might be meant to count the dice that pass. */
gboolean pc_roll_might_count (const PcRoll *dice, PcMatch match);
