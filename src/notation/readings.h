/* SPDX-License-Identifier: MIT */

/* Text that is valid here, and means something else in a popular tool. */

#pragma once

#include "notation/resolved.h"

typedef struct
{
  char *text; /* The whole line, with the other meaning. */
  const char *why;
} PcReading;

/* Returns (transfer full) the PcReading array of a line that has rolls. Each of them is accepted.
 */
GArray *pc_readings_list (const PcResolved *resolved, guint line);

/* Returns (transfer full) a note if a line matches a symbol or a label that nothing in the document
 * has, or else NULL. Sets `offer` (transfer full) to the line with the nearest that is there, if
 * any is. */
char *pc_readings_check_symbols (const PcResolved *resolved, guint line, char **offer);

/* Returns (transfer none) a note if a line with a roll, such as an indented "+d4", was probably
 * meant to go on with the one above, or else NULL. */
const char *pc_readings_check_sign (const PcResolved *resolved, guint line);

/* Whether the same dice term stands twice, and once inside a maximum, a minimum or a test, or the
 * same pool is read twice. There people often mean the same throw. */
gboolean pc_readings_may_mean_one_throw (const PcRoll *roll);
