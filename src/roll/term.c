/* SPDX-License-Identifier: MIT */

#include "roll/term.h"

#include <glib/gi18n.h>

/* Runs are listed for every die that is read, so their arrays start with room for most. */
#define USUAL_MARKS 16

const PcComparator pc_comparators[PC_N_COMPARISONS] = {
  [PC_EQUAL] = { "=", U'=', N_ ("exactly %s") },
  [PC_UNEQUAL] = { "!=", U'≠', N_ ("other than %s") },
  [PC_BELOW] = { "<", U'<', N_ ("less than %s") },
  [PC_AT_MOST] = { "<=", U'≤', N_ ("at most %s") },
  [PC_ABOVE] = { ">", U'>', N_ ("more than %s") },
  [PC_AT_LEAST] = { ">=", U'≥', N_ ("at least %s") },
};

gboolean
pc_compare (gint64 left, PcComparison comparison, gint64 right)
{
  switch (comparison)
    {
    case PC_EQUAL:
      return left == right;
    case PC_UNEQUAL:
      return left != right;
    case PC_BELOW:
      return left < right;
    case PC_AT_MOST:
      return left <= right;
    case PC_ABOVE:
      return left > right;
    default:
      return left >= right;
    }
}

PcTerm *
pc_term_new (PcRange faces)
{
  PcTerm *self = g_atomic_rc_box_new0 (PcTerm);

  self->faces = faces;
  self->clamp = PC_RANGE_ALL;
  self->rerolls = g_array_new (FALSE, FALSE, sizeof (PcMatch));
  self->keeps = g_array_new (FALSE, FALSE, sizeof (PcKeep));
  return self;
}

PcTerm *
pc_term_copy (const PcTerm *self)
{
  PcTerm *copy = g_atomic_rc_box_new (PcTerm);

  *copy = *self;

  copy->custom = self->custom != NULL ? g_array_copy (self->custom) : NULL;
  copy->marks = self->marks != NULL ? g_array_ref (self->marks) : NULL;
  copy->rerolls = g_array_copy (self->rerolls);
  copy->keeps = g_array_copy (self->keeps);
  return copy;
}

PcTerm *
pc_term_ref (const PcTerm *self)
{
  return g_atomic_rc_box_acquire ((PcTerm *) self);
}

static void
clear (gpointer data)
{
  PcTerm *self = data;

  g_clear_pointer (&self->custom, g_array_unref);
  g_clear_pointer (&self->marks, g_array_unref);
  g_array_unref (self->rerolls);
  g_array_unref (self->keeps);
}

void
pc_term_unref (PcTerm *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
pc_term_is_standard (const PcTerm *self)
{
  return self->custom == NULL && self->rerolls->len == 0 && self->explode == PC_EXPLODE_NEVER
         && pc_range_is_all (self->clamp) && !pc_term_selects (self);
}

gint64
pc_term_count_faces (const PcTerm *self)
{
  return self->custom != NULL ? self->custom->len : self->faces.to - self->faces.from + 1;
}

PcFace
pc_term_get_face (const PcTerm *self, gint64 index)
{
  return self->custom != NULL ? g_array_index (self->custom, PcFace, index)
                              : (PcFace){ self->faces.from + index, 1 };
}

static void
add_marks (GArray *marks, PcMatch match)
{
  g_array_append_vals (marks,
                       (const gint64[]){ match.number, (gint64) (match.number + match.span) }, 2);
}

GArray *
pc_term_list_runs (const PcTerm *self, PcMatch also)
{
  GArray *runs = g_array_sized_new (FALSE, FALSE, sizeof (PcRange), USUAL_MARKS);
  g_autoptr (GArray) marks = g_array_sized_new (FALSE, FALSE, sizeof (gint64), USUAL_MARKS);
  gint64 done = self->faces.from - 1;

  /* Each mark is a run by itself. */
  for (guint i = 0; self->custom != NULL && i < self->custom->len; i++)
    g_array_append_val (marks, g_array_index (self->custom, PcFace, i).value);
  if (self->custom == NULL)
    {
      g_array_append_val (marks, self->faces.to);
      add_marks (marks, also);
      add_marks (marks, self->explode_on);
      add_marks (marks, self->count_on);
      add_marks (marks, self->fail_on);
      for (guint i = 0; i < self->rerolls->len; i++)
        add_marks (marks, g_array_index (self->rerolls, PcMatch, i));
    }
  g_array_sort (marks, pc_compare_sums);

  for (guint i = 0; i < marks->len; i++)
    {
      gint64 mark = g_array_index (marks, gint64, i);

      if (mark <= done || mark > self->faces.to)
        continue;
      if (self->custom == NULL && mark - 1 > done)
        g_array_append_vals (runs, &(PcRange){ done + 1, mark - 1 }, 1);
      g_array_append_vals (runs, &(PcRange){ mark, mark }, 1);
      done = mark;
    }
  return runs;
}

gboolean
pc_term_matches (const PcTerm *self, PcMatch match, gint64 face)
{
  PcMark mark = pc_term_get_mark (self, face);

  return pc_match_holds_for_mark (match, &mark);
}

PcRange
pc_term_find_numbers (const PcTerm *self)
{
  PcRange numbers = self->marks != NULL ? (PcRange){ G_MAXINT64, -G_MAXINT64 } : self->faces;

  for (guint i = 0; self->marks != NULL && i < self->marks->len; i++)
    numbers = (PcRange){ MIN (numbers.from, pc_term_get_mark (self, i).number),
                         MAX (numbers.to, pc_term_get_mark (self, i).number) };
  return numbers;
}

static gboolean
has_face_where (const PcTerm *self, PcMatch match, gboolean holds)
{
  g_autoptr (GArray) runs = pc_term_list_runs (self, match);

  for (guint i = 0; i < runs->len; i++)
    if (pc_term_matches (self, match, g_array_index (runs, PcRange, i).from) == holds)
      return TRUE;
  return FALSE;
}

gboolean
pc_term_can_match (const PcTerm *self, PcMatch match)
{
  return has_face_where (self, match, TRUE);
}

gboolean
pc_term_is_split_by (const PcTerm *self, PcMatch match)
{
  return has_face_where (self, match, TRUE) && has_face_where (self, match, FALSE);
}

gboolean
pc_term_rerolls (const PcTerm *self, gint64 face)
{
  for (guint i = 0; i < self->rerolls->len; i++)
    if (pc_term_matches (self, g_array_index (self->rerolls, PcMatch, i), face))
      return TRUE;
  return FALSE;
}

gboolean
pc_term_can_stay (const PcTerm *self, gint64 face)
{
  return self->reroll_once || !pc_term_rerolls (self, face);
}

gboolean
pc_term_explodes (const PcTerm *self, gint64 face)
{
  return self->explode != PC_EXPLODE_NEVER && pc_term_matches (self, self->explode_on, face);
}

gint64
pc_term_score_mark (const PcTerm *self, const PcMark *mark)
{
  return self->counts ? pc_match_holds_for_mark (self->count_on, mark)
                          - (self->fails && pc_match_holds_for_mark (self->fail_on, mark))
                      : mark->number;
}

PcBounds
pc_term_find_thresholds (const PcTerm *self)
{
  return pc_bounds_unite (self->counts ? pc_match_get_thresholds (self->count_on) : PC_BOUNDS_NONE,
                          self->fails ? pc_match_get_thresholds (self->fail_on) : PC_BOUNDS_NONE);
}

PcSpan
pc_term_find_kept (const PcTerm *self, gsize dice)
{
  PcSpan kept = { 0, dice };

  for (guint i = 0; i < self->keeps->len; i++)
    {
      PcKeep keep = g_array_index (self->keeps, PcKeep, i);
      gsize named = MIN ((gsize) keep.dice, kept.end - kept.first);
      gsize dropped = keep.drops ? named : kept.end - kept.first - named;

      if (keep.drops == keep.highest)
        kept.end -= dropped;
      else
        kept.first += dropped;
    }
  return kept;
}
