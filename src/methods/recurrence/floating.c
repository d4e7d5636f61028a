/* SPDX-License-Identifier: MIT */

/* The recurrence in floating point, for standard sums whose counts would not fit. It uses the form
 * that suits any mix of standard dice, nᵢ of fᵢ faces and N in all. With S the total of the rows
 * before row k, and Tᵢ the total of those among them that lie a multiple of fᵢ before it:
 *
 *   k·a[k] = N·S − Σ nᵢ·fᵢ·Tᵢ
 *
 * Past the middle it subtracts nearly equal terms and loses every digit, so the upper half is
 * mirrored instead. */

#include "methods/method.h"
#include "methods/recurrence/pair.h"
#include "odds/storage/symmetric.h"

#include <glib/gi18n.h>

#if HAVE_TARGET_CLONES
#define WITH_FMA_IF_PRESENT __attribute__ ((target_clones ("fma", "default")))
#else
#define WITH_FMA_IF_PRESENT
#endif

#define RESCALE_BITS 500
#define RESCALE_ABOVE 0x1p500
/* A block is worked out again for each pixel column of a chart, so it must be short. */
#define SHORTEST_BLOCK 256
#define MOST_CELLS_FOR_CHECKPOINTS 256
#define BLOCKS_CACHED 4
/* A block is worked out only as far as it is read, so many rows at a time. */
#define ROWS_A_STRETCH 32

/* A pair times 2^exponent: a double's own exponent runs out at about 400 dice. */
typedef struct __attribute__ ((packed, aligned (4)))
{
  PcPair pair;
  gint32 exponent;
} Scaled;

typedef struct
{
  gsize faces;
  double factor; /* nᵢ·fᵢ */
  gsize first_cell;
} Group;

/* The state of the recurrence is an array of cells: S, and then each group's Tᵢ by remainder. */
typedef struct
{
  double dice;
  gsize n_cells;
  gsize block; /* Rows from one checkpoint to the next. */
  guint n_groups;
  Group groups[];
} Plan;

/* The first rows of a block, and the state after them. */
typedef struct
{
  PcSpan rows;
  Scaled *cells;
  Scaled *totals;
} Stretch;

typedef struct
{
  PcSymmetric parent;
  Plan *plan;
  /* Either the total up to and including each row… */
  Scaled *totals;
  /* …or the state at the start of each block, and the totals of the blocks read last. */
  Scaled *checkpoints;
  GMutex lock;
  Scaled *cache; /* The memory of the stretches. */
  Stretch stretches[BLOCKS_CACHED];
  guint n_misses;
} Floating;

static Plan *
plan_new (const PcStandardSum *standard)
{
  Plan *plan = g_malloc0 (sizeof (Plan) + standard->length * sizeof (Group));
  gsize half = pc_symmetric_count_half (pc_standard_sum_count_sums (standard));

  plan->n_cells = 1;
  for (guint i = 0; i < standard->length; i++)
    {
      PcDice group = standard->groups[i];

      plan->dice += (double) group.dice;
      /* With more faces than there are rows to do, Tᵢ is always 0. */
      if ((gsize) group.faces >= half)
        continue;
      plan->groups[plan->n_groups++] =
        (Group){ group.faces, (double) (group.dice * group.faces), plan->n_cells };
      plan->n_cells += group.faces;
    }
  plan->block = CLAMP (4 * plan->n_cells, SHORTEST_BLOCK, 4 * MOST_CELLS_FOR_CHECKPOINTS);
  return plan;
}

static gboolean
has_checkpoints (const Plan *plan)
{
  return plan->n_cells <= MOST_CELLS_FOR_CHECKPOINTS;
}

static inline PcPair
get_at (const Scaled *number, gint32 exponent)
{
  PcPair pair = number->pair;

  if (G_LIKELY (number->exponent == exponent))
    return pair;
  return (PcPair){ ldexp (pair.high, number->exponent - exponent),
                   ldexp (pair.low, number->exponent - exponent) };
}

/* Takes the state through `rows`, and writes each row's total. */
WITH_FMA_IF_PRESENT static void
advance (const Plan *plan, Scaled *cells, PcSpan rows, Scaled *totals)
{
  guint n_groups = plan->n_groups;
  gsize *places = g_newa (gsize, n_groups + 1);
  PcPair total = cells[0].pair;
  gint32 exponent = cells[0].exponent;

  for (guint i = 0; i < n_groups; i++)
    places[i] = rows.first % plan->groups[i].faces;

  for (gsize row = rows.first; row < rows.end; row++)
    {
      double k = (double) (gint64) row, reciprocal = 1 / MAX (k, 1);
      /* The next S is made from S directly, which keeps a[k] off the chain of operations that each
       * row must wait for. */
      PcPair next = row > 0
                      ? pc_pair_multiply (total, pc_pair_divide (k + plan->dice, k, reciprocal))
                      : (PcPair){ 1, 0 };
      PcPair ways;

      for (guint i = 0; i < n_groups; i++)
        {
          const Group *group = &plan->groups[i];

          next = pc_pair_subtract (
            next, pc_pair_multiply (get_at (&cells[group->first_cell + places[i]], exponent),
                                    pc_pair_divide (group->factor, k, reciprocal)));
        }
      if (n_groups == 0)
        next = pc_pair_join (next.high, next.low);
      ways = pc_pair_subtract (next, total);
      for (guint i = 0; i < n_groups; i++)
        {
          Scaled *cell = &cells[plan->groups[i].first_cell + places[i]];

          *cell = (Scaled){ pc_pair_add (get_at (cell, exponent), ways), exponent };
          if (++places[i] == plan->groups[i].faces)
            places[i] = 0;
        }

      total = next;
      *totals++ = (Scaled){ total, exponent };
      if (G_UNLIKELY (total.high > RESCALE_ABOVE))
        {
          total = (PcPair){ total.high / RESCALE_ABOVE, total.low / RESCALE_ABOVE };
          exponent += RESCALE_BITS;
        }
    }
  cells[0] = (Scaled){ total, exponent };
}

static PcSpan
get_block (const Floating *self, gsize block)
{
  return (PcSpan){ block * self->plan->block,
                   MIN ((block + 1) * self->plan->block, self->parent.half) };
}

static Scaled
recompute (Floating *self, gsize row)
{
  const Plan *plan = self->plan;
  PcSpan block = get_block (self, row / plan->block);
  Stretch *stretch = self->stretches;
  Scaled total;

  g_mutex_lock (&self->lock);
  while (stretch < self->stretches + BLOCKS_CACHED && stretch->rows.first != block.first)
    stretch++;
  if (stretch == self->stretches + BLOCKS_CACHED)
    {
      stretch = &self->stretches[self->n_misses++ % BLOCKS_CACHED];
      stretch->rows = (PcSpan){ block.first, block.first };
      memcpy (stretch->cells, self->checkpoints + row / plan->block * plan->n_cells,
              plan->n_cells * sizeof (Scaled));
    }
  if (row >= stretch->rows.end)
    {
      PcSpan more = { stretch->rows.end,
                      MIN (block.end, MAX (row + 2, stretch->rows.end + ROWS_A_STRETCH)) };

      advance (plan, stretch->cells, more, stretch->totals + (more.first - block.first));
      stretch->rows.end = more.end;
    }
  total = stretch->totals[row - block.first];
  g_mutex_unlock (&self->lock);
  return total;
}

static void
get_tail (const PcSymmetric *symmetric, gsize rows, mpfr_ptr weight)
{
  Floating *self = (Floating *) symmetric;
  Scaled total = rows == 0              ? (Scaled){ { 0, 0 }, 0 }
                 : self->totals != NULL ? self->totals[rows - 1]
                                        : recompute (self, rows - 1);

  mpfr_set_d (weight, total.pair.high, MPFR_RNDZ);
  mpfr_add_d (weight, weight, total.pair.low, MPFR_RNDZ);
  mpfr_mul_2si (weight, weight, total.exponent, MPFR_RNDZ);
}

static void
clear (PcDistribution *distribution)
{
  Floating *self = (Floating *) distribution;

  g_free (self->plan);
  g_free (self->totals);
  g_free (self->checkpoints);
  g_free (self->cache);
  g_mutex_clear (&self->lock);
  pc_symmetric_clear (distribution);
}

static const PcStorage storage = { .get_chance = pc_symmetric_get_chance,
                                   .find_peak = pc_symmetric_find_peak,
                                   .clear = clear };

static gsize
count_stored (const Plan *plan, gsize half)
{
  return has_checkpoints (plan) ? (half / plan->block + 1) * plan->n_cells : half;
}

static PcDistribution *
run (const PcRoll *roll, PcJob *job, GError **error)
{
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (roll);
  Plan *plan = plan_new (standard);
  gsize half = pc_symmetric_count_half (pc_standard_sum_count_sums (standard)),
        n_stored = count_stored (plan, half);
  g_autoptr (PcDistribution) distribution =
    pc_symmetric_new (&storage, sizeof (Floating), n_stored * sizeof (Scaled), standard);
  g_autofree Scaled *cells = g_new0 (Scaled, plan->n_cells);
  Floating *self = (Floating *) distribution;

  self->parent.get_tail = get_tail;
  self->plan = plan;
  g_mutex_init (&self->lock);
  if (has_checkpoints (plan))
    {
      gsize size = plan->block + plan->n_cells;

      self->checkpoints = g_new (Scaled, n_stored);
      self->cache = g_new (Scaled, BLOCKS_CACHED * size);
      for (guint i = 0; i < BLOCKS_CACHED; i++)
        self->stretches[i] =
          (Stretch){ { G_MAXSIZE }, self->cache + i * size + plan->block, self->cache + i * size };
    }
  else
    self->totals = g_new (Scaled, n_stored);

  for (gsize block = 0; block * plan->block < half; block++)
    {
      PcSpan rows = get_block (self, block);

      if (has_checkpoints (plan))
        memcpy (self->checkpoints + block * plan->n_cells, cells, plan->n_cells * sizeof (Scaled));
      advance (plan, cells, rows, has_checkpoints (plan) ? self->cache : self->totals + rows.first);
      if (!pc_job_continue (job, (double) rows.end / (double) half))
        return NULL;
    }
  pc_symmetric_finish (&self->parent);
  return g_steal_pointer (&distribution);
}

#define NANOSECONDS_A_ROW 10.0
#define NANOSECONDS_A_GROUP 12.0

static PcEstimate
estimate (const PcRoll *roll)
{
  g_autofree PcStandardSum *standard = pc_roll_to_standard_sum (roll);
  g_autofree Plan *plan = plan_new (standard);
  gsize half = pc_symmetric_count_half (pc_standard_sum_count_sums (standard));

  return pc_estimate_for ((double) half
                            * (NANOSECONDS_A_ROW + NANOSECONDS_A_GROUP * plan->n_groups),
                          (double) ((count_stored (plan, half) + plan->n_cells) * sizeof (Scaled)));
}

const PcMethod pc_method_floating = {
  .id = "recurrence",
  .name = N_ ("Recurrence without counts"),
  .supports = pc_roll_is_standard_sum,
  .estimate = estimate,
  .run = run,
};
