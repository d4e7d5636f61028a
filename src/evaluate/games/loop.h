/* SPDX-License-Identifier: MIT */

/* A component in which states come back, with the results of all that it leads to. */

#pragma once

#include "evaluate/games/board.h"

/* A move within the component, between states by their index in it. */
typedef struct
{
  guint from;
  guint to;
  guint32 wrap;
  mpz_t ways; /* Both only show weights of the board. */
  mpz_t outcomes;
} PcLink;

/* A distribution that is put together. */
typedef struct
{
  PcBlend blend;
  PcMargin margin;
} PcOutcome;

typedef struct
{
  PcBoard *board;
  PcComponent component;
  GArray *links;
  /* For each state, what it gives if it leaves at once, with the chance of that. Afterwards, all
   * that it gives. */
  PcOutcome *outcomes;
  long double step_noise; /* The most that one wrap of a link has. */
} PcLoop;

/* closed.c. Solves a loop whose values close up. Any above `highest` are taken for that. */
gboolean pc_loop_close (PcLoop *self, gint64 highest, GError **error);

/* endless.c. Solves one in fixed point whose links only add these PcPart, one for each. It leaves
 * out the states that nothing needs. */
gboolean pc_loop_add_up (PcLoop *self, const GPtrArray *added, GError **error);
