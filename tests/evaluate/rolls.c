/* SPDX-License-Identifier: MIT */

#include "base/format.h"
#include "notation/resolved.h"

#include "engine/contest.h"
#include "report/chances.h"
#include "report/statistics.h"
#include "roll/throw.h"
#include "support/expect.h"
#include "support/random-roll.h"

static void
assert_fraction (const char *notation, PcRange range, const char *expected)
{
  g_autoptr (PcResult) result = calculate (notation);

  assert_text (get_fraction (result, range), expected);
}

static void
assert_mean (const char *notation, const char *expected)
{
  g_autoptr (PcResult) result = calculate (notation);
  PC_REAL (mean);

  mpfr_set_q (mean, result->distribution->mean, MPFR_RNDN);
  assert_close (mean, expected);
}

static void
assert_ways (const char *notation, const char *expected)
{
  g_autoptr (PcResult) result = calculate (notation);

  assert_text (list_ways (result), expected);
}

static void
test_known_values (void)
{
  assert_fraction ("(d6!)>=19", (PcRange){ 1, 1 }, "1/216");
  assert_fraction ("(2d10)>=10", (PcRange){ 1, 1 }, "16/25");
  assert_fraction ("9d4-6d6>0", (PcRange){ 1, 1 }, "48679795/84934656");
  assert_mean ("1d20−2", "17/2");
  assert_mean ("2d20k1", "553/40");
  assert_mean ("4d6d1+5", "22349/1296");
  assert_mean ("20d6!", "84");
  assert_mean ("10d10!cs>=8", "10/3");
  assert_ways ("d{1,2,2,3,3,4}+d{1,3,4,5,6,8}", "2:1 3:2 4:3 5:4 6:5 7:6 8:5 9:4 10:3 11:2 12:1");
  assert_ways ("d{1,1000000000}+d2", "2:1 3:1 1000000001:1 1000000002:1");
  /* Fair dice keep their outcomes, and others get the smallest integers. */
  assert_ways ("d6>3", "0:3 1:3");
  assert_ways ("d{0:3,1:6}", "0:1 1:2");
  assert_ways ("d4ro1", "1:1 2:5 3:5 4:5");
  assert_ways ("d6!!cs>=13", "0:35 1:1");
  assert_ways ("count({1,1}dh1,2..3)", "0:1");
}

#define MOST_PATHS 5000

typedef struct
{
  GRand *random;
  double bits;
} Probe;

static gint64
land (gpointer data, const PcTerm *term)
{
  Probe *probe = data;

  probe->bits += log2 ((double) pc_term_count_faces (term));
  return pc_term_get_face (term,
                           g_rand_int_range (probe->random, 0, (gint32) pc_term_count_faces (term)))
    .value;
}

/* The facts of a game leave out how long it is, so some throws must tell. */
static double
measure (const PcRoll *roll, GRand *random)
{
  g_autoptr (PcJob) job = pc_job_new ();
  double bits = roll->facts.path_bits;

  for (int i = 0; roll->facts.has_game && i < 250 && exp2 (bits) <= MOST_PATHS; i++)
    {
      Probe probe = { random };

      pc_throw (roll, &(PcHand){ land, &probe, job, .last_step = 100 }, &(gint64){ 0 }, NULL);
      bits = fmax (bits, probe.bits);
    }
  return bits;
}

static void
test_against_enumeration (gconstpointer features)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint n_compared = 0;

  for (int i = 0; i < (g_test_thorough () ? 50000 : 2500); i++)
    {
      g_autofree char *text = make_random_roll (random, GPOINTER_TO_UINT (features));
      g_autoptr (PcRoll) roll = pc_notation_parse (text, NULL);
      g_autoptr (PcResult) expected = NULL;
      g_autoptr (PcResult) result = NULL;
      g_autofree char *expected_ways = NULL;
      g_autofree char *ways = NULL;

      if (roll == NULL || exp2 (measure (roll, random)) > MOST_PATHS
          || roll->facts.dice + roll->facts.steps > 1000)
        continue;
      expected = try_calculate (text, &pc_method_enumeration, PC_WANT_COUNTS, NULL);
      result = try_calculate (text, &pc_method_automatic, PC_WANT_COUNTS, NULL);
      expected_ways = expected != NULL ? list_ways (expected) : NULL;
      ways = result != NULL ? list_ways (result) : NULL;
      if (g_strcmp0 (ways, expected_ways) != 0)
        g_error ("%s: %s, but enumeration gives %s", text, ways, expected_ways);
      if (result == NULL || expected == NULL)
        continue;
      n_compared++;
      g_assert_true (mpq_equal (result->distribution->variance, expected->distribution->variance));
      g_assert_true (roll->facts.bounds.low <= pc_sums_get_range (result->distribution->sums).from);
      g_assert_true (roll->facts.bounds.high >= pc_sums_get_range (result->distribution->sums).to);
    }
  g_assert_cmpuint (n_compared, >, GPOINTER_TO_UINT (features) & WITH_GAMES ? 300 : 700);
}

/* Each pair is one distribution, reached by two different algorithms. */
static void
test_larger_rolls (void)
{
  g_autoptr (GString) uneven = g_string_new ("4d{1:2");
  const char *pairs[][2] = {
    { "30d6+20d8-3d4", "1*30d6+20d8-3d4" },
    { "40d{1,1,2,5}", "20d{1,1,2,5}+20d{1,1,2,5}" },
    { "30d8kh12", "30d{1:2,2:2,3:2,4:2,5:2,6:2,7:2,8:2}kh12" },
    { "25d6kl20", "140-25d6kh20" },
    /* A die with weights goes face by face. */
    { "4d300dl1", NULL },
    { "60d{1,1000,1000000}", "30d{1,1000,1000000}+30d{1,1000,1000000}" },
  };

  for (int face = 2; face <= 300; face++)
    g_string_append_printf (uneven, ",%d:2", face);
  pairs[4][1] = g_string_append (uneven, "}dl1")->str;

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (PcResult) first = calculate (pairs[i][0]);
      g_autoptr (PcResult) second = calculate (pairs[i][1]);
      g_autofree char *expected = list_ways (first);

      assert_text (list_ways (second), expected);
    }
}

static void
test_mixed_without_counts (void)
{
  g_autoptr (PcResult) exact = calculate ("900d2+300d6-40d100+d9000");
  g_autoptr (PcResult) floating =
    try_calculate ("900d2+300d6-40d100+d9000", &pc_method_automatic, PC_WANT_NO_COUNTS, NULL);
  g_autoptr (PcResult) huge = calculate ("500000d6+500000d8");
  PC_REAL (chance);
  PC_REAL (expected);

  for (gint64 sum = -2799; sum < 11600; sum += 97)
    {
      g_autofree char *fraction = get_fraction (exact, (PcRange){ sum, sum });

      pc_distribution_get_chance (floating->distribution, (PcRange){ sum, sum }, chance);
      assert_close (chance, fraction);
    }
  pc_distribution_get_chance (huge->distribution, (PcRange){ 0, 1000000 }, chance);
  mpfr_ui_pow_ui (expected, 48, 500000, MPFR_RNDN);
  mpfr_mul (chance, chance, expected, MPFR_RNDN);
  assert_close (chance, "1");
}

/* min(roll, n) is worked out exactly, so it checks the fixed point. */
static void
test_exploding_rows (void)
{
  static const char *const rolls[] = { "d6!",         "d5!>=2",   "d10!",       "12d4!!dl1",
                                       "8d4!!dl1dh1", "20d6!",    "60d6!",      "5d6!!kh2",
                                       "4d4r1!!kl2",  "3d10!>=9", "(d3)d4!-d6", "6d10!cs>=8" };
  PC_REAL (chance);

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PcResult) result = calculate (rolls[i]);
      const PcDistribution *distribution = result->distribution;
      gint64 last = pc_sums_get_range (distribution->sums).to;
      g_autofree char *capped = g_strdup_printf ("min(%s,%d)", rolls[i], (int) last + 1);
      g_autoptr (PcResult) exact = calculate (capped);

      g_assert_true (distribution->accuracy.is_cut_above && !distribution->accuracy.has_counts
                     && !distribution->accuracy.omits_rare);
      g_assert_cmpuint (pc_sums_get_length (distribution->sums) + 1, ==,
                        pc_sums_get_length (exact->distribution->sums));
      for (gsize row = 0; row < pc_sums_get_length (distribution->sums); row++)
        for (PcView view = PC_VIEW_EXACTLY; view <= PC_VIEW_AT_MOST; view++)
          {
            PcRange range = pc_view_get_range (view, pc_sums_get (distribution->sums, row));
            g_autofree char *fraction = get_fraction (exact, range);

            pc_distribution_get_chance (distribution, range, chance);
            assert_close (chance, fraction);
          }
      pc_distribution_get_chance (exact->distribution, (PcRange){ last + 1, G_MAXINT64 }, chance);
      g_assert_cmpfloat (mpfr_get_d (chance, MPFR_RNDN), <, 1e-15);
    }
}

static void
test_cut_is_honest (void)
{
  g_autoptr (PcResult) die = calculate ("d6!");
  g_autoptr (PcResult) both = calculate ("d6!-d6!");
  g_autoptr (PcResult) far = calculate ("(2*d6!)>=1000");
  g_autoptr (PcResult) many = calculate ("1000d6!");
  g_autoptr (PcResult) nothing = calculate ("0d6");
  g_autoptr (PcVersus) versus = NULL;
  g_autoptr (PcVersus) sure = NULL;
  g_autoptr (PcJob) job = pc_job_new ();

  assert_text (pc_format_range_chance (die->distribution, (PcRange){ 6, 6 }), "0 %");
  assert_text (pc_format_range_chance (die->distribution, (PcRange){ 0, 5000 }), "> 99.99 %");
  assert_text (pc_format_range_chance (die->distribution, (PcRange){ 5000, G_MAXINT64 }),
               "< 10⁻³²");
  /* 83 sixes, and then anything but a 1. */
  assert_text (pc_format_range_chance (far->distribution, (PcRange){ 1, 1 }), "2.16 × 10⁻⁶⁵");
  assert_text (pc_statistic_get_value (PC_STATISTIC_SMALLEST, many), "1000");
  assert_text (pc_statistic_get_value (PC_STATISTIC_LARGEST, many), "no limit");
  g_assert_cmpint (mpq_sgn (both->distribution->mean), ==, 0);

  versus = pc_contest_run (die, die, job, NULL);
  assert_close (versus->chances[PC_TIES], "1/7");
  assert_close (versus->chances[PC_WINS], "3/7");

  sure = pc_contest_run (die, nothing, job, NULL);
  g_assert_true (mpfr_cmp_ui (sure->chances[PC_WINS], 1) == 0 && sure->known[PC_TIES]
                 && sure->known[PC_LOSES]);
}

static void
test_far_tails_decide (void)
{
  /* A roll, and a sum that it makes with a chance far below 2⁻¹⁹². */
  static const struct
  {
    const char *roll;
    gint64 sum;
  } possible[] = {
    { "(d6!)>(d6!+1000)", 1 },
    { "(d6!+1000)>(d6!)", 0 },
    { "1000/(d6!)", 0 },
    { "200d{1,100}!!kh1", 1 },
  };
  static const char *const refused[][2] = {
    { "1/(d6!-1001)", "can be 0" },
    { "(1000-d6!)d1", "cannot be negative" },
    { "(d6!)>=1000000000", "would take" },
    { "d6!/1000000", "too rare" },
  };
  PC_REAL (chance);

  for (guint i = 0; i < G_N_ELEMENTS (possible); i++)
    {
      g_autoptr (PcResult) result = calculate (possible[i].roll);
      PcRange range = { possible[i].sum, possible[i].sum };

      pc_distribution_get_chance (result->distribution, range, chance);
      g_assert_false (mpfr_zero_p (chance)
                      && pc_distribution_knows (result->distribution, range, chance));
    }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
        try_calculate (refused[i][0], &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, &error));
      assert_contains (error->message, refused[i][1]);
    }
}

static void
test_extremes (void)
{
  g_autoptr (PcResult) tiny = calculate ("d6!/601");
  g_autoptr (PcResult) close_call =
    try_calculate ("on(d2,1:100d2kl1,10)", &pc_method_automatic, PC_WANT_NO_COUNTS, NULL);
  g_autoptr (GError) error = NULL;

  assert_ways ("200000000d1+5", "200000005:1");
  /* 100 sixes. */
  assert_text (pc_statistic_get_value (PC_STATISTIC_MEAN, tiny), "≈ 1.53 × 10⁻⁷⁸");
  assert_text (pc_statistic_get_value (PC_STATISTIC_MEDIAN, close_call), "6");
  g_assert_null (try_calculate ("20000d{1:9000000000000000000}", &pc_method_enumeration,
                                PC_WANT_COUNTS, &error));
  assert_contains (error->message, "memory");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/rolls/give-known-values", test_known_values);
  g_test_add_data_func ("/rolls/sums-agree-with-enumeration", NULL, test_against_enumeration);
  g_test_add_data_func ("/rolls/pools-and-words-agree-with-enumeration",
                        GUINT_TO_POINTER (WITH_POOLS), test_against_enumeration);
  g_test_add_data_func ("/rolls/symbols-and-opposed-pools-agree-with-enumeration",
                        GUINT_TO_POINTER (WITH_POOLS | WITH_SYMBOLS), test_against_enumeration);
  g_test_add_data_func ("/rolls/games-agree-with-enumeration",
                        GUINT_TO_POINTER (WITH_POOLS | WITH_GAMES), test_against_enumeration);
  g_test_add_func ("/rolls/agree-between-algorithms", test_larger_rolls);
  g_test_add_func ("/rolls/mixed-dice-keep-their-digits-without-counts", test_mixed_without_counts);
  g_test_add_func ("/rolls/every-listed-row-of-exploding-dice-is-right", test_exploding_rows);
  g_test_add_func ("/rolls/a-cut-list-claims-no-more-than-it-knows", test_cut_is_honest);
  g_test_add_func ("/rolls/the-far-tail-of-an-exploding-die-counts", test_far_tails_decide);
  g_test_add_func ("/rolls/extreme-rolls-are-right-or-refused", test_extremes);
  return run_tests ();
}
