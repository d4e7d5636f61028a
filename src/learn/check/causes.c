/* SPDX-License-Identifier: MIT */

/* A cause is found by making the same mistake, and seeing whether that gives the same rows. */

#include "learn/check/causes.h"

#include "base/format.h"
#include "learn/mistake.h"
#include "learn/overflow.h"
#include "methods/method.h"
#include "roll/build.h"

#include <glib/gi18n.h>

/* For making the mistake of the uncleared row. */
#define MOST_SECONDS 2

/* Whether the rows, read in any manner and with their sums moved by `shift`, are these counts. */
static gboolean
explains (const PcMarking *self, const PcCounts *counts, mpz_srcptr total, gint64 shift)
{
  PcManner manner = self->manner;

  for (guint i = 0; counts != NULL && i < 2 * PC_N_SCALES; i++)
    {
      const PcPrinted *row = (const PcPrinted *) self->rows->data, *end = row + self->rows->len;

      manner.scale = i % PC_N_SCALES;
      manner.truncates = i >= PC_N_SCALES;
      while (
        row < end && !pc_job_is_cancelled (self->job, NULL)
        && pc_agreement_holds (row, manner, pc_marking_get_ways (counts, row->sum + shift), total))
        row++;
      if (row == end)
        return TRUE;
    }
  return FALSE;
}

/* The same for counts that may be NULL, out of the true total or of their own. */
static gboolean
explains_either_way (const PcMarking *self, const PcCounts *counts, gint64 first_sum, gint64 shift)
{
  PC_INTEGER (own_total);

  for (gsize sum = first_sum; counts != NULL && sum < counts->length; sum++)
    mpz_add (own_total, own_total, counts->ways[sum]);
  return explains (self, counts, self->total, shift) || explains (self, counts, own_total, shift);
}

static gboolean
is_stale (const PcMarking *self)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (self->roll.dice, self->roll.faces);
  g_autoptr (PcCounts) stale = pc_method_two_row.estimate (roll).seconds < MOST_SECONDS
                                 ? pc_mistake_count (self->roll, self->job)
                                 : NULL;

  return explains_either_way (self, stale, self->roll.dice, 0);
}

/* A list of the row before starts at a sum that is one lower. */
static gboolean
lacks_a_die (const PcMarking *self)
{
  g_autoptr (PcCounts) counts =
    self->roll.dice > 1
      ? pc_marking_count_truth ((PcDice){ self->roll.dice - 1, self->roll.faces }, self->job, NULL)
      : NULL;

  return explains_either_way (self, counts, 0, 0) || explains_either_way (self, counts, 0, -1);
}

/* The first die is often set up by a loop of its own, which may have all its faces. */
static gboolean
lacks_a_face (const PcMarking *self)
{
  PcDice roll = self->roll;
  g_autoptr (PcCounts) others =
    roll.faces > 1
      ? pc_marking_count_truth ((PcDice){ roll.dice - 1, roll.faces - 1 }, self->job, NULL)
      : NULL;
  g_autoptr (PcCounts) counts = pc_counts_new (self->truth->length);

  for (gint64 first_faces = roll.faces - 1; others != NULL && first_faces <= roll.faces;
       first_faces++)
    {
      for (gint64 sum = 1; sum < (gint64) counts->length; sum++)
        {
          mpz_add (counts->ways[sum], counts->ways[sum - 1], pc_marking_get_ways (others, sum - 1));
          mpz_sub (counts->ways[sum], counts->ways[sum],
                   pc_marking_get_ways (others, sum - 1 - first_faces));
        }
      if (explains_either_way (self, counts, 0, 0))
        return TRUE;
    }
  return FALSE;
}

static char *
find_overflow (const PcMarking *self, guint bits, gboolean is_signed)
{
  g_autoptr (PcCounts) wrapped = pc_counts_new (self->truth->length);
  PC_INTEGER (total);

  pc_overflow_wrap (total, self->total, bits, is_signed);
  for (gsize sum = 0; sum < wrapped->length; sum++)
    pc_overflow_wrap (wrapped->ways[sum], self->truth->ways[sum], bits, is_signed);
  if (explains (self, self->truth, total, 0))
    return g_strdup_printf (
      _ ("The total overflows: the number of outcomes does not fit in %u bits."), bits);
  if (explains (self, wrapped, self->total, 0))
    return g_strdup_printf (_ ("The counts overflow: they do not fit in %u bits."), bits);
  return explains (self, wrapped, total, 0) ? g_strdup_printf (
           _ ("The counts and the total overflow: they do not fit in %u bits."), bits)
                                            : NULL;
}

/* The middle row has the most digits to tell the total by. */
static char *
find_wrong_total (const PcMarking *self)
{
  const PcPrinted *middle = &g_array_index (self->rows, PcPrinted, self->rows->len / 2);
  g_autofree char *used = NULL;
  g_autofree char *right = NULL;
  PcMarking loose = *self;
  PC_REAL (real);
  PC_INTEGER (total);

  pc_agreement_get_share (middle->text, self->manner, self->total, real);
  mpfr_ui_div (real, 1, real, MPFR_RNDN);
  mpfr_mul_z (real, real, pc_marking_get_ways (self->truth, middle->sum), MPFR_RNDN);
  if (!mpfr_number_p (real) || mpfr_cmp_ui (real, 1) < 0
      || mpfr_get_exp (real) > 100 * (long) mpz_sizeinbase (self->total, 2))
    return NULL;
  mpfr_get_z (total, real, MPFR_RNDN);
  loose.manner.tolerance = 2e-3;
  loose.manner.is_lax = TRUE;
  loose.total = total;
  if (mpz_cmp (total, self->total) == 0 || pc_marking_count_right (self) > self->rows->len / 2
      || pc_marking_count_right (&loose) < self->rows->len)
    return NULL;
  mpfr_round (real, real);
  used = pc_format_count (real);
  mpfr_set_z (real, self->total, MPFR_RNDN);
  right = pc_format_count (real);
  return g_strdup_printf (
    _ ("The total is wrong: the counts seem to be divided by about %s, and there are %s outcomes."),
    used, right);
}

/* Of rows that are nearly right. One alone is no pattern. */
static const char *
find_inaccuracy (const PcMarking *self)
{
  PcMarking lax = *self, other = *self;
  guint n_right = pc_marking_count_right (self), n_either = 0;

  lax.manner.is_lax = TRUE;
  other.manner.truncates = !self->manner.truncates;
  for (guint i = 0; i < MIN (self->rows->len, self->truth->length); i++)
    n_either += pc_marking_is_right (self, &g_array_index (self->rows, PcPrinted, i))
                || pc_marking_is_right (&other, &g_array_index (self->rows, PcPrinted, i));
  if (n_right + 1 >= self->rows->len)
    return NULL;
  if (pc_marking_count_right (&lax) == self->rows->len)
    return _ ("The last digits are off: a float gathers errors as it goes, so use a double.");
  return n_either == self->rows->len
           ? _ ("The last digits are off: some values are rounded, and others cut off.")
           : NULL;
}

char *
pc_causes_find (const PcMarking *self)
{
  char *cause = NULL;
  g_autoptr (PcCounts) negative = pc_counts_new (self->truth->length);

  for (gsize sum = 0; sum < negative->length; sum++)
    mpz_neg (negative->ways[sum], self->truth->ways[sum]);
  if (pc_marking_is_all_zero (self))
    return g_strdup (_ (
      "Integer division: a count divided by the total is 0 unless one of the two is floating point."));
  if (explains (self, negative, self->total, 0))
    return g_strdup (_ ("The values are negative, and would be right without their minus."));
  if (is_stale (self))
    return g_strdup (
      _ ("A row is not cleared: its low cells still hold the counts for two dice fewer."));
  if (lacks_a_die (self))
    return g_strdup (
      _ ("This is the row before the last: the counts are those for one die fewer."));
  if (lacks_a_face (self))
    return g_strdup_printf (
      _ ("The dice have only %d faces: the loop over the faces must include %d."),
      (int) self->roll.faces - 1, (int) self->roll.faces);
  for (guint i = 0; cause == NULL && i < 4; i++)
    cause = find_overflow (self, i < 2 ? 32 : 64, i % 2 == 0);
  if (cause == NULL
      && (explains (self, self->truth, self->total, 1)
          || explains (self, self->truth, self->total, -1)
          || explains (self, self->truth, self->total, self->roll.dice)))
    cause = g_strdup (
      _ ("A range is off by one: the values are right, but they stand beside other sums."));
  if (cause == NULL)
    cause = find_wrong_total (self);
  return cause != NULL ? cause : g_strdup (find_inaccuracy (self));
}

/* They are a row that is not cleared, a total beyond 32 bits, and a count beyond them. */
guint
pc_causes_list_sizes (PcDice roll, PcJob *job, gint64 sizes[PC_N_TELLING_SIZES])
{
  gboolean total_overflows = FALSE, count_overflows = FALSE;
  guint n_sizes = 0;
  PC_INTEGER (total);

  for (gint64 dice = 1; roll.faces > 1 && !count_overflows; dice++)
    {
      g_autoptr (PcCounts) counts =
        pc_marking_count_truth ((PcDice){ dice, roll.faces }, job, NULL);
      gboolean is_first;

      if (counts == NULL)
        break;
      mpz_ui_pow_ui (total, roll.faces, dice);
      count_overflows = mpz_cmp_si (counts->ways[dice * (roll.faces + 1) / 2], G_MAXINT32) > 0;
      is_first = !total_overflows && mpz_cmp_si (total, G_MAXINT32) > 0;
      total_overflows |= is_first;
      if (dice > roll.dice && (dice == PC_MISTAKE_FEWEST_DICE || is_first || count_overflows))
        sizes[n_sizes++] = dice;
    }
  return n_sizes;
}
