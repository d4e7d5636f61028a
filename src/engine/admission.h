/* SPDX-License-Identifier: MIT */

/* Whether work is within the limits. Each check fails with a message that names the cause. */

#pragma once

#include "methods/size.h"

/* Checks an estimate of what `subject`, such as "Enumeration", would take for the roll. */
gboolean pc_admission_check_estimate (const char *subject, const PcRoll *roll, PcEstimate estimate,
                                      GError **error);

/* Checks the number of dice and of sums of a standard sum. Any other roll passes. */
gboolean pc_admission_check_size (const PcRoll *roll, GError **error);

/* Checks that a method can do a roll that has passed the check on size. */
gboolean pc_admission_check_method (const PcMethod *method, const PcRoll *roll, GError **error);
