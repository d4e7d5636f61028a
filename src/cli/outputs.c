/* SPDX-License-Identifier: MIT */

#include "cli/outputs.h"

#include "base/limits.h"
#include "chart/frame.h"
#include "cli/interrupt.h"
#include "cli/report.h"
#include "engine/contest.h"
#include "export/csv.h"
#include "export/poster.h"
#include "export/summary.h"
#include "report/sweeps.h"

#include <unistd.h>

static PcChart
make_chart (const PcOptions *options, PcLineup *lineup)
{
  PcSpan rows = pc_sums_find (lineup->sums, options->range);
  PcChart chart = { .lineup = lineup,
                    .view = options->view,
                    .title = options->title,
                    .shaded = options->has_range,
                    .shading = options->range,
                    .asked = options->range };

  if (options->has_range && rows.first < rows.end)
    {
      chart.zoomed = TRUE;
      chart.frame = pc_frame_around (lineup, (PcRange){ pc_sums_get (lineup->sums, rows.first),
                                                        pc_sums_get (lineup->sums, rows.end - 1) });
    }
  return chart;
}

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
  const PcSheet *sheet; /* A trend or a grid, or NULL. */
} Figures;

static gboolean
write_figures (gconstpointer data, PcOutput *output, PcJob *job, GError **error)
{
  const Figures *figures = data;
  const PcOptions *options = figures->options;
  const PcCsv *csv = &figures->csv;
  g_autofree char *text = NULL;

  if (options->versus)
    return write_versus (options, csv->lineup, output, job, error);
  if (options->csv_path == NULL && !options->summary && figures->sheet != NULL)
    return pc_report_write_sheet (figures->sheet, output, job, error);
  if (options->csv_path == NULL)
    return pc_report_write (options, csv->lineup, output, job, error);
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

static gboolean
write_all (const PcOptions *options, const Figures *figures, const PcPoster *poster, PcSheet *sheet,
           GError **error)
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
        (PcImage){ format, options->width, options->height, pc_poster_paint, poster };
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

gboolean
pc_outputs_write (const PcOptions *options, PcSurvey *survey, GError **error)
{
  g_autoptr (PcLineup) lineup = pc_survey_line_up (survey, PC_PICK_ALL, G_MAXUINT);
  g_autoptr (PcLineup) drawn =
    pc_lineup_unite (pc_survey_line_up (survey, PC_PICK_ALL, PC_MAX_COMPARED));
  PcSheetOptions shown = { options->show, options->has_range ? PC_MEASURE_CHANCE : PC_MEASURE_MEAN,
                           options->range, options->view };
  gboolean needs_sheet = options->show != PC_SHOW_SUMS || options->table >= 0;
  g_autoptr (PcSheet) sheet =
    options->show != PC_SHOW_SUMS ? pc_sweeps_tabulate (survey, shown, NULL, error)
    : needs_sheet                 ? pc_sheet_new_for_sums (pc_lineup_unite (lineup), shown)
                                  : NULL;
  PcPoster poster = { make_chart (options, drawn), options->show != PC_SHOW_SUMS ? sheet : NULL,
                      survey };

  return (sheet != NULL || !needs_sheet)
         && write_all (
           options,
           &(Figures){ options, { lineup, options->range, options->csv_style }, poster.sheet },
           &poster, sheet, error);
}
