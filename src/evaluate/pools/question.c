/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/question.h"

#include "base/limits.h"
#include "evaluate/formula.h"

static gboolean
step_sum (gint64 *state, gsize width, const PcSighting *sighting)
{
  const gint64 *times = sighting->question->times;
  gint64 placed = sighting->placed[0], dice = sighting->dice[0];
  PcWide sum =
    *state
    + (PcWide) sighting->score * (times != NULL ? times[placed] - times[placed - dice] : dice);

  *state = (gint64) sum;
  return ABS (sum) <= G_MAXINT64;
}

/* The state is the sizes of the largest sets, descending. */
static gboolean
step_alike (gint64 *state, gsize width, const PcSighting *sighting)
{
  gsize place = width;

  for (; place > 0 && state[place - 1] < sighting->dice[0]; place--)
    if (place < width)
      state[place] = state[place - 1];
  if (place < width)
    state[place] = sighting->dice[0];
  return TRUE;
}

/* The state is the run that goes on, and the longest. One that cannot beat that is forgotten. */
static gboolean
step_straight (gint64 *state, gsize width, const PcSighting *sighting)
{
  gint64 run = sighting->dice[0] == 0 ? 0 : sighting->is_next ? state[0] + 1 : 1;

  state[1] = MAX (state[1], run);
  state[0] = sighting->more_values > state[1] - run ? run : 0;
  return TRUE;
}

static gboolean
step_distinct (gint64 *state, gsize width, const PcSighting *sighting)
{
  *state += sighting->dice[0] > 0;
  return TRUE;
}

static gboolean
step_equal (gint64 *state, gsize width, const PcSighting *sighting)
{
  *state += sighting->dice[0] * sighting->dice[1];
  return TRUE;
}

/* A die on this face wins if its partner is there, and has not been placed yet. */
static gboolean
step_beats (gint64 *state, gsize width, const PcSighting *sighting)
{
  PcSpan others = sighting->question->sights[1].ranks;

  *state += MAX (0, MIN (sighting->placed[0], (gint64) (others.end - others.first))
                      - MAX (sighting->placed[0] - sighting->dice[0], sighting->placed[1]));
  return TRUE;
}

static gint64
apply_body (const PcFold *fold, gint64 face, const gint64 *dice)
{
  PcHeld held[PC_MOST_SIGHTS + 1] = { [PC_MOST_SIGHTS] = { fold->word, face } };
  gint64 value = 0;

  for (guint i = 0; i < PC_MOST_SIGHTS; i++)
    held[i] = (PcHeld){ -1 - (gint64) i, dice[i], &held[i + 1] };
  pc_formula_apply (fold->body, held, &value, NULL);
  return value;
}

static gint64
join (const PcFold *fold, gint64 n_joined, gint64 all, gint64 next)
{
  return n_joined == 0 ? next : (gint64) pc_operators[fold->operation.kind].apply (all, next, 0);
}

/* The state is how many values of the run are done, and what they come to. */
static gboolean
step_fold (gint64 *state, gsize width, const PcSighting *sighting)
{
  const PcFold *fold = sighting->question->fold;
  gint64 length = fold->run.to - fold->run.from + 1, face = sighting->score;

  for (; state[0] < length && fold->run.to - state[0] >= face; state[0]++)
    state[1] = join (fold, state[0], state[1],
                     fold->run.to - state[0] == face ? apply_body (fold, face, sighting->dice)
                                                     : fold->alone[state[0]]);
  if (sighting->is_last && state[0] < length)
    state[1] = join (fold, state[0], state[1], fold->rest[state[0]]);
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
      if (self->number == 0
          || (gsize) self->number > self->sights[0].ranks.end - self->sights[0].ranks.first)
        return step_nothing;
      *width = (gsize) self->number;
      return step_alike;
    case PC_ROLL_STRAIGHT:
      *width = 2;
      return step_straight;
    case PC_ROLL_DISTINCT:
      return step_distinct;
    case PC_ROLL_COUNT:
      return step_equal;
    case PC_ROLL_BEATS:
      return step_beats;
    default:
      *width = self->fold != NULL ? 2 : 1;
      return self->fold != NULL ? step_fold : step_sum;
    }
}

static gboolean
fits (const PcRoll *roll)
{
  gboolean all_fit = pc_bounds_abs (roll->facts.bounds).high <= G_MAXINT64 / PC_MAX_RUN;

  for (guint i = 0; all_fit && i < roll->operands->len; i++)
    all_fit = fits (pc_roll_get_operand (roll, i));
  return all_fit;
}

PcFold *
pc_fold_new (const PcRoll *roll, PcRoll *body)
{
  PcMatch run = pc_roll_get_match (roll);
  gint64 length = (gint64) run.span + 1;
  PcFold self = { { pc_roll_get_operator (roll)->folds },
                  { run.number, run.number + length - 1 },
                  roll->number,
                  body };

  if (!fits (body))
    {
      pc_roll_unref (body);
      return NULL;
    }
  self.alone = g_new (gint64, length);
  self.rest = g_new0 (gint64, length + 1);
  for (gint64 i = length; i-- > 0;)
    {
      self.alone[i] = apply_body (&self, self.run.to - i, (const gint64[PC_MOST_SIGHTS]){ 0 });
      self.rest[i] = join (&self, length - 1 - i, self.rest[i + 1], self.alone[i]);
    }
  return g_memdup2 (&self, sizeof self);
}

void
pc_fold_free (PcFold *self)
{
  pc_roll_unref (self->body);
  g_free (self->alone);
  g_free (self->rest);
  g_free (self);
}
