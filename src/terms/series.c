/* SPDX-License-Identifier: MIT */

#include "terms/series.h"

#include "terms/costs.h"

static const PcWeight *
get_row (const GArray *rows, gsize index)
{
  return &g_array_index (rows, PcWeight, index);
}

/* About the total at which the chances have fallen by the whole precision. They fall by a factor r
 * a pip, where Σ E[j]/rʲ is 1. */
static double
find_reach (const GArray *faces, mpz_srcptr total, double depth, double precision)
{
  double all = pc_integer_log2 (total), share = pc_weights_get_share (faces, total), reach = 1;

  for (guint i = 0; i < faces->len; i++)
    reach += (depth - 1) * (double) get_row (faces, i)->value
             * exp2 (pc_integer_log2 (get_row (faces, i)->ways) - all) / share;
  for (double sum = 2; sum > 1 && reach < 1e19;)
    {
      reach *= 1.1;
      sum = 0;
      for (guint i = 0; i < faces->len; i++)
        sum += exp2 (pc_integer_log2 (get_row (faces, i)->ways) - all
                     + precision * (double) get_row (faces, i)->value / reach);
    }
  return reach + (double) get_row (faces, faces->len - 1)->value;
}

/* Returns (transfer full) by how much each weight differs from that of the place before, for the
 * faces above 0. A run of like faces is two such edges. */
static GArray *
list_edges (const GArray *faces, gint64 stride)
{
  g_autoptr (GArray) rising =
    pc_weights_copy (faces, (PcSpan){ get_row (faces, 0)->value == 0, faces->len });
  g_autoptr (GArray) changes = pc_weights_copy (rising, (PcSpan){ 0, rising->len });
  GArray *edges = pc_weights_new ();
  PC_INTEGER (minus_one);

  mpz_set_si (minus_one, -1);
  pc_weights_merge (changes, rising, stride, minus_one, 0);
  for (guint i = 0; i < changes->len; i++)
    if (mpz_sgn (get_row (changes, i)->ways) != 0)
      mpz_set (pc_weights_add (edges, get_row (changes, i)->value / stride),
               get_row (changes, i)->ways);
  return edges;
}

/* A face of 0 changes no total, so it is as if it were not there. */
static GArray *
run (const PcPart *sum, const GArray *faces, const GArray *edges, mpz_srcptr total,
     double nanoseconds)
{
  GArray *rows = pc_weights_new ();
  mpz_ptr first = pc_weights_add (rows, 0);
  PC_INTEGER (moving);
  PC_INTEGER (window); /* The right side of the recurrence, times `moving`. */
  PC_INTEGER (zero);

  mpz_sub (moving, total, get_row (faces, 0)->value == 0 ? get_row (faces, 0)->ways : zero);
  mpz_set (first, total);
  for (guint i = 0; i < faces->len; i++)
    mpz_sub (first, first, get_row (faces, i)->ways);
  mpz_mul_2exp (first, first, sum->evaluation->precision);
  mpz_tdiv_q (first, first, moving);

  for (gint64 place = 1; (double) place < sum->shape.length
                         && (place % 256 != 0
                             || pc_evaluation_continue (sum->evaluation, nanoseconds,
                                                        (double) place / sum->shape.length));
       place++)
    {
      mpz_ptr ways = pc_weights_add (rows, place * (gint64) sum->shape.stride);

      for (guint i = 0; i < edges->len && get_row (edges, i)->value <= place; i++)
        mpz_addmul (window, get_row (rows, place - get_row (edges, i)->value)->ways,
                    get_row (edges, i)->ways);
      mpz_tdiv_q (ways, window, moving);
    }
  pc_weights_lower (rows, zero);
  return rows;
}

PcPart *
pc_series_sum (PcEvaluation *evaluation, const GArray *exploding, mpz_srcptr total, double depth,
               double most)
{
  PcShape shape = { .length = INFINITY, .noise = pc_rounding_get_unit (evaluation->precision) };
  g_autoptr (GArray) edges = NULL;
  double reach, nanoseconds;
  PcPart *sum;
  PC_INTEGER (one);

  if (get_row (exploding, 0)->value < 0)
    return NULL;
  for (guint i = 0; i < exploding->len; i++)
    shape.stride = pc_common_stride (shape.stride, get_row (exploding, i)->value);
  shape.stride = MAX (1, shape.stride);
  reach = find_reach (exploding, total, depth, (double) evaluation->precision);
  if (reach > (double) G_MAXINT64 / 4)
    return NULL;
  edges = list_edges (exploding, (gint64) shape.stride);
  if (reach / (double) shape.stride * edges->len > 4 * most)
    return NULL;

  shape.range.to = (gint64) reach;
  sum = pc_part_sketch (evaluation, shape);
  nanoseconds = pc_cost_series (sum->shape, edges->len);
  mpz_setbit (one, evaluation->precision);
  if (pc_evaluation_afford (evaluation, nanoseconds, 0))
    pc_part_fill (sum, run (sum, exploding, edges, total, nanoseconds), one);
  return sum;
}
