/* SPDX-License-Identifier: MIT */

/* What can be told of a row of text by itself: whether it is a heading, or needs another. */

#pragma once

#include <glib.h>

/* Returns (transfer full) the title in "== Title ==", or NULL for any other row. */
char *pc_layout_read_heading (const char *row);

/* Whether a statement is incomplete after this row of it. `depth` is how many brackets are open,
 * and `length` gets the number of characters before any comment. */
gboolean pc_layout_goes_on (const char *row, int *depth, guint *length);
