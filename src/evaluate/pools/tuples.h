/* SPDX-License-Identifier: MIT */

/* Weights for tuples of integers: the states of a walk over the faces or of a game, and a walk's
 * answers. They lie side by side in one array, because the walk does little else than look them up.
 */

#pragma once

#include "base/numbers.h"

typedef struct
{
  gsize width;
  gsize length;
  gint64 *keys;
  mpz_t *ways;
  GPtrArray *sums; /* If not NULL, each weight is a PcWeight array in here instead. */
  gsize limbs;     /* Of all ways together. */
  guint32 *slots;  /* Each is 0 or an index plus one. */
  gsize room;
} PcTuples;

/* Returns (transfer full) an empty table for tuples of so many integers, of which about so many are
 * expected. */
PcTuples *pc_tuples_new (gsize width, gsize expected);
void pc_tuples_free (PcTuples *self);

/* Returns the index of a tuple, which gets the next if it is new. */
gsize pc_tuples_find (PcTuples *self, const gint64 *key);

/* Adds `ways` times `factor`, moved up by `shift` limbs, to the weight of a tuple. */
void pc_tuples_add (PcTuples *self, const gint64 *key, mpz_srcptr ways, mpz_srcptr factor,
                    gsize shift);

/* Adds `ways` as they are, and may leave anything in their place. */
void pc_tuples_take (PcTuples *self, const gint64 *key, mpz_ptr ways);

/* Adds `ways` times `factor` over 2^shift, rounded down, unless that is next to nothing. */
void pc_tuples_add_rounded (PcTuples *self, const gint64 *key, mpz_srcptr ways, mpz_srcptr factor,
                            gsize shift);

/* The same for weights that are rows, which move up by `offset`. Without a factor, it may leave any
 * rows in their place. */
void pc_tuples_add_rows (PcTuples *self, const gint64 *key, GArray **rows, mpz_srcptr factor,
                         gsize shift, gint64 offset);

/* The memory that it takes. */
double pc_tuples_get_bytes (const PcTuples *self);

/* The same without weights, and without the room that has not been touched. */
double pc_tuples_get_used_bytes (const PcTuples *self);

static inline const gint64 *
pc_tuples_get (const PcTuples *self, gsize index)
{
  return self->keys + index * self->width;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcTuples, pc_tuples_free)
