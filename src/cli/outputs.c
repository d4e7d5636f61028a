/* SPDX-License-Identifier: MIT */

#include "cli/outputs.h"

#include "base/limits.h"
#include "cli/interrupt.h"
#include "cli/report.h"
#include "engine/contest.h"
#include "export/csv.h"
#include "export/poster.h"
#include "export/summary.h"

#include <glib/gi18n.h>
#include <unistd.h>

static gboolean
write_versus (const PcOptions *options, const PcLineup *lineup, PcOutput *output, PcJob *job,
              GError **error)
{
  g_autoptr (PcVersus) versus =
    pc_contest_run (lineup->entries[0].result, lineup->entries[1].result, job, error);
  g_autofree char *text = versus == NULL ? NULL
                          : options->csv_path != NULL
                            ? pc_summary_versus_to_csv (versus, options->csv_style)
                            : pc_report_describe_versus (lineup, versus);

  return text != NULL && pc_output_write_text (text, output, job, error);
}

typedef struct
{
  const PcOptions *options;
  PcCsv csv;
  GPtrArray *posters; /* One for each section. */
} Figures;

static gboolean
write_section (const PcOptions *options, const PcPoster *poster, PcOutput *output, PcJob *job,
               GError **error)
{
  g_autoptr (PcLineup) lineup = pc_survey_line_up (poster->survey, PC_PICK_ALL, G_MAXUINT);
  const char *title = poster->survey->opening.title;
  g_autofree char *heading =
    title != NULL ? g_strdup_printf ("== %s ==\n\n", title) : g_strdup ("");
  PcOptions view = *options;

  view.view = (int) poster->chart.view;
  view.range = poster->chart.asked;
  view.has_range |= poster->chart.shaded;
  return pc_output_write_text (heading, output, job, error)
         && (poster->sheet != NULL && !options->summary
               ? pc_report_write_sheet (poster->sheet, output, job, error)
               : pc_report_write (&view, lineup, output, job, error));
}

static gboolean
write_figures (gconstpointer data, PcOutput *output, PcJob *job, GError **error)
{
  const Figures *figures = data;
  const PcOptions *options = figures->options;
  const PcCsv *csv = &figures->csv;
  g_autofree char *text = NULL;

  if (options->versus)
    return write_versus (options, csv->lineup, output, job, error);
  for (guint i = 0; options->csv_path == NULL && i < figures->posters->len; i++)
    if (!pc_output_write_text (i > 0 ? "\n" : "", output, job, error)
        || !write_section (options, figures->posters->pdata[i], output, job, error))
      return FALSE;
  if (options->csv_path == NULL)
    return TRUE;
  if (options->summary)
    {
      text =
        pc_summary_to_csv (csv->lineup, options->has_range ? &options->range : NULL, csv->style);
      return pc_output_write_text (text, output, job, error);
    }

  text = pc_csv_find_warning (csv);
  if (text != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), text);
  return pc_csv_write (csv, output, job, error);
}

static void
paint_page (PcCanvas *canvas, gconstpointer posters)
{
  pc_poster_paint (canvas, ((const GPtrArray *) posters)->pdata[canvas->page]);
}

static gboolean
write_all (const PcOptions *options, const Figures *figures, PcSheet *sheet, GError **error)
{
  const char *figures_path = pc_options_get_figures_path (options);
  /* Progress would be written across a table on the same terminal. */
  gboolean shows_table = (g_strcmp0 (figures_path, "-") == 0 || options->table >= 0)
                         && !options->versus && isatty (STDOUT_FILENO);
  g_autoptr (PcJob) job = pc_job_new ();
  G_GNUC_UNUSED g_autoptr (PcInterrupt) interrupt = pc_interrupt_new (job, !shows_table);
  PcTable table = { sheet, { 0, G_MAXSIZE }, options->table };
  PcImage images[G_N_ELEMENTS (options->image_paths)];
  PcExport exports[G_N_ELEMENTS (images) + 2];
  guint n_exports = 0;

  for (PcImageFormat format = 0; format < G_N_ELEMENTS (images); format++)
    {
      images[format] =
        (PcImage){ format,     options->width,   options->height,
                   paint_page, figures->posters, .more_pages = figures->posters->len - 1 };
      if (options->image_paths[format] != NULL)
        exports[n_exports++] =
          (PcExport){ options->image_paths[format], pc_image_write, &images[format] };
    }
  if (figures_path != NULL)
    exports[n_exports++] = (PcExport){ figures_path, write_figures, figures };
  if (options->table >= 0)
    exports[n_exports++] = (PcExport){ "-", pc_table_write, &table };
  return pc_output_save (exports, n_exports, job, error);
}

/* Returns (transfer full) the table of a poster, with every roll. */
static PcSheet *
tabulate (const PcPoster *poster)
{
  g_autoptr (PcLineup) lineup = pc_survey_line_up (poster->survey, PC_PICK_ALL, G_MAXUINT);

  return poster->sheet != NULL
           ? pc_sheet_ref (poster->sheet)
           : pc_sheet_new_for_sums (
             pc_lineup_unite (lineup),
             (PcSheetOptions){ .range = poster->chart.asked, poster->chart.view });
}

/* The rolls of a program are all listed, even those without outcomes. */
static PcLineup *
line_up_all (const PcOptions *options, const GPtrArray *surveys)
{
  const PcResolved *resolved = options->resolved;
  gboolean is_program = resolved->document->language != NULL;
  g_autoptr (PcSurvey) all = pc_survey_new (&PC_OPENING_USUAL, "", 0);

  for (guint i = 0; !is_program && i < surveys->len; i++)
    for (guint j = 0; j < ((const PcSurvey *) surveys->pdata[i])->length; j++)
      pc_survey_add (all, ((const PcSurvey *) surveys->pdata[i])->lines[j]);
  for (guint i = 0; i < resolved->document->length; i++)
    if (resolved->lines[i].results != NULL)
      pc_survey_add (all, (PcSurveyLine){ resolved->lines[i].rolls, resolved->lines[i].results });
  return pc_survey_line_up (all, (PcPick){ -1, -1, -1, is_program }, G_MAXUINT);
}

static gboolean
check_outcomes (const PcOptions *options, const PcLineup *lineup, const GPtrArray *surveys,
                GError **error)
{
  gboolean lacks_any =
    options->versus
      ? lineup->entries[0].result == NULL || lineup->entries[1].result == NULL
      : surveys->len == 0 && (options->shows_first || options->image_paths[PC_IMAGE_PDF] != NULL);

  if (lacks_any)
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                         _ ("Without outcomes, there is nothing to show."));
  return !lacks_any;
}

gboolean
pc_outputs_write (const PcOptions *options, GPtrArray *surveys, GError **error)
{
  g_autoptr (GPtrArray) posters = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_poster_free);
  g_autoptr (PcLineup) lineup = NULL;
  g_autoptr (PcSheet) sheet = NULL;
  gboolean has_sweep = FALSE;

  for (guint i = 0; i < surveys->len; i++)
    has_sweep |= pc_survey_find_swept (surveys->pdata[i]) != NULL;
  for (guint i = 0; i < surveys->len; i++)
    {
      PcSurvey *survey = surveys->pdata[i];
      PcOpening opening = pc_options_open (options, survey);
      PcPoster *poster;

      /* CSV must not fail over a show line, nor --show over a section without a sweep. */
      if (!(i == 0 && (options->shows_first || (options->show != PC_UNSAID && !has_sweep)))
          && (!options->shows_all || pc_survey_find_swept (survey) == NULL))
        opening.show = PC_UNSAID;
      poster = pc_poster_new (survey, &opening, options->has_range, error);
      if (poster == NULL)
        return FALSE;
      poster->chart.title = g_strdup (options->title);
      g_ptr_array_add (posters, poster);
    }
  if (options->shows_first && (surveys->len > 1 || options->skips_sections))
    g_printerr (
      "%s: %s\n", g_get_prgname (),
      _ (
        "--table, --png and --svg take only the first section that has a roll. Choose another with --section."));
  lineup = line_up_all (options, surveys);
  if (!check_outcomes (options, lineup, surveys, error))
    return FALSE;
  sheet = options->table >= 0 ? tabulate (posters->pdata[0]) : NULL;
  return write_all (options,
                    &(Figures){ options, { lineup, options->range, options->csv_style }, posters },
                    sheet, error);
}
