/* SPDX-License-Identifier: MIT */

/* Makes named rolls and results of a machine's outputs. */

#pragma once

#include "anydice/machine.h"
#include "notation/resolved.h"

/* Whether the digits of each output in fixed point are worth showing. */
gboolean pc_ad_results_are_precise (const PcAdMachine *machine);

/* Gives each line the outputs of its statement, which took so long together. */
void pc_ad_results_hand_over (const PcAdMachine *machine, PcResolved *resolved, double seconds);
