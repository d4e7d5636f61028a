/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/series.h"

static const PcWeight *
get_row (const GArray *rows, gsize index)
{
  return &g_array_index (rows, PcWeight, index);
}

static guint64
find_stride (const GArray *faces)
{
  guint64 stride = 0;

  for (guint i = 0; i < faces->len; i++)
    stride = pc_common_stride (stride, get_row (faces, i)->value);
  return MAX (1, stride);
}

/* The series ends about where its chances have fallen by the whole precision. They fall by a factor
 * r a pip, where Σ E[j]/rʲ is 1. */
double
pc_series_count_places (const GArray *faces, mpz_srcptr total, double depth, gsize precision)
{
  double all = pc_integer_log2 (total), share = pc_weights_get_share (faces, total), reach = 1;

  if (get_row (faces, 0)->value < 0)
    return INFINITY;
  for (guint i = 0; i < faces->len; i++)
    reach += (depth - 1) * (double) get_row (faces, i)->value
             * exp2 (pc_integer_log2 (get_row (faces, i)->ways) - all) / share;
  for (double sum = 2; sum > 1 && reach < 1e19;)
    {
      reach *= 1.1;
      sum = 0;
      for (guint i = 0; i < faces->len; i++)
        sum += exp2 (pc_integer_log2 (get_row (faces, i)->ways) - all
                     + (double) precision * (double) get_row (faces, i)->value / reach);
    }
  reach += (double) get_row (faces, faces->len - 1)->value;
  return reach < (double) G_MAXINT64 / 4 ? floor (reach / (double) find_stride (faces)) + 1
                                         : INFINITY;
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

PcPart *
pc_series_sum (PcPass *pass, const GArray *faces, mpz_srcptr total, double places, PcMargin margin,
               GError **error)
{
  gint64 stride = (gint64) find_stride (faces);
  double bits = (double) pass->precision;
  g_autoptr (GArray) edges = list_edges (faces, stride);
  GArray *rows;
  mpz_ptr first;
  PC_INTEGER (moving);
  PC_INTEGER (window); /* The right side of the recurrence, times `moving`. */
  PC_INTEGER (zero);
  PC_INTEGER (one);

  if (!pc_meter_admit (pass->meter,
                       places * (PC_WORK_A_NEW_ROW + edges->len * pc_work_multiply (bits / 2, 0)),
                       pc_work_count_bytes (places, bits), error))
    return NULL;
  rows = pc_weights_new ();
  first = pc_weights_add (rows, 0);
  /* A face of 0 changes no total, so it is as if it were not there. */
  mpz_sub (moving, total, get_row (faces, 0)->value == 0 ? get_row (faces, 0)->ways : zero);
  pc_weights_add_up (faces, first);
  mpz_sub (first, total, first);
  mpz_mul_2exp (first, first, pass->precision);
  mpz_tdiv_q (first, first, moving);

  for (gint64 place = 1;
       (double) place < places && pc_meter_pass_row (pass->meter, place, (gsize) places); place++)
    {
      mpz_ptr ways = pc_weights_add (rows, place * stride);

      for (guint i = 0; i < edges->len && get_row (edges, i)->value <= place; i++)
        mpz_addmul (window, get_row (rows, place - get_row (edges, i)->value)->ways,
                    get_row (edges, i)->ways);
      mpz_tdiv_q (ways, window, moving);
    }
  pc_weights_lower (rows, zero);
  mpz_setbit (one, pass->precision);
  margin.noise += pc_rounding_get_unit (pass->precision);
  return pc_part_new (pass, rows, one, margin, error);
}
