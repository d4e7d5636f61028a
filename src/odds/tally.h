/* SPDX-License-Identifier: MIT */

/* Adds up weights that come in any order. */

#pragma once

#include "odds/weights.h"

typedef struct _PcTally PcTally;

/* Returns (transfer full) an empty tally. */
PcTally *pc_tally_new (void);

/* The same for values within a range, which is quicker if it is narrow for so many additions. */
PcTally *pc_tally_new_within (PcRange range, double additions);
void pc_tally_free (PcTally *self);

/* Returns (transfer none) the weight of a value, to add to until the next call. */
mpz_ptr pc_tally_at (PcTally *self, gint64 value);

/* The number of values so far. */
guint pc_tally_get_length (const PcTally *self);

/* Multiplies every weight. */
void pc_tally_scale (PcTally *self, mpz_srcptr factor);

/* Returns (transfer full) the rows in ascending order. Nothing can be added afterwards. */
GArray *pc_tally_finish (PcTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcTally, pc_tally_free)
