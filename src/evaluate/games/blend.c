/* SPDX-License-Identifier: MIT */

#include "evaluate/games/blend.h"

void
pc_unit_align (mpz_ptr unit, mpz_srcptr other, mpz_ptr grown, mpz_ptr times)
{
  if (mpz_cmp (unit, other) == 0)
    {
      mpz_set_ui (grown, 1);
      mpz_set_ui (times, 1);
      return;
    }
  mpz_gcd (times, unit, other);
  mpz_divexact (grown, other, times);
  mpz_divexact (times, unit, times);
  mpz_mul (unit, unit, grown);
}

void
pc_fraction_add (mpq_ptr self, mpz_srcptr ways, mpz_srcptr outcomes)
{
  PC_INTEGER (grown);
  PC_INTEGER (times);

  if (mpq_sgn (self) == 0)
    {
      mpz_set (mpq_numref (self), ways);
      mpz_set (mpq_denref (self), outcomes);
      return;
    }
  pc_unit_align (mpq_denref (self), outcomes, grown, times);
  mpz_mul (mpq_numref (self), mpq_numref (self), grown);
  mpz_addmul (mpq_numref (self), ways, times);
}

void
pc_blend_init (PcBlend *self)
{
  self->rows = pc_weights_new ();
  mpz_init_set_ui (self->unit, 1);
}

void
pc_blend_clear (PcBlend *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
  mpz_clear (self->unit);
}

/* Makes room for a fraction with these outcomes, and sets what one of its ways is worth. */
static void
align (PcBlend *self, mpz_srcptr outcomes, mpz_ptr worth)
{
  PC_INTEGER (grown);

  if (self->rows->len == 0)
    mpz_set (self->unit, outcomes);
  pc_unit_align (self->unit, outcomes, grown, worth);
  if (mpz_cmp_ui (grown, 1) != 0)
    pc_weights_scale (self->rows, grown, NULL);
}

void
pc_blend_add (PcBlend *self, const GArray *rows, mpz_srcptr unit, mpz_srcptr ways,
              mpz_srcptr outcomes)
{
  PC_INTEGER (all);
  PC_INTEGER (worth);

  if (rows->len == 0)
    return;
  mpz_mul (all, unit, outcomes);
  align (self, all, worth);
  mpz_mul (worth, worth, ways);
  pc_weights_merge (self->rows, rows, 0, worth, 0);
}

void
pc_blend_add_one (PcBlend *self, gint64 value, mpz_srcptr ways, mpz_srcptr outcomes)
{
  guint row = pc_weights_find (self->rows, value);
  PcWeight fresh = { value };
  PC_INTEGER (worth);

  align (self, outcomes, worth);
  if (row == self->rows->len || pc_blend_get (self, row)->value != value)
    {
      mpz_init (fresh.ways);
      g_array_insert_val (self->rows, row, fresh);
    }
  mpz_addmul (g_array_index (self->rows, PcWeight, row).ways, ways, worth);
}

void
pc_blend_reduce (PcBlend *self)
{
  mpz_swap (pc_weights_add (self->rows, 0), self->unit);
  pc_weights_reduce (self->rows);
  mpz_swap (g_array_index (self->rows, PcWeight, self->rows->len - 1).ways, self->unit);
  g_array_set_size (self->rows, self->rows->len - 1);
}
