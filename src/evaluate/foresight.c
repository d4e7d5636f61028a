/* SPDX-License-Identifier: MIT */

#include "evaluate/foresight.h"

#include "evaluate/arithmetic/work.h"
#include "evaluate/horizon.h"

typedef struct
{
  double work;
  double rows; /* Of the largest part. */
} Least;

static gboolean
has_numbered_faces (const PcRoll *roll)
{
  return roll->kind == PC_ROLL_DICE && roll->operands->len == 1 && roll->term->custom == NULL
         && roll->term->rerolls->len == 0 && pc_range_is_all (roll->term->clamp)
         && !roll->term->counts;
}

/* Returns at least how many rows the roll has, and adds what making them takes. */
static double
count_rows (Least *least, const PcRoll *roll, PcBounds horizon)
{
  /* Of any other roll, an operand may never be thrown. */
  guint n_thrown = pc_roll_get_operator (roll)->apply != NULL
                     ? roll->operands->len
                     : roll->kind == PC_ROLL_DICE || roll->kind == PC_ROLL_BRANCH;
  const PcRoll *pool = pc_roll_get_operator (roll)->read != NULL && roll->n_holes == 0
                         ? pc_roll_get_operand (roll, 0)
                         : NULL;
  double rows = 1, most = 1, pairs = 1;

  for (guint i = 0; i < n_thrown && roll->n_holes == 0; i++)
    {
      double next = count_rows (least, pc_roll_get_operand (roll, i),
                                pc_horizon_find_for_operand (roll, i, horizon));

      most = fmax (most, next);
      pairs *= next;
    }
  /* The walk takes every number of dice past every face. */
  if (pool != NULL && has_numbered_faces (pool))
    least->work +=
      PC_WORK_A_LOOKUP * (double) (pool->facts.size.low * (pc_term_count_faces (pool->term) - 1));
  if (horizon.low > roll->facts.bounds.low || horizon.high < roll->facts.bounds.high)
    return 1;

  /* Even in fixed point, a sum spreads with the root of the number of dice. */
  if (has_numbered_faces (roll))
    rows = (double) pc_term_count_faces (roll->term)
           * sqrt (fmax ((double) roll->facts.size.low, roll->term->keeps->len > 0 ? 0 : most - 1));
  else if (pc_roll_get_operator (roll)->level == PC_LEVEL_SUM)
    rows = most;
  else if (roll->kind == PC_ROLL_MULTIPLY && pairs > most)
    {
      rows = fmax (most, pairs / PC_MOST_REPEATS);
      least->work += PC_WORK_A_LOOKUP * pairs;
    }
  least->rows = fmax (least->rows, rows);
  return fmax (1, rows);
}

gboolean
pc_foresight_check (const PcMeter *meter, const PcRoll *roll, GError **error)
{
  Least least = { 0 };

  count_rows (&least, roll, PC_BOUNDS_ALL);
  return pc_meter_foresee (meter, least.work, pc_work_count_bytes (least.rows, 0), error);
}
