/* SPDX-License-Identifier: MIT */

#include "report/answer.h"

#include "base/decimal.h"
#include "base/format.h"
#include "report/chances.h"

#include <glib/gi18n.h>

/* A longer fraction would crowd the sentence and tell nobody anything. */
#define MOST_DIGITS_SHOWN 10

/* With millions of digits each conversion takes a while, so a cancelled job skips them. */
static char *
write_integer (mpz_srcptr integer, PcJob *job)
{
  return pc_job_is_cancelled (job, NULL) ? g_strdup ("") : pc_decimal_from_integer (integer);
}

static void
write_counts (PcAnswer *self, mpz_srcptr ways, mpz_srcptr outcomes, PcJob *job)
{
  g_autofree char *numerator = NULL;
  g_autofree char *denominator = NULL;
  PC_FRACTION (fraction);

  mpq_set_num (fraction, ways);
  mpq_set_den (fraction, outcomes);
  mpq_canonicalize (fraction);
  numerator = write_integer (mpq_numref (fraction), job);
  denominator = write_integer (mpq_denref (fraction), job);

  self->ways = write_integer (ways, job);
  self->outcomes = write_integer (outcomes, job);
  self->fraction = g_strconcat (numerator, "/", denominator, NULL);
}

/* "27 of 216 = 1/8" or "79 of 216, about 1 in 2.73". */
static char *
write_sentence (const PcAnswer *self, const PcDistribution *distribution, PcRange range,
                mpfr_srcptr chance)
{
  g_autofree char *odds = NULL;
  g_autofree char *ways = NULL;
  g_autofree char *outcomes = NULL;

  if (mpfr_zero_p (chance))
    return g_strdup (_ ("impossible"));
  if (mpfr_cmp_ui (chance, 1) == 0)
    return g_strdup (_ ("certain"));
  odds = pc_format_odds (chance);
  if (self->outcomes == NULL || strlen (self->outcomes) > MOST_DIGITS_SHOWN)
    return g_steal_pointer (&odds);

  ways = pc_format_ways (distribution, range);
  outcomes = pc_format_ways (distribution, PC_RANGE_ALL);
  if (g_str_equal (strchr (self->fraction, '/') + 1, self->outcomes))
    /* Translators: "79 of 216, about 1 in 2.73". */
    return g_strdup_printf (_ ("%s of %s, %s"), ways, outcomes, odds);
  /* Translators: "27 of 216 = 1/8". */
  return g_strdup_printf (_ ("%s of %s = %s"), ways, outcomes, self->fraction);
}

PcAnswer *
pc_answer_new (const PcResult *result, PcRange range, PcJob *job)
{
  const PcDistribution *distribution = result->distribution;
  PcAnswer *self = g_atomic_rc_box_new0 (PcAnswer);
  PC_REAL (chance);

  if (distribution->accuracy.has_counts)
    {
      PC_INTEGER (ways);

      pc_distribution_get_ways (distribution, range, ways);
      write_counts (self, ways, distribution->outcomes, job);
    }
  pc_distribution_get_chance (distribution, range, chance);
  self->chance = pc_format_range_chance (distribution, range);
  self->sentence = pc_distribution_knows (distribution, range, chance)
                     ? write_sentence (self, distribution, range, chance)
                     : g_strdup (_ ("too unlikely to tell"));
  return self;
}

static void
clear (gpointer data)
{
  PcAnswer *self = data;

  g_free (self->chance);
  g_free (self->sentence);
  g_free (self->ways);
  g_free (self->outcomes);
  g_free (self->fraction);
}

PcAnswer *
pc_answer_ref (PcAnswer *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_answer_unref (PcAnswer *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
