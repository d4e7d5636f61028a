/* SPDX-License-Identifier: MIT */

/* Dice that have the same faces left in a walk, or the cards of one deck. */

#pragma once

#include "evaluate/pools/pool.h"

typedef struct
{
  const PcPart *die;
  gboolean is_deck;
  gboolean from_top;
  guint faces_left;
  guint side;
  const GArray *scores; /* See PcGroup. */
  mpz_t here;           /* The weight of the face that the walk is at… */
  mpz_t rest;           /* …and of those that it has not yet shared dice out to. */
} PcKind;

/* In how many ways j of the dice that are left show the face, for j from `fewest` up. */
typedef struct
{
  gint64 left;
  gint64 needed; /* With so many more, nothing else matters. */
  gint64 fewest;
  GArray *ways; /* PcWeight, for fewer than are needed. Only `length` of them hold. */
  guint length;
  mpz_t enough; /* For the others, whatever the remaining dice show. */
} PcShares;

void pc_kind_init (PcKind *self, const PcGroup *group, gboolean from_top);
void pc_kind_clear (PcKind *self);

/* Returns (transfer none) the face that comes after so many others, which there must be. */
static inline const PcWeight *
pc_kind_peek (const PcKind *self, guint ahead)
{
  return pc_part_get (self->die, self->from_top ? self->faces_left - 1 - ahead
                                                : self->die->rows->len - self->faces_left + ahead);
}

/* Whether the dice of both are the same from here on. */
gboolean pc_kind_equal (const PcKind *self, const PcKind *other);

/* Sets the number of ways for so many dice or cards to show faces of this weight. */
void pc_kind_count_ways (const PcKind *self, mpz_ptr ways, mpz_srcptr weight, gint64 dice);

/* Works the shares out for their `left` and `needed`, once `here` has been taken from `rest`.
 * Returns FALSE if the meter stops it. */
gboolean pc_kind_share (const PcKind *self, PcShares *shares);
