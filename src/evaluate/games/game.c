/* SPDX-License-Identifier: MIT */

#include "evaluate/games/game.h"

#include "base/limits.h"
#include "evaluate/arithmetic/mix.h"
#include "evaluate/games/board.h"
#include "roll/game.h"

#include <glib/gi18n.h>

#define BYTES_A_NODE 200

static void
forget (gpointer part)
{
  if (part != NULL)
    pc_part_unref (part);
}

/* Adds a move for each way that the arguments from one on can come up. */
static void
list_moves (PcBoard *self, const GPtrArray *arguments, guint index, gint64 *key, mpz_srcptr ways,
            GArray *moves, GArray *weights)
{
  const PcPart *part = index < arguments->len ? arguments->pdata[index] : NULL;
  PC_INTEGER (product);

  if (part == NULL)
    {
      g_array_append_vals (moves, &(PcMove){ (gint64) pc_board_find_state (self, key) }, 1);
      mpz_set (pc_weights_add (weights, g_array_index (moves, PcMove, moves->len - 1).target),
               ways);
    }
  for (guint i = 0; part != NULL && i < part->rows->len; i++)
    {
      key[1 + index] = pc_part_get (part, i)->value;
      mpz_mul (product, ways, pc_part_get (part, i)->ways);
      list_moves (self, arguments, index + 1, key, product, moves, weights);
    }
}

/* Throws the arguments of a call or a game, and lists the states that they give, with their noise.
 */
static gboolean
throw_arguments (PcBoard *self, PcEvaluator *evaluator, const PcRoll *roll, GArray *moves,
                 GArray *weights, long double *noise, GError **error)
{
  g_autoptr (GPtrArray) arguments = g_ptr_array_new_with_free_func (forget);
  g_autofree gint64 *key = g_new0 (gint64, self->keys->width);
  double n_moves = 1, bits = 0;
  PC_INTEGER (one);

  for (guint i = 0; i + (roll->kind == PC_ROLL_GAME) < roll->operands->len; i++)
    {
      PcPart *part =
        evaluator->evaluate (evaluator, pc_roll_get_operand (roll, i), PC_BOUNDS_ALL, error);

      if (part == NULL)
        return FALSE;
      g_ptr_array_add (arguments, part);
      n_moves *= part->rows->len;
      bits += part->bits;
      *noise += part->noise;
    }
  if (!pc_meter_admit (self->pass->meter, 2 * n_moves * PC_WORK_A_NEW_ROW,
                       4 * pc_work_count_bytes (n_moves, bits), error))
    return FALSE;
  key[0] = roll->number;
  mpz_set_ui (one, 1);
  list_moves (self, arguments, 0, key, one, moves, weights);
  return TRUE;
}

static PcPart *
get_result (gconstpointer board, gint64 state, GError **error)
{
  return pc_part_ref (((const PcBoard *) board)->results->pdata[state]);
}

/* Fails unless all these states are finished, and notes why. */
static gboolean
check_finished (PcBoard *self, const GArray *moves, GError **error)
{
  for (guint i = 0; i < moves->len; i++)
    {
      const PcMove *move = &g_array_index (moves, PcMove, i);
      const PcState *state = pc_board_get_state (self, move->target);
      g_autofree char *name = NULL;

      if (state->order == 0)
        g_array_append_vals (self->wanted, move, 1);
      else if (state->component == 0)
        {
          g_array_set_size (self->wanted, 0);
          self->has_looped = TRUE;
          name = pc_board_name_state (self, move->target);
          g_set_error (
            error, PC_ERROR, PC_ERROR_INVALID,
            _ (
              "This call can come back to %s. A branch may hold only one such call, and throw it only once."),
            name);
          return FALSE;
        }
    }
  if (self->wanted->len > 0)
    pc_rounding_fail_too_rare (error);
  return self->wanted->len == 0;
}

/* For a call that is no move, the hole in a wrap, or a case. */
static PcPart *
evaluate_call (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  PcBoard *self = (PcBoard *) evaluator;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (GArray) weights = NULL;
  PcMix mix = { .get_part = get_result, self };
  PcPart *result;

  if (roll->kind == PC_ROLL_CASE)
    {
      g_ptr_array_add (self->cases, pc_roll_ref (pc_roll_get_last (roll)));
      self->case_bytes += BYTES_A_NODE * (double) roll->facts.length;
      return pc_part_new_number (self->pass, self->cases->len - 1);
    }
  if (roll->number == PC_HOLE)
    return pc_part_ref (self->hole);

  moves = g_array_new (FALSE, FALSE, sizeof (PcMove));
  mix.choices = weights = pc_weights_new ();
  self->keeps_all = TRUE;
  if (!throw_arguments (self, evaluator, roll, moves, weights, &mix.noise, error)
      || !check_finished (self, moves, error)
      || (!self->is_solving && !pc_board_work_backward (self, error)))
    return NULL;
  result = pc_mix (self->pass, &mix, error);
  if (result != NULL && mix.noise > 0)
    pc_part_set_extent (result, (PcExtent){ result->extent.reached, roll->facts.bounds });
  return result;
}

static GHashTable *
new_templates (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pc_template_free);
}

static PcBoard
start (const PcEvaluator *evaluator, const PcRoll *rules, PcBounds horizon)
{
  guint width = 1;
  PcBoard self = { .evaluator = *evaluator,
                   .pass = evaluator->pass,
                   .stage = evaluator->pass->meter->job->stage,
                   .rules = rules,
                   .states = g_array_new (FALSE, FALSE, sizeof (PcState)),
                   .limbs = g_array_new (FALSE, FALSE, sizeof (mp_limb_t)),
                   .finished = g_array_new (FALSE, FALSE, sizeof (guint32)),
                   .moves = g_array_new (FALSE, FALSE, sizeof (PcMove)),
                   .weights = pc_weights_new (),
                   .throws = new_templates (),
                   .derived = new_templates (),
                   .numbers = g_hash_table_new (NULL, NULL),
                   .cases = pc_operands_new (NULL, NULL),
                   .wraps = pc_tuples_new (3, 0),
                   .only_adds = TRUE,
                   .wanted = g_array_new (FALSE, FALSE, sizeof (PcMove)),
                   .results = g_ptr_array_new_with_free_func (forget),
                   .applied = pc_tuples_new (2, 0),
                   .kernels = g_ptr_array_new_with_free_func (forget),
                   .highest = horizon.high };
  g_autofree gint64 *key = NULL;

  for (guint i = 0; i < rules->operands->len; i++)
    width = MAX (width, 1 + pc_rule_count_parameters (pc_roll_get_operand (rules, i)));
  self.evaluator.call = evaluate_call;
  self.keys = pc_tuples_new (width, 0);
  key = g_new0 (gint64, MAX (3, width));
  pc_tuples_find (self.wraps, key);
  key[0] = -1;
  pc_board_find_state (&self, key);
  return self;
}

static void
clear (PcBoard *self)
{
  GArray *arrays[] = { self->states, self->limbs,   self->finished,
                       self->moves,  self->weights, self->wanted };

  self->pass->meter->held_bytes -= self->bytes;
  self->pass->meter->job->stage = self->stage;
  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);
  pc_tuples_free (self->keys);
  pc_tuples_free (self->wraps);
  pc_tuples_free (self->applied);
  g_hash_table_unref (self->throws);
  g_hash_table_unref (self->derived);
  g_hash_table_unref (self->numbers);
  g_ptr_array_unref (self->cases);
  g_ptr_array_unref (self->results);
  g_ptr_array_unref (self->kernels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcBoard, clear)

static PcPart *
play_out (PcBoard *self, GError **error)
{
  if (!pc_game_check_end (self->rules, error) || !pc_board_explore (self, error))
    return NULL;
  if (self->wraps->length == 1 && !self->keeps_all)
    return pc_board_push_forward (self, error);
  return pc_board_work_backward (self, error) ? pc_part_ref (self->results->pdata[0]) : NULL;
}

PcPart *
pc_game_evaluate (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  g_auto (PcBoard) self = start (evaluator, pc_roll_get_last (roll), horizon);
  PcPass *pass = evaluator->pass, before = *pass;
  g_autoptr (GError) cause = NULL;
  PcPart *result = NULL;

  /* The ends of all that the states throw do not add up. */
  pass->most_end_bits = 0;
  pass->meter->job->stage.share = 0;
  if (throw_arguments (&self, evaluator, roll, self.moves, self.weights, &self.noise, &cause))
    {
      pc_board_store (&self, 0, self.moves, self.weights);
      result = play_out (&self, &cause);
    }
  pass->most_end_bits = before.most_end_bits;
  pass->end_bits = before.end_bits;
  if (result == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (self.noise > 0)
    {
      pc_part_set_extent (result, (PcExtent){ result->extent.reached, roll->facts.bounds });
      pass->may_lack_rows = TRUE;
    }
  return result;
}
