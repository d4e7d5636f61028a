/* SPDX-License-Identifier: MIT */

/* The results of a section of a document, line by line. It only refers to them, so it is quick to
 * make for any number of rolls. Fill it before another thread sees it. */

#pragma once

#include "odds/lineup.h"
#include "roll/opening.h"

typedef struct
{
  GPtrArray *rolls;   /* PcNamedRoll. */
  GPtrArray *results; /* A PcResult for each, or NULL where it was refused or has no outcomes. */
  guint style;
  gboolean stale;
} PcSurveyLine;

typedef struct
{
  guint length;
  PcSurveyLine *lines;
  guint focus; /* The line that the user is working on. */
  guint n_rolls;
  guint n_styles; /* That lines have, shown or not. Further rolls of a sweep get later ones. */
  char *numbers;  /* The defined ones, as "bonus 5". */
  PcOpening opening;
} PcSurvey;

/* Some of its rolls. A field that is −1 allows any. */
typedef struct
{
  int line;
  int roll;
  int step;             /* The index in a roll's first sweep, if it has one. */
  gboolean takes_empty; /* Those without a result, too. Only CSV can show them. */
} PcPick;

#define PC_PICK_ALL ((PcPick){ -1, -1, -1 })

/* Returns (transfer full) a survey without lines. */
PcSurvey *pc_survey_new (const PcOpening *opening, const char *numbers, guint n_styles);
PcSurvey *pc_survey_ref (PcSurvey *self);
void pc_survey_unref (PcSurvey *self);

/* Adds references to a line's rolls and results. */
void pc_survey_add (PcSurvey *self, PcSurveyLine line);

/* Whether both hold the very same. Either may be NULL. */
gboolean pc_survey_equal (const PcSurvey *self, const PcSurvey *other);

/* Returns (transfer none) the line in focus if it has a sweep, or else the first that has, or NULL.
 */
const PcSurveyLine *pc_survey_find_swept (const PcSurvey *self);

/* Returns (transfer full) a line-up of the first `most` results that are picked, or NULL for none.
 * Its sums are not yet united. */
PcLineup *pc_survey_line_up (const PcSurvey *self, PcPick pick, guint most);

/* Returns (transfer none) a line's outer sweep or its inner one, or NULL. */
static inline PcSweep *
pc_survey_line_get_sweep (const PcSurveyLine *self, guint index)
{
  return pc_rolls_get (self->rolls, 0)->swept[index].sweep;
}

/* Returns (transfer none) its first result, of which a line has at least one. */
const PcResult *pc_survey_line_get_any (const PcSurveyLine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcSurvey, pc_survey_unref)
