/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/pool.h"

#include "evaluate/die.h"
#include "odds/accuracy.h"
#include "roll/sense.h"

static void
clear_group (gpointer group)
{
  pc_part_unref (((PcGroup *) group)->die);
}

static gboolean
add_group (PcPool *self, PcGroup group, GError **error)
{
  if (group.die == NULL)
    return FALSE;
  g_array_append_val (self->groups, group);
  self->size += group.count;
  self->bits += (double) group.count * group.die->bits;
  self->noise += group.count * group.die->noise;
  self->end_bits +=
    (double) group.count
    * fmax (pc_part_measure_end (group.die, FALSE), pc_part_measure_end (group.die, TRUE));
  return pc_check_overflow (self->size, error);
}

static gboolean
gather (PcPool *self, PcEvaluator *evaluator, const PcRoll *roll, gboolean as_pool, GError **error)
{
  const PcRoll *count;

  if (!as_pool)
    return add_group (
      self, (PcGroup){ evaluator->evaluate (evaluator, roll, PC_BOUNDS_ALL, error), 1 }, error);
  if (roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_POOL)
    {
      for (guint i = 0; i < roll->operands->len; i++)
        if (!gather (self, evaluator, pc_roll_get_operand (roll, i),
                     roll->kind == PC_ROLL_POOL && pc_roll_get_operand (roll, i)->facts.is_pool,
                     error))
          return FALSE;
      return TRUE;
    }
  count = pc_roll_get_operand (roll, 0);
  return pc_roll_check (count, pc_sense_check_count (roll, count->number), error)
         && (count->number == 0
             || add_group (self,
                           (PcGroup){ pc_die_evaluate (evaluator, roll, PC_BOUNDS_ALL, error),
                                      count->number, roll->kind == PC_ROLL_DRAW },
                           error));
}

PcPool *
pc_pool_new (PcEvaluator *evaluator, const PcRoll *roll, gboolean own, GError **error)
{
  g_autoptr (PcPool) self = g_new0 (PcPool, 1);

  self->pass = evaluator->pass;
  self->groups = g_array_new (FALSE, FALSE, sizeof (PcGroup));
  g_array_set_clear_func (self->groups, clear_group);
  own |= roll->facts.is_pool;
  if (!gather (self, evaluator, roll, own, error))
    return NULL;
  self->kept = own ? pc_term_find_kept (roll->term, self->size) : (PcSpan){ 0, self->size };

  /* The walk lets go of what is rarer than a unit. */
  if (self->noise > 0)
    {
      pc_pass_note_end (self->pass, self->end_bits);
      self->pass->has_lost_rows |= self->end_bits > (double) self->pass->precision - PC_CLEAR_BITS;
    }
  return g_steal_pointer (&self);
}

void
pc_pool_free (PcPool *self)
{
  g_array_unref (self->groups);
  g_free (self);
}

typedef struct
{
  long double value;
  gsize count;
} Stack;

static int
compare_stacks (gconstpointer a, gconstpointer b)
{
  long double first = ((const Stack *) a)->value, second = ((const Stack *) b)->value;

  return (first > second) - (first < second);
}

/* What is kept when every die shows the same one of its four limits. */
static long double
add_limits (const PcPool *self, gboolean reached, gboolean highest)
{
  g_autofree Stack *stacks = g_new (Stack, self->groups->len + 1);
  long double sum = 0;

  for (guint i = 0; i < self->groups->len; i++)
    {
      const PcGroup *group = &g_array_index (self->groups, PcGroup, i);
      PcBounds bounds = reached ? group->die->extent.reached : group->die->extent.bounds;

      stacks[i] = (Stack){ highest ? bounds.high : bounds.low, group->count };
    }
  qsort (stacks, self->groups->len, sizeof *stacks, compare_stacks);
  for (gsize i = 0, rank = 0; i < self->groups->len; rank += stacks[i++].count)
    sum +=
      pc_times (stacks[i].value, CLAMP (rank + stacks[i].count, self->kept.first, self->kept.end)
                                   - CLAMP (rank, self->kept.first, self->kept.end));
  return sum;
}

PcExtent
pc_pool_find_extent (const PcPool *self)
{
  return (PcExtent){ pc_bounds_keep_infinite (
                       (PcBounds){ add_limits (self, TRUE, FALSE), add_limits (self, TRUE, TRUE) }),
                     { add_limits (self, FALSE, FALSE), add_limits (self, FALSE, TRUE) } };
}
