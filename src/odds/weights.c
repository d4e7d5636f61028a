/* SPDX-License-Identifier: MIT */

#include "odds/weights.h"

static void
clear_weight (gpointer weight)
{
  mpz_clear (((PcWeight *) weight)->ways);
}

GArray *
pc_weights_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (PcWeight));

  g_array_set_clear_func (rows, clear_weight);
  return rows;
}

mpz_ptr
pc_weights_add (GArray *rows, gint64 value)
{
  guint row = rows->len;
  PcWeight *weight = &g_array_index (g_array_set_size (rows, row + 1), PcWeight, row);

  weight->value = value;
  mpz_init (weight->ways);
  return weight->ways;
}

GArray *
pc_weights_from_counts (PcCounts *counts, gint64 first, guint64 stride)
{
  GArray *rows = pc_weights_new ();

  for (gsize i = 0; i < counts->length; i++)
    if (mpz_sgn (counts->ways[i]) != 0)
      mpz_swap (pc_weights_add (rows, (gint64) (first + i * stride)), counts->ways[i]);
  return rows;
}

GArray *
pc_weights_copy (const GArray *rows, PcSpan span)
{
  GArray *copy = pc_weights_new ();

  for (gsize i = span.first; i < span.end; i++)
    mpz_set (pc_weights_add (copy, g_array_index (rows, PcWeight, i).value),
             g_array_index (rows, PcWeight, i).ways);
  return copy;
}

guint
pc_weights_find (const GArray *rows, gint64 value)
{
  guint low = 0, high = rows->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (rows, PcWeight, middle).value < value)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

PcCounts *
pc_weights_accumulate (const GArray *rows)
{
  PcCounts *before = pc_counts_new (rows->len + 1);

  for (guint i = 0; i < rows->len; i++)
    mpz_add (before->ways[i + 1], before->ways[i], g_array_index (rows, PcWeight, i).ways);
  return before;
}

void
pc_weights_lower (GArray *rows, mpz_srcptr less)
{
  guint n_left = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      PcWeight *row = &g_array_index (rows, PcWeight, i);
      PcWeight *place = &g_array_index (rows, PcWeight, n_left);

      if (mpz_cmp (row->ways, less) <= 0)
        continue;
      mpz_sub (row->ways, row->ways, less);
      mpz_swap (place->ways, row->ways);
      place->value = row->value;
      n_left++;
    }
  g_array_set_size (rows, n_left);
}

void
pc_weights_scale (GArray *rows, mpz_srcptr factor, mpz_srcptr divisor)
{
  for (guint i = 0; i < rows->len; i++)
    {
      mpz_ptr ways = g_array_index (rows, PcWeight, i).ways;

      mpz_mul (ways, ways, factor);
      if (divisor != NULL)
        mpz_tdiv_q (ways, ways, divisor);
    }
}

void
pc_weights_add_up (const GArray *rows, mpz_ptr sum)
{
  for (guint i = 0; i < rows->len; i++)
    mpz_add (sum, sum, g_array_index (rows, PcWeight, i).ways);
}

double
pc_weights_get_share (const GArray *rows, mpz_srcptr total)
{
  PC_FRACTION (share);

  pc_weights_add_up (rows, mpq_numref (share));
  mpq_set_den (share, total);
  return mpq_get_d (share);
}

void
pc_weights_reduce (GArray *rows)
{
  PC_INTEGER (divisor);

  for (guint i = 0; i < rows->len && mpz_cmp_ui (divisor, 1) != 0; i++)
    mpz_gcd (divisor, divisor, g_array_index (rows, PcWeight, i).ways);
  for (guint i = 0; i < rows->len && mpz_cmp_ui (divisor, 1) != 0; i++)
    mpz_divexact (g_array_index (rows, PcWeight, i).ways, g_array_index (rows, PcWeight, i).ways,
                  divisor);
}

static mp_size_t
get_signed_size (mpz_srcptr integer)
{
  return mpz_sgn (integer) * (mp_size_t) mpz_size (integer);
}

/* The lower limbs of the factor would not come to a unit, so they are left out. Neither number may
 * be 0, which mpn_mul() does not take. */
static void
add_shifted (mpz_ptr sum, mpz_srcptr ways, const mp_limb_t *factor, mp_size_t size, gsize shift)
{
  mp_size_t dropped = (mp_size_t) (shift / GMP_NUMB_BITS), length = (mp_size_t) mpz_size (ways);
  mp_size_t skipped = MAX (0, dropped - length), used = ABS (size) - skipped;
  mp_size_t left = length + ABS (size) - dropped;
  mp_limb_t *product, top;

  if (left <= 0)
    return;
  product = g_newa (mp_limb_t, length + used);
  top = length >= used ? mpn_mul (product, mpz_limbs_read (ways), length, factor + skipped, used)
                       : mpn_mul (product, factor + skipped, used, mpz_limbs_read (ways), length);
  left -= top == 0;
  mpz_add (sum, sum,
           (mpz_t) MPZ_ROINIT_N (product + dropped - skipped, (int) (size < 0 ? -left : left)));
}

void
pc_weight_add_product (mpz_ptr sum, mpz_srcptr ways, mpz_srcptr factor, gsize shift)
{
  if (shift == 0)
    mpz_addmul (sum, ways, factor);
  else if (mpz_sgn (ways) != 0 && mpz_sgn (factor) != 0)
    add_shifted (sum, ways, mpz_limbs_read (factor), get_signed_size (factor), shift);
}

void
pc_weights_merge (GArray *rows, const GArray *part, gint64 offset, mpz_srcptr factor, gsize shift)
{
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (PcWeight));
  const mp_limb_t *limbs = mpz_limbs_read (factor);
  mp_size_t size = get_signed_size (factor);
  gsize bits = mpz_sizeinbase (factor, 2);
  guint old =
    part->len > 0 ? pc_weights_find (rows, g_array_index (part, PcWeight, 0).value + offset) : 0;
  PC_INTEGER (product);

  for (guint i = 0; size != 0 && i < part->len; i++)
    {
      const PcWeight *weight = &g_array_index (part, PcWeight, i);
      gint64 value = weight->value + offset;
      mpz_ptr sum = product;

      if (shift > 0
          && (mpz_sgn (weight->ways) == 0 || pc_integer_count_bits (weight->ways) + bits <= shift))
        continue;
      while (old < rows->len && g_array_index (rows, PcWeight, old).value < value)
        old++;
      if (old < rows->len && g_array_index (rows, PcWeight, old).value == value)
        sum = g_array_index (rows, PcWeight, old).ways;
      if (shift > 0)
        add_shifted (sum, weight->ways, limbs, size, shift);
      else
        mpz_addmul (sum, weight->ways, factor);
      if (mpz_sgn (product) != 0)
        mpz_swap (pc_weights_add (fresh, value), product);
    }

  /* The new values move in from the top down, so no row moves twice. */
  old = rows->len;
  g_array_set_size (rows, old + fresh->len);
  for (guint left = fresh->len; left > 0;)
    {
      const PcWeight *next = &g_array_index (fresh, PcWeight, left - 1);
      PcWeight *place = &g_array_index (rows, PcWeight, old + left - 1);

      if (old > 0 && g_array_index (rows, PcWeight, old - 1).value > next->value)
        *place = g_array_index (rows, PcWeight, --old);
      else
        {
          *place = *next;
          left--;
        }
    }
}
