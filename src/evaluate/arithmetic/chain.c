/* SPDX-License-Identifier: MIT */

#include "evaluate/arithmetic/chain.h"

#include "evaluate/arithmetic/series.h"
#include "evaluate/arithmetic/sum.h"

/* The series goes through every place, and following the throws only through the totals that occur.
 * See the "cliffs" benchmark. */
#define MOST_PLACES_A_STEP 2

/* How far the throws are followed. */
typedef struct
{
  double depth;
  gint64 reach; /* If not 0, chains that have gone so far end there. */
  gsize shift;  /* The fixed point, or 0. With neither, the last throw stops whatever it shows. */
} Course;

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
throw_again (PcMeter *meter, GArray *rows, const GArray *going, const GArray *faces, gsize shift)
{
  for (guint i = 0; i < going->len && pc_meter_continue (meter, 0); i++)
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

/* Returns the work of following a course, and sets the memory of its rows. */
static double
find_work (const PcChain *self, Course course, double *bytes)
{
  PcRange exploding = get_range (self->exploding);
  double faces = self->stopping->len + self->exploding->len;
  double span = course.reach > 0
                  ? (double) course.reach
                  : course.depth * fmax (-(double) exploding.from, (double) exploding.to);
  double chains = fmin (count_chains (self, course.depth), span + 1) / 2;
  double rows = fmin (course.depth * chains * faces + faces, 2 * span + faces);
  double bits =
    course.shift > 0 ? (double) course.shift : course.depth * pc_integer_log2 (self->total);

  *bytes = pc_work_count_bytes (rows, bits);
  return pc_work_add_products (course.depth * chains * (faces + 2), bits / 2, (double) course.shift)
         + course.depth * chains * fmin (rows / 4, chains * faces) + rows * PC_WORK_A_NEW_ROW;
}

static PcPart *
follow (PcChain *self, Course course, PcMargin margin, GError **error)
{
  PcMeter *meter = self->pass->meter;
  PcRange exploding = get_range (self->exploding);
  PcRange last = self->stopping->len > 0 ? get_range (self->stopping) : exploding;
  gboolean is_limited = course.reach == 0 && course.shift == 0;
  PcWide more = (PcWide) course.depth - is_limited;
  double bytes, work = find_work (self, course, &bytes);
  g_autoptr (GArray) rows = pc_weights_new ();
  g_autoptr (GArray) going = pc_weights_new ();
  PC_INTEGER (one);

  if (is_limited)
    last = (PcRange){ MIN (last.from, exploding.from), MAX (last.to, exploding.to) };
  if (!pc_check_overflow (last.from + more * MIN (0, exploding.from), error)
      || !pc_check_overflow (last.to + more * MAX (0, exploding.to), error)
      || !pc_meter_admit (meter, work, bytes, error))
    return NULL;

  mpz_setbit (one, course.shift);
  /* Exact weights are out of the most throws there can be, so each throw divides them evenly. */
  mpz_pow_ui (pc_weights_add (going, 0), course.shift > 0 ? one : self->total,
              course.shift > 0 ? 1 : (gulong) course.depth);
  if (course.shift > 0)
    {
      pc_weights_scale (self->stopping, one, self->total);
      pc_weights_scale (self->exploding, one, self->total);
      margin.noise += pc_rounding_get_unit (course.shift);
    }
  for (gint64 level = 0; going->len > 0 && (double) level < course.depth
                         && pc_meter_continue (meter, (double) level / course.depth);
       level++)
    {
      g_autoptr (GArray) before = g_steal_pointer (&going);

      going = pc_weights_new ();
      if (course.shift == 0)
        pc_weights_scale (before, one, self->total);
      throw_again (meter, rows, before, self->stopping, course.shift);
      throw_again (meter, going, before, self->exploding, course.shift);
      if (course.reach > 0)
        end_far_chains (rows, going, self->stopping, course.reach);
    }
  if (is_limited)
    pc_weights_merge (rows, going, 0, one, 0);
  return pc_part_new (self->pass, g_steal_pointer (&rows), course.shift > 0 ? one : NULL, margin,
                      error);
}

PcPart *
pc_chain_limit (PcChain *self, gint64 times, GError **error)
{
  Course course = { fmin (1e18, (double) times + 1) };
  PcMargin margin = { self->margin.noise * course.depth,
                      { pc_bounds_keep_infinite (self->margin.extent.reached),
                        pc_bounds_multiply ((PcBounds){ 1, course.depth },
                                            self->margin.extent.bounds) } };

  return follow (self, course, margin, error);
}

/* The throws that explode are added up first, and then the one that stops. */
static PcPart *
follow_in_fixed_point (PcChain *self, GError **error)
{
  gsize precision = self->pass->precision;
  PcRange exploding = get_range (self->exploding);
  PcBounds sides = { exploding.from < 0 ? -INFINITY : 0, exploding.to > 0 ? INFINITY : 0 };
  double stops = pc_weights_get_share (self->stopping, self->total);
  double depth =
    fmin (1e18, 1 + ceil ((double) precision * G_LN2 / -log1p (-fmin (stops, 1 - 1e-15))));
  double places = pc_series_count_places (self->exploding, self->total, depth, precision);
  /* Faces that are themselves rounded may lack rows of any value. */
  PcMargin margin = { self->margin.noise / stops,
                      { sides, self->margin.noise > 0 ? PC_BOUNDS_ALL : sides } };
  g_autoptr (PcPart) last =
    pc_part_new (self->pass, g_steal_pointer (&self->stopping), NULL, PC_MARGIN_NONE, error);
  g_autoptr (PcPart) before = NULL;

  if (last == NULL)
    return NULL;
  self->stopping = pc_weights_new ();
  mpz_set (pc_weights_add (self->stopping, 0), last->total);
  before = places <= MOST_PLACES_A_STEP * depth * count_chains (self, depth) * self->exploding->len
             ? pc_series_sum (self->pass, self->exploding, self->total, places, margin, error)
             : follow (self, (Course){ depth, .shift = precision }, margin, error);
  return before != NULL ? pc_sum_add (before, last, PC_BOUNDS_ALL, error) : NULL;
}

PcPart *
pc_chain_follow (PcChain *self, PcBounds horizon, GError **error)
{
  gint64 least_rise = get_range (self->exploding).from;
  long double reach = fmaxl (1, horizon.high + 1 - get_range (self->stopping).from);
  Course cut = { 1 + ceil ((double) (reach / MAX (1, least_rise))) };
  double bytes;

  if (least_rise <= 0 || reach > G_MAXINT64 / 2 || self->margin.noise > 0)
    return pc_pass_give_up_counts (self->pass, error) ? follow_in_fixed_point (self, error) : NULL;
  cut.reach = (gint64) reach;
  return pc_pass_stays_exact (self->pass, find_work (self, cut, &bytes), 0)
           ? follow (self, cut, PC_MARGIN_NONE, error)
           : follow_in_fixed_point (self, error);
}

PcPart *
pc_chain_explode (const PcPart *once, PcMatch match, gint64 times, GError **error)
{
  g_auto (PcChain) chain = { once->pass, pc_weights_new (), pc_weights_new (),
                             .margin = { once->noise, once->extent } };

  mpz_init_set (chain.total, once->total);
  pc_part_check_depth (once, pc_match_get_thresholds (match));
  for (guint i = 0; i < once->rows->len; i++)
    {
      const PcWeight *row = pc_part_get (once, i);

      mpz_set (pc_weights_add (
                 pc_match_holds (match, row->value) ? chain.exploding : chain.stopping, row->value),
               row->ways);
    }
  return chain.exploding->len > 0 ? pc_chain_limit (&chain, times, error) : pc_part_ref (once);
}
