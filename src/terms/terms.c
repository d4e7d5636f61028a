/* SPDX-License-Identifier: MIT */

#include "terms/terms.h"

#include "terms/precision.h"
#include "terms/reach.h"
#include "terms/simplify.h"

#include <glib/gi18n.h>

/* The counts of a roll with exploding dice are not worth a longer wait. */
#define SECONDS_FOR_COUNTS 3.0

PcDistribution *
pc_terms_run (const PcRoll *typed, gboolean insisted, PcJob *job, GError **error)
{
  g_autoptr (PcRoll) roll = pc_simplify (typed);
  g_auto (PcAttempt) attempt = { typed, .patience = roll->facts.explodes ? 1 : 0 };
  gboolean exact = pc_reach_find (roll) > 0;

  if (exact)
    {
      pc_attempt_rehearse (&attempt, roll, 0, job);
      exact = insisted
              || (roll->facts.explodes ? pc_attempt_is_within (&attempt, SECONDS_FOR_COUNTS)
                                       : pc_estimate_fits (attempt.evaluation.cost)
                                           || attempt.evaluation.error != NULL);
    }
  if (!exact && insisted)
    {
      g_set_error_literal (
        error, PC_ERROR, PC_ERROR_UNSUPPORTED,
        _ ("This roll can go on throwing without end, so it has no exact counts."));
      return NULL;
    }
  if (!exact)
    return pc_precision_run (typed, roll, attempt.part != NULL ? &attempt : NULL, job, error);

  return pc_attempt_perform (&attempt, roll, error) ? pc_attempt_finish_exactly (&attempt, job)
                                                    : NULL;
}

gboolean
pc_terms_compare (const PcRoll *typed, guint percent, double seconds, PcJob *job, int *sign)
{
  g_autoptr (PcRoll) test = pc_simplify (typed);
  g_auto (PcAttempt) attempt = { typed, .patience = seconds };
  const PcWeight *last;
  PcAccuracy accuracy;
  gsize precision = pc_reach_find (test) > 0 ? 0 : pc_reach_find_precision (test);
  PC_INTEGER (difference);

  if (precision > PC_MOST_PRECISION)
    return FALSE;
  pc_attempt_rehearse (&attempt, test, precision, job);
  if (attempt.evaluation.cost.seconds > seconds || attempt.evaluation.is_unforeseen
      || !pc_attempt_perform (&attempt, test, NULL) || attempt.part->rows == NULL
      || attempt.evaluation.too_shallow)
    return FALSE;

  last = pc_part_get (attempt.part, attempt.part->rows->len - 1);
  accuracy = pc_attempt_get_accuracy (&attempt);
  mpz_mul_si (difference, last->ways, 100 * last->value);
  mpz_submul_ui (difference, attempt.part->total, percent);
  *sign = pc_weight_is_known (difference, attempt.part->total, accuracy.known_exponent)
            ? mpz_sgn (difference)
            : 0;
  return TRUE;
}
