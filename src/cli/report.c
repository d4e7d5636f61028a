/* SPDX-License-Identifier: MIT */

#include "cli/report.h"

#include "chart/frame.h"
#include "chart/series.h"
#include "cli/grid.h"
#include "export/output.h"
#include "notation/words.h"
#include "odds/cursor.h"
#include "report/answer.h"
#include "report/columns.h"
#include "report/statistics.h"
#include "report/versus.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_WIDTH 24
/* A longer table is sampled, unless its rows were asked for. */
#define MOST_ROWS 1000
#define ROWS_SAMPLED 40
#define MOST_COLUMNS 100
/* Longer counts are shortened, unless they were asked for. */
#define MOST_DIGITS 40
/* Columns are aligned over about this much text, which bounds the memory. */
#define DIGITS_A_BATCH 4000000

typedef struct
{
  const PcOptions *options;
  GString *text;
  PcOutput *output;
  PcJob *job;
} Report;

static gboolean
flush (Report *report, GError **error)
{
  gboolean written = pc_output_write (report->output, report->text->str, report->text->len, error);

  g_string_truncate (report->text, 0);
  return written;
}

static char *
draw_bar (double fraction)
{
  static const char *const eighths[] = { "", "▏", "▎", "▍", "▌", "▋", "▊", "▉" };
  long length = lround (fraction * BAR_WIDTH * 8);
  GString *bar = g_string_new (NULL);

  for (long i = 0; i < length / 8; i++)
    g_string_append (bar, "█");
  return g_string_free (g_string_append (bar, eighths[length % 8]), FALSE);
}

/* A count is written in full if there is a cursor. */
static char *
write_cell (const PcColumn *column, gint64 sum, PcCursor *cursor)
{
  GString *text;

  if (column->kind != PC_COLUMN_WAYS || cursor == NULL)
    return pc_column_format (column, sum);
  text = g_string_new (NULL);
  pc_cursor_append_next (cursor, text);
  return g_string_free (text, FALSE);
}

static gboolean
add_table (Report *report, const PcResult *result, GError **error)
{
  const PcOptions *options = report->options;
  const PcDistribution *distribution = result->distribution;
  g_autoptr (PcLineup) alone = pc_lineup_new_single ((PcResult *) result);
  g_autoptr (GArray) columns = pc_columns_new (alone, options->view, PC_UNIT_PERCENT);
  g_autofree char *figures = g_strnfill (columns->len, 'r');
  g_autofree char *alignments = g_strconcat (figures, "l", NULL);
  g_autoptr (PcGrid) grid = pc_grid_new (alignments);
  PcSpan rows = pc_sums_find (distribution->sums, options->range);
  gboolean in_full =
    options->want == PC_WANT_COUNTS || mpz_sizeinbase (distribution->outcomes, 10) <= MOST_DIGITS;
  g_autoptr (PcCursor) cursor = NULL;
  gsize batch =
    in_full ? 1 + DIGITS_A_BATCH / (mpz_sizeinbase (distribution->outcomes, 10) + 100) : 1000;
  gsize step = 1;
  double tallest;

  if (rows.first == rows.end)
    return TRUE;
  if (!options->has_range && options->want != PC_WANT_COUNTS && rows.end > MOST_ROWS)
    {
      rows = pc_sums_find (distribution->sums, pc_frame_find_visible (alone));
      step = (gsize) pc_ticks_round_step ((PcPosition) (rows.end - rows.first) / ROWS_SAMPLED);
      g_string_append_printf (
        report->text, "%s\n\n",
        _ ("This is a sample of the likelier sums. For every row, use --from and --to, or --csv."));
    }
  if (distribution->accuracy.has_counts && in_full && step == 1)
    cursor = pc_cursor_new (distribution, rows.first);
  tallest = pc_series_get_magnitude (
    distribution, options->view,
    pc_series_find_tallest (distribution, options->view, distribution->sums, rows));

  for (guint i = 0; i < columns->len; i++)
    pc_grid_add (grid, pc_column_get_heading (&g_array_index (columns, PcColumn, i)));
  pc_grid_add (grid, g_strdup (""));

  for (gsize row = rows.first, added = 1; row < rows.end; row += step, added++)
    {
      gint64 sum = pc_sums_get (distribution->sums, row);

      for (guint i = 0; i < columns->len; i++)
        pc_grid_add (grid, write_cell (&g_array_index (columns, PcColumn, i), sum, cursor));
      pc_grid_add (
        grid,
        draw_bar (pow (10, pc_series_get_magnitude (distribution, options->view, sum) - tallest)));

      if (added % batch == 0)
        {
          pc_grid_flush (grid, report->text);
          if (!flush (report, error))
            return FALSE;
        }
      if (pc_job_is_cancelled (report->job, error))
        return FALSE;
    }
  pc_grid_flush (grid, report->text);
  g_string_append_c (report->text, '\n');
  return TRUE;
}

static void
add_answer (Report *report, const PcResult *result)
{
  g_autoptr (PcAnswer) answer = pc_answer_new (result, report->options->range, report->job);
  g_autoptr (PcLineup) alone = pc_lineup_new_single ((PcResult *) result);
  g_autofree char *sums = pc_quantity_format_range (pc_quantity_of (alone), report->options->range);

  /* Translators: "Sum 10 to 12: 36.6 %, 79 of 216, about 1 in 2.73". */
  g_string_append_printf (report->text, _ ("%s: %s, %s"), sums, answer->chance, answer->sentence);
  g_string_append (report->text, "\n\n");
}

static void
add_statistics (Report *report, const PcResult *result)
{
  g_autoptr (PcGrid) grid = pc_grid_new ("ll");

  for (PcStatistic statistic = 0; statistic < PC_N_STATISTICS; statistic++)
    if (pc_statistic_applies (statistic, result))
      {
        pc_grid_add (grid, pc_statistic_get_name (statistic));
        pc_grid_add (grid, pc_statistic_get_value (statistic, result));
      }
  pc_grid_flush (grid, report->text);
}

gboolean
pc_report_write (const PcOptions *options, const PcLineup *lineup, PcOutput *output, PcJob *job,
                 GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Report report = { options, text, output, job };

  for (guint i = 0; i < lineup->length; i++)
    {
      const PcEntry *entry = &lineup->entries[i];
      g_autofree char *words = pc_notation_describe_named (entry->named);

      g_string_append_printf (text, "%s%s\n%s\n\n", i > 0 ? "\n" : "", entry->label, words);
      if (!options->summary && !add_table (&report, entry->result, error))
        return FALSE;
      if (options->has_range)
        add_answer (&report, entry->result);
      add_statistics (&report, entry->result);
    }
  return flush (&report, error);
}

gboolean
pc_report_write_sheet (const PcSheet *sheet, PcOutput *output, PcJob *job, GError **error)
{
  gsize n_columns = MIN (sheet->n_columns, MOST_COLUMNS);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *alignments = g_strnfill (n_columns + 1, 'r');
  g_autoptr (PcGrid) grid = NULL;

  alignments[0] = sheet->options.show == PC_SHOW_TREND ? 'l' : 'r';
  grid = pc_grid_new (alignments);
  g_string_append_printf (text, "%s\n%s\n\n", sheet->title, sheet->caption);
  if (sheet->options.show == PC_SHOW_GRID)
    g_string_append_printf (text, "%s →\n", sheet->across);
  for (gsize row = 0;
       row <= sheet->n_rows && pc_job_continue (job, (double) row / (double) sheet->n_rows); row++)
    {
      pc_grid_add (grid,
                   row == 0 ? pc_sheet_name_corner (sheet) : pc_sheet_name_row (sheet, row - 1));
      for (gsize i = 0; i < n_columns; i++)
        pc_grid_add (grid, row == 0 ? pc_sheet_name_column (sheet, i)
                                    : pc_sheet_format (sheet, row - 1, i));
    }
  pc_grid_flush (grid, text);
  if (n_columns < sheet->n_columns)
    g_string_append_printf (text, "\n%s\n",
                            _ ("These are the first columns. For all of them, use --table."));
  return !pc_job_is_cancelled (job, error) && pc_output_write_text (text->str, output, job, error);
}

char *
pc_report_describe_versus (const PcLineup *lineup, const PcVersus *versus)
{
  g_autoptr (PcGrid) grid = pc_grid_new ("ll");
  GString *text = g_string_new (NULL);

  /* Translators: two rolls. */
  g_string_append_printf (text, _ ("%s against %s"), lineup->entries[0].label,
                          lineup->entries[1].label);
  g_string_append (text, "\n\n");
  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      pc_grid_add (grid, g_strdup (pc_ending_get_name (ending)));
      pc_grid_add (grid, pc_versus_describe (versus, ending));
    }
  pc_grid_flush (grid, text);
  return g_string_free (text, FALSE);
}

char *
pc_report_list_methods (void)
{
  g_autoptr (PcGrid) grid = pc_grid_new ("lll");
  GString *text = g_string_new (NULL);

  for (const PcMethod *const *method = pc_methods; *method != NULL; method++)
    {
      pc_grid_add (grid, g_strdup ((*method)->id));
      pc_grid_add (grid, g_strdup (_ ((*method)->name)));
      pc_grid_add (grid, g_strdup (_ ((*method)->summary)));
    }
  pc_grid_flush (grid, text);
  return g_string_free (text, FALSE);
}
