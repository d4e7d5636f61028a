/* SPDX-License-Identifier: MIT */

/* Random rolls for property tests. */

#pragma once

#include <glib.h>

typedef enum
{
  WITH_EXPLOSIONS = 1 << 0, /* That go on without end. */
  WITH_POOLS = 1 << 1,      /* And bound words, thrown numbers, and all other functions. */
  WITH_SYMBOLS = 1 << 2,    /* And opposed pools, and rolls over a run. */
  WITH_GAMES = 1 << 3,      /* With explosions, their states may come back. */
} RollFeatures;

/* Returns (transfer full) notation, which may have a mistake. */
char *make_random_roll (GRand *random, RollFeatures features);
