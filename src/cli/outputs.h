/* SPDX-License-Identifier: MIT */

/* The outputs that the options ask for. */

#pragma once

#include "cli/options.h"

/* Writes them all, or replaces no file. */
gboolean pc_outputs_write (const PcOptions *options, GPtrArray *surveys, GError **error);
