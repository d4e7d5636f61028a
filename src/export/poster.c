/* SPDX-License-Identifier: MIT */

#include "export/poster.h"

#include "chart/frame.h"
#include "chart/key.h"
#include "chart/lattice.h"
#include "chart/passes.h"
#include "chart/trend.h"
#include "notation/words.h"
#include "report/captions.h"
#include "report/chances.h"
#include "report/sweeps.h"

#include <glib/gi18n.h>

/* Longer words are no title. */
#define LONGEST_TITLE 48

PcPoster *
pc_poster_copy (const PcPoster *self)
{
  PcPoster *held = g_memdup2 (self, sizeof *self);

  pc_lineup_ref (held->chart.lineup);
  held->sheet = self->sheet != NULL ? pc_sheet_ref (self->sheet) : NULL;
  held->chart.title = g_strdup (self->chart.title);
  held->chart.caption = g_strdup (self->chart.caption);
  held->survey = self->survey != NULL ? pc_survey_ref (self->survey) : NULL;
  return held;
}

void
pc_poster_free (PcPoster *self)
{
  pc_lineup_unref (self->chart.lineup);
  g_clear_pointer (&self->sheet, pc_sheet_unref);
  g_free ((char *) self->chart.title);
  g_free ((char *) self->chart.caption);
  g_clear_pointer (&self->survey, pc_survey_unref);
  g_free (self);
}

PcPoster *
pc_poster_new (PcSurvey *survey, const PcOpening *opening, gboolean zooms, GError **error)
{
  g_autoptr (PcLineup) lineup =
    pc_lineup_unite (pc_survey_line_up (survey, PC_PICK_ALL, PC_MAX_COMPARED));
  gboolean has_range = !pc_range_is_all (opening->range);
  PcSheetOptions options = { MAX (PC_SHOW_SUMS, opening->show),
                             opening->measure != PC_UNSAID ? (PcMeasure) opening->measure
                             : has_range                   ? PC_MEASURE_CHANCE
                                                           : PC_MEASURE_MEAN,
                             opening->range, MAX (PC_VIEW_EXACTLY, opening->view) };
  g_autoptr (PcSheet) sheet =
    options.show != PC_SHOW_SUMS ? pc_sweeps_tabulate (survey, options, NULL, error) : NULL;
  PcSpan rows = pc_sums_find (lineup->sums, opening->range);
  PcChart chart = { lineup,
                    options.view,
                    opening->logarithmic,
                    .zoomed = zooms && has_range && rows.first < rows.end,
                    .shaded = has_range,
                    opening->range,
                    opening->range };
  PcPosition half = pc_sums_get_spacing (lineup->sums) / 2.0L;

  if (chart.zoomed)
    chart.frame = (PcInterval){ pc_sums_get (lineup->sums, rows.first) - half,
                                pc_sums_get (lineup->sums, rows.end - 1) + half };
  return sheet != NULL || options.show == PC_SHOW_SUMS
           ? pc_poster_copy (&(PcPoster){ chart, sheet, survey })
           : NULL;
}

/* Returns (transfer none) that of its section, or NULL. */
static const char *
get_heading (const PcPoster *self)
{
  return self->survey != NULL ? self->survey->opening.title : NULL;
}

static gboolean
is_short (const char *text)
{
  return g_utf8_strlen (text, -1) <= LONGEST_TITLE;
}

char *
pc_poster_name_rolls (const PcLineup *lineup)
{
  const PcEntry *entry = &lineup->entries[0];
  g_autofree char *words = pc_notation_describe_named (entry->named);

  if (lineup->length > 1)
    return g_strdup_printf (ngettext ("%u roll compared", "%u rolls compared", lineup->length),
                            lineup->length);
  return g_strdup (*entry->named->name == '\0' && !entry->named->has_words && is_short (words)
                     ? words
                     : entry->label);
}

char *
pc_poster_suggest_title (const PcPoster *self)
{
  const PcLineup *lineup = self->chart.lineup;
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *title = NULL;
  gboolean are_named = TRUE;

  if (get_heading (self) != NULL || self->sheet != NULL)
    return g_strdup (get_heading (self) != NULL ? get_heading (self) : self->sheet->title);
  for (guint i = 0; i < lineup->length; i++)
    {
      are_named &= g_str_equal (lineup->entries[i].named->name, lineup->entries[i].label);
      g_string_append_printf (names, "%s%s", i > 0 ? " · " : "", lineup->entries[i].label);
    }
  title =
    are_named && is_short (names->str) ? g_strdup (names->str) : pc_poster_name_rolls (lineup);
  if (*lineup->entries[0].named->name == '\0' && g_str_equal (title, lineup->entries[0].label))
    return g_strdup (pc_quantity_of (lineup).kind == PC_QUANTITY_SUM
                       ? _ ("The chance of each sum")
                       : _ ("The chance of each result"));
  return g_steal_pointer (&title);
}

static char *
write_caption (const PcChart *chart, const char *title, const char *numbers)
{
  const PcLineup *lineup = chart->lineup;
  const PcEntry *entry = &lineup->entries[0];
  GString *caption = g_string_new (NULL);
  g_autofree char *about = lineup->length == 1 ? pc_notation_describe_named (entry->named)
                                               : pc_key_describe_left_out (lineup);
  g_autofree char *sums = pc_quantity_format_range (pc_quantity_of (lineup), chart->asked);
  g_autofree char *chance = pc_format_range_chance (entry->result->distribution, chart->asked);
  /* Translators: "Sum 10 to 12 (highlighted): 36.6 %". */
  g_autofree char *shaded = lineup->length == 1
                              ? g_strdup_printf (_ ("%s (highlighted): %s"), sums, chance)
                              : g_strdup_printf (_ ("Highlighted: %s"), sums);

  if (lineup->length == 1 && is_short (entry->label) && !g_str_equal (entry->label, title))
    pc_captions_add_part (caption, entry->label);
  pc_captions_add_part (caption, numbers);
  if (chart->shaded && !pc_passes_suit (lineup))
    pc_captions_add_part (caption, shaded);
  if ((lineup->length == 1 || lineup->n_left_out > 0) && !g_str_equal (about, title)
      && !g_str_equal (about, entry->label))
    pc_captions_add_part (caption, about);
  return g_string_free (caption, FALSE);
}

char *
pc_poster_suggest_caption (const PcPoster *self)
{
  g_autofree char *title = pc_poster_suggest_title (self);

  if (self->sheet != NULL)
    return get_heading (self) != NULL
             ? g_strjoin (" · ", self->sheet->title,
                          *self->sheet->caption != '\0' ? self->sheet->caption : NULL, NULL)
             : g_strdup (self->sheet->caption);
  return write_caption (&self->chart, self->chart.title != NULL ? self->chart.title : title,
                        self->survey != NULL ? self->survey->numbers : "");
}

void
pc_poster_paint (PcCanvas *canvas, gconstpointer poster)
{
  const PcPoster *self = poster;
  PcChart chart = self->chart;
  g_autofree char *title =
    chart.title != NULL ? g_strdup (chart.title) : pc_poster_suggest_title (self);
  g_autofree char *caption =
    chart.caption != NULL ? g_strdup (chart.caption) : pc_poster_suggest_caption (self);

  chart.title = title;
  chart.caption = caption;
  chart.x_title = self->survey != NULL ? self->survey->opening.x_title : NULL;
  chart.y_title = self->survey != NULL ? self->survey->opening.y_title : NULL;
  if (self->sheet == NULL)
    pc_chart_paint (&chart, canvas);
  else if (self->sheet->options.show == PC_SHOW_TREND)
    pc_trend_paint (&(PcTrend){ self->sheet, title, caption, chart.hides_values }, canvas);
  else
    pc_lattice_squeeze (self->sheet, canvas,
                        pc_canvas_write_heading (canvas, 0.7 * canvas->line, title, caption), 0.4,
                        TRUE);
}
