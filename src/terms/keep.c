/* SPDX-License-Identifier: MIT */

#include "terms/keep.h"

#include "terms/keep/keeping.h"
#include "terms/repeat.h"

static GArray *
list_faces (const PcTerm *term, const PcPart *die)
{
  GArray *faces = pc_weights_new ();
  mpz_ptr ways = NULL;

  for (guint i = 0; i < die->rows->len; i++)
    {
      gint64 score = pc_term_score (term, pc_part_get (die, i)->value);

      if (ways == NULL || score != g_array_index (faces, PcWeight, faces->len - 1).value)
        ways = pc_weights_add (faces, score);
      mpz_add (ways, ways, pc_part_get (die, i)->ways);
    }
  return faces;
}

static PcKeeping
start (const PcRoll *roll, const PcPart *die, gsize dice, PcSpan kept)
{
  gint64 n_kept = (gint64) (kept.end - kept.first);
  PcShape result = roll->term->counts ? (PcShape){ { -n_kept * roll->term->fails, n_kept },
                                                   1,
                                                   (double) n_kept * (1 + roll->term->fails) + 1 }
                                      : pc_repeat_get_shape (roll, die, n_kept);

  result.noise = die->shape.noise * dice;
  result.bits = die->shape.bits * (pc_shape_is_rounded (result) ? 1 : (double) dice);
  return (PcKeeping){ roll, die,  die->rows != NULL ? list_faces (roll->term, die) : NULL,
                      dice, kept, result };
}

static void
clear (PcKeeping *self)
{
  g_clear_pointer (&self->faces, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcKeeping, clear)

static PcKeepPlan
take_cheaper (PcKeepPlan a, PcKeepPlan b)
{
  return b.nanoseconds < a.nanoseconds ? b : a;
}

static PcKeepPlan
choose (const PcKeeping *self)
{
  PcKeepPlan plan = take_cheaper (
    take_cheaper (pc_keeping_plan_placing (self, TRUE), pc_keeping_plan_placing (self, FALSE)),
    pc_keeping_plan_standard (self));

  return take_cheaper (plan, pc_keeping_plan_dropping (self, plan.nanoseconds));
}

/* All dice may show the same face. */
static PcBounds
find_ends (const PcKeeping *self)
{
  PcBounds scores = self->roll->term->counts ? PC_BOUNDS_NONE : pc_part_get_ends (self->die);
  long double n_kept = self->kept.end - self->kept.first;

  for (guint i = 0; self->roll->term->counts && i < self->faces->len; i++)
    scores = pc_bounds_unite (scores, (PcBounds){ pc_keeping_get_face (self, i)->value,
                                                  pc_keeping_get_face (self, i)->value });
  return (PcBounds){ scores.low * n_kept, scores.high * n_kept };
}

/* An end of the result takes so many dice on the outer face. Where nearly always that many show it,
 * the statistics hang on the next result. */
static void
note_ends (const PcKeeping *self)
{
  PcEvaluation *evaluation = self->die->evaluation;
  double rarest = 0;

  for (int highest = FALSE; highest <= TRUE; highest++)
    {
      gsize needed = highest ? self->dice - self->kept.first : self->kept.end;
      double face = pc_part_measure_end (self->die, highest);
      double next = pc_keeping_measure_few (self, needed - 1, log2 (1 - exp2 (-face)));

      rarest = fmax (rarest, (double) needed * face);
      if (face > 0 && next < PC_MOST_PRECISION)
        evaluation->depth_bits = fmax (evaluation->depth_bits, next);
    }
  pc_evaluation_note_end (evaluation, rarest);
}

static PcPart *
follow (const PcKeeping *self, PcKeepPlan plan)
{
  PcPart *result = pc_part_sketch (self->die->evaluation, self->result);

  if (pc_evaluation_afford (result->evaluation, plan.nanoseconds, plan.bytes)
      && self->faces != NULL)
    pc_part_fill_bulk (result, plan.follow (self, &plan),
                       pc_shape_is_rounded (self->result) ? self->die->total : NULL,
                       find_ends (self));
  return result;
}

PcPart *
pc_keep (const PcRoll *roll, const PcPart *die, gsize dice, PcSpan kept)
{
  double precision = (double) die->evaluation->precision;
  g_auto (PcKeeping) keeping = start (roll, die, dice, kept);
  PcKeepPlan plan = choose (&keeping);

  note_ends (&keeping);
  if (precision > 0 && keeping.result.bits > precision && die->shape.bits < precision)
    {
      g_autoptr (PcPart) rounded = pc_part_round (die);
      g_auto (PcKeeping) roughly = start (roll, rounded, dice, kept);
      PcKeepPlan rough_plan = choose (&roughly);

      if (rough_plan.nanoseconds < plan.nanoseconds)
        return follow (&roughly, rough_plan);
    }
  return follow (&keeping, plan);
}
