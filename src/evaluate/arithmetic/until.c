/* SPDX-License-Identifier: MIT */

/* The state is the weight of each total that is still short. What one more throw takes from it is
 * the weight of that number of throws. If a throw can be 0 the state never empties, except in fixed
 * point. The first throws, which cannot get there yet, are added up in one step. */

#include "evaluate/arithmetic/until.h"

#include "evaluate/arithmetic/combine.h"
#include "evaluate/arithmetic/packed.h"
#include "evaluate/arithmetic/repeat.h"
#include "roll/sense.h"

/* With more, a throw in fixed point is one packed multiplication. See the "cliffs" benchmark. */
#define MOST_FACES_ONE_BY_ONE 12

typedef struct
{
  const PcPart *once; /* With no value above the goal. */
  PcSummand summand;
  gint64 goal;
  PcBounds throws; /* The fewest and the most that it can take. */
  gsize shift;     /* The fixed point, or 0. */
  gboolean packs;
} Until;

static double
find_mean (const Until *self)
{
  return (double) self->once->range.from + (double) self->once->stride * self->summand.mean;
}

/* About how many throws are taken one at a time, and how many totals each of them moves. */
static double
count_steps (const Until *self, gsize shift, double *totals)
{
  double goal = (double) self->goal, zeros = pc_part_measure_end (self->once, FALSE);

  *totals = fmin (goal, pc_summand_count_sums (
                          self->summand,
                          shift > 0 ? goal / find_mean (self) : (double) self->throws.high, shift))
            / 2;
  if (shift == 0)
    return (double) (self->throws.high - self->throws.low + 1);
  /* The bulk of the totals has to pass the goal, and the chance of nothing but 0s to vanish. */
  return 2 * *totals * (double) self->once->stride / find_mean (self)
         + (self->once->range.from == 0 ? (double) shift / fmax (1e-18, zeros) : 1);
}

static double
find_work (const Until *self, gsize shift)
{
  double totals, steps = count_steps (self, shift, &totals), bits = (double) shift;

  if (shift == 0)
    return pc_work_add_products (steps * totals * self->summand.rows,
                                 (double) self->throws.high * self->once->bits / 3,
                                 self->once->bits);
  return steps
         * (self->packs ? pc_work_multiply_packed (totals + self->summand.places, 2 * bits)
                        : pc_work_add_products (totals * self->summand.rows, bits / 2, bits));
}

/* Returns (transfer full) the totals after as many throws as surely fall short, and sets how many
 * those are. In fixed point, a total that is rarer than a unit does not count. */
static PcPart *
skip_ahead (const Until *self, gint64 *n_thrown, GError **error)
{
  gint64 sure = (gint64) self->throws.low - 1;
  g_autoptr (PcPart) once =
    self->shift > 0 ? pc_part_round (self->once, error) : pc_part_ref (self->once);

  *n_thrown = self->shift > 0 ? (gint64) fmin (1e18, (double) self->goal / find_mean (self)) : sure;
  while (once != NULL)
    {
      double end_bits = once->pass->end_bits;
      g_autoptr (PcPart) totals = pc_repeat (once, *n_thrown, PC_BOUNDS_ALL, error);
      gint64 over;

      /* How rare the ends of the result are has been noted. */
      once->pass->end_bits = end_bits;
      if (totals == NULL || *n_thrown <= sure)
        return g_steal_pointer (&totals);
      over = pc_part_get (totals, pc_rounding_find_bulk (totals->rows).end - 1)->value - self->goal;
      if (over < 0)
        return g_steal_pointer (&totals);
      *n_thrown =
        MAX (sure, *n_thrown - 1 - (gint64) fmin (1e18, (double) over / find_mean (self)));
    }
  return NULL;
}

/* Takes the totals that have got there from `totals`, and adds their weight to `done`. */
static void
take_done (GArray *totals, gint64 goal, mpz_ptr done)
{
  guint n_short = totals->len;

  for (; n_short > 0 && g_array_index (totals, PcWeight, n_short - 1).value >= goal; n_short--)
    mpz_add (done, done, g_array_index (totals, PcWeight, n_short - 1).ways);
  g_array_set_size (totals, n_short);
}

/* Returns (transfer full) the totals after one more throw. */
static GArray *
throw_once_more (const Until *self, const GArray *totals, const GArray *faces)
{
  gsize limbs = self->shift / GMP_NUMB_BITS;
  GArray *next;

  if (self->shift > 0 && self->packs)
    return pc_packed_multiply ((PcFactor){ totals, { 0, totals->len } },
                               (PcFactor){ faces, { 0, faces->len } },
                               (PcPacking){ self->once->stride, 2 * limbs + 1, limbs });
  next = pc_weights_new ();
  for (guint i = 0; i < faces->len && pc_meter_continue (self->once->pass->meter, 0); i++)
    pc_weights_merge (next, totals, g_array_index (faces, PcWeight, i).value,
                      g_array_index (faces, PcWeight, i).ways, self->shift);
  return next;
}

static PcPart *
count_throws (const Until *self, PcMargin margin, GError **error)
{
  PcPass *pass = self->once->pass;
  gint64 n_skipped;
  double n_totals, steps = count_steps (self, self->shift, &n_totals);
  g_autoptr (PcPart) start = skip_ahead (self, &n_skipped, error);
  g_autoptr (GArray) faces =
    pc_weights_copy (self->once->rows, (PcSpan){ 0, self->once->rows->len });
  g_autoptr (GArray) totals = NULL;
  GArray *rows;
  gint64 throws = n_skipped;
  PC_INTEGER (one);
  PC_INTEGER (unthrown);

  if (start == NULL)
    return NULL;
  totals = pc_weights_copy (start->rows, (PcSpan){ 0, start->rows->len });
  take_done (totals, self->goal, unthrown);
  mpz_setbit (one, self->shift);
  if (self->shift > 0)
    {
      pc_weights_scale (faces, one, self->once->total);
      pc_weights_scale (totals, one, start->total);
    }
  for (rows = pc_weights_new ();
       totals->len > 0
       && pc_meter_continue (pass->meter, fmin (1, (double) (throws - n_skipped) / steps));)
    {
      g_autoptr (GArray) before = totals;
      PC_INTEGER (done);

      totals = throw_once_more (self, before, faces);
      take_done (totals, self->goal, done);
      throws++;
      if (mpz_sgn (done) > 0)
        mpz_swap (pc_weights_add (rows, throws), done);
    }

  /* Exact weights are all out of the most throws that there can be. */
  mpz_set_ui (unthrown, 1);
  for (guint i = rows->len; self->shift == 0 && i-- > 0;
       mpz_mul (unthrown, unthrown, self->once->total))
    mpz_mul (g_array_index (rows, PcWeight, i).ways, g_array_index (rows, PcWeight, i).ways,
             unthrown);
  /* Or their length would multiply with each `until` that this one stands in. A fixed number of
   * throws keeps its outcomes. */
  if (self->shift == 0 && rows->len > 1)
    pc_weights_reduce (rows);
  if (self->shift > 0)
    margin.noise = start->noise + self->once->noise * (long double) (throws - n_skipped)
                   + pc_rounding_get_unit (self->shift);
  return pc_part_new_bulk (pass, rows, self->shift > 0 ? one : NULL, margin, error);
}

/* The fewest and the most throws, each within these bounds, that reach the goal. */
static PcBounds
bound_throws (PcBounds once, gint64 goal)
{
  return (PcBounds){ fmaxl (1, ceill (goal / once.high)),
                     once.low > 0 ? ceill (goal / once.low) : INFINITY };
}

PcPart *
pc_until (const PcPart *thrown, gint64 goal, GError **error)
{
  PcPass *pass = thrown->pass;
  const char *nonsense = pc_sense_check_until (thrown->extent.reached);
  PcMargin margin = {
    0, { bound_throws (thrown->extent.reached, goal), bound_throws (thrown->extent.bounds, goal) }
  };
  g_autoptr (PcPart) once = NULL;
  Until self = { .goal = goal, .throws = margin.extent.reached };
  double totals;

  pc_part_check_depth (thrown, (PcBounds){ 0, 0 });
  if (nonsense != NULL)
    {
      g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, nonsense);
      return NULL;
    }
  if (!pc_check_overflow ((PcWide) goal - 1 + MIN (goal, thrown->range.to), error)
      || (isinf (self.throws.high) && !pc_pass_give_up_counts (pass, error)))
    return NULL;
  pc_pass_note_end (pass,
                    fmax ((double) self.throws.low * pc_part_measure_end (thrown, TRUE),
                          isinf (self.throws.high)
                            ? 0
                            : (double) self.throws.high * pc_part_measure_end (thrown, FALSE)));
  self.once = once = pc_combine_clamp (thrown, (PcRange){ 0, MIN (goal, thrown->range.to) }, error);
  if (once == NULL)
    return NULL;
  self.summand = pc_summand_measure (once);
  self.packs =
    self.summand.rows > MOST_FACES_ONE_BY_ONE && self.summand.places < 8 * self.summand.rows;
  if (pc_part_is_rounded (once) || isinf (self.throws.high)
      || (self.throws.high * once->bits > pass->precision
          && !pc_pass_stays_exact (pass, find_work (&self, 0), find_work (&self, pass->precision))))
    self.shift = pass->precision;
  count_steps (&self, self.shift, &totals);
  if (!pc_meter_admit (pass->meter, find_work (&self, self.shift),
                       pc_work_count_bytes (4 * totals, self.shift > 0
                                                          ? (double) self.shift
                                                          : (double) self.throws.high * once->bits),
                       error))
    return NULL;
  return count_throws (&self, margin, error);
}
