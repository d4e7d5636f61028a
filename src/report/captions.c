/* SPDX-License-Identifier: MIT */

#include "report/captions.h"

#include <glib/gi18n.h>

/* A longer formula says less in a caption than the labels do. */
#define LONGEST_FORMULA 40

typedef enum
{
  OF_DICE,
  OF_FACES,
  OF_MODIFIER,
  OF_ANYTHING,
} Subject;

static gboolean
has_swept_value (const PcNamedRoll *named, guint index, Subject subject)
{
  const PcRoll *dice = named->roll;
  gint64 value = pc_swept_get_value (named->swept[index]);

  for (; dice->kind != PC_ROLL_DICE && dice->operands->len > 0;
       dice = pc_roll_get_operand (dice, 0))
    if (subject == OF_MODIFIER && dice->kind == PC_ROLL_ADD)
      {
        const PcFacts *last = &pc_roll_get_operand (dice, dice->operands->len - 1)->facts;

        if (last->is_constant && last->bounds.low == value)
          return TRUE;
      }
  return dice->kind == PC_ROLL_DICE && subject != OF_MODIFIER
         && value
              == (subject == OF_DICE ? pc_roll_get_operand (dice, 0)->number
                                     : dice->term->faces.to);
}

/* A sweep without a word is named after the number that moves with it in the first dice. */
static const char *
get_sweep_name (const PcSurveyLine *line, guint index, gboolean in_sentence)
{
  static const char *const names[][2] = {
    { N_ ("Dice"), N_ ("number of dice") },
    { N_ ("Faces"), N_ ("number of faces") },
    { N_ ("Modifier"), N_ ("modifier") },
    { N_ ("Value"), N_ ("value") },
  };
  guint n_inner = pc_sweep_count_values (pc_survey_line_get_sweep (line, 1));
  guint next = MIN (index == 0 ? n_inner : 1, line->rolls->len - 1);
  Subject subject = OF_DICE;

  if (pc_survey_line_get_sweep (line, index)->word != NULL)
    return pc_survey_line_get_sweep (line, index)->word;
  while (subject < OF_ANYTHING
         && !(has_swept_value (pc_rolls_get (line->rolls, 0), index, subject)
              && has_swept_value (pc_rolls_get (line->rolls, next), index, subject)))
    subject++;
  return _ (names[subject][in_sentence]);
}

char *
pc_captions_name_sweep (const PcSurveyLine *line, guint index)
{
  return g_strdup (get_sweep_name (line, index, FALSE));
}

char *
pc_captions_name_series (const PcSurveyLine *line, guint inner)
{
  const PcNamedRoll *named = pc_rolls_get (line->rolls, inner);
  g_autofree char *title = pc_named_roll_get_title (named);
  g_autofree char *value =
    named->swept[1].sweep != NULL ? pc_swept_describe (named->swept[1]) : NULL;

  return value != NULL ? g_strconcat (title, ", ", value, NULL) : g_steal_pointer (&title);
}

static char *
name_figure (const PcSheet *sheet)
{
  static const char *const measures[] = { N_ ("Mean"), N_ ("Median"), N_ ("Standard deviation") };
  const PcSheetOptions *options = &sheet->options;
  g_autofree char *range = pc_quantity_format_range (sheet->quantity, options->range);

  if (options->measure != PC_MEASURE_CHANCE)
    return g_strdup (_ (measures[options->measure]));
  if (sheet->is_stacked || sheet->sweep == NULL)
    return g_strdup (sheet->quantity.kind == PC_QUANTITY_SUM         ? _ ("Sums")
                     : sheet->quantity.kind == PC_QUANTITY_SUCCESSES ? _ ("Successes")
                                                                     : _ ("Results"));
  if (sheet->quantity.kind == PC_QUANTITY_TEST && options->range.from == 1)
    return g_strdup (_ ("Chance"));
  /* Translators: "Yes", a label, or "Sum at least 10". */
  return g_strdup_printf (_ ("Chance (%s)"), range);
}

void
pc_captions_add_part (GString *caption, const char *part)
{
  if (*part != '\0')
    g_string_append_printf (caption, "%s%s", caption->len > 0 ? " · " : "", part);
}

static char *
write_caption (const PcSheet *sheet, const PcSurveyLine *swept)
{
  const char *const units[] = { _ ("Chances in per cent"), _ ("Chances"), _ ("Chances"),
                                _ ("Chances as 1 in x") };
  GString *caption = g_string_new (NULL);
  guint n_lines = sheet->lineup->length;
  const PcNamedRoll *first = pc_rolls_get (swept->rolls, 0);
  g_autofree char *title = pc_named_roll_get_title (first);

  if ((sheet->options.show == PC_SHOW_GRID || n_lines == 1)
      && (*first->name != '\0' || g_utf8_strlen (title, -1) <= LONGEST_FORMULA))
    pc_captions_add_part (caption, title);
  if (sheet->options.measure == PC_MEASURE_CHANCE)
    pc_captions_add_part (caption, units[sheet->options.unit]);
  pc_captions_add_part (caption, sheet->survey->numbers);
  if (sheet->options.show == PC_SHOW_TREND && n_lines < sheet->survey->length)
    pc_captions_add_part (caption, sheet->is_stacked ? _ ("Rolls without labels are left out")
                                                     : _ ("Rolls with labels are left out"));
  return g_string_free (caption, FALSE);
}

void
pc_captions_write (PcSheet *sheet)
{
  const PcSurveyLine *swept = pc_survey_find_swept (sheet->survey);
  gboolean is_trend = sheet->options.show == PC_SHOW_TREND;
  g_autofree char *figure = name_figure (sheet);
  const char *quantity = pc_quantity_get_name (sheet->quantity);

  if (!is_trend && sheet->sweep != NULL)
    /* Translators: "Mean by AC and bonus". */
    sheet->title = g_strdup_printf (_ ("%s by %s and %s"), figure, get_sweep_name (swept, 0, TRUE),
                                    get_sweep_name (swept, 1, TRUE));
  else
    /* Translators: "Mean by AC". */
    sheet->title = g_strdup_printf (_ ("%s by %s"), figure, get_sweep_name (swept, 0, TRUE));
  sheet->caption = write_caption (sheet, swept);
  sheet->figure = g_strdup (sheet->options.measure == PC_MEASURE_CHANCE ? _ ("Chance") : figure);
  sheet->corner = pc_captions_name_sweep (swept, 0);
  sheet->across =
    sheet->sweep != NULL ? pc_captions_name_sweep (swept, !is_trend)
    : sheet->options.view == PC_VIEW_EXACTLY
      ? g_strdup (quantity)
      /* Translators: "Successes, at least". */
      : g_strdup_printf (
        sheet->options.view == PC_VIEW_AT_LEAST ? _ ("%s, at least") : _ ("%s, at most"), quantity);
}
