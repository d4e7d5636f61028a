/* SPDX-License-Identifier: MIT */

/* The programs in data/listings, and where in them a trace is. */

#pragma once

#include "learn/watch/replay.h"

typedef enum
{
  PC_LISTING_C,
  PC_LISTING_JAVA,
  PC_LISTING_PYTHON,
} PcListingLanguage;

/* Its lines count from 0. */
typedef struct
{
  char *text;
  const char *suffix; /* Of a file for it. */
  int top;            /* Where the function starts that takes the steps… */
  int line;           /* …and what the last one ran. */
} PcListing;

/* Returns (transfer full) the program for the replay's method and dice. Its text is NULL if the
 * method has none. */
PcListing pc_programs_write (const PcReplay *replay, PcListingLanguage language);
