/* SPDX-License-Identifier: MIT */

/* Why a program's values are wrong. */

#pragma once

#include "learn/check/marking.h"

#define PC_N_TELLING_SIZES 3

/* Returns (transfer full) the likely cause of rows that are wrong, or NULL. */
char *pc_causes_find (const PcMarking *marking);

/* Fills in the larger numbers of dice at which common mistakes first show, and returns how many
 * there are. */
guint pc_causes_list_sizes (PcDice roll, PcJob *job, gint64 sizes[PC_N_TELLING_SIZES]);
