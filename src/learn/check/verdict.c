/* SPDX-License-Identifier: MIT */

#include "learn/check/verdict.h"

#include "base/format.h"
#include "chart/lattice.h"
#include "engine/engine.h"
#include "learn/check/marking.h"
#include "roll/build.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#define MOST_CELLS 20001
#define MOST_DICE 2000

static gboolean
refuse (GError **error, PcError code, const char *message)
{
  g_set_error_literal (error, PC_ERROR, code, message);
  return FALSE;
}

static PcCounts *
count_truth (PcDice dice, PcJob *job, GError **error)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (dice.dice, dice.faces);
  g_autoptr (PcResult) result = NULL;
  PcCounts *truth;

  if (dice.dice > MOST_DICE || (PcWide) dice.dice * dice.faces >= MOST_CELLS)
    {
      g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                   _ ("A program can be checked for up to %d dice, and sums up to %d."), MOST_DICE,
                   MOST_CELLS - 1);
      return NULL;
    }
  result = pc_engine_calculate (&(PcRequest){ roll, &pc_method_sliding_window, PC_WANT_COUNTS },
                                job, error);
  truth = result != NULL ? pc_counts_new (dice.dice * dice.faces + 1) : NULL;
  for (gsize sum = 0; truth != NULL && sum < truth->length; sum++)
    pc_distribution_get_ways (result->distribution, (PcRange){ (gint64) sum, (gint64) sum },
                              truth->ways[sum]);
  return truth;
}

/* How far the values are from adding up to the whole, in orders of magnitude. */
static double
measure_misfit (const PcMarking *marking)
{
  PC_REAL (share);
  PC_REAL (all);

  mpfr_set_zero (all, 1);
  for (guint i = 0; i < MIN (marking->rows->len, MOST_CELLS); i++)
    {
      pc_agreement_get_share (g_array_index (marking->rows, PcPrinted, i).text, marking->manner,
                              marking->total, share);
      mpfr_abs (share, share, MPFR_RNDN);
      mpfr_add (all, all, share, MPFR_RNDN);
    }
  mpfr_log10 (all, all, MPFR_RNDN);
  return fmin (1e3, fabs (mpfr_get_d (all, MPFR_RNDN)));
}

/* Reads the text in the way that makes the most of it right, and otherwise likeliest. */
static gboolean
choose_reading (PcMarking *best, const char *text)
{
  double best_score = -INFINITY;

  for (PcComma comma = 0; comma < (strchr (text, ',') != NULL ? PC_N_COMMAS : 1); comma++)
    {
      g_autoptr (GArray) rows = pc_printout_read (text, comma, best->roll);
      PcMarking marking = *best;

      marking.rows = rows;
      for (guint i = 0; rows != NULL && i < 2 * PC_N_SCALES; i++)
        {
          double score;
          guint n_right;

          marking.manner = (PcManner){ i % PC_N_SCALES, i >= PC_N_SCALES,
                                       FLT_EPSILON * (double) (4 + best->roll.dice) };
          n_right = pc_marking_count_right (&marking, best->truth, best->total, 0);
          score = (double) n_right / rows->len - 1e-3 * measure_misfit (&marking)
                  - fabs (log ((double) rows->len / (double) pc_dice_count_sums (best->roll))) / 4;
          if (score <= best_score || (marking.manner.truncates && n_right < rows->len))
            continue;
          best_score = score;
          g_clear_pointer (&best->rows, g_array_unref);
          best->rows = g_array_ref (rows);
          best->manner = marking.manner;
        }
    }
  return best->rows != NULL;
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
  if (text != NULL && marking->manner.scale == PC_AS_COUNTS && strpbrk (text, "%/") == NULL
      && !g_str_equal (text, "0"))
    return pc_format_count (value);
  mpfr_div_z (value, value, marking->total, MPFR_RNDN);
  mpfr_mul_ui (value, value, is_percent ? 100 : 1, MPFR_RNDN);
  mpfr_snprintf (chance, sizeof chance, "%.9Rg%s", value, is_percent ? "%" : "");
  return g_strdup (chance);
}

static void
note_fault (PcVerdict *self, const PcMarking *marking, gint64 sum, const PcPrinted *row,
            gboolean is_repeated)
{
  g_autofree char *printed = row != NULL ? pc_format_excerpt (row->text) : NULL;
  g_autofree char *right = write_right (marking, sum, printed);

  self->line = row != NULL ? (int) row->line : -1;
  self->finding =
    row == NULL ? g_strdup_printf (_ ("Wrong: the row for the sum %d is missing."), (int) sum)
    : is_repeated
      ? g_strdup_printf (_ ("Wrong: line %u has the sum %d for the second time."), row->line + 1,
                         (int) sum)
      : g_strdup_printf (_ ("Wrong: line %u has %s for the sum %d, and it should be %s."),
                         row->line + 1, printed, (int) sum, right);
}

static gboolean
is_right (const PcMarking *marking, const PcPrinted *row)
{
  return pc_agreement_holds (row->text, marking->manner,
                             pc_marking_get_ways (marking->truth, row->sum), marking->total);
}

/* The number of dice whose sums the rows are, or 0. */
static gint64
count_dice (const PcMarking *marking)
{
  gint64 first = g_array_index (marking->rows, PcPrinted, 0).sum,
         last = g_array_index (marking->rows, PcPrinted, marking->rows->len - 1).sum;

  return first > 0 && first <= MOST_DICE && last == first * marking->roll.faces ? first : 0;
}

/* Finds the fault with the lowest sum. `by_sum` gets the rows of the sums that can occur. */
static void
judge (PcVerdict *self, const PcMarking *marking, const PcPrinted **by_sum)
{
  PcDice roll = marking->roll;
  const PcPrinted *wrong = NULL;
  gint64 missing = roll.dice;
  gboolean is_repeated = FALSE, fits = TRUE;

  for (guint i = 0; i < marking->rows->len && (wrong == NULL || i < MOST_CELLS); i++)
    {
      const PcPrinted *row = &g_array_index (marking->rows, PcPrinted, i);
      gboolean can_occur = row->sum >= roll.dice && row->sum <= roll.dice * roll.faces,
               again = can_occur && by_sum[row->sum] != NULL;

      if (can_occur && !again)
        by_sum[row->sum] = row;
      if (!again && is_right (marking, row))
        continue;
      fits &= !can_occur;
      if (wrong == NULL || row->sum < wrong->sum)
        {
          wrong = row;
          is_repeated = again;
        }
    }
  while (missing <= roll.dice * roll.faces && by_sum[missing] != NULL)
    missing++;
  self->is_right = wrong == NULL && missing > roll.dice * roll.faces;
  if (self->is_right)
    {
      self->finding = g_strdup_printf (_ ("Right: every row for %dd%d agrees."), (int) roll.dice,
                                       (int) roll.faces);
      return;
    }
  wrong =
    wrong != NULL && (wrong->sum < missing || missing > roll.dice * roll.faces) ? wrong : NULL;
  note_fault (self, marking, wrong != NULL ? wrong->sum : missing, wrong, is_repeated);
  self->row =
    (gsize) (CLAMP (wrong != NULL ? wrong->sum : missing, roll.dice, roll.dice * roll.faces)
             - roll.dice);
  if (count_dice (marking) != 0 && count_dice (marking) != roll.dice)
    self->cause = g_strdup_printf (_ ("These are the sums of %dd%d. Check them against that roll."),
                                   (int) count_dice (marking), (int) roll.faces);
  else if (!fits)
    self->cause = pc_marking_find_cause (marking);
  else if (wrong != NULL || missing == roll.dice || missing == roll.dice * roll.faces)
    self->cause =
      g_strdup_printf (_ ("A range is off by one: the sums go from %d up to and including %d."),
                       (int) roll.dice, (int) (roll.dice * roll.faces));
}

static PcSheet *
tabulate (const PcMarking *marking, const PcPrinted **by_sum)
{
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
                                           printed != NULL || marking->rows == NULL
                                             ? printed
                                             : g_array_index (marking->rows, PcPrinted, 0).text));
      g_ptr_array_add (cells, g_strconcat (printed != NULL ? printed : "",
                                           marking->rows == NULL                    ? ""
                                           : row != NULL && is_right (marking, row) ? " ✓"
                                                                                    : " ✗",
                                           NULL));
    }
  return pc_sheet_new_from_texts (cells, 2);
}

static gboolean
read_rows (PcMarking *marking, GBytes *printed, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (printed, &size);
  g_autofree char *text = NULL;

  if (size > PC_MOST_PRINTED_BYTES)
    return refuse (error, PC_ERROR_TOO_LARGE,
                   _ ("The output is too large to check: the limit is 10 MB."));
  if (size > 0 && !g_utf8_validate_len (bytes, size, NULL))
    return refuse (error, PC_ERROR_INVALID, _ ("The text is not UTF-8. Save it in that encoding."));

  /* This also makes full-width digits and no-break spaces plain. */
  text = g_utf8_normalize (size > 0 ? bytes : "", (gssize) size, G_NORMALIZE_NFKC);
  return choose_reading (marking, text)
         || refuse (
           error, PC_ERROR_INVALID,
           _ (
             "This is no table of sums. Print a sum and its count or chance on each line, or just the list of values."));
}

PcVerdict *
pc_verdict_new (GBytes *printed, PcDice roll, PcJob *job, GError **error)
{
  g_autoptr (PcCounts) truth = count_truth (roll, job, error);
  g_autoptr (PcVerdict) self = NULL;
  g_autofree const PcPrinted **by_sum = NULL;
  PcMarking marking = { roll, truth, .job = job };
  PC_INTEGER (total);

  if (truth == NULL)
    return NULL;
  mpz_ui_pow_ui (total, roll.faces, roll.dice);
  marking.total = total;
  if (printed != NULL && !read_rows (&marking, printed, error))
    return NULL;
  self = g_atomic_rc_box_new0 (PcVerdict);
  self->line = -1;
  by_sum = g_new0 (const PcPrinted *, truth->length);
  if (printed != NULL)
    judge (self, &marking, by_sum);
  self->table = tabulate (&marking, by_sum);
  g_clear_pointer (&marking.rows, g_array_unref);
  return pc_job_is_cancelled (job, error) ? NULL : g_steal_pointer (&self);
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
  pc_sheet_unref (self->table);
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
