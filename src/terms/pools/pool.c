/* SPDX-License-Identifier: MIT */

#include "terms/pools/pool.h"

#include "odds/accuracy.h"
#include "roll/sense.h"
#include "terms/die.h"

static void
clear_group (gpointer group)
{
  pc_part_free (((PcGroup *) group)->die);
}

static void
add_group (PcPool *self, PcGroup group)
{
  g_array_append_val (self->groups, group);
  self->size = (gsize) pc_evaluation_check_range (self->evaluation, self->roll, 0,
                                                  (PcWide) self->size + group.count)
                 .to;
  self->bits += (double) group.count * group.die->shape.bits;
  self->is_sketch |= group.die->rows == NULL;
  self->noise += group.count * group.die->shape.noise;
  self->end_bits +=
    (double) group.count
    * fmax (pc_part_measure_end (group.die, FALSE), pc_part_measure_end (group.die, TRUE));
}

static void
gather (PcPool *self, const PcRoll *roll, gboolean as_pool)
{
  PcEvaluation *evaluation = self->evaluation;
  const PcRoll *count;
  const char *nonsense;

  if (!as_pool)
    {
      add_group (self, (PcGroup){ evaluation->evaluate (evaluation, roll), 1 });
      return;
    }
  if (roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_POOL)
    {
      for (guint i = 0; i < roll->operands->len; i++)
        gather (self, pc_roll_get_operand (roll, i),
                roll->kind == PC_ROLL_POOL && pc_roll_get_operand (roll, i)->facts.is_pool);
      return;
    }
  count = pc_roll_get_operand (roll, 0);
  nonsense = pc_sense_check_count (roll, count->number);
  if (nonsense != NULL)
    pc_roll_fail (count, PC_ERROR_INVALID, nonsense, pc_evaluation_get_error (evaluation));
  else if (count->number > 0)
    add_group (
      self, (PcGroup){ pc_die_new (evaluation, roll), count->number, roll->kind == PC_ROLL_DRAW });
}

PcPool *
pc_pool_new (PcEvaluation *evaluation, const PcRoll *roll, gboolean own)
{
  PcPool *self = g_new0 (PcPool, 1);

  self->evaluation = evaluation;
  self->roll = roll;
  self->groups = g_array_new (FALSE, FALSE, sizeof (PcGroup));
  g_array_set_clear_func (self->groups, clear_group);
  own |= roll->facts.is_pool;
  gather (self, roll, own);
  self->kept = own ? pc_term_find_kept (roll->term, self->size) : (PcSpan){ 0, self->size };

  /* The walk lets go of what is rarer than a unit. */
  if (self->noise > 0)
    {
      pc_evaluation_note_end (evaluation, self->end_bits);
      evaluation->has_lost_rows |= self->end_bits > (double) evaluation->precision - PC_CLEAR_BITS;
    }
  return self;
}

void
pc_pool_free (PcPool *self)
{
  g_array_unref (self->groups);
  g_free (self);
}
