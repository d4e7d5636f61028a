/* SPDX-License-Identifier: MIT */

/* Goes through the totals of a die, or through the sorted throws of a pool, with their weights. */

#pragma once

#include "anydice/machine.h"

typedef struct
{
  PcAdMachine *machine;
  PcPart *die;
  guint count;
  gboolean descends;
  PcAdValue value; /* A total, or a sequence. */

  guint *faces;   /* How many come before that of each die. */
  PcCounts *ways; /* The weight of the first so many dice, in any order. */
} PcAdThrows;

/* Starts at the first throw of a die that is not empty. It must be cleared even after an error. */
gboolean pc_ad_throws_init (PcAdThrows *self, PcAdMachine *machine, PcAdValue dice,
                            gboolean as_sequences);
void pc_ad_throws_clear (PcAdThrows *self);

/* How many there are. */
double pc_ad_throws_count (const PcAdThrows *self);

/* After the last, it goes back to the first and returns FALSE. */
gboolean pc_ad_throws_advance (PcAdThrows *self);

static inline mpz_srcptr
pc_ad_throws_get_ways (const PcAdThrows *self)
{
  return self->ways->ways[self->count];
}
