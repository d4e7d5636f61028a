/* SPDX-License-Identifier: MIT */

/* Works out every roll of the command line, in one job. */

#pragma once

#include "cli/options.h"

/* Returns (transfer full) a PcSurvey for each section that has a result, or fails at the first that
 * is refused, with a way out. With
 * --keep-going it says on standard error what it leaves out, and unsets `is_whole`. */
GPtrArray *pc_calculate_all (const PcOptions *options, gboolean *is_whole, GError **error);
