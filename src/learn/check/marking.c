/* SPDX-License-Identifier: MIT */

#include "learn/check/marking.h"

#include "engine/engine.h"
#include "roll/build.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_CELLS 20001
#define MOST_DICE 2000

PcCounts *
pc_marking_count_truth (PcDice dice, PcJob *job, GError **error)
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

mpz_srcptr
pc_marking_get_ways (const PcCounts *counts, gint64 sum)
{
  static mp_limb_t limb;
  static const mpz_t zero = MPZ_ROINIT_N (&limb, 0);

  return sum >= 0 && (gsize) sum < counts->length ? counts->ways[sum] : zero;
}

static const PcPrinted *
get_row (const PcMarking *self, guint index)
{
  return &g_array_index (self->rows, PcPrinted, index);
}

/* More rows than these cannot all be needed to tell. */
static guint
count_telling (const PcMarking *self)
{
  return pc_job_is_cancelled (self->job, NULL)
           ? 0
           : MIN (self->rows->len, 2 * self->truth->length + 2 * self->roll.faces);
}

gboolean
pc_marking_is_right (const PcMarking *self, const PcPrinted *row)
{
  return pc_agreement_holds (row, self->manner, pc_marking_get_ways (self->truth, row->sum),
                             self->total);
}

guint
pc_marking_count_right (const PcMarking *self)
{
  guint n_right = 0;

  for (guint i = 0; i < count_telling (self); i++)
    n_right += pc_marking_is_right (self, get_row (self, i));
  return n_right;
}

/* How far the values are from adding up to the whole, in orders of magnitude. */
static double
measure_misfit (const PcMarking *self)
{
  PC_REAL (share);
  PC_REAL (all);

  mpfr_set_zero (all, 1);
  for (guint i = 0; i < count_telling (self); i++)
    {
      pc_agreement_get_share (get_row (self, i)->text, self->manner, self->total, share);
      mpfr_abs (share, share, MPFR_RNDN);
      mpfr_add (all, all, share, MPFR_RNDN);
    }
  mpfr_log10 (all, all, MPFR_RNDN);
  return fmin (1e3, fabs (mpfr_get_d (all, MPFR_RNDN)));
}

double
pc_marking_fit (PcMarking *self, const GArray *rows)
{
  PcMarking tried = *self;
  double best_score = -INFINITY, share = 0;

  tried.rows = rows;
  tried.manner = pc_manner_observe (rows, self->roll.dice);
  for (guint i = 0; i < 2 * PC_N_SCALES; i++)
    {
      guint n_right = 0, n_telling = 0, n_right_zeros = 0;
      double score;

      tried.manner.scale = i % PC_N_SCALES;
      tried.manner.truncates = i >= PC_N_SCALES;
      for (guint row = 0; row < count_telling (&tried); row++)
        {
          gboolean is_zero = pc_printed_is_zero (get_row (&tried, row));

          *(is_zero ? &n_right_zeros : &n_right) +=
            pc_marking_is_right (&tried, get_row (&tried, row));
          n_telling += !is_zero;
        }
      /* A 0 fits the wrong unit too easily to count for much. */
      score = n_right - 1e-4 * measure_misfit (&tried) + 1e-9 * n_right_zeros;
      if (score <= best_score)
        continue;
      best_score = score;
      share = (double) n_right / MAX (1, n_telling);
      *self = tried;
    }
  return share;
}

gboolean
pc_marking_is_all_zero (const PcMarking *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (!pc_printed_is_zero (get_row (self, i)))
      return FALSE;
  return TRUE;
}
