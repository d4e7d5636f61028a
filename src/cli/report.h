/* SPDX-License-Identifier: MIT */

/* What the command line prints for people. */

#pragma once

#include "cli/options.h"
#include "odds/versus.h"

/* Writes the table, unless only a summary is wanted, and the statistics. */
gboolean pc_report_write (const PcOptions *options, const PcLineup *lineup, PcOutput *output,
                          PcJob *job, GError **error);

/* Writes a trend or a grid. */
gboolean pc_report_write_sheet (const PcSheet *sheet, PcOutput *output, PcJob *job, GError **error);

/* Returns (transfer full) how the first of two entries fares against the second. */
char *pc_report_describe_versus (const PcLineup *lineup, const PcVersus *versus);

/* Returns (transfer full) one line for each method. */
char *pc_report_list_methods (void);
