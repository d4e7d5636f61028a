/* SPDX-License-Identifier: MIT */

/* Plays the rule of one state as far as its calls, for every way that its dice can land. Only what
 * leads to a call is followed here. All else is thrown as a whole, and remembered. */

#include "evaluate/games/board.h"
#include "roll/build.h"
#include "roll/game.h"

/* A template that has more forgets them, since states may never fill it alike again. */
#define MOST_FILLINGS 10000
#define MOVES_BETWEEN_CHECKS 4096
#define WORK_A_MOVE 200

typedef struct
{
  PcBoard *board;
  GArray *moves;
  GArray *weights; /* Of each move… */
  mpz_t unit;      /* …out of this. */
  long double noise;
  GError **error;
} Turn;

/* How the play has come to a roll. */
typedef struct
{
  const PcHeld *held;
  mpz_srcptr ways;
  mpz_srcptr outcomes;
  guint32 wrap;
} Path;

/* What a roll can give: one for each row of the part, or just one if there is no part. */
typedef struct
{
  PcPart *part;
  gint64 *mapped; /* If not NULL, these are the values instead of the part's own. */
  gint64 only;
  mpz_t ways; /* Of the path on which the latest was taken. */
  mpz_t outcomes;
} Values;

static gboolean play (Turn *self, const PcRoll *roll, Path path);

static void
clear_values (Values *self)
{
  g_clear_pointer (&self->part, pc_part_unref);
  g_free (self->mapped);
  mpz_clears (self->ways, self->outcomes, NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Values, clear_values)

#define VALUES(name)                                                                               \
  g_auto (Values) (name) = { NULL };                                                               \
  mpz_inits ((name).ways, (name).outcomes, NULL)

static guint
count_values (const Values *self)
{
  return self->part != NULL ? self->part->rows->len : 1;
}

static gint64
get_value (const Values *self, guint index)
{
  return self->mapped != NULL ? self->mapped[index]
         : self->part != NULL ? pc_part_get (self->part, index)->value
                              : self->only;
}

/* Returns the path on which one of them comes up. */
static Path
follow (Values *self, guint index, Path path)
{
  if (self->part == NULL)
    return path;
  mpz_mul (self->ways, path.ways, pc_part_get (self->part, index)->ways);
  mpz_mul (self->outcomes, path.outcomes, self->part->total);
  return (Path){ path.held, self->ways, self->outcomes, path.wrap };
}

static gboolean
throw_template (Turn *self, PcTemplate *template, const PcHeld *held, Values *values)
{
  PcEvaluator *evaluator = &self->board->evaluator;
  g_autoptr (PcRoll) roll = NULL;
  gsize filling;

  /* A throw that has failed leaves a filling without a part. */
  if (template->fillings->length > MIN (MOST_FILLINGS, template->parts->len))
    pc_template_forget (template);
  if (!pc_template_find (template, held, &filling, self->error))
    return FALSE;
  if (filling == template->parts->len)
    {
      PcPart *part;

      roll = pc_template_fill (template, filling);
      part = evaluator->evaluate (evaluator, roll, PC_BOUNDS_ALL, self->error);
      if (part == NULL)
        return FALSE;
      g_ptr_array_add (template->parts, part);
    }
  values->part = pc_part_ref (template->parts->pdata[filling]);
  self->noise += values->part->noise;
  return TRUE;
}

/* Throws the roll itself, or what `derive` makes of it. */
static gboolean
throw_whole (Turn *self, const PcRoll *roll, PcRoll *(*derive) (const PcRoll *), const PcHeld *held,
             Values *values)
{
  GHashTable *templates = derive != NULL ? self->board->derived : self->board->throws;
  PcTemplate *template = g_hash_table_lookup (templates, roll);

  if (template == NULL)
    {
      template = pc_template_new (derive != NULL ? derive (roll) : pc_roll_ref (roll), held);
      g_hash_table_insert (templates, (gpointer) roll, template);
    }
  return throw_template (self, template, held, values);
}

/* In hp-attack, only the attack need be thrown. Returns which operand that is, or −1. */
static int
find_only_throw (const PcRoll *roll)
{
  if (pc_roll_get_operator (roll)->apply == NULL || roll->operands->len != 2
      || pc_roll_get_operand (roll, 0)->facts.is_formula
           == pc_roll_get_last (roll)->facts.is_formula
      || !roll->facts.has_bound)
    return -1;
  /* As a whole, it has a horizon. */
  return roll->facts.explodes && isfinite (roll->facts.bounds.high - roll->facts.bounds.low)
           ? -1
           : pc_roll_get_operand (roll, 0)->facts.is_formula;
}

static gboolean
find_values (Turn *self, const PcRoll *roll, const PcHeld *held, Values *values)
{
  int thrown = roll->facts.is_formula ? -1 : find_only_throw (roll);
  gint64 other, *mapped;

  if (roll->facts.is_formula)
    return pc_formula_apply (roll, held, &values->only, self->error);
  if (thrown < 0)
    return throw_whole (self, roll, NULL, held, values);
  if (!find_values (self, pc_roll_get_operand (roll, thrown), held, values)
      || !pc_formula_apply (pc_roll_get_operand (roll, !thrown), held, &other, self->error))
    return FALSE;
  mapped = values->mapped != NULL ? values->mapped : g_new (gint64, count_values (values));
  for (guint i = 0; i < count_values (values); i++)
    mapped[i] = get_value (values, i);
  values->mapped = mapped;
  for (guint i = 0; i < count_values (values); i++)
    if (!pc_operation_apply (pc_roll_get_operation (roll), thrown == 0 ? mapped[i] : other,
                             thrown == 0 ? other : mapped[i], &mapped[i], self->error))
      return pc_roll_blame_operation (roll, self->error);
  return TRUE;
}

static gboolean
add_move (Turn *self, gint64 target, gboolean ends, Path path)
{
  PcMove move = { target, path.wrap, ends };
  const PcMove *last =
    self->moves->len > 0 ? &g_array_index (self->moves, PcMove, self->moves->len - 1) : NULL;
  mpz_ptr weight;
  PC_INTEGER (grown);
  PC_INTEGER (times);

  if (last == NULL)
    mpz_set (self->unit, path.outcomes);
  if (last == NULL || last->target != target || last->wrap != move.wrap || last->ends != move.ends)
    {
      g_array_append_val (self->moves, move);
      pc_weights_add (self->weights, 0);
    }
  weight = g_array_index (self->weights, PcWeight, self->weights->len - 1).ways;
  if (mpz_cmp (self->unit, path.outcomes) == 0)
    mpz_add (weight, weight, path.ways);
  else
    {
      pc_unit_align (self->unit, path.outcomes, grown, times);
      if (mpz_cmp_ui (grown, 1) != 0)
        pc_weights_scale (self->weights, grown, NULL);
      mpz_addmul (weight, path.ways, times);
    }
  return ++self->board->n_paths % MOVES_BETWEEN_CHECKS != 0
         || pc_meter_charge (
           self->board->pass->meter, MOVES_BETWEEN_CHECKS * WORK_A_MOVE,
           3 * pc_work_count_bytes (self->moves->len, pc_integer_log2 (self->unit)))
         || pc_meter_check (self->board->pass->meter, self->error);
}

static gboolean
play_end (Turn *self, Values *values, Path path)
{
  for (guint i = 0; i < count_values (values); i++)
    if (!add_move (self, get_value (values, i), TRUE, follow (values, i, path)))
      return FALSE;
  return TRUE;
}

/* Throws the arguments from one on, into the key of the next state. */
static gboolean
play_call (Turn *self, const PcRoll *call, guint index, gint64 *key, Path path)
{
  VALUES (values);

  for (; index < call->operands->len && pc_roll_get_operand (call, index)->facts.is_formula;
       index++)
    if (!pc_formula_apply (pc_roll_get_operand (call, index), path.held, &key[1 + index],
                           self->error))
      return FALSE;
  if (index == call->operands->len)
    return add_move (self, (gint64) pc_board_find_state (self->board, key), FALSE, path);
  if (!find_values (self, pc_roll_get_operand (call, index), path.held, &values))
    return FALSE;
  for (guint i = 0; i < count_values (&values); i++)
    {
      key[1 + index] = get_value (&values, i);
      if (!play_call (self, call, index + 1, key, follow (&values, i, path)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
start_call (Turn *self, const PcRoll *call, Path path)
{
  gint64 *key = g_newa0 (gint64, self->board->keys->width);

  key[0] = call->number;
  return play_call (self, call, 0, key, path);
}

static gboolean
play_branch (Turn *self, const PcRoll *roll, Path path)
{
  gboolean is_decided = pc_roll_get_operand (roll, 0)->facts.is_formula;
  guint index;
  VALUES (values);

  for (guint hole = 1; hole <= roll->n_holes; hole++)
    is_decided &= pc_roll_get_hole (roll, hole)->facts.is_formula;
  if (is_decided)
    return pc_formula_choose (roll, path.held, &index, self->error)
           && play (self, pc_roll_get_operand (roll, index), path);
  if (!throw_whole (self, roll, pc_rewrite_as_choosing, path.held, &values))
    return FALSE;
  for (guint i = 0; i < count_values (&values); i++)
    if (!play (self, pc_roll_get_operand (roll, (guint) get_value (&values, i)),
               follow (&values, i, path)))
      return FALSE;
  return TRUE;
}

static gboolean
reads_dice (const PcRoll *roll, gint64 word)
{
  for (guint i = 0; roll->facts.has_bound && i < roll->operands->len; i++)
    {
      const PcRoll *operand = pc_roll_get_operand (roll, i);

      if (operand->kind == PC_ROLL_BOUND ? operand->number == word && pc_roll_takes_pool (roll, i)
                                         : reads_dice (operand, word))
        return TRUE;
    }
  return FALSE;
}

static gboolean
holds_dice (const PcRoll *roll)
{
  return roll->kind == PC_ROLL_LET && pc_roll_get_operand (roll, 0)->facts.is_pool
         && reads_dice (pc_roll_get_last (roll), roll->number);
}

/* Returns (transfer full) a `let` that gives a case for each roll that its dice make of the body.
 */
static PcRoll *
list_cases (const PcRoll *let)
{
  const PcRoll *body = pc_roll_get_last (let);

  return pc_rewrite_operand (
    let, 1,
    holds_dice (body)
      ? list_cases (body)
      : pc_rewrite_instead (body,
                            (PcRoll){ PC_ROLL_CASE, pc_operands_new (pc_roll_ref (body), NULL) }));
}

static gboolean
play_let (Turn *self, const PcRoll *let, Path path)
{
  gboolean has_cases = g_hash_table_contains (self->board->derived, let)
                       || (!g_hash_table_contains (self->board->numbers, let) && holds_dice (let));
  PcHeld held = { let->number, 0, path.held };
  VALUES (values);

  if (!has_cases)
    g_hash_table_add (self->board->numbers, (gpointer) let);
  if (has_cases ? !throw_whole (self, let, list_cases, path.held, &values)
                : !find_values (self, pc_roll_get_operand (let, 0), path.held, &values))
    return FALSE;
  path.held = has_cases ? path.held : &held;
  for (guint i = 0; i < count_values (&values); i++)
    {
      held.value = get_value (&values, i);
      if (!play (self, has_cases ? self->board->cases->pdata[held.value] : pc_roll_get_last (let),
                 follow (&values, i, path)))
        return FALSE;
    }
  return TRUE;
}

/* Sets which operand of an operator comes back to an open state. It stays −1 unless that is just
 * one. */
static gboolean
find_loop (Turn *self, const PcRoll *roll, const PcHeld *held, int *index)
{
  guint n_loops = 0;

  for (guint i = 0; pc_roll_get_operator (roll)->apply != NULL && i < roll->operands->len; i++)
    {
      g_autoptr (GError) cause = NULL;
      Turn trial = { self->board, .error = &cause };
      VALUES (values);

      self->board->has_looped = FALSE;
      if (find_values (&trial, pc_roll_get_operand (roll, i), held, &values))
        continue;
      if (!self->board->has_looped)
        {
          g_clear_error (self->error);
          g_propagate_error (self->error, g_steal_pointer (&cause));
          return FALSE;
        }
      *index = ++n_loops == 1 ? (int) i : -1;
    }
  return TRUE;
}

/* A roll with one call is a move with a wrap. With several, it is an end if all their results are
 * known, and otherwise the one that comes back is the move. */
static gboolean
play_around (Turn *self, const PcRoll *roll, Path path)
{
  int index = pc_wraps_find_operand (roll);
  const PcRoll *inner = NULL;
  VALUES (values);

  if (index >= 0
      && !pc_board_wrap (self->board, roll, index, path.held, &path.wrap, &inner, self->error))
    return FALSE;
  if (inner != NULL)
    return play (self, inner, path);

  index = -1;
  self->board->has_looped = FALSE;
  if (throw_whole (self, roll, NULL, path.held, &values))
    return play_end (self, &values, path);
  if (!self->board->has_looped || !find_loop (self, roll, path.held, &index) || index < 0)
    return FALSE;
  g_clear_error (self->error);
  return pc_board_wrap (self->board, roll, index, path.held, &path.wrap, &inner, self->error)
         && play (self, inner, path);
}

static gboolean
has_call_in_result (const PcRoll *roll)
{
  for (guint i = 1; i < pc_roll_count_operands (roll); i++)
    if (pc_roll_get_operand (roll, i)->facts.has_call)
      return TRUE;
  return FALSE;
}

static gboolean
play_without_call (Turn *self, const PcRoll *roll, Path path)
{
  VALUES (values);

  return find_values (self, roll, path.held, &values) && play_end (self, &values, path);
}

static gboolean
play (Turn *self, const PcRoll *roll, Path path)
{
  return (!roll->facts.has_call                                       ? play_without_call
          : roll->kind == PC_ROLL_CALL                                ? start_call
          : roll->kind == PC_ROLL_BRANCH && has_call_in_result (roll) ? play_branch
          : roll->kind == PC_ROLL_LET && has_call_in_result (roll)
            ? play_let
            : play_around) (self, roll, path);
}

gboolean
pc_board_find_moves (PcBoard *self, gsize state, GError **error)
{
  const gint64 *key = pc_tuples_get (self->keys, state);
  const PcRoll *rule = pc_roll_get_operand (self->rules, (guint) key[0]);
  guint length = pc_rule_count_parameters (rule);
  PcHeld *held = g_newa (PcHeld, length + 1);
  Turn turn = { self, g_array_set_size (self->moves, 0), g_array_set_size (self->weights, 0),
                .error = error };
  mpz_t one;
  gboolean is_done;

  for (guint i = 0; i < length; i++)
    held[i] =
      (PcHeld){ pc_roll_get_operand (rule, i)->number, key[1 + i], i > 0 ? &held[i - 1] : NULL };
  mpz_roinit_n (one, &(const mp_limb_t){ 1 }, 1);
  mpz_init (turn.unit);
  is_done = play (&turn, pc_roll_get_last (rule),
                  (Path){ length > 0 ? &held[length - 1] : NULL, one, one });
  mpz_clear (turn.unit);
  if (is_done)
    pc_board_store (self, state, turn.moves, turn.weights);
  self->noise = fmaxl (self->noise, turn.noise);
  return is_done;
}
