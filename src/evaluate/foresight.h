/* SPDX-License-Identifier: MIT */

/* Refuses what is plainly too large before any of it is worked out. It errs on the low side, since
 * the meter finds the rest. */

#pragma once

#include "evaluate/arithmetic/meter.h"
#include "roll/roll.h"

gboolean pc_foresight_check (const PcMeter *meter, const PcRoll *roll, GError **error);
