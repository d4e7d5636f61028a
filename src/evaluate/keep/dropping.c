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

#include "evaluate/arithmetic/sum.h"
#include "evaluate/keep/keeping.h"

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
  g_clear_pointer (&self->before, pc_counts_free);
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
  double dice = (double) self->keeping->dice, bits = self->keeping->bits;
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
  gsize left = keeping->dice, precision = keeping->shift;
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
  if (precision == 0)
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
                          below != above ? negated : factor, power->pass->precision);
        if (pc_part_is_rounded (power))
          self->noise += UNITS_A_TERM + exp2l (pc_integer_log2 (factor)) * power->noise;
      }
}

/* The middle has a precision of its own, and so a pass of its own. */
static gboolean
add_terms (Dropping *self, gsize precision, GError **error)
{
  const PcKeeping *keeping = self->keeping;
  PcPass pass = { keeping->die->pass->meter, precision };
  gsize most_below = count_outside (self, FALSE), most_above = count_outside (self, TRUE);
  g_autoptr (PcTally) tally = pc_tally_new ();
  g_autoptr (PcPart) middle = NULL;
  g_autoptr (PcPart) power = NULL;

  for (gsize i = self->middle.first; i < self->middle.end; i++)
    {
      mpz_ptr ways = pc_tally_at (tally, pc_keeping_get_face (keeping, i)->value);

      mpz_add (ways, ways, pc_keeping_get_face (keeping, i)->ways);
    }
  middle = pc_part_new (&pass, pc_tally_finish (tally), NULL,
                        (PcMargin){ precision > 0 ? pc_rounding_get_unit (precision) : 0,
                                    { PC_BOUNDS_NONE, PC_BOUNDS_NONE } },
                        error);
  for (gsize all = most_below + most_above + 1; middle != NULL && all-- > 0;)
    {
      if (!pc_part_replace (
            &power, power != NULL && precision > 0
                      ? pc_sum_add (power, middle, PC_BOUNDS_ALL, error)
                      : pc_repeat (middle, (gint64) (keeping->dice - all), PC_BOUNDS_ALL, error)))
        return FALSE;
      for (gsize below = all - MIN (all, most_above); below <= MIN (all, most_below); below++)
        add_term (self, (const gsize[]){ below, all - below }, power);
    }
  return middle != NULL;
}

/* The work of the terms of this middle, which is like the whole die but narrower. */
static double
find_work (const Dropping *self)
{
  const PcKeeping *keeping = self->keeping;
  double below = (double) count_outside (self, FALSE), above = (double) count_outside (self, TRUE);
  double merges =
    (below + 1) * (above + 1) * (1 + has_outside (self, FALSE)) * (1 + has_outside (self, TRUE));
  double faces = (double) (self->middle.end - self->middle.first), dice = (double) keeping->dice;
  double share = (faces - 1) / fmax (1, keeping->faces->len - 1);
  gsize precision = keeping->shift > 0 ? find_precision (self) : 0;
  PcSummand middle = keeping->adds;
  PC_INTEGER (weight);

  if (keeping->shift > 0 && precision == 0)
    return PC_WORK_A_NEW_ROW;
  weigh (self, self->middle, weight);
  middle.rows = fmin (faces, middle.rows);
  middle.places = fmax (middle.rows, 1 + (middle.places - 1) * share);
  middle.mean *= share;
  middle.bits = pc_integer_log2 (weight);
  return faces * PC_WORK_A_NEW_ROW
         + pc_summand_find_work (middle, dice, precision)
             * (1 + (below + above) / (precision > 0 ? 4 : 1))
         + pc_work_add_products (merges * pc_summand_count_sums (middle, dice, precision),
                                 precision > 0 ? (double) precision / 2 : dice * middle.bits,
                                 (double) precision / 2);
}

static GArray *
follow (const PcKeeping *keeping, const PcKeepPlan *plan)
{
  g_auto (Dropping) self = start (keeping);
  PcMeter *meter = keeping->die->pass->meter;
  PcStage stage = meter->job->stage;
  double done = 0, admitted = meter->work;
  g_autoptr (GError) error = NULL;
  PC_INTEGER (noise);
  PC_REAL (units);

  self.rows = pc_weights_new ();
  do
    {
      gsize precision = keeping->shift > 0 ? find_precision (&self) : 0;
      double share = find_work (&self) / plan->work;

      meter->job->stage = pc_stage_get_part (stage, done, share);
      /* All of it has been admitted, so its steps do not count again. */
      meter->work = -INFINITY;
      done += share;
      if (keeping->shift > 0 && precision == 0)
        self.noise += 4;
      else if (!add_terms (&self, precision, &error) && meter->stop == NULL)
        meter->stop = g_steal_pointer (&error);
    }
  while (meter->stop == NULL && advance (&self));
  meter->job->stage = stage;
  meter->work = admitted;

  /* Terms are subtracted too, so only this keeps every row on the low side. */
  mpfr_set_ld (units, self.noise, MPFR_RNDU);
  mpfr_get_z (noise, units, MPFR_RNDU);
  pc_weights_lower (self.rows, noise);
  return self.rows;
}

PcKeepPlan
pc_keeping_plan_dropping (const PcKeeping *keeping, double most)
{
  g_auto (Dropping) self = { NULL };
  double faces = keeping->faces->len, work = 0;
  PcBounds values = { keeping->die->range.from, keeping->die->range.to };

  /* All the dice are added up before some are taken off, and that must not overflow. */
  if (pc_bounds_abs (values).high * keeping->dice > G_MAXINT64 / 2
      || (keeping->kept.first > 0 ? faces : 1) * (keeping->kept.end < keeping->dice ? faces : 1)
           > MOST_TERMS)
    return (PcKeepPlan){ INFINITY };
  self = start (keeping);
  do
    work += find_work (&self);
  while (work < most && advance (&self));
  return (PcKeepPlan){ work < most ? work : INFINITY,
                       2 * pc_work_count_bytes (keeping->rows, keeping->bits), follow };
}
