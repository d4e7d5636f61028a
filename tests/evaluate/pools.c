/* SPDX-License-Identifier: MIT */

#include "evaluate/evaluate.h"
#include "evaluate/precision/attempt.h"
#include "evaluate/simplify.h"
#include "notation/resolved.h"
#include "report/statistics.h"
#include "roll/throw.h"
#include "support/expect.h"
#include "support/random-roll.h"
#include <math.h>

/* The means are those that icepool 2.2.2 gives. */
static void
test_large_pools (void)
{
  static const struct
  {
    const char *roll;
    double mean;
  } cases[] = {
    { "alike(30d10)", 5.90693477811193 },
    { "alike(100d10)", 15.1245274288119 },
    { "straight(30d20)", 7.88155518189888 },
    { "pool(10d12,10d10,10d8,10d6)kh15", 120.469140144143 },
    { "draw(40,{1..30:4})", 620 },
    { "let p=40d10 in count(p,>=6)+count(p,10)/2*2", 23.5000664613998 },
    { "let p=20d10 in highest(p,3)*alike(p)", 125.356224701949 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcResult) result = calculate (cases[i].roll);

      g_assert_cmpfloat_with_epsilon (mpq_get_d (result->distribution->mean) / cases[i].mean, 1,
                                      1e-14);
    }
}

/* The first of each pair is walked, with weights of many limbs, and the second is not. */
static void
test_against_other_algorithms (void)
{
  static const char *const pairs[][2] = {
    { "pool(30d8,20d8)kh12", "50d8kh12" },
    { "pool(40d{1,3:2,9},1d{1,3:2,9})dh3dl5", "41d{1,3:2,9}dh3dl5" },
    { "let p=40d6 in highest(p,25)+lowest(p,15)", "40d6" },
    { "let p=60d10 in count(p,>7)+count(p,1)", "60d{0:6,1:4}*1" },
    { "let x=300d6 in x+300d6", "600d6" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (PcResult) first = calculate (pairs[i][0]);
      g_autoptr (PcResult) second = calculate (pairs[i][1]);
      PcRange all = pc_sums_get_range (second->distribution->sums);

      for (gint64 sum = all.from; sum <= all.to; sum++)
        {
          g_autofree char *expected = get_fraction (second, (PcRange){ sum, sum });

          assert_text (get_fraction (first, (PcRange){ sum, sum }), expected);
        }
    }
}

static gint64
land (gpointer random, const PcTerm *term)
{
  for (;;)
    {
      PcFace face =
        pc_term_get_face (term, g_rand_int_range (random, 0, (gint32) pc_term_count_faces (term)));

      /* No weight of a random roll is above this. */
      if (g_rand_int_range (random, 0, 8) < face.weight)
        return face.value;
    }
}

static gboolean
is_quick (const PcRoll *typed, PcJob *job)
{
  g_autoptr (PcRoll) roll = pc_simplify (typed);
  g_auto (PcMeter) meter = pc_meter_start (job, "");
  g_autoptr (PcAttempt) attempt = pc_attempt_run (
    &(PcTask){ roll, FALSE, &meter }, (PcPass){ .precision = 192 }, 0.02, PC_BOUNDS_ALL);

  return attempt->part != NULL && !attempt->pass.is_too_shallow;
}

/* Rolls without end cannot be enumerated, but they can be thrown. */
static void
test_against_throws (void)
{
  const int n_throws = 2000;
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  g_autoptr (PcJob) job = pc_job_new ();
  PC_REAL (chance);

  for (int n_compared = 0; n_compared < (g_test_thorough () ? 3000 : 90);)
    {
      g_autofree char *text = make_random_roll (random, WITH_EXPLOSIONS | WITH_POOLS
                                                          | (n_compared % 3 == 1   ? WITH_GAMES
                                                             : n_compared % 3 == 2 ? WITH_SYMBOLS
                                                                                   : 0));
      g_autoptr (PcRoll) roll = pc_notation_parse (text, NULL);
      g_autoptr (PcResult) result = NULL;
      int n_low = 0;
      double expected;

      if (roll == NULL || !(roll->facts.explodes || roll->facts.has_game) || roll->facts.dice > 100
          || !is_quick (roll, job))
        continue;
      result = try_calculate (text, &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, NULL);
      if (result == NULL)
        continue;
      n_compared++;
      for (int i = 0; i < n_throws; i++)
        {
          gint64 value;

          g_assert_true (pc_throw (roll, &(PcHand){ land, random, job }, &value, NULL));
          pc_distribution_get_chance (result->distribution, (PcRange){ value, value }, chance);
          if (mpfr_zero_p (chance))
            g_error ("%s gave %" G_GINT64_FORMAT ", which has no chance", text, value);
          n_low += value <= result->quantiles.median.sum;
        }
      pc_distribution_get_chance (result->distribution,
                                  (PcRange){ G_MININT64, result->quantiles.median.sum }, chance);
      expected = n_throws * mpfr_get_d (chance, MPFR_RNDN);
      if (fabs (n_low - expected) > 3 + 5 * sqrt (expected * (1 - expected / n_throws)))
        g_error ("%s was low %d times, not about %.0f", text, n_low, expected);
    }
}

static void
test_metering (void)
{
  g_autoptr (PcRoll) typed = pc_notation_parse ("let p=30d20 in count(p,highest(p)-1)", NULL);
  g_autoptr (PcRoll) roll = pc_simplify (typed);
  g_autoptr (PcJob) job = pc_job_new ();

  for (gboolean of_memory = FALSE; of_memory <= TRUE; of_memory++)
    {
      g_auto (PcMeter) meter = pc_meter_start (job, "");
      g_autoptr (GError) error = NULL;

      if (of_memory)
        meter.most_bytes = 1e6;
      else
        meter.deadline = g_get_monotonic_time () + 10000;
      g_assert_null (pc_evaluate (&(PcPass){ &meter }, roll, PC_BOUNDS_ALL, &error));
      assert_contains (error->message, of_memory ? "memory" : "seconds");
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/pools/large-ones-agree-with-a-peer", test_large_pools);
  g_test_add_func ("/pools/the-walk-agrees-with-other-algorithms", test_against_other_algorithms);
  g_test_add_func ("/pools/exploding-ones-agree-with-real-throws", test_against_throws);
  g_test_add_func ("/pools/unforeseen-work-stops-at-the-limits", test_metering);
  return run_tests ();
}
