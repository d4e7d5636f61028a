/* SPDX-License-Identifier: MIT */

#include "evaluate/keep/keep.h"

#include "evaluate/keep/keeping.h"

static GArray *
list_faces (const PcPart *die, const PcTerm *counting)
{
  GArray *faces = pc_weights_new ();
  mpz_ptr ways = NULL;

  for (guint i = 0; i < die->rows->len; i++)
    {
      gint64 value = pc_part_get (die, i)->value;
      gint64 score = counting != NULL ? pc_term_score (counting, value) : value;

      if (ways == NULL || score != g_array_index (faces, PcWeight, faces->len - 1).value)
        ways = pc_weights_add (faces, score);
      mpz_add (ways, ways, pc_part_get (die, i)->ways);
    }
  return faces;
}

static PcKeeping
start (const PcPart *die, gsize dice, PcSpan kept, const PcTerm *counting)
{
  PcKeeping self = { die,  list_faces (die, counting), dice,
                     kept, counting != NULL,           pc_summand_measure (die) };

  if (counting != NULL)
    self.adds =
      (PcSummand){ 2 + counting->fails, 2 + counting->fails, die->bits, FALSE, 0.5, 0.25 };
  self.shift = pc_part_is_rounded (die) ? die->pass->precision : 0;
  self.rows = pc_summand_count_sums (self.adds, (double) (kept.end - kept.first), self.shift);
  self.bits = die->bits * (self.shift > 0 ? 1 : (double) dice);
  return self;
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
  return b.work < a.work ? b : a;
}

static PcKeepPlan
choose (const PcKeeping *self)
{
  PcKeepPlan plan = take_cheaper (
    take_cheaper (pc_keeping_plan_placing (self, TRUE), pc_keeping_plan_placing (self, FALSE)),
    pc_keeping_plan_standard (self));

  return take_cheaper (plan, pc_keeping_plan_dropping (self, plan.work));
}

/* All dice may show the same face. */
static PcExtent
find_extent (const PcKeeping *self)
{
  long double n_kept = self->kept.end - self->kept.first;
  PcExtent one = self->counts ? (PcExtent){ PC_BOUNDS_NONE } : self->die->extent;

  for (guint i = 0; self->counts && i < self->faces->len; i++)
    one.bounds = one.reached =
      pc_bounds_unite (one.reached, (PcBounds){ pc_keeping_get_face (self, i)->value,
                                                pc_keeping_get_face (self, i)->value });
  return (PcExtent){ pc_bounds_multiply (one.reached, (PcBounds){ n_kept, n_kept }),
                     pc_bounds_multiply (one.bounds, (PcBounds){ n_kept, n_kept }) };
}

/* An end of the result takes so many dice on the outer face. Where nearly always that many show it,
 * the statistics hang on the next result. */
static void
note_ends (const PcKeeping *self)
{
  PcPass *pass = self->die->pass;
  double rarest = 0;

  for (int highest = FALSE; highest <= TRUE; highest++)
    {
      gsize needed = highest ? self->dice - self->kept.first : self->kept.end;
      double face = pc_part_measure_end (self->die, highest);
      double next = pc_keeping_measure_few (self, needed - 1, log2 (1 - exp2 (-face)));

      rarest = fmax (rarest, (double) needed * face);
      if (face > 0 && next < PC_MOST_PRECISION)
        pass->depth_bits = fmax (pass->depth_bits, next);
    }
  pc_pass_note_end (pass, rarest);
}

static PcPart *
follow (const PcKeeping *self, PcKeepPlan plan, GError **error)
{
  const PcPart *die = self->die;

  if (!pc_meter_admit (die->pass->meter, plan.work,
                       plan.bytes + pc_work_count_bytes (self->rows, self->bits), error))
    return NULL;
  return pc_part_new_bulk (die->pass, plan.follow (self, &plan),
                           self->shift > 0 ? die->total : NULL,
                           (PcMargin){ die->noise * self->dice, find_extent (self) }, error);
}

PcPart *
pc_keep (const PcPart *die, gsize dice, PcSpan kept, const PcTerm *counting, GError **error)
{
  PcPass *pass = die->pass;
  PcWide n_added = counting != NULL ? 0 : (PcWide) (kept.end - kept.first);
  g_auto (PcKeeping) exactly = start (die, dice, kept, counting);
  g_auto (PcKeeping) roughly = { NULL };
  g_autoptr (PcPart) rounded = NULL;
  double allowance = pass->allowance;
  PcKeepPlan plan, rough_plan;

  if (!pc_check_overflow (n_added * die->range.from, error)
      || !pc_check_overflow (n_added * die->range.to, error))
    return NULL;
  plan = choose (&exactly);
  note_ends (&exactly);
  if (exactly.bits <= (double) pass->precision || pass->precision == 0
      || (plan.work <= allowance && pc_pass_stays_exact (pass, plan.work, 0)))
    return follow (&exactly, plan, error);

  rounded = pc_part_round (die, error);
  if (rounded == NULL)
    return NULL;
  roughly = start (rounded, dice, kept, counting);
  rough_plan = choose (&roughly);
  pass->allowance = allowance;
  return pc_pass_stays_exact (pass, plan.work, rough_plan.work)
           ? follow (&exactly, plan, error)
           : follow (&roughly, rough_plan, error);
}
