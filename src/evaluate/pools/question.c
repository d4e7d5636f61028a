/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/question.h"

static gboolean
step_sum (gint64 *state, gsize width, const PcSighting *sighting)
{
  PcWide sum = *state + (PcWide) sighting->score * sighting->dice;

  *state = (gint64) sum;
  return ABS (sum) <= G_MAXINT64;
}

/* The state is the sizes of the largest sets, descending. */
static gboolean
step_alike (gint64 *state, gsize width, const PcSighting *sighting)
{
  gsize place = width;

  for (; place > 0 && state[place - 1] < sighting->dice; place--)
    if (place < width)
      state[place] = state[place - 1];
  if (place < width)
    state[place] = sighting->dice;
  return TRUE;
}

/* The state is the run that goes on, and the longest. One that cannot beat that is forgotten. */
static gboolean
step_straight (gint64 *state, gsize width, const PcSighting *sighting)
{
  gint64 run = sighting->dice == 0 ? 0 : sighting->is_next ? state[0] + 1 : 1;

  state[1] = MAX (state[1], run);
  state[0] = sighting->more_values > state[1] - run ? run : 0;
  return TRUE;
}

static gboolean
step_distinct (gint64 *state, gsize width, const PcSighting *sighting)
{
  *state += sighting->dice > 0;
  return TRUE;
}

static gboolean
step_nothing (gint64 *state, gsize width, const PcSighting *sighting)
{
  return TRUE;
}

PcStepFunc
pc_question_get_step (const PcQuestion *self, gsize *width)
{
  *width = 1;
  switch (self->kind)
    {
    case PC_ROLL_ALIKE:
      if (self->number == 0 || (gsize) self->number > self->ranks.end - self->ranks.first)
        return step_nothing;
      *width = (gsize) self->number;
      return step_alike;
    case PC_ROLL_STRAIGHT:
      *width = 2;
      return step_straight;
    case PC_ROLL_DISTINCT:
      return step_distinct;
    default:
      g_assert (pc_question_adds (self));
      return step_sum;
    }
}
