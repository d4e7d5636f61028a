/* SPDX-License-Identifier: MIT */

/* A cause is found by making the same mistake, and seeing whether that gives the same rows. */

#include "learn/check/marking.h"

#include "base/format.h"
#include "learn/mistake.h"
#include "learn/overflow.h"
#include "methods/method.h"
#include "roll/build.h"

#include <glib/gi18n.h>

/* For making the mistake of the uncleared row. */
#define MOST_SECONDS 2

mpz_srcptr
pc_marking_get_ways (const PcCounts *counts, gint64 sum)
{
  static mp_limb_t limb;
  static const mpz_t zero = MPZ_ROINIT_N (&limb, 0);

  return sum >= 0 && (gsize) sum < counts->length ? counts->ways[sum] : zero;
}

guint
pc_marking_count_right (const PcMarking *self, const PcCounts *counts, mpz_srcptr total,
                        gint64 shift)
{
  guint n_right = 0;

  for (guint i = 0;
       i < MIN (self->rows->len, 2 * counts->length) && !pc_job_is_cancelled (self->job, NULL); i++)
    {
      const PcPrinted *row = &g_array_index (self->rows, PcPrinted, i);

      n_right += pc_agreement_holds (row->text, self->manner,
                                     pc_marking_get_ways (counts, row->sum + shift), total);
    }
  return n_right;
}

/* In whichever way the values are read. */
static gboolean
explains (const PcMarking *self, const PcCounts *counts, mpz_srcptr total, gint64 shift)
{
  PcMarking other = *self;

  for (other.manner.scale = 0; other.manner.scale < PC_N_SCALES; other.manner.scale++)
    if (pc_marking_count_right (&other, counts, total, shift) == self->rows->len)
      return TRUE;
  return FALSE;
}

static gboolean
are_all_zero (const PcMarking *self)
{
  gboolean zero = TRUE;
  PC_REAL (share);

  for (guint i = 0; zero && i < self->rows->len; i++)
    {
      pc_agreement_get_share (g_array_index (self->rows, PcPrinted, i).text, self->manner,
                              self->total, share);
      zero = mpfr_zero_p (share);
    }
  return zero;
}

static gboolean
is_stale (const PcMarking *self)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (self->roll.dice, self->roll.faces);
  g_autoptr (PcCounts) stale = pc_method_two_row.estimate (roll).seconds < MOST_SECONDS
                                 ? pc_mistake_count (self->roll, self->job)
                                 : NULL;
  PC_INTEGER (own_total);

  for (gsize sum = self->roll.dice; stale != NULL && sum < stale->length; sum++)
    mpz_add (own_total, own_total, stale->ways[sum]);
  return stale != NULL
         && (explains (self, stale, self->total, 0) || explains (self, stale, own_total, 0));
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
  if (mpz_cmp (total, self->total) == 0
      || pc_marking_count_right (self, self->truth, self->total, 0) > self->rows->len / 2
      || pc_marking_count_right (&loose, self->truth, total, 0) < self->rows->len)
    return NULL;
  mpfr_round (real, real);
  used = pc_format_count (real);
  mpfr_set_z (real, self->total, MPFR_RNDN);
  right = pc_format_count (real);
  return g_strdup_printf (
    _ ("The total is wrong: the counts seem to be divided by about %s, and there are %s outcomes."),
    used, right);
}

char *
pc_marking_find_cause (const PcMarking *self)
{
  char *cause = NULL;

  if (are_all_zero (self))
    return g_strdup (_ (
      "Integer division: a count divided by the total is 0 unless one of the two is floating point."));
  if (is_stale (self))
    return g_strdup (
      _ ("A row is not cleared: its low cells still hold the counts for two dice fewer."));
  for (guint i = 0; cause == NULL && i < 4; i++)
    cause = find_overflow (self, i < 2 ? 32 : 64, i % 2 == 0);
  if (cause == NULL
      && (explains (self, self->truth, self->total, 1)
          || explains (self, self->truth, self->total, -1)
          || explains (self, self->truth, self->total, self->roll.dice)))
    cause = g_strdup (
      _ ("A range is off by one: the values are right, but they stand beside other sums."));
  return cause != NULL ? cause : find_wrong_total (self);
}
