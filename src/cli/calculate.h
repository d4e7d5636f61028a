/* SPDX-License-Identifier: MIT */

/* Works out every roll of the command line, in one job. */

#pragma once

#include "cli/options.h"

/* Returns (transfer full) all results, or fails at the first that is refused, with a way out. With
 * --keep-going it says on standard error what it leaves out, and unsets `is_whole`. */
PcSurvey *pc_calculate_all (const PcOptions *options, gboolean *is_whole, GError **error);
