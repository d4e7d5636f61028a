/* SPDX-License-Identifier: MIT */

#include "terms/costs.h"

#include "base/numbers.h"

#include <math.h>

/* A lookup in a table that has outgrown the cache. */
#define A_LOOKUP 30
/* A row's integer, and its place in a table. */
#define A_NEW_ROW 160

/* Multiplying numbers of so many limbs, and adding the product: long multiplication, then
 * Karatsuba's and Toom's methods, then the FFT. */
static double
product (double a, double b)
{
  double shorter = MIN (a, b);

  return 15
         + MAX (a, b) * fmin (0.85 * shorter, fmin (4 * sqrt (shorter), 30 * log2 (shorter + 1)));
}

static double
product_of_halves (double limbs)
{
  return product (limbs / 2, limbs / 2);
}

static double
product_of_weights (PcShape a, PcShape b)
{
  return product (pc_shape_get_limbs (a), pc_shape_get_limbs (b));
}

double
pc_cost_faces (double faces, guint rerolls)
{
  return faces * (A_NEW_ROW + 10 * rerolls);
}

double
pc_cost_explosions (PcShape die, double faces, double chains, double depth, gsize precision)
{
  double limbs = pc_shape_get_limbs (die);
  double throwing =
    chains * faces / 2 * (40 + product (limbs, (double) precision / GMP_NUMB_BITS + 1));
  double merging = die.length * chains / 2,
         scaling = precision == 0 ? die.length * (10 + limbs) : 0;

  return depth * (throwing + merging + scaling) / (precision > 0 ? 4 : 1.8);
}

double
pc_cost_series (PcShape sum, double terms)
{
  return sum.length * (70 + (terms + 3) * (8 + pc_shape_get_limbs (sum) / 2));
}

double
pc_cost_pairs (double pairs, PcShape a, PcShape b, PcShape result)
{
  return pairs * (A_LOOKUP + product_of_weights (a, b)) + A_NEW_ROW * result.length;
}

double
pc_cost_by_order (PcShape a, PcShape b)
{
  return (a.length + b.length) * (A_NEW_ROW + 2 * product_of_weights (a, b));
}

double
pc_cost_map (PcShape part)
{
  return part.length * (A_NEW_ROW + pc_shape_get_limbs (part));
}

double
pc_cost_mixing (PcShape part, PcShape mixture)
{
  double limbs = pc_shape_get_limbs (part);

  return 12000 + 3 * mixture.length
         + part.length * (30 + product (limbs, pc_shape_get_limbs (mixture) - limbs + 1));
}

double
pc_cost_packed_sum (double places, double width, gboolean is_square)
{
  return (is_square ? 0.7 : 1) * product_of_halves (places * width) + places * (80 + 6 * width);
}

double
pc_cost_recurrence (PcShape part, gboolean uniform, PcShape sum, double places)
{
  double step = uniform ? 40 + 3 * pc_shape_get_limbs (sum)
                        : (part.length + 2) * (15 + product_of_weights (sum, part));

  /* A place that no sum falls on has only zeros to multiply. */
  return sum.length * (100 + step + 2 * pc_shape_get_limbs (sum))
         + fmax (0, places - sum.length) * (uniform ? 100 : 20 * (part.length + 2));
}

double
pc_cost_keep_standard (PcShape die, double kept, PcShape result)
{
  double limbs = pc_shape_get_limbs (result), powers = 3 * product_of_halves (limbs);
  double weighing = 2 * product (limbs, kept / 16 + 1);
  double term = kept * (45 + 0.6 * limbs + product (limbs, kept / 96 + 1) / 4);

  return die.length * (powers + kept * weighing) + kept * fmax (0, die.length - 3) * term
         + kept * result.length * (10 + 0.3 * limbs);
}

double
pc_cost_powers (PcShape result, double states)
{
  double limbs = pc_shape_get_limbs (result);

  return 2000 + 4 * product_of_halves (limbs) + states * (100 + 2 * limbs);
}

double
pc_cost_share (PcShape die, double dice)
{
  double limbs = dice * (die.bits + 1) / GMP_NUMB_BITS + 1;

  return 2 * product (limbs, pc_shape_get_limbs (die)) + 4 * limbs;
}

double
pc_cost_move (double rows, double bits)
{
  return 200 + rows * (5 + product_of_halves (bits / GMP_NUMB_BITS + 2));
}

double
pc_cost_addition (double rows, double bits)
{
  return 200 + rows * (20 + bits / GMP_NUMB_BITS);
}

double
pc_cost_walk (double steps, double dice, double places, double limbs)
{
  double moves = fmax (0, steps - 1) * dice * dice / 2 + dice;

  return moves * (20 + places * limbs / 20) + product_of_halves (limbs);
}

double
pc_cost_until (PcShape part, double totals, double throws, PcShape result)
{
  double limbs = pc_shape_get_limbs (result);

  return throws * part.length
         * (200
            + totals / 2
                * (pc_shape_is_rounded (result)
                     ? 35 + product_of_halves (limbs)
                     : 5 + product (limbs / 3 + 1, pc_shape_get_limbs (part))));
}

double
pc_cost_storage (PcShape result)
{
  double limbs = pc_shape_get_limbs (result);

  /* The mean and the variance are brought to their lowest terms. */
  return result.length * (80 + 4 * limbs) + 25 * product (limbs, limbs);
}
