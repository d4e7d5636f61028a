/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/packed.h"

static void
pack (mpz_ptr packed, PcFactor factor, PcPacking packing)
{
  PcRange range = pc_factor_get_range (factor);
  guint64 stride = MAX (1, packing.stride);
  gsize n_limbs = (((guint64) range.to - (guint64) range.from) / stride + 1) * packing.width;
  mp_limb_t *limbs = mpz_limbs_write (packed, (mp_size_t) n_limbs);

  mpn_zero (limbs, (mp_size_t) n_limbs);
  for (gsize i = factor.rows.first; i < factor.rows.end; i++)
    {
      const PcWeight *row = &g_array_index (factor.all, PcWeight, i);

      mpn_copyi (limbs + ((guint64) row->value - (guint64) range.from) / stride * packing.width,
                 mpz_limbs_read (row->ways), (mp_size_t) mpz_size (row->ways));
    }
  mpz_limbs_finish (packed, (mp_size_t) n_limbs);
}

GArray *
pc_packed_multiply (PcFactor a, PcFactor b, PcPacking packing)
{
  guint64 lowest = (guint64) pc_factor_get_range (a).from + (guint64) pc_factor_get_range (b).from;
  GArray *rows = pc_weights_new ();
  PC_INTEGER (product);
  PC_INTEGER (other);

  pack (product, a, packing);
  if (a.all != b.all)
    pack (other, b, packing);
  mpz_mul (product, product, a.all != b.all ? other : product);
  for (gsize place = 0; place * packing.width < mpz_size (product); place++)
    {
      mpz_t view;

      pc_integer_view (view, product, place, packing.width);
      if (mpz_size (view) > (packing.rounds_up ? 0 : packing.dropped))
        (packing.rounds_up ? mpz_cdiv_q_2exp : mpz_fdiv_q_2exp) (
          pc_weights_add (rows, (gint64) (lowest + place * packing.stride)), view,
          packing.dropped * GMP_NUMB_BITS);
    }
  return rows;
}
