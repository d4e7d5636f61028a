/* SPDX-License-Identifier: MIT */

/* Named results. Each stands for its place, from 1, in the order of the canonical notation. Those
 * that are only matched come last. */

#pragma once

#include "roll/roll.h"

/* Returns (transfer full) the roll with each label given its place. */
PcRoll *pc_labels_number (const PcRoll *roll);

/* Returns (transfer full) the labels of such a roll in their order, or NULL if it has none. */
GStrv pc_labels_list (const PcRoll *roll);
