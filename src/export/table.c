/* SPDX-License-Identifier: MIT */

#include "export/table.h"

#include "base/error.h"
#include "base/format.h"
#include "base/limits.h"

#include <glib/gi18n.h>

#define MOST_BYTES 20000000
#define BYTES_A_WRITE (1 << 18)

/* The cells whose length is taken for all. */
#define SAMPLES 200

const char *const pc_table_format_ids[] = { "tsv", "markdown", "html", "bbcode", NULL };

/* What stands around the table, a row, a heading and a figure. Excel would take a heading for a
 * formula but for its style. */
static const struct
{
  const char *table[2], *row[2], *heading[2], *figure[2];
} markups[] = {
  [PC_TABLE_MARKDOWN] = { { "", "" }, { "|", "\n" }, { " ", " |" }, { " ", " |" } },
  [PC_TABLE_HTML] = { { "<table>\n", "</table>\n" },
                      { "<tr>", "</tr>\n" },
                      { "<th style=\"mso-number-format:'\\@'\">", "</th>" },
                      { "<td align=\"right\">", "</td>" } },
  [PC_TABLE_BBCODE] = { { "[table]\n", "[/table]\n" },
                        { "[tr]", "[/tr]\n" },
                        { "[th]", "[/th]" },
                        { "[td]", "[/td]" } },
};

static gboolean
has_markup (const PcTable *self)
{
  return self->format != PC_TABLE_TSV && self->format != PC_TABLE_CSV;
}

/* BBCode has no escape that all boards know, but a tag with an unseen character in it is none. */
static void
append_escaped (GString *text, const char *cell, PcTableFormat format, gboolean is_heading)
{
  g_autofree char *html = format == PC_TABLE_HTML ? g_markup_escape_text (cell, -1) : NULL;

  for (const char *next = html != NULL ? html : cell; *next != '\0'; next++)
    {
      if (format == PC_TABLE_MARKDOWN && is_heading && strchr ("\\`*_[]<|&~$", *next) != NULL)
        g_string_append_c (text, '\\');
      g_string_append_c (text, g_ascii_iscntrl (*next) ? ' ' : *next);
      if (format == PC_TABLE_BBCODE && *next == '[')
        g_string_append (text, "\u2060");
    }
}

/* The first row and the first column are the headings. */
static void
add_cell (const PcTable *self, PcFields *fields, gsize row, gsize column)
{
  gboolean is_heading = row == 0 || column == 0;
  PcSheet sheet =
    pc_sheet_restyle (self->sheet, (PcCellStyle){ PC_MOST_COUNT_DIGITS, !has_markup (self) });
  g_autofree char *cell = pc_sheet_write_cell (&sheet, self->rows.first, row, column);

  if (!has_markup (self))
    {
      pc_fields_add_shown (fields, cell);
      return;
    }
  g_string_append (fields->text,
                   (is_heading ? markups[self->format].heading : markups[self->format].figure)[0]);
  append_escaped (fields->text, cell, self->format, is_heading);
  g_string_append (fields->text,
                   (is_heading ? markups[self->format].heading : markups[self->format].figure)[1]);
}

static void
end_row (const PcTable *self, PcFields *fields, gsize row)
{
  if (!has_markup (self))
    pc_fields_end_line (fields);
  else
    g_string_append (fields->text, markups[self->format].row[1]);
  for (gsize i = 0; self->format == PC_TABLE_MARKDOWN && row == 0 && i <= self->sheet->n_columns;
       i++)
    g_string_append_printf (fields->text, "%s%s", i == 0 ? "|:---|" : "---:|",
                            i == self->sheet->n_columns ? "\n" : "");
}

static gboolean
check_size (const PcTable *self, gsize n_rows, GError **error)
{
  g_auto (PcFields) sample = pc_fields_start (PC_CSV_CLIPBOARD);
  gsize width = self->sheet->n_columns + 1;
  g_autofree char *size = NULL;
  double bytes;

  /* The columns go round in a step that has nothing in common with that of the rows. */
  for (gsize i = 0; i < SAMPLES; i++)
    add_cell (self, &sample, n_rows * i / SAMPLES, width * (i * 77 % SAMPLES) / SAMPLES);
  bytes = (double) sample.text->len / SAMPLES * (double) n_rows * (double) width;
  if (bytes <= MOST_BYTES)
    return TRUE;
  size = g_format_size ((guint64) bytes);
  g_set_error (
    error, PC_ERROR, PC_ERROR_TOO_LARGE,
    _ (
      "These rows come to about %s, which is too much to copy. Select fewer, or export the table."),
    size);
  return FALSE;
}

/* Rolls whose sums lie apart leave most cells empty, which CSV does not write. */
static gboolean
check_cells (const PcTable *self, gsize n_rows, GError **error)
{
  const PcSheet *sheet = self->sheet;
  g_autofree char *limit = NULL;

  if (sheet->lineup == NULL || (sheet->options.show == PC_SHOW_SUMS && sheet->lineup->length == 1)
      || (double) n_rows * (double) sheet->n_columns <= PC_MAX_CELLS)
    return TRUE;
  limit = pc_format_integer (PC_MAX_CELLS);
  g_set_error (
    error, PC_ERROR, PC_ERROR_TOO_LARGE,
    _ (
      "The table has too many cells: the limit is %s. CSV has a row for each sum of each roll, and no such limit."),
    limit);
  return FALSE;
}

gboolean
pc_table_write (gconstpointer table, PcOutput *output, PcJob *job, GError **error)
{
  const PcTable *self = table;
  gsize n_rows = MIN (self->rows.end, self->sheet->n_rows) - self->rows.first + 1;
  g_auto (PcFields) fields =
    pc_fields_start (self->format == PC_TABLE_CSV ? self->csv_style : PC_CSV_CLIPBOARD);

  if (!(self->is_copied ? check_size : check_cells) (self, n_rows, error))
    return FALSE;
  g_string_append (fields.text, has_markup (self) ? markups[self->format].table[0] : "");
  for (gsize row = 0; row < n_rows; row++)
    {
      g_string_append (fields.text, has_markup (self) ? markups[self->format].row[0] : "");
      for (gsize column = 0; column <= self->sheet->n_columns; column++)
        {
          if (!pc_job_continue (job, (double) row / (double) n_rows))
            return !pc_job_is_cancelled (job, error);
          if (fields.text->len >= BYTES_A_WRITE)
            {
              if (!pc_output_write (output, fields.text->str, fields.text->len, error))
                return FALSE;
              g_string_truncate (fields.text, 0);
            }
          add_cell (self, &fields, row, column);
        }
      end_row (self, &fields, row);
    }
  g_string_append (fields.text, has_markup (self) ? markups[self->format].table[1] : "");
  return pc_output_write_text (fields.text->str, output, job, error);
}
