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

#define MEAN                                                                                       \
  {                                                                                                \
    1, 0                                                                                           \
  }

typedef struct
{
  const char *lines;
  PcRange range;
  const char *answer;
} Case;

static void
assert_cases (const Case *cases, gsize length)
{
  for (gsize i = 0; i < length; i++)
    {
      g_autoptr (PcResult) result = calculate (cases[i].lines);
      const PcDistribution *distribution = result->distribution;
      PC_REAL (value);

      g_test_message ("%s", cases[i].lines);
      g_assert_true (distribution->accuracy.has_counts || result->roll->facts.explodes);
      if (cases[i].range.from > cases[i].range.to)
        mpfr_set_q (value, distribution->mean, MPFR_RNDN);
      else
        pc_distribution_get_chance (distribution, cases[i].range, value);
      assert_close (value, cases[i].answer);
    }
}

static void
test_known_values (void)
{
  static const Case cases[] = {
    { "{d8,d6,d10}kh2", MEAN, "355/32" },
    { "{d6,d8,d10}dh1dl1", MEAN, "173/40" },
    { "{1d6!,1d10!}kh", { 8, G_MAXINT64 }, "143/360" },
    { "{2d6,d12}kh1", MEAN, "1223/144" },
    { "pool(2d6,2d8)kh2", MEAN, "12517/1152" },
    { "let a=3d6, b=2d6 in (nth(a,1)>nth(b,1))+(nth(a,2)>nth(b,2))", { 2, 2 }, "1445/3888" },
    { "alike(5d6)", { 5, 5 }, "1/1296" },
    { "straight(5d6)", { 5, 5 }, "5/162" },
    { "let p=draw(5,{1..13:4}) in alike(p)=3 and alike(p,2)=2", { 1, 1 }, "6/4165" },
    { "count(draw(7,{1:24,0:36}),1)", { 3, 3 }, "30107/97527" },
    { "let p=4d10 in count(p,>=6)+count(p,10)/2*2", MEAN, "2631/1250" },
    { "2d10cs<(d6+2)", { 2, 2 }, "139/600" },
    { "let x=d6 in x*x", MEAN, "91/6" },
    { "x = d6\nx*x", MEAN, "49/4" },
    { "AC = 15\nbonus = 5\nhit(die, dice) = on(die, 20: dice+dice+3, >=AC-bonus: dice+3, 0)\nhit(d20, d12)",
      MEAN, "111/20" },
    { "f(a) = let p=d6 in p*p+a\nlet p=d8 in f(p)", MEAN, "59/3" },
    { "6d{4d6dl1}kh1", { 18, 18 }, "606876045137999/6499837226778624" },
    { "2d6min3", MEAN, "8" },
    { "3d4xo4", MEAN, "75/8" },
    { "4d10cs>=6f1", MEAN, "8/5" },
    { "explode(d6,6,2)", { 18, 18 }, "1/216" },
    { "until(6,d6)", MEAN, "16807/7776" },
    { "ceil(3d6/2)", MEAN, "11/2" },
    { "repeat(d6,d6+1)", MEAN, "63/4" },
    { ".r 3d6*5", MEAN, "105/2" },
    { "4d10!cs>=8", { 0, 0 }, "2401/10000" },
  };

  assert_cases (cases, G_N_ELEMENTS (cases));
}

/* Worked out by hand, from geometric series. */
static void
test_without_end (void)
{
  static const Case cases[] = {
    { "until(3,d2-1)", MEAN, "6" },
    { "until(2,d2-1)", { 4, 4 }, "3/16" },
    { "until(7,d6!)", { 1, 1 }, "1/6" },
    { "repeat(d6!,d6)", MEAN, "147/10" },
    { "d6! mod 6", { 5, 5 }, "1/5" },
    { "d6!!max9", MEAN, "47/12" },
    { "let x=d6! in x*x-x", MEAN, "602/25" },
    { "let p=10d6! in count(p,>=5)-count(p,1)", MEAN, "2" },
    { "let p=2d6!! in highest(p)+lowest(p)", MEAN, "42/5" },
    { "alike(d6!)", { 2, G_MAXINT64 }, "1/36" },
    { "highest(2d6!)", { 6, 6 }, "11/36" },
    { "alike(2d6!!)", { 2, 2 }, "1/7" },
    { "explode(d6!,>=7,1)", MEAN, "49/10" },
    { "2d{d6!,0}", MEAN, "21/5" },
    { "let t=d4!!, u=d6!! in if(t=1 and u=1,-1,max(t,u))", { 4, G_MAXINT64 }, "5/8" },
  };
  g_autoptr (PcResult) square = calculate ("let x=d6! in x*x-x");
  g_autoptr (PcResult) rare = calculate ("let x=d6! in if(x=1,0,x>1000)");

  assert_cases (cases, G_N_ELEMENTS (cases));
  assert_text (pc_statistic_get_value (PC_STATISTIC_SMALLEST, square), "0");
  assert_text (pc_statistic_get_value (PC_STATISTIC_LARGEST, square), "no limit");
  assert_text (pc_statistic_get_value (PC_STATISTIC_LARGEST, rare), "1");
}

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
      if (g_rand_int_range (random, 0, 3) < face.weight)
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

  for (int n_compared = 0; n_compared < (g_test_thorough () ? 3000 : 40);)
    {
      g_autofree char *text = make_random_roll (random, WITH_EXPLOSIONS | WITH_POOLS);
      g_autoptr (PcRoll) roll = pc_notation_parse (text, NULL);
      g_autoptr (PcResult) result = NULL;
      int n_low = 0;
      double expected;

      if (roll == NULL || !roll->facts.explodes || roll->facts.dice > 100 || !is_quick (roll, job))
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
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "alike(1000000d1000000)", "would take" },
    { "draw(d6+50,{1..13:4})", "More cards" },
    { "until(5,d6-2)", "can be negative" },
    { "let x=d6 in until(5,x-x)", "always 0" },
    { "2^(d4-2)", "exponent" },
    { "3d(d4-1)", "at least one face" },
    { "d{d2,1}r<3", "always rerolled" },
    { "let x=d6 in 1/(x-3)+x", "divisor" },
    { "pool(2d{1,9000000000000000000},d6)kh2", "64 bits" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
        try_calculate (cases[i][0], &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_metering (void)
{
  g_autoptr (PcRoll) typed = pc_notation_parse ("let p=30d20 in count(p,highest(p))", NULL);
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
  g_test_add_func ("/pools/give-known-values", test_known_values);
  g_test_add_func ("/pools/rolls-without-end-are-right", test_without_end);
  g_test_add_func ("/pools/large-ones-agree-with-a-peer", test_large_pools);
  g_test_add_func ("/pools/the-walk-agrees-with-other-algorithms", test_against_other_algorithms);
  g_test_add_func ("/pools/exploding-ones-agree-with-real-throws", test_against_throws);
  g_test_add_func ("/pools/nonsense-is-refused", test_refusals);
  g_test_add_func ("/pools/unforeseen-work-stops-at-the-limits", test_metering);
  return run_tests ();
}
