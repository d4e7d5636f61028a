/* SPDX-License-Identifier: MIT */

#include "roll/throw.h"

#include "roll/build.h"
#include "roll/game.h"
#include "roll/readings.h"
#include "roll/sense.h"
#include "roll/stack.h"

#include <glib/gi18n.h>

#define STEPS_BETWEEN_CHECKS 1024

/* A die with all that it exploded into. */
typedef struct
{
  gint64 value;
  PcSpan recorded;
  PcSpan marks; /* Its faces among those of the play, if they have symbols. */
} Die;

/* The hand, and the throws that are being held still. */
typedef struct Play
{
  PcHand *hand;
  GError **error;
  GPtrArray *marks; /* Each PcMark that has come up, if the roll has any. */
  PcStack *stack;   /* Of the nearest game, or NULL. */
  gint64 bound;
  const GArray *held; /* Of Die, or NULL if the word holds… */
  gint64 number;      /* …just this. */
  const struct Play *outer;
} Play;

static gboolean throw_roll (const Play *play, const PcRoll *roll, gint64 *value);
static gboolean throw_pool (const Play *play, const PcRoll *roll, GArray *dice);

static GArray *
new_dice (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Die));
}

static gsize
count_recorded (const Play *play)
{
  gint64 length = 0;

  if (play->hand->record == NULL || pc_stack_recall (play->stack, &length))
    return length;
  return pc_stack_note (play->stack, play->hand->record->len);
}

static Die
start_die (const Play *play)
{
  gsize n_marks = play->marks != NULL ? play->marks->len : 0;

  return (Die){ .recorded.first = count_recorded (play), .marks = { n_marks, n_marks } };
}

/* Returns the play with one more word. */
static Play
hold (const Play *play, gint64 bound, const GArray *dice, gint64 number)
{
  return (Play){ play->hand, play->error, play->marks, play->stack, bound, dice, number, play };
}

static gboolean
may_go_on (const Play *play)
{
  if (++play->hand->steps == play->hand->last_step && play->hand->last_step > 0)
    {
      g_set_error_literal (
        play->error, PC_ERROR, PC_ERROR_TOO_LARGE,
        _ ("The game throws too many dice for its outcomes to be gone through."));
      return FALSE;
    }
  return play->hand->steps % STEPS_BETWEEN_CHECKS != 0
         || !pc_job_is_cancelled (play->hand->job, play->error);
}

static gboolean
apply (const Play *play, const PcRoll *roll, gint64 left, gint64 right, gint64 *result)
{
  return pc_operation_apply (pc_roll_get_operation (roll), left, right, result, play->error)
         || pc_roll_blame_operation (roll, play->error);
}

static void
mark (const Play *play, PcSpan recorded, PcFate fate)
{
  for (gsize i = recorded.first; play->hand->record != NULL && i < recorded.end; i++)
    if (g_array_index (play->hand->record, PcThrownDie, i).fate == PC_FATE_KEPT)
      g_array_index (play->hand->record, PcThrownDie, i).fate = fate;
}

static gboolean
land (const Play *play, const PcRoll *roll, const PcTerm *term, gint64 *face)
{
  const PcRoll *choice = pc_roll_get_choice (roll);
  gboolean is_new = !pc_stack_recall (play->stack, face);

  if (is_new && !may_go_on (play))
    return FALSE;
  if (is_new)
    *face = pc_stack_note (
      play->stack, play->hand->land (play->hand->data, choice != NULL ? choice->term : term));
  if (choice != NULL)
    return throw_roll (play, pc_roll_get_operand (choice, (guint) *face), face);
  if (play->hand->record != NULL && is_new)
    g_array_append_vals (play->hand->record,
                         &(PcThrownDie){ pc_term_get_mark (term, *face).number,
                                         roll->kind == PC_ROLL_DICE && term->marks == NULL
                                           && term->faces.from >= 1 && term->faces.to <= 6,
                                         .mark = term->marks != NULL
                                                   ? &g_array_index (term->marks, PcMark, *face)
                                                   : NULL },
                         1);
  return TRUE;
}

/* Adds what a face shows to its die. */
static gboolean
show (const Play *play, const PcRoll *roll, gint64 face, Die *die)
{
  die->recorded.end = count_recorded (play);
  if (roll->term->marks != NULL)
    {
      g_ptr_array_add (play->marks, &g_array_index (roll->term->marks, PcMark, face));
      die->marks.end = play->marks->len;
    }
  return apply (play, roll, die->value, pc_term_get_mark (roll->term, face).number, &die->value);
}

/* Returns (transfer full) all that a die shows. */
static PcMark
read_die (const Play *play, const Die *die)
{
  PcMark all = { die->value };

  for (gsize i = die->marks.first; play->marks != NULL && i < die->marks.end; i++)
    for (guint j = 0; j < pc_mark_count_prints (play->marks->pdata[i]); j++)
      pc_mark_add (&all, pc_mark_get_print (play->marks->pdata[i], j).symbol,
                   pc_mark_get_print (play->marks->pdata[i], j).times);
  return all;
}

static gboolean
throw_face (const Play *play, const PcRoll *roll, gint64 *face)
{
  for (gboolean first = TRUE;; first = FALSE)
    {
      gsize before = count_recorded (play);

      if (!land (play, roll, roll->term, face))
        return FALSE;
      if ((!first && roll->term->reroll_once) || !pc_term_rerolls (roll->term, *face))
        return TRUE;
      mark (play, (PcSpan){ before, count_recorded (play) }, PC_FATE_REROLLED);
    }
}

/* Adds one die, or all that it explodes into. */
static gboolean
throw_die (const Play *play, const PcRoll *roll, GArray *dice)
{
  const PcTerm *term = roll->term;
  Die die = start_die (play);

  for (gboolean first = TRUE, again = TRUE; again; first = FALSE)
    {
      gint64 face;

      if (!throw_face (play, roll, &face) || !show (play, roll, face, &die))
        return FALSE;
      again = (first || !term->explode_once) && pc_term_explodes (term, face);
      if (again && die.recorded.end > die.recorded.first)
        g_array_index (play->hand->record, PcThrownDie, die.recorded.end - 1).exploded = TRUE;
      if (again && term->explode == PC_EXPLODE_INTO_SAME)
        continue;
      die.value = pc_term_clamp (term, die.value);
      g_array_append_val (dice, die);
      die = start_die (play);
    }
  return TRUE;
}

/* Takes a card from the deck. */
static gboolean
draw_card (const Play *play, const PcRoll *roll, PcTerm **deck, GArray *dice)
{
  g_autoptr (PcTerm) before = *deck;
  Die card = start_die (play);
  gint64 face;
  guint index = 0;

  *deck = pc_term_copy (before);
  if (!land (play, roll, before, &face) || !show (play, roll, face, &card))
    return FALSE;
  g_array_append_val (dice, card);
  while (pc_term_get_face (before, index).value != face)
    index++;
  if (--g_array_index ((*deck)->custom, PcFace, index).weight == 0)
    g_array_remove_index ((*deck)->custom, index);
  return TRUE;
}

static gboolean
add_up (const Play *play, const PcRoll *roll, const GArray *dice, gint64 *sum)
{
  for (guint i = 0; i < dice->len; i++)
    {
      g_auto (PcMark) shown = read_die (play, &g_array_index (dice, Die, i));

      if (!apply (play, roll, *sum,
                  roll->term != NULL ? pc_term_score_mark (roll->term, &shown) : shown.number, sum))
        return FALSE;
    }
  return TRUE;
}

/* With a `sum`, the dice are added to it as they come, and need no room. */
static gboolean
throw_so_many (const Play *play, const PcRoll *roll, GArray *dice, gint64 *sum)
{
  const PcRoll *counter = pc_roll_get_operand (roll, 0);
  g_autoptr (PcTerm) deck = pc_term_ref (roll->term);
  gint64 count;

  if (!throw_roll (play, counter, &count)
      || !pc_roll_check (counter, pc_sense_check_count (roll, count), play->error))
    return FALSE;
  for (gint64 i = 0; i < count; i++)
    {
      play->hand->n_drawn = roll->kind == PC_ROLL_DRAW ? i : 0;
      if (!(roll->kind == PC_ROLL_DRAW ? draw_card (play, roll, &deck, dice)
                                       : throw_die (play, roll, dice))
          || (sum != NULL && !add_up (play, roll, dice, sum)))
        return FALSE;
      if (sum != NULL)
        g_array_set_size (dice, 0);
    }
  return TRUE;
}

static gboolean
throw_as_one_die (const Play *play, const PcRoll *roll, GArray *dice)
{
  Die die = start_die (play);

  if (!throw_roll (play, roll, &die.value))
    return FALSE;
  die.recorded.end = count_recorded (play);
  g_array_append_val (dice, die);
  return TRUE;
}

static int
compare_dice (gconstpointer a, gconstpointer b)
{
  return pc_compare_sums (&((const Die *) a)->value, &((const Die *) b)->value);
}

/* Adds the dice that a roll with a term keeps. */
static gboolean
throw_kept (const Play *play, const PcRoll *roll, GArray *kept_dice)
{
  g_autoptr (GArray) dice = new_dice ();
  gboolean gathers = roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_POOL;
  PcSpan kept;

  if (!gathers && !throw_so_many (play, roll, dice, NULL))
    return FALSE;
  for (guint i = 0; gathers && i < roll->operands->len; i++)
    if (!(roll->kind == PC_ROLL_POOL ? throw_pool : throw_as_one_die) (
          play, pc_roll_get_operand (roll, i), dice))
      return FALSE;
  kept = pc_term_find_kept (roll->term, dice->len);
  g_array_sort (dice, compare_dice);
  for (guint i = 0; i < dice->len; i++)
    if (i >= kept.first && i < kept.end)
      g_array_append_val (kept_dice, g_array_index (dice, Die, i));
    else
      mark (play, g_array_index (dice, Die, i).recorded, PC_FATE_DROPPED);
  return TRUE;
}

/* Returns (transfer full) the roll with its holes filled. */
static PcRoll *
throw_holes (const Play *play, const PcRoll *roll)
{
  g_autofree gint64 *numbers = g_new (gint64, roll->n_holes);

  for (guint i = 0; i < roll->n_holes; i++)
    if (!throw_roll (play, pc_roll_get_hole (roll, i + 1), &numbers[i]))
      return NULL;
  return pc_rewrite_fill (roll, numbers, play->error);
}

static const Play *
find_held (const Play *play, const PcRoll *bound)
{
  while (play->bound != bound->number && play->outer != NULL)
    play = play->outer;
  return play;
}

static gboolean
throw_pool (const Play *play, const PcRoll *roll, GArray *dice)
{
  g_autoptr (PcRoll) filled = NULL;

  if (!roll->facts.is_pool)
    return throw_as_one_die (play, roll, dice);
  if (roll->kind == PC_ROLL_BOUND)
    {
      const GArray *held = find_held (play, roll)->held;

      g_assert (held != NULL);
      /* What is dropped here may count elsewhere, so it is not marked. */
      for (guint i = 0; i < held->len; i++)
        g_array_append_vals (
          dice,
          &(Die){ g_array_index (held, Die, i).value, .marks = g_array_index (held, Die, i).marks },
          1);
      return TRUE;
    }
  filled = roll->n_holes > 0 ? throw_holes (play, roll) : pc_roll_ref (roll);
  return filled != NULL && throw_kept (play, filled, dice);
}

/* Returns (transfer full) their numbers, ascending. */
static gint64 *
list_numbers (GArray *dice)
{
  gint64 *numbers = g_new (gint64, dice->len);

  g_array_sort (dice, compare_dice);
  for (guint i = 0; i < dice->len; i++)
    numbers[i] = g_array_index (dice, Die, i).value;
  return numbers;
}

/* How often the dice show a symbol, or how many of them do not. */
static PcWide
count_symbol (const Play *play, const GArray *dice, PcMatch match)
{
  PcWide count = 0;

  for (guint i = 0; i < dice->len; i++)
    {
      g_auto (PcMark) shown = read_die (play, &g_array_index (dice, Die, i));

      count += match.comparison == PC_EQUAL ? pc_mark_count (&shown, match.symbol)
                                            : pc_match_holds_for_mark (match, &shown);
    }
  return count;
}

static gboolean
read_pool (const Play *play, const PcRoll *roll, GArray *dice, gint64 *value)
{
  g_autofree gint64 *numbers = list_numbers (dice);
  g_autoptr (GArray) others = roll->kind == PC_ROLL_BEATS ? new_dice () : NULL;
  g_autofree gint64 *other_numbers = NULL;
  PcWide reading;

  if (others != NULL && !throw_pool (play, pc_roll_get_operand (roll, 1), others))
    return FALSE;
  other_numbers = others != NULL ? list_numbers (others) : NULL;
  reading = others != NULL ? pc_read_beats (numbers, dice->len, other_numbers, others->len)
            : pc_roll_matches_symbols (roll)
              ? count_symbol (play, dice, pc_roll_get_match (roll))
              : pc_roll_get_operator (roll)->read (numbers, dice->len, roll->number,
                                                   pc_roll_get_match (roll));
  *value = (gint64) reading;
  return pc_check_overflow (reading, play->error) || pc_roll_blame (roll, play->error);
}

static guint
choose_by_symbols (const Play *play, const PcRoll *branch, const Die *die)
{
  g_auto (PcMark) shown = read_die (play, die);
  guint index = 0;

  while (index < branch->matches->len
         && !pc_match_holds_for_mark (g_array_index (branch->matches, PcMatch, index), &shown))
    index++;
  return index + 1;
}

static gboolean
throw_with_pool (const Play *play, const PcRoll *roll, gint64 *value)
{
  g_autoptr (GArray) dice = new_dice ();
  Play inner = hold (play, roll->number, dice, 0);

  if (roll->term != NULL && roll->term->keeps->len == 0
      && (roll->kind == PC_ROLL_DICE || roll->kind == PC_ROLL_DRAW))
    return throw_so_many (play, roll, dice, value);
  if (roll->term != NULL)
    return throw_kept (play, roll, dice) && add_up (play, roll, dice, value);
  if (!throw_pool (play, pc_roll_get_operand (roll, 0), dice))
    return FALSE;
  if (roll->kind == PC_ROLL_BRANCH)
    return throw_roll (
      play, pc_roll_get_operand (roll, choose_by_symbols (play, roll, (Die *) dice->data)), value);
  return roll->kind == PC_ROLL_LET ? throw_roll (&inner, pc_roll_get_operand (roll, 1), value)
                                   : read_pool (play, roll, dice, value);
}

static gboolean
sift (const Play *play, const PcRoll *roll, gint64 *value)
{
  PcHand *hand = play->hand;
  gint64 sieve;

  if (!pc_stack_recall (play->stack, &sieve))
    sieve = pc_stack_note (play->stack, hand->begin_sieve (hand->data));
  if (sieve < 0)
    return pc_roll_check (roll, _ ("The roll never matches, so it would be thrown again for ever."),
                          play->error);
  return throw_roll (play, pc_roll_get_operand (roll, 0), value)
         && hand->end_sieve (hand->data, sieve, pc_match_holds (pc_roll_get_match (roll), *value));
}

static gboolean
throw_given (const Play *play, const PcRoll *roll, gint64 *value)
{
  if (play->hand->begin_sieve != NULL)
    return sift (play, roll, value);
  for (;;)
    {
      gsize before = count_recorded (play);

      if (!may_go_on (play) || !throw_roll (play, pc_roll_get_operand (roll, 0), value))
        return FALSE;
      if (pc_match_holds (pc_roll_get_match (roll), *value))
        return TRUE;
      mark (play, (PcSpan){ before, count_recorded (play) }, PC_FATE_REROLLED);
    }
}

static gboolean
throw_fold (const Play *play, const PcRoll *roll, gint64 *value)
{
  PcMatch run = pc_roll_get_match (roll);

  for (guint64 i = 0; i <= run.span; i++)
    {
      Play inner = hold (play, roll->number, NULL, run.number + (gint64) i);
      gint64 next;

      if (!throw_roll (&inner, pc_roll_get_operand (roll, 0), i == 0 ? value : &next))
        return FALSE;
      if (i > 0
          && !pc_operation_apply ((PcOperation){ pc_roll_get_operator (roll)->folds }, *value, next,
                                  value, play->error))
        return pc_roll_blame (roll, play->error);
    }
  return TRUE;
}

/* Holds the arguments from one on, and then plays the body. */
static gboolean
throw_rule (const Play *play, const PcRoll *rule, guint index, gint64 *value)
{
  Play inner = hold (play, pc_roll_get_operand (rule, index)->number, NULL, 0);

  if (index == pc_rule_count_parameters (rule))
    return throw_roll (play, pc_roll_get_last (rule), value);
  pc_stack_recall (play->stack, &inner.number);
  return throw_rule (&inner, rule, index + 1, value);
}

static gboolean
throw_game (const Play *play, const PcRoll *rules, const gint64 *arguments, gint64 *value)
{
  g_auto (PcStack) stack = pc_stack_start (rules);
  Play inner = hold (play, -1, NULL, 0);

  inner.stack = &stack;
  pc_stack_push (&stack, 0, arguments, FALSE, NULL);
  while (stack.frames->len > 0)
    {
      guint depth = stack.frames->len;

      if (pc_job_is_cancelled (play->hand->job, play->error))
        return FALSE;
      if (throw_rule (&inner, pc_stack_rewind (&stack), 0, value))
        pc_stack_pop (&stack, *value);
      else if (stack.frames->len == depth)
        return FALSE;
    }
  pc_stack_note (play->stack, *value);
  return TRUE;
}

/* A call whose result is not known yet fails without an error; see stack.h. */
static gboolean
throw_call (const Play *play, const PcRoll *roll, gint64 *value)
{
  g_autofree gint64 *arguments = g_new (gint64, roll->operands->len);

  for (guint i = 0; i + (roll->kind == PC_ROLL_GAME) < roll->operands->len; i++)
    if (!throw_roll (play, pc_roll_get_operand (roll, i), &arguments[i]))
      return FALSE;
  if (pc_stack_recall (play->stack, value))
    return TRUE;
  if (roll->kind == PC_ROLL_GAME)
    return throw_game (play, pc_roll_get_last (roll), arguments, value);
  pc_stack_push (play->stack, (guint) roll->number, arguments, play->hand->must_end, play->error);
  return FALSE;
}

static gboolean
throw_word (const Play *play, const PcRoll *roll, gint64 *value)
{
  const Play *holder = find_held (play, roll);

  *value = holder->number;
  return holder->held == NULL || add_up (play, roll, holder->held, value);
}

static gboolean
goes_on (const PcRoll *roll, gint64 n_thrown, gint64 last, gint64 total)
{
  if (roll->kind == PC_ROLL_EXPLODE)
    return n_thrown == 0
           || (n_thrown <= roll->number && pc_match_holds (pc_roll_get_match (roll), last));
  return (roll->kind == PC_ROLL_UNTIL ? total : n_thrown) < roll->number;
}

static gboolean
throw_repeatedly (const Play *play, const PcRoll *roll, gint64 *value)
{
  const PcRoll *once = pc_roll_get_operand (roll, 0);
  gboolean is_until = roll->kind == PC_ROLL_UNTIL;
  gint64 n_thrown = 0, last = 0;

  for (; goes_on (roll, n_thrown, last, *value); n_thrown++)
    if (!may_go_on (play) || !throw_roll (play, once, &last)
        || (is_until
            && !pc_roll_check (once,
                               pc_sense_check_until ((PcBounds){ last, once->facts.bounds.high }),
                               play->error))
        || !apply (play, roll, *value, is_until ? MIN (last, roll->number - *value) : last, value))
      return FALSE;
  if (is_until)
    *value = n_thrown;
  return TRUE;
}

static gboolean
throw_roll (const Play *play, const PcRoll *roll, gint64 *value)
{
  *value = roll->kind <= PC_ROLL_LABEL ? roll->number : 0;
  if (roll->kind <= PC_ROLL_LABEL)
    return TRUE;
  if (roll->n_holes > 0)
    {
      g_autoptr (PcRoll) filled = throw_holes (play, roll);

      return filled != NULL && throw_roll (play, filled, value);
    }
  if (roll->kind == PC_ROLL_BOUND)
    return throw_word (play, roll, value);
  if (roll->kind == PC_ROLL_GAME || roll->kind == PC_ROLL_CALL)
    return throw_call (play, roll, value);
  if (roll->kind >= PC_ROLL_GIVEN && roll->kind <= PC_ROLL_MIN_OVER)
    return (roll->kind == PC_ROLL_GIVEN ? throw_given : throw_fold) (play, roll, value);
  if (roll->term != NULL || pc_roll_takes_pool (roll, 0))
    return throw_with_pool (play, roll, value);
  if (roll->kind >= PC_ROLL_REPEAT && roll->kind <= PC_ROLL_UNTIL)
    return throw_repeatedly (play, roll, value);
  if (!throw_roll (play, pc_roll_get_operand (roll, 0), value))
    return FALSE;
  if (roll->kind == PC_ROLL_BRANCH)
    return throw_roll (play, pc_roll_get_operand (roll, pc_roll_choose_branch (roll, *value)),
                       value);
  if (pc_roll_is_unary (roll))
    return apply (play, roll, *value, 0, value);
  for (guint i = 1; i < roll->operands->len; i++)
    {
      gint64 next;

      if (!throw_roll (play, pc_roll_get_operand (roll, i), &next)
          || !apply (play, roll, *value, next, value))
        return FALSE;
    }
  return TRUE;
}

gboolean
pc_throw (const PcRoll *roll, PcHand *hand, gint64 *value, GError **error)
{
  g_autoptr (GPtrArray) marks = roll->facts.has_text ? g_ptr_array_new () : NULL;

  return throw_roll (&(Play){ hand != NULL ? hand : &(PcHand){ 0 }, error, marks, NULL, -1 }, roll,
                     value);
}
