/* SPDX-License-Identifier: MIT */

#include "odds/survey.h"

#include "base/discard.h"

PcSurvey *
pc_survey_new (const PcOpening *opening, const char *numbers, guint n_styles)
{
  PcSurvey *self = g_atomic_rc_box_new0 (PcSurvey);

  self->numbers = g_strdup (numbers);
  self->n_styles = n_styles;
  self->opening = pc_opening_copy (opening);
  return self;
}

PcSurvey *
pc_survey_ref (PcSurvey *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PcSurvey *self = data;

  for (guint i = 0; i < self->length; i++)
    {
      pc_discard_array (self->lines[i].rolls);
      pc_discard_array (self->lines[i].results);
    }
  g_free (self->lines);
  g_free (self->numbers);
  pc_opening_clear (&self->opening);
}

void
pc_survey_unref (PcSurvey *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
pc_survey_add (PcSurvey *self, PcSurveyLine line)
{
  self->lines = g_renew (PcSurveyLine, self->lines, self->length + 1);
  self->lines[self->length++] =
    (PcSurveyLine){ g_ptr_array_ref (line.rolls), g_ptr_array_ref (line.results), line.style,
                    line.stale };
  self->n_rolls += line.rolls->len;
}

gboolean
pc_survey_equal (const PcSurvey *self, const PcSurvey *other)
{
  gboolean equal = self != NULL && other != NULL
                     ? self->length == other->length && self->focus == other->focus
                         && pc_opening_equal (&self->opening, &other->opening)
                     : self == other;

  for (guint i = 0; equal && self != NULL && i < self->length; i++)
    equal = self->lines[i].rolls == other->lines[i].rolls
            && self->lines[i].results == other->lines[i].results
            && self->lines[i].style == other->lines[i].style
            && self->lines[i].stale == other->lines[i].stale;
  return equal;
}

const PcSurveyLine *
pc_survey_find_swept (const PcSurvey *self)
{
  if (pc_survey_line_get_sweep (&self->lines[self->focus], 0) != NULL)
    return &self->lines[self->focus];
  for (guint i = 0; i < self->length; i++)
    if (pc_survey_line_get_sweep (&self->lines[i], 0) != NULL)
      return &self->lines[i];
  return NULL;
}

static gboolean
allows (int wanted, guint index)
{
  return wanted < 0 || (guint) wanted == index;
}

typedef struct
{
  guint order;
  guint line;
  guint roll;
} Picked;

static int
compare_picked (gconstpointer a, gconstpointer b)
{
  return (int) ((const Picked *) a)->order - (int) ((const Picked *) b)->order;
}

static GArray *
list_picked (const PcSurvey *self, PcPick pick)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Picked));

  for (guint i = 0; i < self->length; i++)
    for (guint j = 0; allows (pick.line, i) && j < self->lines[i].rolls->len; j++)
      {
        const PcNamedRoll *named = pc_rolls_get (self->lines[i].rolls, j);

        if ((self->lines[i].results->pdata[j] != NULL || pick.takes_empty) && allows (pick.roll, j)
            && (named->swept[0].sweep == NULL || allows (pick.step, named->swept[0].index)))
          g_array_append_vals (all, &(Picked){ named->order, i, j }, 1);
      }
  g_array_sort (all, compare_picked);
  return all;
}

PcLineup *
pc_survey_line_up (const PcSurvey *self, PcPick pick, guint most)
{
  g_autoptr (PcLineup) lineup = pc_lineup_new ();
  g_autoptr (GArray) all = list_picked (self, pick);
  g_autofree gboolean *has_begun = g_new0 (gboolean, self->length + 1);
  guint spare_style = self->n_styles;

  for (guint i = 0; i < MIN (all->len, most); i++)
    {
      Picked picked = g_array_index (all, Picked, i);
      const PcSurveyLine *line = &self->lines[picked.line];

      pc_lineup_add (lineup, line->results->pdata[picked.roll],
                     pc_rolls_get (line->rolls, picked.roll),
                     has_begun[picked.line] ? spare_style++ : line->style);
      lineup->entries[i].stale = line->stale;
      lineup->focus = picked.line == self->focus && !has_begun[picked.line] ? i : lineup->focus;
      has_begun[picked.line] = TRUE;
    }
  lineup->n_left_out = all->len - lineup->length;
  return lineup->length > 0 ? g_steal_pointer (&lineup) : NULL;
}

const PcResult *
pc_survey_line_get_any (const PcSurveyLine *self)
{
  guint index = 0;

  while (self->results->pdata[index] == NULL)
    index++;
  return self->results->pdata[index];
}
