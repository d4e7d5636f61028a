/* SPDX-License-Identifier: MIT */

#include "learn/check/verdict.h"

#include "base/format.h"
#include "chart/lattice.h"

#include <glib/gi18n.h>
#include <math.h>

/* One way to read the text, with a marking for each column. */
typedef struct
{
  PcNumbers *numbers;
  GArray *columns;
  PcMarking markings[PC_MOST_PRINTED_COLUMNS + 1];
  double shares[PC_MOST_PRINTED_COLUMNS + 1]; /* See pc_marking_fit(). */
  double score;
} Reading;

/* What is amiss in a column. */
typedef struct
{
  const PcPrinted *wrong; /* The row with the lowest sum that is, or NULL. */
  gboolean is_repeated;
  gint64 missing;         /* The lowest sum without a row, or 0. */
  gboolean has_bad_value; /* For a sum that can occur. */
  gboolean is_sure;       /* Some row is wrong that was not guessed at. */
} Faults;

static void
clear_reading (Reading *self)
{
  g_clear_pointer (&self->columns, g_array_unref);
  g_clear_pointer (&self->numbers, pc_numbers_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, clear_reading)

static const PcPrintedColumn *
get_column (const Reading *self, guint index)
{
  return &g_array_index (self->columns, PcPrintedColumn, index);
}

/* Reads commas in the way that makes the most of the text right. Failing that, a table goes before
 * a list, and few columns of the right length before others. */
static void
choose_reading (Reading *best, PcMarking truth, const char *text)
{
  for (PcComma comma = 0; comma < (strchr (text, ',') != NULL ? PC_N_COMMAS : 1); comma++)
    {
      g_auto (Reading) tried = { pc_numbers_read (text, comma) };
      Reading before = *best;

      tried.columns = pc_printout_find (tried.numbers, truth.roll);
      for (guint i = 0; i < tried.columns->len; i++)
        {
          const PcPrintedColumn *column = get_column (&tried, i);

          tried.markings[i] = truth;
          tried.shares[i] = pc_marking_fit (&tried.markings[i], column->rows);
          tried.score +=
            (tried.shares[i] - 0.3 * column->is_list
             - fabs (log ((double) column->rows->len / (double) pc_dice_count_sums (truth.roll)))
                 / 4)
              / tried.columns->len
            - 0.01;
        }
      if (tried.columns->len == 0 || (best->columns != NULL && tried.score <= best->score))
        continue;
      *best = tried;
      tried = before;
    }
}

/* Returns (transfer full) the right value, in the form of the optional `text`. */
static char *
write_right (const PcMarking *marking, gint64 sum, const char *text)
{
  gboolean is_percent =
    text != NULL && (strchr (text, '%') != NULL || marking->manner.scale == PC_AS_PERCENT);
  char chance[64];
  PC_REAL (value);

  mpfr_set_z (value, pc_marking_get_ways (marking->truth, sum), MPFR_RNDN);
  if (text != NULL && marking->manner.scale == PC_AS_COUNTS && strpbrk (text, "%/") == NULL)
    return pc_format_count (value);
  mpfr_div_z (value, value, marking->total, MPFR_RNDN);
  mpfr_mul_ui (value, value, is_percent ? 100 : 1, MPFR_RNDN);
  mpfr_snprintf (chance, sizeof chance, "%.9Rg%s", value, is_percent ? "%" : "");
  return g_strdup (chance);
}

/* Returns (transfer full) the first row for each sum that can occur, or NULL for one that has none.
 */
static const PcPrinted **
sort_rows (const PcMarking *marking)
{
  const PcPrinted **by_sum = g_new0 (const PcPrinted *, marking->truth->length);

  for (guint i = marking->rows != NULL ? marking->rows->len : 0; i-- > 0;)
    {
      const PcPrinted *row = &g_array_index (marking->rows, PcPrinted, i);

      if (row->sum >= marking->roll.dice && row->sum < (gint64) marking->truth->length)
        by_sum[row->sum] = row;
    }
  return by_sum;
}

/* However few digits it has, a column of zeros is wrong. */
static gboolean
passes (const PcMarking *marking, const PcPrinted *row, gboolean is_all_zero)
{
  return is_all_zero ? mpz_sgn (pc_marking_get_ways (marking->truth, row->sum)) == 0
                     : pc_marking_is_right (marking, row);
}

static Faults
find_faults (const PcMarking *marking)
{
  g_autofree const PcPrinted **by_sum = sort_rows (marking);
  gboolean is_all_zero = pc_marking_is_all_zero (marking);
  gint64 end = (gint64) marking->truth->length;
  Faults faults = { NULL };

  for (guint i = 0; i < marking->rows->len && !(faults.is_sure && i > end)
                    && !pc_job_is_cancelled (marking->job, NULL);
       i++)
    {
      const PcPrinted *row = &g_array_index (marking->rows, PcPrinted, i);
      gboolean can_occur = row->sum >= marking->roll.dice && row->sum < end;
      gboolean is_repeated = can_occur && by_sum[row->sum] != row;

      if (!is_repeated && passes (marking, row, is_all_zero))
        continue;
      faults.has_bad_value |= can_occur && !is_repeated;
      faults.is_sure |= !row->is_guessed;
      if (faults.wrong == NULL || row->sum < faults.wrong->sum)
        {
          faults.wrong = row;
          faults.is_repeated = is_repeated;
        }
    }
  for (gint64 sum = end; sum-- > marking->roll.dice;)
    faults.missing = by_sum[sum] == NULL ? sum : faults.missing;
  return faults;
}

/* Returns (transfer full) the cause, or NULL. */
static char *
explain (const PcMarking *marking, Faults faults)
{
  PcDice roll = marking->roll;
  gint64 dice = pc_printout_count_dice (marking->rows, roll.faces);

  if (dice != 0 && dice != roll.dice && faults.missing != 0)
    return g_strdup_printf (_ ("These are the sums of %dd%d. Check them against that roll."),
                            (int) dice, (int) roll.faces);
  /* Some mistake would fit any one or two values. */
  if (faults.has_bad_value)
    return marking->rows->len >= MIN (3, pc_dice_count_sums (roll)) ? pc_causes_find (marking)
                                                                    : NULL;
  if (faults.wrong != NULL
        ? faults.is_repeated
        : faults.missing != roll.dice && faults.missing != roll.dice * roll.faces)
    return NULL;
  return g_strdup_printf (_ ("A range is off by one: the sums go from %d up to and including %d."),
                          (int) roll.dice, (int) (roll.dice * roll.faces));
}

/* Notes the fault with the lowest sum. */
static void
condemn (PcVerdict *self, const PcMarking *marking, Faults faults)
{
  const PcPrinted *row =
    faults.wrong != NULL && (faults.missing == 0 || faults.wrong->sum < faults.missing)
      ? faults.wrong
      : NULL;
  int sum = (int) (row != NULL ? row->sum : faults.missing);
  g_autofree char *printed = row != NULL ? pc_format_excerpt (row->text) : NULL;
  g_autofree char *right =
    write_right (marking, sum, pc_marking_is_all_zero (marking) ? NULL : printed);

  self->line = row != NULL ? (int) row->line : -1;
  self->row = (gsize) (CLAMP (sum, marking->roll.dice, (gint64) marking->truth->length - 1)
                       - marking->roll.dice);
  self->finding =
    row == NULL ? g_strdup_printf (_ ("Wrong: the row for the sum %d is missing."), sum)
    : faults.is_repeated
      ? g_strdup_printf (_ ("Wrong: line %u has the sum %d for the second time."), row->line + 1,
                         sum)
      : g_strdup_printf (_ ("Wrong: line %u has %s for the sum %d, and it should be %s."),
                         row->line + 1, printed, sum, right);
}

static void
approve (PcVerdict *self, const PcMarking *marking, gboolean is_alone)
{
  static const char *const units[] = { N_ ("The values were read as counts."),
                                       N_ ("The values were read as chances."),
                                       N_ ("The values were read as percentages.") };
  gboolean is_bare =
    is_alone && strpbrk (g_array_index (marking->rows, PcPrinted, 0).text, "%/") == NULL;
  g_autofree char *sizes = NULL;
  g_autoptr (GString) rolls = g_string_new (NULL);

  self->is_right = TRUE;
  self->finding = g_strdup_printf (_ ("Right: every row for %dd%d agrees."),
                                   (int) marking->roll.dice, (int) marking->roll.faces);
  self->n_sizes = pc_causes_list_sizes (marking->roll, marking->job, self->sizes);
  for (guint i = 0; i < self->n_sizes; i++)
    g_string_append_printf (rolls, "%s%dd%d", i > 0 ? ", " : "", (int) self->sizes[i],
                            (int) marking->roll.faces);
  if (self->n_sizes > 0)
    sizes = g_strdup_printf (
      _ ("Some common mistakes show only with more dice. Check these too: %s."), rolls->str);
  self->cause = is_bare ? g_strjoin (" ", _ (units[marking->manner.scale]), sizes, NULL)
                        : g_steal_pointer (&sizes);
}

/* The whole number that every row has, as in "146 of 1296", or NULL. */
static const char *
find_constant (const GArray *rows)
{
  const PcPrinted *first = &g_array_index (rows, PcPrinted, 0);

  for (guint i = 1; i < rows->len; i++)
    if (!g_str_equal (first->text, first[i].text))
      return NULL;
  return first->text[strspn (first->text, "0123456789")] == '\0' && !pc_printed_is_zero (first)
           ? first->text
           : NULL;
}

static gboolean
names_the_roll (const PcMarking *marking, const char *constant)
{
  PC_INTEGER (number);

  mpz_set_str (number, constant, 10);
  return mpz_cmp (number, marking->total) == 0 || mpz_cmp_si (number, marking->roll.dice) == 0
         || mpz_cmp_si (number, marking->roll.faces) == 0;
}

/* Whether the values would be right without the zeros that all of their decimals end in. */
static gboolean
is_padded (PcMarking marking)
{
  marking.manner.padding = -marking.manner.finest;
  for (guint i = 0; i < marking.rows->len; i++)
    {
      const char *text = g_array_index (marking.rows, PcPrinted, i).text;
      gsize end = strcspn (text, "%"), start = end;

      while (start > 0 && text[start - 1] == '0')
        start--;
      marking.manner.padding = fmin (marking.manner.padding, (double) (end - start));
    }
  marking.manner.truncates = FALSE;
  return marking.manner.padding > 0 && pc_marking_count_right (&marking) == marking.rows->len;
}

/* Returns (transfer full) why faults that have no known cause may be none, or NULL if they are. */
static char *
find_doubt (const Reading *reading, guint index, Faults faults, gboolean has_company)
{
  const PcPrintedColumn *column = get_column (reading, index);
  const PcPrinted *first = &g_array_index (column->rows, PcPrinted, 0);
  gsize n_sums = pc_dice_count_sums (reading->markings[index].roll);
  g_autofree char *text = pc_format_excerpt (first->text);

  if (faults.wrong != NULL && !faults.is_sure)
    return g_strdup_printf (_ ("Cannot tell: line %u has more numbers than the other rows."),
                            faults.wrong->line + 1);
  if (faults.missing == 0 && is_padded (reading->markings[index]))
    return g_strdup (_ (
      "Cannot tell: the values seem to be rounded, and then filled up with zeros. Print them unrounded."));
  if (reading->shares[index] >= 0.5 || !faults.has_bad_value)
    return NULL;
  if (column->is_list && column->rows->len != n_sums)
    return g_strdup_printf (
      _ (
        "Cannot tell which value belongs to which sum: there are %u values for %u sums. Print each sum before its value."),
      column->rows->len, (guint) n_sums);
  return has_company ? g_strdup_printf (
           _ (
             "Cannot tell what the values are that start with %s in line %u. Print only sums, counts and chances."),
           text, first->line + 1)
                     : NULL;
}

/* Returns the marking that the verdict is about. One column that is wrong decides it, and else one
 * that is in doubt. */
static const PcMarking *
judge (PcVerdict *self, const Reading *reading, gboolean is_abridged, GError **error)
{
  const PcMarking *right = NULL;
  Faults faults[PC_MOST_PRINTED_COLUMNS];
  gboolean is_settled[PC_MOST_PRINTED_COLUMNS], has_company = FALSE;
  g_autofree char *doubt = NULL;
  guint n_columns = reading->columns->len, n_values = n_columns;

  for (guint i = 0; i < n_columns; i++)
    {
      const PcMarking *marking = &reading->markings[i];
      const char *constant = n_values > 1 ? find_constant (marking->rows) : NULL;
      gboolean is_label = constant != NULL && names_the_roll (marking, constant);

      faults[i] = find_faults (marking);
      is_settled[i] = faults[i].wrong == NULL && faults[i].missing == 0;
      right = right == NULL && is_settled[i] ? marking : right;
      has_company |= is_settled[i] || reading->shares[i] >= 0.5 || (constant != NULL && !is_label);
      n_values -= is_label && !is_settled[i];
      is_settled[i] |= is_label;
    }
  for (guint i = 0; i < n_columns; i++)
    {
      g_autofree char *cause = is_settled[i] ? NULL : explain (&reading->markings[i], faults[i]);
      g_autofree char *reason =
        is_settled[i] || cause != NULL ? NULL : find_doubt (reading, i, faults[i], has_company);

      if (is_abridged && cause == NULL && faults[i].missing != 0 && !is_settled[i])
        {
          g_free (reason);
          reason =
            g_strdup (_ ("Cannot tell: the output leaves out rows at “...”. Print all of them."));
        }
      if (!is_settled[i] && reason == NULL)
        {
          condemn (self, &reading->markings[i], faults[i]);
          self->cause =
            cause != NULL
              ? g_steal_pointer (&cause)
              : g_strdup (right != NULL
                            ? _ ("Another column is right, so look at how this one is made.")
                            : NULL);
          return &reading->markings[i];
        }
      doubt = doubt != NULL ? doubt : g_steal_pointer (&reason);
    }
  if (doubt == NULL && right != NULL)
    approve (self, right, n_columns == 1);
  else
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, doubt);
  return doubt == NULL ? right : NULL;
}

static PcSheet *
tabulate (const PcMarking *marking)
{
  g_autofree const PcPrinted **by_sum = sort_rows (marking);
  gboolean is_all_zero = marking->rows != NULL && pc_marking_is_all_zero (marking);
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (cells, g_strdup (_ ("Sum")));
  g_ptr_array_add (cells, g_strdup (_ ("Expected")));
  g_ptr_array_add (cells, g_strdup (_ ("Printed")));
  for (gint64 sum = marking->roll.dice; sum < (gint64) marking->truth->length; sum++)
    {
      const PcPrinted *row = by_sum[sum];
      g_autofree char *printed = row != NULL ? pc_format_excerpt (row->text) : NULL;

      g_ptr_array_add (cells, pc_format_integer (sum));
      g_ptr_array_add (cells, write_right (marking, sum,
                                           marking->rows == NULL || is_all_zero ? NULL
                                           : printed != NULL
                                             ? printed
                                             : g_array_index (marking->rows, PcPrinted, 0).text));
      g_ptr_array_add (cells,
                       g_strconcat (printed != NULL ? printed : "",
                                    marking->rows == NULL                               ? ""
                                    : row != NULL && passes (marking, row, is_all_zero) ? " ✓"
                                                                                        : " ✗",
                                    NULL));
    }
  return pc_sheet_new_from_texts (cells, 2);
}

static const PcMarking *
refuse (GError **error, PcError code, const char *message)
{
  g_set_error_literal (error, PC_ERROR, code, message);
  return NULL;
}

/* Fills in the verdict and the reading, and returns the marking that they are about. */
static const PcMarking *
check (PcVerdict *self, Reading *reading, PcMarking truth, GBytes *printed, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (printed, &size);
  g_autofree char *text = NULL;

  if (size > PC_MOST_PRINTED_BYTES)
    return refuse (error, PC_ERROR_TOO_LARGE,
                   _ ("The output is too large to check: the limit is 10 MB."));
  if (size > 0 && memchr (bytes, 0, size) != NULL)
    return refuse (
      error, PC_ERROR_INVALID,
      _ ("Cannot tell: the output has zero bytes, as UTF-16 does. Save it as UTF-8, or paste it."));
  text = pc_numbers_clean (bytes, size);
  choose_reading (reading, truth, text);
  if (reading->columns == NULL)
    return refuse (
      error, PC_ERROR_INVALID,
      _ (
        "This is no table of sums. Print a sum and its count or chance on each line, or just the list of values."));
  if (reading->columns->len > PC_MOST_PRINTED_COLUMNS)
    return refuse (
      error, PC_ERROR_TOO_LARGE,
      _ ("Cannot tell: the output has too many tables or columns. Print only one table."));
  return judge (self, reading, strstr (text, "...") != NULL, error);
}

PcVerdict *
pc_verdict_new (GBytes *printed, PcDice roll, PcJob *job, GError **error)
{
  g_autoptr (PcCounts) counts = pc_marking_count_truth (roll, job, error);
  g_autoptr (PcVerdict) self = g_atomic_rc_box_new0 (PcVerdict);
  g_autoptr (GError) refusal = NULL;
  g_auto (Reading) reading = { NULL };
  const PcMarking *marking;
  PC_INTEGER (total);
  PcMarking truth = { roll, counts, total, job };

  if (counts == NULL)
    return NULL;
  mpz_ui_pow_ui (total, roll.faces, roll.dice);
  self->line = -1;
  marking = printed != NULL ? check (self, &reading, truth, printed, &refusal) : &truth;
  if (pc_job_is_cancelled (job, error))
    return NULL;
  if (marking == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return NULL;
    }
  self->table = tabulate (marking);
  return g_steal_pointer (&self);
}

void
pc_verdict_paint (PcCanvas *canvas, gconstpointer verdict)
{
  const PcVerdict *self = verdict;

  pc_lattice_squeeze (
    self->table, canvas,
    pc_canvas_write_heading (canvas, 0.7 * canvas->line, self->finding, self->cause), 0.4, TRUE);
}

static void
clear (gpointer data)
{
  PcVerdict *self = data;

  g_free (self->finding);
  g_free (self->cause);
  g_clear_pointer (&self->table, pc_sheet_unref);
}

PcVerdict *
pc_verdict_ref (PcVerdict *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_verdict_unref (PcVerdict *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
