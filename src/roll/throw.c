/* SPDX-License-Identifier: MIT */

#include "roll/throw.h"

#include "roll/build.h"
#include "roll/sense.h"

#define STEPS_BETWEEN_CHECKS 1024

/* A die with all that it exploded into. */
typedef struct
{
  gint64 value;
  PcSpan recorded;
} Die;

/* The hand, and the throws that are being held still. */
typedef struct Play
{
  PcHand *hand;
  GError **error;
  gint64 bound;
  const GArray *held; /* Of Die. */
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
  return play->hand->record != NULL ? play->hand->record->len : 0;
}

static gboolean
may_go_on (const Play *play)
{
  return ++play->hand->steps % STEPS_BETWEEN_CHECKS != 0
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

  if (!may_go_on (play))
    return FALSE;
  *face = play->hand->land (play->hand->data, choice != NULL ? choice->term : term);
  if (choice != NULL)
    return throw_roll (play, pc_roll_get_operand (choice, (guint) *face), face);
  if (play->hand->record != NULL)
    g_array_append_vals (play->hand->record,
                         &(PcThrownDie){ *face, roll->kind == PC_ROLL_DICE && term->faces.from >= 1
                                                  && term->faces.to <= 6 },
                         1);
  return TRUE;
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
  Die die = { .recorded.first = count_recorded (play) };

  for (gboolean first = TRUE, again = TRUE; again; first = FALSE)
    {
      gint64 face;

      if (!throw_face (play, roll, &face) || !apply (play, roll, die.value, face, &die.value))
        return FALSE;
      again = (first || !term->explode_once) && pc_term_explodes (term, face);
      die.recorded.end = count_recorded (play);
      if (again && die.recorded.end > die.recorded.first)
        g_array_index (play->hand->record, PcThrownDie, die.recorded.end - 1).exploded = TRUE;
      if (again && term->explode == PC_EXPLODE_INTO_SAME)
        continue;
      die.value = pc_term_clamp (term, die.value);
      g_array_append_val (dice, die);
      die = (Die){ .recorded.first = die.recorded.end };
    }
  return TRUE;
}

/* Takes a card from the deck. */
static gboolean
draw_card (const Play *play, const PcRoll *roll, PcTerm **deck, GArray *dice)
{
  g_autoptr (PcTerm) before = *deck;
  Die card = { .recorded.first = count_recorded (play) };
  guint index = 0;

  *deck = pc_term_copy (before);
  if (!land (play, roll, before, &card.value))
    return FALSE;
  card.recorded.end = count_recorded (play);
  g_array_append_val (dice, card);
  while (pc_term_get_face (before, index).value != card.value)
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
      gint64 value = g_array_index (dice, Die, i).value;

      if (!apply (play, roll, *sum, roll->term != NULL ? pc_term_score (roll->term, value) : value,
                  sum))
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
  Die die = { .recorded.first = count_recorded (play) };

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

static const GArray *
find_held (const Play *play, const PcRoll *bound)
{
  while (play->bound != bound->number && play->outer != NULL)
    play = play->outer;
  return play->held;
}

static gboolean
throw_pool (const Play *play, const PcRoll *roll, GArray *dice)
{
  g_autoptr (PcRoll) filled = NULL;

  if (!roll->facts.is_pool)
    return throw_as_one_die (play, roll, dice);
  if (roll->kind == PC_ROLL_BOUND)
    {
      /* What is dropped here may count elsewhere, so it is not marked. */
      for (guint i = 0; i < find_held (play, roll)->len; i++)
        g_array_append_vals (dice, &(Die){ g_array_index (find_held (play, roll), Die, i).value },
                             1);
      return TRUE;
    }
  filled = roll->n_holes > 0 ? throw_holes (play, roll) : pc_roll_ref (roll);
  return filled != NULL && throw_kept (play, filled, dice);
}

static gboolean
throw_with_pool (const Play *play, const PcRoll *roll, gint64 *value)
{
  g_autoptr (GArray) dice = new_dice ();
  g_autofree gint64 *values = NULL;
  PcWide reading;

  if ((roll->kind == PC_ROLL_DICE || roll->kind == PC_ROLL_DRAW) && roll->term->keeps->len == 0)
    return throw_so_many (play, roll, dice, value);
  if (roll->term != NULL)
    return throw_kept (play, roll, dice) && add_up (play, roll, dice, value);
  if (!throw_pool (play, pc_roll_get_operand (roll, 0), dice))
    return FALSE;
  if (roll->kind == PC_ROLL_LET)
    return throw_roll (&(Play){ play->hand, play->error, roll->number, dice, play },
                       pc_roll_get_operand (roll, 1), value);
  g_array_sort (dice, compare_dice);
  values = g_new (gint64, dice->len);
  for (guint i = 0; i < dice->len; i++)
    values[i] = g_array_index (dice, Die, i).value;
  reading =
    pc_roll_get_operator (roll)->read (values, dice->len, roll->number, pc_roll_get_match (roll));
  *value = (gint64) reading;
  return pc_check_overflow (reading, play->error) || pc_roll_blame (roll, play->error);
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
    return add_up (play, roll, find_held (play, roll), value);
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
  return throw_roll (&(Play){ hand != NULL ? hand : &(PcHand){ 0 }, error, -1 }, roll, value);
}
