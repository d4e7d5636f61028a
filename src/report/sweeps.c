/* SPDX-License-Identifier: MIT */

#include "report/sweeps.h"

#include "base/format.h"
#include "report/captions.h"

#include <glib/gi18n.h>
#include <math.h>

/* So few rolls are best seen side by side. */
#define FEW 5

static void
clear_row (gpointer data)
{
  g_free (((PcSheetRow *) data)->name);
  g_free (((PcSheetRow *) data)->values);
}

static gboolean
is_labelled (const PcSurveyLine *line)
{
  return pc_survey_line_get_any (line)->labels != NULL;
}

static gboolean
shares_a_trend (const PcSurvey *survey)
{
  const GArray *values = pc_survey_line_get_sweep (pc_survey_find_swept (survey), 0)->values;

  for (guint i = 0; i < survey->length; i++)
    {
      const PcSweep *sweep = pc_survey_line_get_sweep (&survey->lines[i], 0);

      if (sweep != NULL
          && (sweep->values->len != values->len
              || memcmp (sweep->values->data, values->data, values->len * sizeof (gint64)) != 0))
        return FALSE;
    }
  return TRUE;
}

/* Labels and numbers have only a chance in common, so otherwise the line in focus decides. */
static gboolean
is_in_trend (const PcSheet *self, const PcSurveyLine *line)
{
  return !pc_range_is_all (self->options.range)
         || is_labelled (line) == is_labelled (pc_survey_find_swept (self->survey));
}

/* Finds what the results of the lines that it shows are, and so what can be measured. */
static void
choose_measure (PcSheet *self)
{
  const PcSurveyLine *swept = pc_survey_find_swept (self->survey);
  PcSheetOptions *options = &self->options;

  if (self->sweep != NULL && options->measure != PC_MEASURE_CHANCE)
    options->range = PC_RANGE_ALL;
  self->lineup = self->sweep == NULL ? pc_survey_line_up (
                   self->survey, (PcPick){ (int) (swept - self->survey->lines), -1, -1 }, G_MAXUINT)
                                     : pc_lineup_new ();
  for (const PcSurveyLine *line = self->survey->lines;
       self->sweep != NULL && line < self->survey->lines + self->survey->length; line++)
    if (options->show == PC_SHOW_TREND ? is_in_trend (self, line) : line == swept)
      pc_lineup_add (self->lineup, (PcResult *) pc_survey_line_get_any (line),
                     pc_rolls_get (line->rolls, 0), 0);
  self->quantity = pc_quantity_of (pc_lineup_unite (self->lineup));

  self->is_stacked =
    options->show == PC_SHOW_TREND && is_labelled (swept) && pc_range_is_all (options->range);
  if (self->sweep != NULL && !self->is_stacked && pc_range_is_all (options->range)
      && pc_quantity_is_named (self->quantity))
    options->range = (PcRange){ 1, 1 };
  if (self->sweep == NULL || self->is_stacked || !pc_range_is_all (options->range))
    options->measure = PC_MEASURE_CHANCE;
  else if (options->measure == PC_MEASURE_CHANCE)
    options->measure = PC_MEASURE_MEAN;
  if (self->quantity.kind == PC_QUANTITY_LABEL)
    options->view = PC_VIEW_EXACTLY;
}

/* The same label has the same colour in every roll. */
static void
add_labels (PcSheet *self, PcSheetRow row, gboolean is_alone, GHashTable *styles)
{
  g_autofree char *roll = row.name;
  char **labels = pc_survey_line_get_any (&self->survey->lines[row.line])->labels;

  for (guint i = 0; labels[i] != NULL; i++)
    {
      if (!g_hash_table_contains (styles, labels[i]))
        g_hash_table_insert (styles, labels[i], GUINT_TO_POINTER (g_hash_table_size (styles)));
      row.name = is_alone ? g_strdup (labels[i])
                          : g_strdup_printf (C_ ("label and chance", "%s: %s"), roll, labels[i]);
      row.range = (PcRange){ i + 1, i + 1 };
      row.style = GPOINTER_TO_UINT (g_hash_table_lookup (styles, labels[i]));
      g_array_append_val (self->rows, row);
    }
}

static void
list_trend (PcSheet *self)
{
  g_autoptr (GHashTable) styles = g_hash_table_new (g_str_hash, g_str_equal);
  guint spare_style = self->survey->n_styles;

  for (guint i = 0; i < self->survey->length; i++)
    {
      const PcSurveyLine *line = &self->survey->lines[i];
      guint n_inner = pc_sweep_count_values (pc_survey_line_get_sweep (line, 1));

      for (guint j = 0; j < n_inner && is_in_trend (self, line); j++)
        {
          PcSheetRow row = { pc_captions_name_series (line, j),
                             i,
                             j,
                             pc_survey_line_get_sweep (line, 0) != NULL ? n_inner : 0,
                             self->options.range,
                             j == 0 ? line->style : spare_style++ };

          if (self->is_stacked)
            add_labels (self, row, self->lineup->length == 1 && n_inner == 1, styles);
          else
            g_array_append_val (self->rows, row);
        }
    }
}

static void
list_grid (PcSheet *self, const PcSurveyLine *line)
{
  const GArray *values = pc_survey_line_get_sweep (line, 0)->values;

  for (guint i = 0; i < values->len; i++)
    g_array_append_vals (self->rows,
                         &(PcSheetRow){ pc_format_integer (g_array_index (values, gint64, i)),
                                        (guint) (line - self->survey->lines),
                                        i * pc_sweep_count_values (self->sweep),
                                        self->sweep != NULL, self->options.range },
                         1);
}

static void
measure_row (PcSheet *self, gsize index)
{
  PcSheetRow *row = &g_array_index (self->rows, PcSheetRow, index);
  gsize length = row->stride > 0 ? self->n_columns : 1;

  row->values = g_new (double, length);
  for (gsize i = 0; i < length; i++)
    {
      row->values[i] = pc_sheet_measure (self, index, i);
      self->lowest = fmin (self->lowest, row->values[i]);
      self->highest = fmax (self->highest, row->values[i]);
    }
}

static double
find_highest_chance (const PcLineup *lineup)
{
  double highest = 0;
  PC_REAL (chance);

  for (guint i = 0; i < lineup->length; i++)
    {
      gint64 sum = pc_sums_get (pc_lineup_get_distribution (lineup, i)->likeliest, 0);

      pc_distribution_get_chance (pc_lineup_get_distribution (lineup, i), (PcRange){ sum, sum },
                                  chance);
      highest = fmax (highest, mpfr_get_d (chance, MPFR_RNDN));
    }
  return highest;
}

static void
retitle (char **usual, const char *given)
{
  if (given == NULL)
    return;
  g_free (*usual);
  *usual = g_strdup (given);
}

PcSheet *
pc_sweeps_tabulate (PcSurvey *survey, PcSheetOptions options, PcJob *job, GError **error)
{
  const PcSurveyLine *swept = pc_survey_find_swept (survey);
  g_autoptr (PcSheet) self = NULL;

  if (swept == NULL || (options.show == PC_SHOW_TREND && !shares_a_trend (survey)))
    {
      g_set_error_literal (
        error, PC_ERROR, PC_ERROR_INVALID,
        swept == NULL
          ? _ ("A trend or a grid needs a roll with a sweep, such as [1..10]d6.")
          : _ (
            "These rolls share no trend, since their first sweeps have different values. Define one sweep, and use its word in each."));
      return NULL;
    }
  self = g_atomic_rc_box_new (PcSheet);
  *self = (PcSheet){ options,
                     .survey = pc_survey_ref (survey),
                     g_array_new (FALSE, FALSE, sizeof (PcSheetRow)),
                     pc_survey_line_get_sweep (swept, options.show == PC_SHOW_GRID),
                     .lowest = INFINITY,
                     -INFINITY };
  g_array_set_clear_func (self->rows, clear_row);
  choose_measure (self);
  if (options.show == PC_SHOW_TREND)
    list_trend (self);
  else
    list_grid (self, swept);
  self->sums = pc_sums_find (self->lineup->sums, options.range);
  self->n_rows = self->rows->len;
  self->n_columns =
    self->sweep != NULL ? self->sweep->values->len : self->sums.end - self->sums.first;

  for (gsize i = 0; self->sweep != NULL && i < self->n_rows; i++)
    {
      measure_row (self, i);
      if (job != NULL && !pc_job_continue (job, (double) i / (double) self->n_rows)
          && pc_job_is_cancelled (job, error))
        return NULL;
    }
  if (self->sweep == NULL)
    {
      self->lowest = 0;
      self->highest =
        self->options.view == PC_VIEW_EXACTLY ? find_highest_chance (self->lineup) : 1;
    }
  pc_captions_write (self);
  retitle (&self->across, survey->opening.x_title);
  retitle (&self->corner,
           options.show == PC_SHOW_GRID ? survey->opening.y_title : survey->opening.x_title);
  return g_steal_pointer (&self);
}

PcShow
pc_sweeps_suggest (const PcSurvey *survey)
{
  const PcSurveyLine *swept = pc_survey_find_swept (survey);
  g_autoptr (PcLineup) sample =
    swept != NULL ? pc_lineup_new_single ((PcResult *) pc_survey_line_get_any (swept)) : NULL;
  PcQuantity quantity = sample != NULL ? pc_quantity_of (sample) : (PcQuantity){ 0 };
  guint n_swept = 0;

  for (guint i = 0; i < survey->length; i++)
    n_swept += pc_survey_line_get_sweep (&survey->lines[i], 0) != NULL;
  if (swept == NULL || (survey->n_rolls <= FEW && !pc_quantity_is_named (quantity)))
    return PC_SHOW_SUMS;
  if (n_swept == 1
      && (pc_survey_line_get_sweep (swept, 1) != NULL || quantity.kind == PC_QUANTITY_SUCCESSES))
    return PC_SHOW_GRID;
  if (!shares_a_trend (survey)
      || (n_swept == 1 && quantity.kind == PC_QUANTITY_SUM && survey->n_rolls <= PC_MAX_COMPARED))
    return PC_SHOW_SUMS;
  return PC_SHOW_TREND;
}
