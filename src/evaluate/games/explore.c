/* SPDX-License-Identifier: MIT */

/* Tarjan's search for the strongly connected components, with a stack of its own. */

#include "base/format.h"
#include "base/limits.h"
#include "evaluate/games/board.h"
#include "roll/game.h"

#include <glib/gi18n.h>

#define STATES_BETWEEN_CHECKS 64
#define WORK_A_STATE 500

/* The rest of the limit is for the tables while they grow. */
#define MOST_BYTES (0.92 * PC_MAX_BYTES)

/* With so many states, the search is shown as half done. */
#define USUAL_STATES 500000.0

typedef struct
{
  guint32 state;
  guint32 next;       /* Move. */
  gboolean has_moves; /* Otherwise they only lead to the states that it wants first. */
} Frame;

typedef struct
{
  PcBoard *board;
  GArray *frames;
  GArray *open; /* The guint32 states that have no component yet. */
  guint32 n_visited;
} Search;

/* Names the argument that has taken the most different values, as far as their range tells. */
static gboolean
fail_too_large (const PcBoard *board, GError **error)
{
  const PcTuples *keys = board->keys;
  gsize last = keys->length - 1;
  const PcRoll *rule = pc_roll_get_operand (board->rules, (guint) *pc_tuples_get (keys, last));
  g_autofree char *limit = keys->length > PC_MAX_STATES ? pc_format_integer (PC_MAX_STATES)
                                                        : pc_format_integer ((gint64) keys->length);
  const char *widest = rule->text;
  long double most = -1;

  for (guint i = 0; i < pc_rule_count_parameters (rule); i++)
    {
      PcRange range = { G_MAXINT64, G_MININT64 };

      for (gsize state = 1; state < keys->length; state++)
        if (*pc_tuples_get (keys, state) == *pc_tuples_get (keys, last))
          range = (PcRange){ MIN (range.from, pc_tuples_get (keys, state)[1 + i]),
                             MAX (range.to, pc_tuples_get (keys, state)[1 + i]) };
      widest =
        (long double) range.to - range.from > most ? pc_roll_get_operand (rule, i)->text : widest;
      most = fmaxl (most, (long double) range.to - range.from);
    }
  g_set_error (
    error, PC_ERROR, PC_ERROR_INVALID,
    _ (
      "The game was stopped at its limit, after %1$s states: “%2$s” keeps changing. Check that the game comes to an end. If “%2$s” only counts something, add to the call instead, as in 1+%3$s(…). If only a lead matters, pass just that."),
    limit, widest, rule->text);
  return pc_board_blame (board, last, error);
}

static gboolean
check_size (Search *self, GError **error)
{
  PcBoard *board = self->board;
  double n_states = (double) board->keys->length;
  double bytes = pc_tuples_get_used_bytes (board->keys) + n_states * sizeof (PcState)
                 + (double) board->limbs->len * sizeof (mp_limb_t)
                 + self->frames->len * (sizeof (Frame) + sizeof (guint32))
                 + 2 * pc_tuples_get_bytes (board->wraps) + board->case_bytes;

  board->pass->meter->held_bytes += bytes - board->bytes;
  board->bytes = bytes;
  if (n_states > PC_MAX_STATES || bytes > MOST_BYTES)
    return fail_too_large (board, error);
  return pc_board_charge (board, STATES_BETWEEN_CHECKS * WORK_A_STATE,
                          n_states / (n_states + USUAL_STATES) / 2, error);
}

static void
visit (Search *self, guint32 index)
{
  PcState *state = pc_board_get_state (self->board, index);

  state->order = state->low = ++self->n_visited;
  g_array_append_val (self->open, index);
  g_array_append_vals (self->frames, &(Frame){ index, .has_moves = index == 0 }, 1);
}

/* Gives the frame's state its moves or, for now, one to each state that it wants. */
static gboolean
find_moves (PcBoard *board, Frame *frame, GError **error)
{
  g_autoptr (GError) cause = NULL;

  g_array_set_size (board->wanted, 0);
  frame->next = 0;
  frame->has_moves = pc_board_find_moves (board, frame->state, &cause);
  if (!frame->has_moves && board->wanted->len == 0)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (!frame->has_moves)
    {
      g_array_set_size (board->weights, 0);
      for (guint i = 0; i < board->wanted->len; i++)
        mpz_set_ui (pc_weights_add (board->weights, 0), 1);
      pc_board_store (board, frame->state, board->wanted, board->weights);
    }
  return TRUE;
}

static gboolean
has_way_out (const PcBoard *board, PcComponent component)
{
  for (gsize i = 0; i < component.length; i++)
    {
      const PcState *state = pc_board_get_state (board, component.states[i]);

      for (guint j = 0; j < state->n_moves; j++)
        if (!pc_board_loops (board, state, pc_board_get_move (board, state, j)))
          return TRUE;
    }
  return FALSE;
}

/* The open states from this one on are a component. */
static gboolean
close_component (Search *self, guint32 root, GError **error)
{
  PcBoard *board = self->board;
  const guint32 *open = (const guint32 *) self->open->data;
  g_autofree char *name = NULL;
  guint first = self->open->len - 1;

  while (open[first] != root)
    first--;
  g_array_append_vals (board->finished, open + first, self->open->len - first);
  for (guint i = first; i < self->open->len; i++)
    {
      pc_board_get_state (board, open[i])->component = board->finished->len;
      pc_board_get_state (board, open[i])->low = i - first;
    }
  g_array_set_size (self->open, first);
  if (has_way_out (board, pc_board_get_component (board, board->finished->len - 1)))
    return TRUE;

  name = pc_board_name_state (board, root);
  /* In fixed point, the way out may only be too rare to have a row. */
  if (board->noise > 0 && board->pass->precision < 4 * PC_FIRST_PRECISION)
    pc_rounding_fail_too_rare (error);
  else
    g_set_error (
      error, PC_ERROR, PC_ERROR_INVALID,
      _ ("The game can go on for ever: once it has come to %s, no throw leads to an end."), name);
  return pc_board_blame (board, root, error);
}

gboolean
pc_board_explore (PcBoard *board, GError **error)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint32));
  Search self = { board, frames, open };
  guint n_played = 0;

  for (visit (&self, 0); frames->len > 0;)
    {
      Frame *frame = &g_array_index (frames, Frame, frames->len - 1);
      PcState *state = pc_board_get_state (board, frame->state);

      if (frame->next < state->n_moves)
        {
          const PcMove *move = pc_board_get_move (board, state, frame->next);
          const PcState *target = move->ends ? NULL : pc_board_get_state (board, move->target);

          /* The move is looked at again once its state is done. */
          frame->next += target == NULL || target->order > 0;
          if (target != NULL && target->order == 0)
            visit (&self, (guint32) move->target);
          else if (target != NULL && target->component == 0)
            state->low = MIN (state->low, target->low);
        }
      else if (!frame->has_moves)
        {
          if (!find_moves (board, frame, error)
              || (n_played++ % STATES_BETWEEN_CHECKS == 0 && !check_size (&self, error)))
            return FALSE;
        }
      else
        {
          if (state->low == state->order && !close_component (&self, frame->state, error))
            return FALSE;
          g_array_set_size (frames, frames->len - 1);
        }
    }
  return TRUE;
}
