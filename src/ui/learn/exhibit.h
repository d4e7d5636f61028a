/* SPDX-License-Identifier: MIT */

/* What a lesson has on screen, as an export takes it. */

#pragma once

#include "export/content.h"
#include "learn/throw/observed.h"

typedef struct
{
  const char *name;    /* For a file, without a suffix. */
  PcDrawing drawing;   /* Its data is NULL if there is none. */
  PcSheet *table;      /* May be NULL. */
  char *csv;           /* If there is more to export than the table shows. */
  PcObserved *tallies; /* If the table has real throws. */
} PcExhibit;
