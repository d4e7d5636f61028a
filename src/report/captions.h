/* SPDX-License-Identifier: MIT */

/* What a trend or a grid, and its parts, are called. */

#pragma once

#include "report/sheet.h"

/* Returns (transfer full) what a line's outer or inner sweep goes through: "AC" or "Number of
 * dice". */
char *pc_captions_name_sweep (const PcSurveyLine *line, guint index);

/* Returns (transfer full) the name of a line in a trend, at this index in its inner sweep. */
char *pc_captions_name_series (const PcSurveyLine *line, guint inner);

/* Appends a part, unless it is empty, with a dot between it and any before. */
void pc_captions_add_part (GString *caption, const char *part);

/* Gives a sheet its title, its caption and the names of its sides. */
void pc_captions_write (PcSheet *sheet);
