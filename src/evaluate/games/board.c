/* SPDX-License-Identifier: MIT */

#include "evaluate/games/board.h"

#include "roll/game.h"

#include <string.h>

PcComponent
pc_board_get_component (const PcBoard *self, gsize place)
{
  const guint32 *finished = (const guint32 *) self->finished->data;
  const PcState *state = pc_board_get_state (self, finished[place]);

  return (PcComponent){ finished + place - state->low, state->component - (place - state->low) };
}

gsize
pc_board_find_state (PcBoard *self, const gint64 *key)
{
  gsize index = pc_tuples_find (self->keys, key);

  if (index == self->states->len)
    g_array_append_vals (self->states, &(PcState){ 0 }, 1);
  return index;
}

static const PcRoll *
get_rule (const PcBoard *self, gsize state)
{
  return pc_roll_get_operand (self->rules, (guint) MAX (0, *pc_tuples_get (self->keys, state)));
}

char *
pc_board_name_state (const PcBoard *self, gsize state)
{
  return pc_game_name_state (get_rule (self, state), pc_tuples_get (self->keys, state) + 1);
}

gboolean
pc_board_blame (const PcBoard *self, gsize state, GError **error)
{
  return pc_roll_blame (get_rule (self, state), error);
}

static void
copy_limbs (mp_limb_t *limbs, mpz_srcptr weight, gsize width)
{
  for (gsize i = 0; i < width; i++)
    limbs[i] = mpz_getlimbn (weight, (mp_size_t) i);
}

void
pc_board_store (PcBoard *self, gsize index, const GArray *moves, GArray *weights)
{
  PcState *state = pc_board_get_state (self, index);
  PC_INTEGER (total);

  pc_weights_reduce (weights);
  pc_weights_add_up (weights, total);
  state->start = self->limbs->len;
  state->n_moves = moves->len;
  state->width = mpz_size (total);
  g_array_set_size (self->limbs,
                    (guint) (state->start + state->width
                             + moves->len * (sizeof (PcMove) / sizeof (mp_limb_t) + state->width)));
  copy_limbs (&g_array_index (self->limbs, mp_limb_t, state->start), total, state->width);
  for (guint i = 0; i < moves->len; i++)
    {
      PcMove *move = (PcMove *) pc_board_get_move (self, state, i);

      *move = g_array_index (moves, PcMove, i);
      copy_limbs (move->weight, g_array_index (weights, PcWeight, i).ways, state->width);
    }
}

gboolean
pc_board_charge (PcBoard *self, double work, double fraction, GError **error)
{
  PcMeter *meter = self->pass->meter;

  /* What is thrown within a state has no share of the progress. */
  meter->job->stage = pc_stage_get_part (self->stage, fraction, 0);
  return pc_meter_charge (meter, work, 0) || pc_meter_check (meter, error);
}
