/* SPDX-License-Identifier: MIT */

#include "export/csv.h"

#include "base/decimal.h"
#include "base/format.h"
#include "export/naming.h"
#include "odds/cursor.h"
#include "odds/scan.h"

#include <glib/gi18n.h>

#define BYTES_A_WRITE (1 << 19)
#define FIGURES_A_ROW 88
/* In every language. A spreadsheet may take a slash for a date, even between spaces. */
#define OF " of "
#define SPREADSHEET_ROWS 1048576
#define SPREADSHEET_CELL 32767

static gboolean
writes_counts (const PcCsv *self, const PcResult *result)
{
  return result != NULL && result->distribution->accuracy.has_counts && !self->without_counts;
}

static PcSpan
find_rows (const PcCsv *self, guint entry)
{
  const PcResult *result = self->lineup->entries[entry].result;

  return result != NULL ? pc_sums_find (result->distribution->sums, self->range) : (PcSpan){ 0 };
}

static gsize
count_rows (const PcCsv *self, guint entry)
{
  return find_rows (self, entry).end - find_rows (self, entry).first;
}

static gsize
count_all_rows (const PcCsv *self)
{
  gsize total = 0;

  for (guint i = 0; i < self->lineup->length; i++)
    total += count_rows (self, i);
  return total;
}

/* `ways` and `outcomes` are NULL without counts. */
static void
add_counts (const PcCsv *self, PcFields *fields, PcCursor *ways, const char *outcomes)
{
  if (ways != NULL)
    pc_cursor_append_next (ways, fields->text);
  if (self->style == PC_CSV_PLAIN)
    pc_fields_end_field (fields);
  else if (ways != NULL)
    g_string_append (fields->text, OF);
  if (ways != NULL)
    g_string_append (fields->text, outcomes);
  pc_fields_end_field (fields);
}

/* Near 1 the logarithm hangs on how far the chance falls short, so that is taken from the other
 * sums. */
static void
add_log10_of_likely (PcFields *fields, const PcScan *scan)
{
  PC_REAL (others);
  PC_REAL (ten);

  mpfr_add (others, scan->below, scan->above, MPFR_RNDN);
  mpfr_neg (others, others, MPFR_RNDN);
  mpfr_log1p (others, others, MPFR_RNDN);
  mpfr_log_ui (ten, 10, MPFR_RNDN);
  mpfr_div (others, others, ten, MPFR_RNDN);
  pc_fields_add_number (fields, others);
}

static void
add_chances (PcFields *fields, const PcScan *scan)
{
  pc_fields_add_number (fields, scan->exactly);
  pc_fields_add_number (fields, scan->at_most);
  pc_fields_add_number (fields, scan->at_least);
  if (mpfr_get_exp (scan->exactly) < 0)
    pc_fields_add_log10 (fields, scan->exactly);
  else
    add_log10_of_likely (fields, scan);
}

/* Some rows of one roll, and their text. */
typedef struct
{
  const PcCsv *csv;
  const PcNaming *naming;
  const PcEntry *entry;
  PcCursor *ways;
  const char *outcomes;
  PcSpan rows;
  PcFields *fields;
} Block;

static void
add_block (const Block *self)
{
  PcFields *fields = self->fields;
  g_autofree char *ending = NULL; /* Of every line, unless they have labels. */
  g_auto (PcScan) scan;

  pc_scan_init (&scan, self->entry->result->distribution, self->rows.first);
  while (scan.next_row < self->rows.end)
    {
      gsize start;

      pc_scan_advance (&scan);
      pc_fields_add_integer (fields, scan.sum);
      add_counts (self->csv, fields, self->ways, self->outcomes);
      add_chances (fields, &scan);
      start = fields->text->len;
      if (ending != NULL)
        g_string_append (fields->text, ending);
      else
        pc_naming_add (self->naming, fields, self->entry, scan.sum);
      if (ending == NULL && self->entry->result->labels == NULL)
        ending = g_strdup (fields->text->str + start);
    }
}

static gpointer
help (gpointer block)
{
  add_block (block);
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);
  return NULL;
}

static double
estimate_row_without_counts (const PcEntry *entry)
{
  return FIGURES_A_ROW + (double) (strlen (entry->named->notation) + strlen (entry->named->name));
}

/* Takes the first rows off `left`. Each count is made from those before, but without them a second
 * thread adds as many rows again to `more`. */
static void
add_next_rows (Block block, PcSpan *left, PcFields *more)
{
  double a_row = estimate_row_without_counts (block.entry)
                 + (block.ways != NULL ? 2 * (double) strlen (block.outcomes) : 0);
  gsize length = (gsize) (BYTES_A_WRITE / a_row) + 1;
  Block next = block;
  GThread *helper = NULL;

  block.rows = (PcSpan){ left->first, MIN (left->end, left->first + length) };
  next.rows =
    (PcSpan){ block.rows.end, MIN (left->end, block.rows.end + (block.ways == NULL ? length : 0)) };
  next.fields = more;
  if (next.rows.first < next.rows.end)
    helper = g_thread_new ("csv", help, &next);
  add_block (&block);
  if (helper != NULL)
    g_thread_join (helper);
  left->first = next.rows.end;
}

static gboolean
empty_into (PcOutput *output, PcFields *fields, GError **error)
{
  gboolean written = pc_output_write (output, fields->text->str, fields->text->len, error);

  g_string_truncate (fields->text, 0);
  return written;
}

gboolean
pc_csv_write (gconstpointer csv, PcOutput *output, PcJob *job, GError **error)
{
  const PcCsv *self = csv;
  double total = (double) count_all_rows (self), done = 0;
  g_auto (PcNaming) naming = pc_naming_start (self->lineup, TRUE);
  g_auto (PcFields) fields = pc_fields_start (self->style);
  g_auto (PcFields) more = pc_fields_start (self->style);

  g_string_truncate (more.text, 0);
  pc_naming_add_headings (&naming, &fields,
                          self->style == PC_CSV_PLAIN
                            ? "sum,ways,outcomes,probability,at_most,at_least,log10_probability"
                            : "sum,exact,probability,at_most,at_least,log10_probability");

  for (guint i = 0; i < self->lineup->length; i++)
    {
      const PcEntry *entry = &self->lineup->entries[i];
      PcSpan left = find_rows (self, i);
      g_autofree char *outcomes =
        writes_counts (self, entry->result)
          ? pc_decimal_from_integer (entry->result->distribution->outcomes)
          : NULL;
      g_autoptr (PcCursor) ways =
        outcomes != NULL ? pc_cursor_new (entry->result->distribution, left.first) : NULL;

      done += (double) (left.end - left.first);
      while (left.first < left.end)
        {
          add_next_rows ((Block){ self, &naming, entry, ways, outcomes, .fields = &fields }, &left,
                         &more);
          if (!empty_into (output, &fields, error) || !empty_into (output, &more, error))
            return FALSE;
          if (!pc_job_continue (job, (done - (double) (left.end - left.first)) / total))
            return !pc_job_is_cancelled (job, error);
        }
    }
  return !pc_job_is_cancelled (job, error) && empty_into (output, &fields, error);
}

/* The digits in the count of a row, to within one. */
static double
count_digits (const PcDistribution *distribution, gsize row)
{
  gint64 sum = pc_sums_get (distribution->sums, row);
  PC_REAL (chance);

  pc_distribution_get_chance (distribution, (PcRange){ sum, sum }, chance);
  return (double) mpz_sizeinbase (distribution->outcomes, 10)
         + (double) mpfr_get_exp (chance) * G_LOG_2_BASE_10;
}

double
pc_csv_estimate_size (const PcCsv *self)
{
  const gsize samples = MAX (1, 32 / self->lineup->length);
  double bytes = 0;

  for (guint i = 0; i < self->lineup->length; i++)
    {
      const PcEntry *entry = &self->lineup->entries[i];
      gsize first = find_rows (self, i).first, n_rows = count_rows (self, i);
      double a_row = estimate_row_without_counts (entry);

      if (n_rows > 0 && writes_counts (self, entry->result))
        {
          const PcDistribution *distribution = entry->result->distribution;

          a_row += (double) mpz_sizeinbase (distribution->outcomes, 10);
          for (gsize sample = 0; sample < samples; sample++)
            a_row += count_digits (distribution, first + n_rows * (2 * sample + 1) / (2 * samples))
                     / (double) samples;
        }
      bytes += a_row * (double) n_rows;
    }
  return bytes;
}

char *
pc_csv_find_warning (const PcCsv *self)
{
  g_autofree char *rows_limit = pc_format_integer (SPREADSHEET_ROWS);
  g_autofree char *cell_limit = pc_format_integer (SPREADSHEET_CELL);

  if (self->style != PC_CSV_SPREADSHEET)
    return NULL;
  if (count_all_rows (self) + 1 > SPREADSHEET_ROWS)
    return g_strdup_printf (
      _ ("A spreadsheet holds only %s rows, so it will cut this table short."), rows_limit);

  for (guint i = 0; i < self->lineup->length; i++)
    {
      const PcResult *result = self->lineup->entries[i].result;
      const PcDistribution *distribution = result != NULL ? result->distribution : NULL;
      PcSpan rows = find_rows (self, i);

      if (rows.first < rows.end && writes_counts (self, result)
          && count_digits (distribution, pc_distribution_find_peak (distribution, rows))
                 + (double) (strlen (OF) + mpz_sizeinbase (distribution->outcomes, 10))
               > SPREADSHEET_CELL)
        return g_strdup_printf (
          _ (
            "A spreadsheet holds only %s characters a cell, so it will cut the exact counts short."),
          cell_limit);
    }
  return NULL;
}
