/* SPDX-License-Identifier: MIT */

#include "terms/chain.h"

#include "terms/costs.h"
#include "terms/operation.h"
#include "terms/reach.h"
#include "terms/series.h"

#include <math.h>

void
pc_chain_clear (PcChain *self)
{
  g_clear_pointer (&self->stopping, g_array_unref);
  g_clear_pointer (&self->exploding, g_array_unref);
  mpz_clear (self->total);
}

static PcRange
get_range (const GArray *rows)
{
  return (PcRange){ g_array_index (rows, PcWeight, 0).value,
                    g_array_index (rows, PcWeight, rows->len - 1).value };
}

/* Appends to `rows` what follows if each chain in `going` has one more throw from `faces`. */
static void
throw_again (PcEvaluation *evaluation, GArray *rows, const GArray *going, const GArray *faces,
             gsize shift)
{
  for (guint i = 0; i < going->len && !pc_evaluation_has_stopped (evaluation); i++)
    pc_weights_merge (rows, faces, g_array_index (going, PcWeight, i).value,
                      g_array_index (going, PcWeight, i).ways, shift);
}

/* Chains that have gone `reach` far end there, as if on the lowest face. */
static void
end_far_chains (GArray *rows, GArray *going, const GArray *stopping, gint64 reach)
{
  guint near = going->len;
  g_autoptr (GArray) ended = pc_weights_new ();
  mpz_ptr ways = pc_weights_add (ended, get_range (stopping).from);
  PC_INTEGER (one);

  while (near > 0 && g_array_index (going, PcWeight, near - 1).value >= reach)
    mpz_add (ways, ways, g_array_index (going, PcWeight, --near).ways);
  g_array_remove_range (going, near, going->len - near);
  mpz_set_ui (one, 1);
  pc_weights_merge (rows, ended, reach, one, 0);
}

/* The number of different totals that so many explosions can have. */
static double
count_chains (const PcChain *self, double depth)
{
  PcRange exploding = get_range (self->exploding);

  return fmin (depth * ((double) exploding.to - (double) exploding.from) + 1,
               pow (depth + 1, self->exploding->len - 1));
}

/* Follows at most `depth` throws, exactly or in the fixed point of `shift`. */
static PcPart *
follow (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll, double depth, gint64 reach,
        gsize shift)
{
  gboolean is_limited = reach == 0 && shift == 0;
  PcRange exploding = get_range (self->exploding);
  PcRange last = self->stopping->len > 0 ? get_range (self->stopping) : exploding;
  PcWide more = (PcWide) depth - is_limited;
  double chains = fmin (count_chains (self, depth), reach > 0 ? (double) reach : INFINITY);
  PcShape shape = { .stride = 1,
                    depth * chains * (self->stopping->len + is_limited),
                    depth * (double) mpz_sizeinbase (self->total, 2),
                    self->noise * depth + (shift > 0 ? pc_rounding_get_unit (shift) : 0) };
  g_autoptr (GArray) rows = pc_weights_new ();
  g_autoptr (GArray) going = pc_weights_new ();
  double nanoseconds;
  PcPart *sum;
  PC_INTEGER (one);

  if (is_limited)
    last = (PcRange){ MIN (last.from, exploding.from), MAX (last.to, exploding.to) };
  shape.range =
    pc_evaluation_check_range (evaluation, roll, last.from + more * MIN (0, exploding.from),
                               last.to + more * MAX (0, exploding.to));
  if (reach > 0)
    shape.length = fmin (shape.length, (double) reach + (double) last.to - (double) last.from);
  sum = pc_part_sketch (evaluation, shape);
  shape.length = sum->shape.length;
  shape.bits = shift > 0 ? (double) shift : shape.bits;
  nanoseconds =
    pc_cost_explosions (shape, self->stopping->len + self->exploding->len, chains, depth, shift);
  if (!pc_evaluation_afford (evaluation, nanoseconds, pc_shape_get_bytes (shape)))
    return sum;

  mpz_setbit (one, shift);
  mpz_set (pc_weights_add (going, 0), one);
  if (shift > 0)
    {
      pc_weights_scale (self->stopping, one, self->total);
      pc_weights_scale (self->exploding, one, self->total);
    }
  for (gint64 level = 0;
       going->len > 0 && (double) level < depth
       && pc_evaluation_continue (evaluation, nanoseconds, (double) level / depth);
       level++)
    {
      g_autoptr (GArray) before = g_steal_pointer (&going);

      going = pc_weights_new ();
      if (shift == 0)
        pc_weights_scale (rows, self->total, NULL);
      throw_again (evaluation, rows, before, self->stopping, shift);
      throw_again (evaluation, going, before, self->exploding, shift);
      if (reach > 0)
        end_far_chains (rows, going, self->stopping, reach);
    }
  if (is_limited)
    pc_weights_merge (rows, going, 0, one, 0);
  pc_part_fill (sum, g_steal_pointer (&rows), shift > 0 ? one : NULL);
  return sum;
}

PcPart *
pc_chain_limit (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll, gint64 times)
{
  return follow (self, evaluation, roll, fmin (1e18, (double) times + 1), 0, 0);
}

PcPart *
pc_chain_cut (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll, gint64 reach)
{
  double depth = (double) reach / (double) get_range (self->exploding).from;

  return follow (self, evaluation, roll, fmin (1e18, 1 + ceil (depth)), reach, 0);
}

/* The throws that explode are added up first, and then the one that stops. */
PcPart *
pc_chain_follow (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll)
{
  PcRange exploding = get_range (self->exploding);
  double stops = pc_weights_get_share (self->stopping, self->total);
  double depth = fmin (
    1e18, 1 + ceil ((double) evaluation->precision * G_LN2 / -log1p (-fmin (stops, 1 - 1e-15))));
  long double noise = self->noise / stops;
  g_autoptr (PcPart) last = pc_part_new (evaluation, g_steal_pointer (&self->stopping), 0);
  g_autoptr (PcPart) before = NULL;

  self->stopping = pc_weights_new ();
  self->noise = 0;
  mpz_set (pc_weights_add (self->stopping, 0), last->total);
  before = pc_series_sum (evaluation, self->exploding, self->total, depth,
                          depth * count_chains (self, depth) * self->exploding->len);
  if (before == NULL)
    before = follow (self, evaluation, roll, depth, 0, evaluation->precision);
  before->shape.noise += noise;
  pc_part_open (before,
                (PcBounds){ exploding.from < 0 ? -INFINITY : 0, exploding.to > 0 ? INFINITY : 0 });
  return pc_operation_add (roll, before, last);
}

PcPart *
pc_chain_explode (const PcRoll *roll, const PcPart *once)
{
  g_auto (PcChain) chain = { pc_weights_new (), pc_weights_new (), .noise = once->shape.noise };

  mpz_init (chain.total);
  pc_part_check_depth (once, pc_reach_find_thresholds (roll));
  for (guint i = 0; once->rows != NULL && i < once->rows->len; i++)
    {
      const PcWeight *row = pc_part_get (once, i);

      mpz_set (pc_weights_add (pc_match_holds (pc_roll_get_match (roll), row->value)
                                 ? chain.exploding
                                 : chain.stopping,
                               row->value),
               row->ways);
      mpz_add (chain.total, chain.total, row->ways);
    }
  if (chain.exploding->len == 0)
    return pc_part_copy (once);

  return pc_part_open (pc_chain_limit (&chain, once->evaluation, roll, roll->number),
                       pc_part_get_ends (once));
}
