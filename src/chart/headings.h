/* SPDX-License-Identifier: MIT */

/* What stands over the columns of a sheet when it is painted. */

#pragma once

#include "report/sheet.h"

/* Returns (transfer full) the heading with this index, where that of the rows' names is 0. In a
 * table of sums it has several lines, with the unit last. Over several rolls stand their means and,
 * unless `asked` is every sum, their chances of that. */
char *pc_headings_write (const PcSheet *sheet, PcRange asked, gsize index);
