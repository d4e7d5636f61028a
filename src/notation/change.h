/* SPDX-License-Identifier: MIT */

/* The one stretch in which two texts differ. */

#pragma once

#include "base/error.h"

typedef struct
{
  PcPlace place;     /* In the first… */
  const char *start; /* …and what the second has there. */
  gsize size;
} PcChange;

/* It has a character of both texts wherever they share one, and never half of a line end. */
PcChange pc_change_find (const char *before, const char *after);

/* Where a character of the first text is in the second. */
guint pc_change_move (PcChange self, guint offset);
