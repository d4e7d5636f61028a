/* SPDX-License-Identifier: MIT */

#include "learn/watch/replay.h"

/* For each number of dice, `is_repeating` says whether its latest call was repeated. */
static void
take (PcReplay *self, gsize index, gboolean *is_repeating)
{
  const PcStep *step = self->step = &self->trace->steps[index];
  gint64 *row = self->ways[step->dice];
  gsize length = pc_dice_count_sums ((PcDice){ step->dice, self->trace->roll.faces });

  if (step->kind == PC_STEP_ASK || step->kind == PC_STEP_RECALL || step->kind == PC_STEP_BASE)
    {
      self->repeated[index] = is_repeating[step->dice] =
        step->kind == PC_STEP_BASE ? is_repeating[step->dice + 1]
                                   : row[step->sum - step->dice] != PC_UNKNOWN;
      self->repeats += self->repeated[index];
      self->calls++;
    }
  if (step->kind == PC_STEP_OUTCOME)
    row[step->sum - step->dice] = MAX (0, row[step->sum - step->dice]) + 1;
  if (step->kind == PC_STEP_BASE && step->ways > 0)
    row[step->sum - step->dice] = step->ways;
  if (step->kind == PC_STEP_COUNT)
    {
      if (step->sum >= step->dice)
        row[step->sum - step->dice] = step->ways;
      self->arrays[1 - self->flag][step->sum] = (PcCell){ step->ways, step->dice };
    }
  if (step->kind == PC_STEP_SWAP)
    self->flag = (int) step->dice % 2;
  for (gsize k = 0; step->kind == PC_STEP_MIRROR && k < length / 2; k++)
    row[length - 1 - k] = row[k];
}

void
pc_replay_seek (PcReplay *self, const PcTrace *trace, gsize position)
{
  gboolean is_repeating[PC_TRACE_MOST_DICE + 2] = { FALSE };

  *self = (PcReplay){ trace, MIN (position, trace->length), .ways = { { 1 } } };
  for (guint dice = 1; dice <= PC_TRACE_MOST_DICE; dice++)
    for (guint k = 0; k < PC_TRACE_MOST_SUMS; k++)
      self->ways[dice][k] = PC_UNKNOWN;
  /* Two-row DP is given its first die. */
  for (gint64 face = 1; trace->picture == PC_PICTURE_ROWS && face <= trace->roll.faces; face++)
    self->arrays[0][face] = (PcCell){ self->ways[1][face - 1] = 1, 1 };
  for (gsize i = 0; i < self->position; i++)
    take (self, i, is_repeating);
}

gint64
pc_replay_get_ways (const PcReplay *self, gint64 dice, gint64 sum)
{
  return sum < dice || sum > dice * self->trace->roll.faces ? 0 : self->ways[dice][sum - dice];
}

gsize
pc_replay_step_over (const PcReplay *self)
{
  const PcStep *steps = self->trace->steps;
  gsize call = self->position - (self->step != NULL && self->step->kind == PC_STEP_ASK), end = call;

  while (call < self->trace->length && steps[call].kind == PC_STEP_ASK
         && (steps[end].kind != PC_STEP_COUNT || steps[end].dice != steps[call].dice))
    end++;
  return MIN (end + 1, self->trace->length);
}
