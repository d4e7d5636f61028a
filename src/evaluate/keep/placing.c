/* SPDX-License-Identifier: MIT */

/* Goes through the faces from one end, deciding how many dice show each. The state is the number of
 * dice placed so far, with the distribution of the kept score. Once the last kept die is placed,
 * all that matters of the others is that they show a later face. */

#include "evaluate/keep/keeping.h"

/* The work is added up over no more faces, and numbers of dice, than this. */
#define FACES_SAMPLED 120
#define SAMPLES 20

typedef struct
{
  gsize dice;
  PcSpan kept;       /* In the order of placing. */
  gsize shift;       /* The fixed point, or 0. */
  GPtrArray *states; /* Rows for each number of dice placed, and last for all kept ones. */

  /* The face that is being placed, and the weight of those after it. */
  const PcWeight *face;
  mpz_t later;
  /* The weight of the dice that are left showing this face or a later one, and that of all dice
   * past the last kept one, and one more, showing a later one. They are exact, or else as precise
   * as matters. */
  mpfr_t any;
  mpfr_t beyond;
} Placing;

static PcSpan
order_kept (const PcKeeping *self, gboolean from_top)
{
  return from_top ? (PcSpan){ self->dice - self->kept.end, self->dice - self->kept.first }
                  : self->kept;
}

/* Whether less than a unit is left for the faces that have a share of 2^later. */
static gboolean
is_spent (const PcKeeping *self, gsize placed, double later)
{
  return self->shift > 0 && pc_keeping_measure_few (self, placed, later) > self->bits;
}

/* Moves the rows of one state on by `more` dice that show the face. */
static void
move (Placing *self, gsize placed, gsize more, mpz_srcptr factor, gsize shift)
{
  gsize after = placed + more,
        newly_kept = MAX (after, self->kept.first) - MAX (placed, self->kept.first);

  if (mpz_sgn (factor) > 0)
    pc_weights_merge (self->states->pdata[after], self->states->pdata[placed],
                      self->face->value * (gint64) newly_kept, factor, shift);
}

/* The fixed point in which a factor is precise enough for every row of a state. */
static gsize
find_shift (const Placing *self, const GArray *state)
{
  gsize limbs = 0;

  for (guint i = 0; self->shift > 0 && i < state->len; i++)
    limbs = MAX (limbs, mpz_size (g_array_index (state, PcWeight, i).ways));
  return limbs * GMP_NUMB_BITS;
}

static void
place_face (Placing *self, gsize placed)
{
  gsize left = self->dice - placed, needed = self->kept.end - placed;
  gsize shift = find_shift (self, self->states->pdata[placed]);
  mpfr_t enough;
  PC_INTEGER (ways);    /* For exactly j of those left to show the face. */
  PC_INTEGER (too_few); /* For fewer than needed to show it, over `beyond`. */
  PC_INTEGER (factor);

  mpz_set_ui (ways, 1);
  mpz_set_ui (too_few, 1);
  for (gsize j = 1; j < needed && mpz_sgn (self->later) > 0; j++)
    {
      gsize dropped = j * self->shift - MIN (shift, j * self->shift);

      mpz_mul (ways, ways, self->face->ways);
      mpz_mul_ui (ways, ways, left - j + 1);
      mpz_divexact_ui (ways, ways, j);
      mpz_tdiv_q_2exp (factor, ways, dropped);
      /* The terms rise from 1 and then fall, so none after this one counts either. */
      if (mpz_sgn (factor) == 0)
        return;
      move (self, placed, j, factor, j * self->shift - dropped);
      mpz_mul (too_few, too_few, self->later);
      mpz_add (too_few, too_few, ways);
    }
  mpfr_init2 (enough, mpfr_get_prec (self->any));
  mpfr_mul_z (enough, self->beyond, too_few, MPFR_RNDU);
  mpfr_div_2ui (enough, enough, (needed - 1) * self->shift, MPFR_RNDU);
  mpfr_sub (enough, self->any, enough, MPFR_RNDD);
  mpfr_mul_2ui (enough, enough, shift, MPFR_RNDD);
  mpfr_get_z (factor, enough, MPFR_RNDD);
  mpfr_clear (enough);
  move (self, placed, needed, factor, shift);
}

static void
raise_share (const Placing *self, mpfr_ptr power, mpz_srcptr weight, gsize exponent,
             mpfr_rnd_t rounding)
{
  mpfr_t share;

  mpfr_init2 (share, (mpfr_prec_t) mpz_sizeinbase (weight, 2));
  mpfr_set_z_2exp (share, weight, -(mpfr_exp_t) self->shift, rounding);
  mpfr_pow_ui (power, share, exponent, rounding);
  mpfr_clear (share);
}

/* Downwards, so that no state sees what this face has added to it. */
static void
place_in_every_state (Placing *self, PcMeter *meter)
{
  gsize end = self->kept.end;
  PC_INTEGER (from_here);

  mpz_set (from_here, self->later);
  mpz_sub (self->later, self->later, self->face->ways);
  raise_share (self, self->beyond, self->later, self->dice - end + 1, MPFR_RNDU);
  raise_share (self, self->any, from_here, self->dice - end + 1, MPFR_RNDD);
  for (gsize placed = end; placed-- > 0 && (placed % 8 != 7 || pc_meter_continue (meter, 0));)
    {
      if (((GArray *) self->states->pdata[placed])->len > 0)
        place_face (self, placed);
      mpfr_mul_z (self->any, self->any, from_here, MPFR_RNDD);
      mpfr_div_2ui (self->any, self->any, self->shift, MPFR_RNDD);
    }
}

static GArray *
follow (const PcKeeping *keeping, const PcKeepPlan *plan)
{
  PcMeter *meter = keeping->die->pass->meter;
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Placing self = { keeping->dice, order_kept (keeping, plan->from_top), keeping->shift, states };
  /* A state can weigh as much as there are ways to choose its dice. */
  double choices =
    pc_keeping_log2_choices ((double) self.dice, (double) MIN (self.kept.end, self.dice / 2));
  guint n_faces = keeping->faces->len;

  for (gsize placed = 0; placed <= self.kept.end; placed++)
    g_ptr_array_add (states, pc_weights_new ());
  mpz_setbit (pc_weights_add (states->pdata[0], 0), self.shift);
  mpz_init_set (self.later, keeping->die->total);
  mpfr_inits2 ((mpfr_prec_t) (keeping->bits + GMP_NUMB_BITS + (self.shift > 0 ? choices : 0)),
               self.any, self.beyond, NULL);

  for (guint i = 0;
       i < n_faces && pc_meter_continue (meter, (double) i / n_faces)
       && !is_spent (keeping, self.kept.end - 1, pc_integer_log2 (self.later) - keeping->die->bits);
       i++)
    {
      self.face = pc_keeping_get_face (keeping, plan->from_top ? n_faces - 1 - i : i);
      place_in_every_state (&self, meter);
    }
  mpz_clear (self.later);
  mpfr_clears (self.any, self.beyond, NULL);
  return g_array_ref (states->pdata[self.kept.end]);
}

/* The work of one face, once faces with a share of 2^passed have been placed, `span` apart. The
 * first has one state to start from, and the last one to end in. */
static double
find_work (const PcKeeping *self, PcSpan kept, double passed, double span, gboolean is_outer)
{
  guint n_samples = (guint) MIN (kept.end, SAMPLES);
  double states = (double) kept.end;
  double work =
    4 * pc_work_multiply (self->bits / 2, self->bits / 2) + (states + 10) * PC_WORK_A_NEW_ROW;

  for (guint i = 1; i <= n_samples; i++)
    {
      /* So many moves end in this state, and the rarer it is, the fewer rows and bits they have. */
      double after = ceil (states * i / n_samples);
      double bits =
        self->shift == 0
          ? self->bits * after / (double) self->dice
          : self->bits + pc_keeping_log2_choices ((double) self->dice, after) + after * passed;
      double rows = fmin (self->rows * (self->shift > 0 ? fmin (1, bits / self->bits) : 1),
                          1 + fmax (0, after - 1 - (double) kept.first) * span / 2);

      if (bits < 0)
        break;
      work += states / n_samples * (is_outer ? 1 : after)
              * (PC_WORK_A_NEW_ROW + pc_work_add_products (rows, bits / 2, bits / 2)
                 + 2 * pc_work_multiply (after * self->die->bits / 2, self->die->bits));
    }
  /* The last move has the longest factor. */
  if (self->shift == 0)
    work += pc_work_add_products (
      states * fmin (self->rows, 1 + (states - (double) kept.first) * span / 2), self->bits / 2,
      self->bits / 2);
  return work;
}

PcKeepPlan
pc_keeping_plan_placing (const PcKeeping *self, gboolean from_top)
{
  PcSpan kept = order_kept (self, from_top);
  gsize n_faces = self->faces->len, step = n_faces / FACES_SAMPLED + 1;
  double work = 0, states = 1 + (double) kept.end * (1 - 2 / fmax (2, (double) n_faces)) / 3;
  PC_INTEGER (passed);
  PC_INTEGER (later);

  for (gsize i = 0; i < n_faces; i++)
    {
      mpz_sub (later, self->die->total, passed);
      mpz_add (passed, passed, pc_keeping_get_face (self, from_top ? n_faces - 1 - i : i)->ways);
      if (i % step != 0)
        continue;
      if (is_spent (self, kept.end - 1, pc_integer_log2 (later) - self->die->bits))
        break;
      work += (double) step
              * find_work (self, kept, pc_integer_log2 (passed) - self->die->bits,
                           self->adds.places * fmax (0, (double) i - 1) / (double) n_faces,
                           step == 1 && (i == 0 || i == n_faces - 1));
    }
  return (PcKeepPlan){ work, pc_work_count_bytes (states * self->rows, self->bits), follow,
                       from_top };
}
