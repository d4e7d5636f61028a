/* SPDX-License-Identifier: MIT */

/* One throw decides what is thrown next. */

#pragma once

#include "evaluate/arithmetic/part.h"

/* Returns (transfer full) what is thrown for a value of the first throw. */
typedef PcPart *(*PcPartFunc) (gconstpointer data, gint64 value, GError **error);

typedef struct
{
  const GArray *choices; /* The rows of the first throw. */
  long double noise;     /* Theirs. */
  const GArray *settled; /* Rows for further outcomes of it, which need no other throw, or NULL. */
  PcPartFunc get_part;
  gconstpointer data;
  /* Exact parts are best taken from the top down, where the total is usually a multiple of all the
   * others. */
  gboolean goes_up;
} PcMix;

/* Returns (transfer full) the mixture. Its extent is that of the choices which have a row, so the
 * caller must allow for any others. */
PcPart *pc_mix (PcPass *pass, const PcMix *mix, GError **error);
