/* SPDX-License-Identifier: MIT */

#include "evaluate/keep/handful.h"

#include "evaluate/arithmetic/combine.h"
#include "evaluate/arithmetic/mix.h"
#include "evaluate/arithmetic/repeat.h"
#include "evaluate/arithmetic/sum.h"
#include "evaluate/keep/keep.h"
#include "roll/die-facts.h"

typedef struct
{
  const PcTerm *term;
  PcBounds horizon;
  PcPart *die;
  PcPart *scored; /* What one die adds, if it is kept. */
  /* In fixed point, the sum of some dice is quickest made from that of fewer. */
  PcPart *sum;
  gint64 n_summed;

  /* The number of dice, the row that is next, and the weight from there on. */
  const PcPart *count;
  gsize row;
  mpz_t tail;
} Handful;

static void
clear (Handful *self)
{
  g_clear_pointer (&self->die, pc_part_unref);
  g_clear_pointer (&self->scored, pc_part_unref);
  g_clear_pointer (&self->sum, pc_part_unref);
  mpz_clear (self->tail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Handful, clear)

static gboolean
counts (const PcTerm *term)
{
  return term != NULL && pc_term_counts_whole_dice (term);
}

static PcSpan
find_kept (const Handful *self, gint64 count)
{
  return self->term != NULL ? pc_term_find_kept (self->term, count) : (PcSpan){ 0, count };
}

static gint64
score (gconstpointer term, gint64 value)
{
  return pc_term_score (term, value);
}

PcPart *
pc_handful_score (const PcPart *die, const PcTerm *term, GError **error)
{
  if (!counts (term))
    return pc_part_ref (die);
  pc_part_check_depth (die, pc_term_find_thresholds (term));
  return pc_combine_map (die, score, term, (PcExtent){ PC_BOUNDS_NONE, { -term->fails, 1 } },
                         error);
}

static PcPart *
throw_so_many (gconstpointer data, gint64 count, GError **error)
{
  Handful *self = (Handful *) data;
  PcSpan kept = find_kept (self, count);
  g_autoptr (PcPart) more = NULL;

  if (kept.first < kept.end && kept.end - kept.first < (gsize) count)
    return pc_keep (self->die, count, kept, counts (self->term) ? self->term : NULL, error);

  /* The dice are thrown even if none counts. */
  if (kept.first == kept.end)
    {
      more = pc_combine_clamp (self->die, (PcRange){ 0, 0 }, error);
      return more != NULL ? pc_repeat (more, count, PC_BOUNDS_ALL, error) : NULL;
    }
  if (!pc_part_is_rounded (self->scored))
    return pc_repeat (self->scored, count, self->horizon, error);
  more = pc_repeat (self->scored, count - self->n_summed, PC_BOUNDS_ALL, error);
  self->n_summed = count;
  if (more == NULL
      || !pc_part_replace (&self->sum, self->sum != NULL
                                         ? pc_sum_add (self->sum, more, PC_BOUNDS_ALL, error)
                                         : pc_part_ref (more)))
    return NULL;
  return pc_part_ref (self->sum);
}

static gboolean
lower_precision (PcPart **part, GError **error)
{
  return *part == NULL || !pc_part_is_rounded (*part)
         || pc_part_replace (part, pc_part_round (*part, error));
}

/* The rarer it is that so many dice or more are thrown, the fewer bits they need. */
static PcPart *
throw_rarely (gconstpointer data, gint64 count, GError **error)
{
  Handful *self = (Handful *) data;
  PcPass *pass = self->die->pass;
  gsize precision = pass->precision;
  PcPart *part = NULL;

  pass->precision = MIN (precision, pc_rounding_find_precision (pc_integer_log2 (self->tail)));
  if (lower_precision (&self->die, error) && lower_precision (&self->scored, error)
      && lower_precision (&self->sum, error))
    part = throw_so_many (self, count, error);
  pass->precision = precision;
  mpz_sub (self->tail, self->tail, pc_part_get (self->count, self->row++)->ways);
  return part;
}

static gint64
multiply_kept (gconstpointer data, gint64 count)
{
  PcSpan kept = find_kept (data, count);

  return (gint64) (kept.end - kept.first) * ((const Handful *) data)->scored->range.from;
}

/* The work of all the sums together, which grows with the dice at least as a square does. In fixed
 * point each is the one before and one more die. */
static double
find_work (const Handful *self, gsize precision)
{
  PcSummand die = pc_summand_measure (self->scored);
  double most = (double) self->count->range.to, share = self->count->rows->len / 3.0;
  double sums = pc_summand_count_sums (die, most, precision), bits = (double) precision;

  if (precision > 0)
    return share
           * (pc_work_multiply_packed (sums, 2 * bits) + pc_work_add_products (sums, bits, bits));
  return share
         * (pc_summand_find_work (die, most, 0)
            + pc_work_add_products (sums / 2, most * die.bits / 2, most * die.bits / 2));
}

static PcPart *
throw_thrown_number (Handful *self, PcExtent extent, GError **error)
{
  const PcPart *count = self->count;
  PcPass *pass = count->pass;
  gboolean keeps = self->term != NULL && self->term->keeps->len > 0;
  gboolean rounds = pc_part_is_rounded (count) || pc_part_is_rounded (self->scored);
  PcPart *result;

  if (count->rows->len > 1 && self->scored->extent.bounds.low == self->scored->extent.bounds.high)
    return pc_check_overflow ((PcWide) count->range.to * self->scored->range.from, error)
             ? pc_combine_map (count, multiply_kept, self, extent, error)
             : NULL;
  rounds =
    rounds
    || (!keeps && (double) count->range.to * self->scored->bits > (double) pass->precision
        && !pc_pass_stays_exact (pass, find_work (self, 0), find_work (self, pass->precision)));
  if ((!keeps
       && !pc_meter_foresee (pass->meter, find_work (self, rounds ? pass->precision : 0), 0, error))
      || (rounds && !pc_part_replace (&self->scored, pc_part_round (self->scored, error))))
    return NULL;
  mpz_set (self->tail, count->total);
  result =
    pc_mix (pass,
            &(PcMix){ count->rows, count->noise, NULL,
                      pc_part_is_rounded (count) ? throw_rarely : throw_so_many, self, rounds },
            error);
  if (result != NULL)
    pc_part_set_extent (result, extent);
  return result;
}

static PcBounds
bound_sum (const Handful *self, PcBounds count, PcBounds die)
{
  return pc_bounds_multiply (self->term != NULL ? pc_term_count_kept (self->term, count) : count,
                             die);
}

PcPart *
pc_handful_throw (const PcPart *count, const PcPart *die, const PcTerm *term, PcBounds horizon,
                  GError **error)
{
  g_auto (Handful) self = { term, horizon, pc_part_ref (die), pc_handful_score (die, term, error),
                            .count = count };

  mpz_init (self.tail);
  if (self.scored == NULL)
    return NULL;
  if (mpz_cmp_ui (count->total, 1) == 0)
    return throw_so_many (&self, count->range.from, error);
  return throw_thrown_number (
    &self,
    (PcExtent){ bound_sum (&self, count->extent.reached, self.scored->extent.reached),
                bound_sum (&self, count->extent.bounds, self.scored->extent.bounds) },
    error);
}
