/* SPDX-License-Identifier: MIT */

/* Dropping the k lowest of n dice. Take any face t, with s the face before it, L the weight of
 * those below it, and G the polynomial of the others. The kept sum has the polynomial
 *
 *   Σₜ Σ C(n, m) · Lᵐ · G^(n − m) · (x^−(k − m)t − x^−(k − m)s),  m < k
 *
 * where the lowest face has no second term. For a throw with m dice below t, the first term takes
 * off what would be dropped if its other k − m lowest dice showed t. The second undoes the same
 * guess for s, so all that is left is the guess for the k-th lowest die, which is right.
 *
 * The highest are dropped by the mirror image of this, and both at once by the product. */

#include "terms/costs.h"
#include "terms/keep/keeping.h"
#include "terms/repeat.h"
#include "terms/sum.h"

#define MOST_TERMS 1e6
/* What a term can be off by through its own rounding, in units. */
#define UNITS_A_TERM 3

typedef struct
{
  const PcKeeping *keeping;
  gsize dropped[2]; /* The lowest, and the highest. */
  PcCounts *before; /* The weight of the faces before each, and of all. */
  PcSpan middle;    /* The faces of G. */
  GArray *rows;
  long double noise; /* Of each row, in units. */
} Dropping;

static Dropping
start (const PcKeeping *keeping)
{
  return (Dropping){ keeping,
                     { keeping->kept.first, keeping->dice - keeping->kept.end },
                     pc_weights_accumulate (keeping->faces),
                     { 0, keeping->faces->len } };
}

static void
clear (Dropping *self)
{
  pc_counts_free (self->before);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Dropping, clear)

/* Moves on to the next middle, if there is one. */
static gboolean
advance (Dropping *self)
{
  gsize n_faces = self->keeping->faces->len;

  if (self->dropped[TRUE] > 0 && self->middle.end - self->middle.first > 1)
    self->middle.end--;
  else
    self->middle = (PcSpan){ self->dropped[FALSE] > 0 ? self->middle.first + 1 : n_faces, n_faces };
  return self->middle.first < n_faces;
}

static PcSpan
get_outside (const Dropping *self, gboolean above)
{
  return above ? (PcSpan){ self->middle.end, self->keeping->faces->len }
               : (PcSpan){ 0, self->middle.first };
}

static gboolean
has_outside (const Dropping *self, gboolean above)
{
  return get_outside (self, above).first < get_outside (self, above).end;
}

/* The most dice that a term has on one side of the middle. */
static gsize
count_outside (const Dropping *self, gboolean above)
{
  return has_outside (self, above) ? self->dropped[above] - 1 : 0;
}

static void
weigh (const Dropping *self, PcSpan faces, mpz_ptr weight)
{
  mpz_sub (weight, self->before->ways[faces.end], self->before->ways[faces.first]);
}

/* The precision that the terms of this middle need, or 0 if they all come to less than a unit. */
static gsize
find_precision (const Dropping *self)
{
  double dice = (double) self->keeping->dice, bits = self->keeping->result.bits;
  double outside = (double) (count_outside (self, FALSE) + count_outside (self, TRUE)), share;
  PC_INTEGER (weight);

  weigh (self, self->middle, weight);
  share =
    pc_keeping_log2_choices (dice, outside) + (dice - outside) * (pc_integer_log2 (weight) - bits);
  return share < -bits ? 0 : pc_rounding_find_precision (bits + fmin (0, share));
}

/* Sets the factor of the term with so many dice below the middle and above it. In fixed point the
 * power of the middle adds up to 1, so its weight is a part of this. */
static void
find_factor (const Dropping *self, const gsize *outside, mpz_ptr factor)
{
  const PcKeeping *keeping = self->keeping;
  gsize left = keeping->dice, precision = keeping->die->evaluation->precision;
  mpfr_t share;
  PC_INTEGER (weight);

  mpz_set_ui (factor, 1);
  for (gboolean above = FALSE; above <= TRUE; left -= outside[above++])
    {
      mpz_bin_uiui (weight, left, outside[above]);
      mpz_mul (factor, factor, weight);
      weigh (self, get_outside (self, above), weight);
      mpz_pow_ui (weight, weight, outside[above]);
      mpz_mul (factor, factor, weight);
    }
  if (!pc_shape_is_rounded (keeping->result))
    return;
  weigh (self, self->middle, weight);
  mpfr_init2 (share, (mpfr_prec_t) precision + GMP_NUMB_BITS);
  mpfr_set_z_2exp (share, weight, -(mpfr_exp_t) precision, MPFR_RNDN);
  mpfr_pow_ui (share, share, left, MPFR_RNDN);
  mpfr_mul_z (share, share, factor, MPFR_RNDN);
  mpfr_mul_2si (share, share, (long) precision * (1 - (long) (keeping->dice - left)), MPFR_RNDN);
  mpfr_get_z (factor, share, MPFR_RNDN);
  mpfr_clear (share);
}

/* What the dice on one side are guessed to take off: at the edge of the middle, or just past it. */
static gint64
guess (const Dropping *self, const gsize *outside, gboolean above, gboolean is_past)
{
  gsize face = above ? self->middle.end - 1 + is_past : self->middle.first - is_past;

  return (gint64) (self->dropped[above] - outside[above])
         * pc_keeping_get_face (self->keeping, face)->value;
}

static void
add_term (Dropping *self, const gsize *outside, const PcPart *power)
{
  PC_INTEGER (factor);
  PC_INTEGER (negated);

  find_factor (self, outside, factor);
  mpz_neg (negated, factor);
  for (gboolean below = FALSE; below <= has_outside (self, FALSE); below++)
    for (gboolean above = FALSE; above <= has_outside (self, TRUE); above++)
      {
        pc_weights_merge (self->rows, power->rows,
                          -guess (self, outside, FALSE, below) - guess (self, outside, TRUE, above),
                          below != above ? negated : factor, power->evaluation->precision);
        if (pc_shape_is_rounded (power->shape))
          self->noise += UNITS_A_TERM + exp2l (pc_integer_log2 (factor)) * power->shape.noise;
      }
}

/* The plan has paid for all of this, so it has an evaluation of its own, and its own precision. */
static void
add_terms (Dropping *self, gsize precision)
{
  const PcKeeping *keeping = self->keeping;
  PcEvaluation evaluation = { keeping->die->evaluation->job, .allowed_seconds = INFINITY,
                              .allowed_bytes = INFINITY, .precision = precision };
  gsize most_below = count_outside (self, FALSE), most_above = count_outside (self, TRUE);
  g_autoptr (PcTally) tally = pc_tally_new ();
  g_autoptr (PcPart) middle = NULL;
  g_autoptr (PcPart) power = NULL;

  for (gsize i = self->middle.first; i < self->middle.end; i++)
    {
      mpz_ptr ways = pc_tally_at (tally, pc_keeping_get_face (keeping, i)->value);

      mpz_add (ways, ways, pc_keeping_get_face (keeping, i)->ways);
    }
  middle = pc_part_new (&evaluation, pc_tally_finish (tally),
                        precision > 0 ? pc_rounding_get_unit (precision) : 0);
  for (gsize all = most_below + most_above + 1; all-- > 0;)
    {
      pc_part_replace (&power,
                       power != NULL && precision > 0
                         ? pc_sum_add (keeping->roll, power, middle, PC_BOUNDS_ALL)
                         : pc_repeat (keeping->roll, middle, (gint64) (keeping->dice - all)));
      for (gsize below = all - MIN (all, most_above);
           power->rows != NULL && below <= MIN (all, most_below); below++)
        add_term (self, (const gsize[]){ below, all - below }, power);
    }
}

/* Returns what the terms of this middle cost, given that of a whole die's power in fixed point. */
static double
estimate_terms (const Dropping *self, double whole)
{
  const PcKeeping *keeping = self->keeping;
  double below = (double) count_outside (self, FALSE), above = (double) count_outside (self, TRUE);
  double merges =
    (below + 1) * (above + 1) * (1 + has_outside (self, FALSE)) * (1 + has_outside (self, TRUE));
  double faces = (double) (self->middle.end - self->middle.first);
  double part = faces / keeping->faces->len, powers;
  PcShape shape = keeping->die->shape;
  PC_INTEGER (weight);

  if (pc_shape_is_rounded (keeping->result))
    {
      double precision = (double) find_precision (self);

      part = fmin (precision / keeping->result.bits, sqrt (part));
      shape.bits = precision;
      powers = whole * part * precision / keeping->result.bits * (1 + (below + above) / 4);
      return precision == 0 ? pc_cost_faces (1, 0)
                            : pc_cost_faces (faces, 0) + powers
                                + merges * pc_cost_move (part * keeping->result.length, precision);
    }
  weigh (self, self->middle, weight);
  shape.bits = pc_integer_log2 (weight);
  shape.length = keeping->roll->term->counts ? fmin (faces, 3) : faces;
  shape.range.to =
    shape.range.from
    + (gint64) (keeping->roll->term->counts ? shape.length - 1
                                            : (pc_shape_count_places (shape) - 1) * (faces - 1)
                                                / fmax (1, keeping->faces->len - 1));
  shape.stride = 1;
  powers = (below + above + 1)
           * pc_repeat_estimate_exactly (
             shape, mpz_cmp_d (weight, pc_shape_count_places (shape)) == 0, (gint64) keeping->dice);
  return pc_cost_faces (faces, 0) + powers
         + merges
             * pc_cost_addition (part * keeping->result.length,
                                 shape.bits * (double) keeping->dice);
}

static GArray *
follow (const PcKeeping *keeping, const PcKeepPlan *plan)
{
  g_auto (Dropping) self = start (keeping);
  gboolean is_rounded = pc_shape_is_rounded (keeping->result);
  double whole = is_rounded ? pc_repeat_estimate_rounded (keeping->die, (gint64) keeping->dice) : 0;
  double done = 0;
  PC_INTEGER (noise);
  PC_REAL (units);

  self.rows = pc_weights_new ();
  do
    {
      gsize precision = is_rounded ? find_precision (&self) : 0;

      if (is_rounded && precision == 0)
        self.noise += 4;
      else
        add_terms (&self, precision);
      done += estimate_terms (&self, whole);
    }
  while (
    pc_evaluation_continue (keeping->die->evaluation, plan->nanoseconds, done / plan->nanoseconds)
    && advance (&self));

  /* Terms are subtracted too, so only this keeps every row on the low side. */
  mpfr_set_ld (units, self.noise, MPFR_RNDU);
  mpfr_get_z (noise, units, MPFR_RNDU);
  pc_weights_lower (self.rows, noise);
  return self.rows;
}

static double
estimate (const PcKeeping *keeping, double most)
{
  g_auto (Dropping) self = start (keeping);
  double whole = pc_shape_is_rounded (keeping->result)
                   ? pc_repeat_estimate_rounded (keeping->die, (gint64) keeping->dice)
                   : 0;
  double nanoseconds = 0;

  do
    nanoseconds += estimate_terms (&self, whole);
  while (nanoseconds < most && advance (&self));
  return nanoseconds < most ? nanoseconds : INFINITY;
}

PcKeepPlan
pc_keeping_plan_dropping (const PcKeeping *self, double most)
{
  double faces = self->die->shape.length;
  PcBounds values = { self->die->shape.range.from, self->die->shape.range.to };

  /* All the dice are added up before some are taken off, and that must not overflow. */
  if (self->faces == NULL || pc_bounds_abs (values).high * self->dice > G_MAXINT64 / 2
      || (self->kept.first > 0 ? faces : 1) * (self->kept.end < self->dice ? faces : 1)
           > MOST_TERMS)
    return (PcKeepPlan){ INFINITY };
  return (PcKeepPlan){ estimate (self, most), 2 * pc_shape_get_bytes (self->result), follow };
}
