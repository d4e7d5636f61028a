/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/kind.h"

void
pc_kind_init (PcKind *self, const PcGroup *group, gboolean from_top)
{
  *self = (PcKind){ group->die,  group->is_deck, from_top, group->die->rows->len,
                    group->side, group->scores };
  mpz_inits (self->here, self->rest, NULL);
  for (guint i = 0; i < self->faces_left; i++)
    mpz_add (self->rest, self->rest, pc_part_get (self->die, i)->ways);
}

void
pc_kind_clear (PcKind *self)
{
  mpz_clears (self->here, self->rest, NULL);
}

gboolean
pc_kind_equal (const PcKind *self, const PcKind *other)
{
  gboolean equal = !self->is_deck && !other->is_deck && self->side == other->side
                   && self->scores == NULL && self->faces_left == other->faces_left
                   && mpz_cmp (self->rest, other->rest) == 0;

  for (guint i = 0; equal && i < self->faces_left; i++)
    equal = pc_kind_peek (self, i)->value == pc_kind_peek (other, i)->value
            && mpz_cmp (pc_kind_peek (self, i)->ways, pc_kind_peek (other, i)->ways) == 0;
  return equal;
}

void
pc_kind_count_ways (const PcKind *self, mpz_ptr ways, mpz_srcptr weight, gint64 dice)
{
  (self->is_deck ? mpz_bin_ui : mpz_pow_ui) (ways, weight, dice);
}

/* All ways for the dice to fall, less those in which too few show the face. */
static gboolean
count_enough (const PcKind *self, PcShares *shares)
{
  PC_INTEGER (later);

  if (shares->needed == shares->left)
    {
      pc_kind_count_ways (self, shares->enough, self->here, shares->left);
      return TRUE;
    }
  mpz_add (later, self->here, self->rest);
  pc_kind_count_ways (self, shares->enough, later, shares->left);
  for (guint i = 0; i < shares->length; i++)
    {
      pc_kind_count_ways (self, later, self->rest, shares->left - shares->fewest - i);
      mpz_submul (shares->enough, g_array_index (shares->ways, PcWeight, i).ways, later);
      if (mpz_size (later) > 100
          && !pc_meter_charge (self->die->pass->meter, 100 * (double) mpz_size (later), 0))
        return FALSE;
    }
  return TRUE;
}

gboolean
pc_kind_share (const PcKind *self, PcShares *shares)
{
  gint64 left = shares->left, most = self->is_deck ? MIN (left, mpz_get_si (self->here)) : left;
  gint64 end = MIN (most + 1, shares->needed);

  shares->fewest = self->is_deck               ? MAX (0, left - mpz_get_si (self->rest))
                   : mpz_sgn (self->rest) == 0 ? left
                                               : 0;
  shares->length = 0;
  for (gint64 j = shares->fewest; j < end; j++)
    {
      mpz_ptr ways = shares->length < shares->ways->len
                       ? g_array_index (shares->ways, PcWeight, shares->length).ways
                       : pc_weights_add (shares->ways, 0);

      /* C(left, j)·hereʲ for dice, and C(here, j) for cards. */
      if (shares->length++ == 0)
        {
          pc_kind_count_ways (self, ways, self->here, j);
          continue;
        }
      mpz_mul_si (ways, g_array_index (shares->ways, PcWeight, shares->length - 2).ways,
                  (self->is_deck ? mpz_get_si (self->here) : left) - j + 1);
      mpz_divexact_ui (ways, ways, j);
      if (!self->is_deck)
        mpz_mul (ways, ways, self->here);
      if (mpz_size (ways) > 100
          && !pc_meter_charge (self->die->pass->meter, 5 * (double) mpz_size (ways),
                               (double) (shares->length * mpz_size (ways) * sizeof (mp_limb_t))))
        return FALSE;
    }
  mpz_set_ui (shares->enough, 0);
  return most < shares->needed || count_enough (self, shares);
}
