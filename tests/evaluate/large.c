/* SPDX-License-Identifier: MIT */

/* Rolls that are large enough to take an algorithm of their own. */

#include "engine/batch.h"
#include "engine/contest.h"
#include "evaluate/calculate.h"
#include "notation/resolved.h"
#include "odds/scan.h"
#include "report/statistics.h"
#include "support/expect.h"

static void
assert_near (mpfr_srcptr actual, mpfr_srcptr expected, const char *what)
{
  PC_REAL (error);

  mpfr_reldiff (error, expected, actual, MPFR_RNDN);
  if (!mpfr_equal_p (actual, expected) && !(fabs (mpfr_get_d (error, MPFR_RNDN)) < 1e-20))
    g_error ("%s is off by %g", what, mpfr_get_d (error, MPFR_RNDN));
}

static void
assert_chance (const PcDistribution *distribution, PcRange range, mpfr_srcptr expected,
               const char *what)
{
  PC_REAL (chance);

  pc_distribution_get_chance (distribution, range, chance);
  assert_near (chance, expected, what);
  g_assert_true (pc_distribution_knows (distribution, range, chance));
}

static void
assert_mean (const char *notation, const char *expected)
{
  g_autoptr (PcResult) result = calculate (notation);
  g_autofree char *mean = g_strdup_printf ("%.15g", mpq_get_d (result->distribution->mean));

  g_assert_cmpstr (mean, ==, expected);
}

/* A pool in two halves goes by the walk over the faces, which shares no code with keeping. */
static void
test_keeps_against_the_walk (void)
{
  static const char *const faces[] = { "6", "{1,2,4}", "{-3,0:2,3:5,30}", "10r2" };
  static const char *const keeps[] = { "dl1", "dh1",  "dl3",      "dl2dh1",   "dl1dh3",
                                       "kh3", "kl20", "dl14dh12", "dl2cs>=2", "dl1dh2cs2f1" };

  for (guint i = 0; i < G_N_ELEMENTS (faces) * G_N_ELEMENTS (keeps); i++)
    {
      const char *die = faces[i % G_N_ELEMENTS (faces)], *keep = keeps[i / G_N_ELEMENTS (faces)];
      g_autofree char *whole = g_strdup_printf ("40d%s%s", die, keep);
      g_autofree char *halves = g_strdup_printf ("pool(20d%s,20d%s)%s", die, die, keep);
      g_autoptr (PcResult) kept = calculate (whole);
      g_autoptr (PcResult) walked = calculate (halves);
      g_autofree char *expected = list_ways (walked);

      assert_text (list_ways (kept), expected);
    }
}

/* The first two are icepool's. A die that explodes with the chance e has the mean m / (1 − e). */
static void
test_means (void)
{
  assert_mean ("25d6!!dl1", "103.989477772058");
  assert_mean ("30d10!!kh15", "136.87365591796");
  assert_mean ("d100!>=51", "101");
  assert_mean ("d20!>=5", "52.5");
  assert_mean ("(d3!)d4!", "10");
  assert_mean ("20000d{1,2,4}*3", "140000");
}

static void
test_whole_lists (void)
{
  static const struct
  {
    const char *roll;
    gint64 lowest;
    gulong faces;
    gulong dice;
  } cases[] = { { "100d6!!dl1", 99, 6, 100 },     { "40d6!!kh20", 20, 6, 40 },
                { "300d6!", 300, 6, 300 },        { "100000d6r1", 200000, 5, 100000 },
                { "20000d6*2", 40000, 6, 20000 }, { "50000-50000d6cs>=5", 0, 3, 50000 } };
  PC_REAL (expected);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcResult) result = calculate (cases[i].roll);

      g_assert_false (result->distribution->accuracy.omits_rare);
      g_assert_cmpint (pc_sums_get (result->distribution->sums, 0), ==, cases[i].lowest);
      mpfr_ui_pow_ui (expected, cases[i].faces, cases[i].dice, MPFR_RNDN);
      mpfr_ui_div (expected, 1, expected, MPFR_RNDN);
      assert_chance (result->distribution, (PcRange){ cases[i].lowest, cases[i].lowest }, expected,
                     cases[i].roll);
    }
}

/* An exploding six-sided die shows v with the chance 6^−⌈v/6⌉, unless v is a multiple of 6. */
static void
add_pair (mpfr_ptr chance, gint64 a, gint64 b)
{
  PC_REAL (pair);

  if (a % 6 == 0 || b % 6 == 0)
    return;
  mpfr_set_ui (pair, 6, MPFR_RNDN);
  mpfr_pow_si (pair, pair, -(a / 6 + b / 6 + 2), MPFR_RNDN);
  mpfr_add (chance, chance, pair, MPFR_RNDN);
}

static void
test_rare_rows_between_likely_ones (void)
{
  g_autoptr (PcResult) product = calculate ("d6!*d6!");
  g_autoptr (PcResult) digits = calculate ("0-(d6!*100+d6!)");
  g_autoptr (PcResult) mirrored = calculate ("d6!*-100-d6!");
  PC_REAL (expected);

  g_assert_false (digits->distribution->accuracy.omits_rare);
  g_assert_false (mirrored->distribution->accuracy.omits_rare);
  for (gsize row = 0; row < pc_sums_get_length (product->distribution->sums); row++)
    {
      gint64 sum = pc_sums_get (product->distribution->sums, row);

      mpfr_set_zero (expected, 1);
      for (gint64 a = 1; a <= sum; a++)
        if (sum % a == 0)
          add_pair (expected, a, sum / a);
      assert_chance (product->distribution, (PcRange){ sum, sum }, expected, "A product");
    }
  for (gint64 sum = 101; sum < 11000; sum += 7)
    {
      mpfr_set_zero (expected, 1);
      for (gint64 a = 1; 100 * a < sum; a++)
        add_pair (expected, a, sum - 100 * a);
      assert_chance (digits->distribution, (PcRange){ -sum, -sum }, expected, "A sum");
      assert_chance (mirrored->distribution, (PcRange){ -sum, -sum }, expected, "A difference");
    }
}

static void
check_scaled (const char *notation, PcWant want)
{
  g_autoptr (PcResult) result = try_calculate (notation, &pc_method_automatic, want, NULL);
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcDistribution) expected =
    pc_calculate (result->roll, PC_EFFORT_FULL, TRUE, job, NULL);
  const PcDistribution *actual = result->distribution;
  gsize n_rows = pc_sums_get_length (expected->sums);
  PC_REAL (chance);

  g_assert_true (want != PC_WANT_NO_COUNTS || g_str_has_prefix (result->method_name, "Recurrence"));
  g_assert_true (want == PC_WANT_NO_COUNTS || mpz_cmp (actual->outcomes, expected->outcomes) == 0);
  g_assert_true (mpq_equal (actual->mean, expected->mean));
  g_assert_true (mpq_equal (actual->variance, expected->variance));
  g_assert_cmpuint (pc_sums_get_length (actual->sums), ==, n_rows);
  g_assert_cmpint (pc_sums_get_range (actual->likeliest).from, ==,
                   pc_sums_get_range (expected->likeliest).from);
  g_assert_cmpint (pc_sums_get_range (actual->likeliest).to, ==,
                   pc_sums_get_range (expected->likeliest).to);
  mpfr_set_d (chance, 0.25, MPFR_RNDN);
  g_assert_cmpint (result->quantiles.percentiles[2].sum, ==,
                   pc_sums_get (expected->sums, pc_distribution_find_level (expected, chance)));
  for (gsize row = 0; row < 4 * n_rows; row++)
    {
      gint64 sum = pc_sums_get (expected->sums, row / 4);
      PcRange range =
        row % 4 < 3 ? pc_view_get_range (row % 4, sum) : (PcRange){ sum + 1, sum + 9 };

      pc_distribution_get_chance (expected, range, chance);
      assert_chance (actual, range, chance, notation);
    }
}

static void
test_scaled (void)
{
  static const char *const rolls[] = {
    "200d6r1",          "7-3*(150d6+50d4r4)", "2*200d{1,3,5}-60d{0,4}", "200d6cs>=4",
    "200d6cs>=5",       "4-200d10cs>=8f1",    "repeat(300,d20>=15)*5",  "200d{1:3,2,3:3}",
    "150d{2,2,4,4}+10", "200d100cs100",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      check_scaled (rolls[i], PC_WANT_NO_COUNTS);
      check_scaled (rolls[i], PC_WANT_COUNTS_IF_THEY_FIT);
    }
}

static void
test_without_room_for_counts (void)
{
  g_autoptr (PcResult) result = calculate ("100000d{1,2,4}");
  g_autoptr (PcResult) test = calculate ("100001d6>350003");
  g_autoptr (PcResult) rare = calculate ("100000d{1,2,4}=100002");
  g_autoptr (GError) error = NULL;
  g_autofree char *caveat = pc_statistics_get_caveat (result);
  PC_REAL (value);

  assert_contains (caveat, "leaves out sums");
  assert_text (pc_statistic_get_value (PC_STATISTIC_SMALLEST, result), "100000");
  assert_text (pc_statistic_get_value (PC_STATISTIC_LARGEST, result), "400000");
  mpfr_set_q (value, result->distribution->variance, MPFR_RNDN);
  assert_close (value, "1400000/9");
  pc_distribution_get_chance (result->distribution, (PcRange){ 100001, 100001 }, value);
  g_assert_false (pc_distribution_knows (result->distribution, (PcRange){ 100001, 100001 }, value));

  pc_distribution_get_chance (test->distribution, (PcRange){ 1, 1 }, value);
  assert_close (value, "1/2");

  /* Neither a mistake nor the only other result may hide among the rows that are left out. */
  g_assert_null (try_calculate ("1/(100000d{1,2,4}-100002)", &pc_method_automatic,
                                PC_WANT_COUNTS_IF_THEY_FIT, NULL));
  /* Two of the dice show a 2, and the others a 1. */
  mpfr_ui_pow_ui (value, 3, 100000, MPFR_RNDN);
  mpfr_ui_div (value, 100000UL * 99999 / 2, value, MPFR_RNDN);
  assert_chance (rare->distribution, (PcRange){ 1, 1 }, value, "A rare result");
  g_assert_null (try_calculate ("100000d{1,2,4}", &pc_method_automatic, PC_WANT_COUNTS, &error));
  assert_contains (error->message, "memory");
}

/* The kept dice fall one short of their most if all but one of them show a 100, and that one a 99.
 */
static void
test_nearly_certain_keep (void)
{
  const gulong dice = 100000, kept = 200;
  g_autoptr (PcResult) result = calculate ("100000d100kh200");
  PC_INTEGER (ways);
  PC_INTEGER (term);
  PC_REAL (expected);

  mpz_ui_pow_ui (ways, 99, dice - kept + 1);
  mpz_ui_pow_ui (term, 98, dice - kept + 1);
  mpz_sub (ways, ways, term);
  mpz_bin_uiui (term, dice, kept - 1);
  mpz_mul (ways, ways, term);
  mpfr_ui_pow_ui (expected, 100, dice, MPFR_RNDN);
  mpfr_ui_div (expected, 1, expected, MPFR_RNDN);
  mpfr_mul_z (expected, expected, ways, MPFR_RNDN);
  assert_chance (result->distribution, (PcRange){ 100 * kept - 1, 100 * kept - 1 }, expected,
                 "The second result");
}

/* The mean number of throws that it takes is 1 more than that from where the first one leads. */
static void
test_distant_goal (void)
{
  g_autoptr (PcResult) result = calculate ("until(600,d6!)");
  long double throws[600 + 1] = { 0 };

  for (int needed = 1; needed <= 600; needed++)
    {
      throws[needed] = 1;
      for (int value = 1; value < needed; value++)
        if (value % 6 != 0)
          throws[needed] += throws[needed - value] * powl (6, -ceill (value / 6.0L));
    }
  g_assert_cmpfloat_with_epsilon (mpq_get_d (result->distribution->mean), throws[600], 1e-12);
  assert_text (pc_statistic_get_value (PC_STATISTIC_SMALLEST, result), "1");
  assert_text (pc_statistic_get_value (PC_STATISTIC_LARGEST, result), "600");
}

static void
check_versus (const char *first, const char *second)
{
  g_autofree char *notation = g_strdup_printf ("(%s)-(%s)", first, second);
  g_autoptr (PcResult) a = calculate (first);
  g_autoptr (PcResult) b = calculate (second);
  g_autoptr (PcResult) difference = calculate (notation);
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcVersus) chosen = pc_contest_run (a, b, job, NULL);
  g_autoptr (PcVersus) walked = pc_versus_new (a->distribution, b->distribution, NULL, job);
  const PcRange ranges[] = { { 1, G_MAXINT64 }, { 0, 0 }, { G_MININT64, -1 } };

  for (PcEnding ending = 0; ending < PC_N_ENDINGS; ending++)
    {
      assert_chance (difference->distribution, ranges[ending], chosen->chances[ending], notation);
      assert_near (walked->chances[ending], chosen->chances[ending], notation);
      g_assert_true (mpq_equal (walked->fractions[ending], chosen->fractions[ending]));
    }
}

static void
test_versus (void)
{
  check_versus ("30000d6", "30000d6");
  check_versus ("30000d6", "25000d6");
  check_versus ("1000d6", "7000d6");
  check_versus ("300d6*2", "600d6dl1");
  check_versus ("d5000", "2d3000");
}

static void
test_scan (void)
{
  static const char *const rolls[] = { "300d6", "d6!*30+d6!", "d6!-d6!", "400d6!",
                                       "d{1:999999999999,2,3:99}" };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PcResult) result = calculate (rolls[i]);
      g_auto (PcScan) scan;

      pc_scan_init (&scan, result->distribution, i % 2);
      while (scan.next_row < pc_sums_get_length (result->distribution->sums))
        {
          pc_scan_advance (&scan);
          for (PcView view = PC_VIEW_EXACTLY; view <= PC_VIEW_AT_MOST; view++)
            assert_chance (result->distribution, pc_view_get_range (view, scan.sum),
                           view == PC_VIEW_EXACTLY    ? scan.exactly
                           : view == PC_VIEW_AT_LEAST ? scan.at_least
                                                      : scan.at_most,
                           rolls[i]);
        }
    }
}

static void
test_peaks (void)
{
  g_autoptr (PcResult) result = calculate ("d60*d70");
  const PcDistribution *distribution = result->distribution;
  g_autoptr (GRand) random = g_rand_new_with_seed (60);
  int n_rows = (int) pc_sums_get_length (distribution->sums);
  int ways[60 * 70 + 1] = { 0 };

  for (int pair = 0; pair < 60 * 70; pair++)
    ways[(pair % 60 + 1) * (pair / 60 + 1)]++;
  for (int i = 0; i < 200; i++)
    {
      int first = g_rand_int_range (random, 0, n_rows), most = 0;
      PcSpan rows = { first, g_rand_int_range (random, first + 1, n_rows + 1) };

      for (gsize row = rows.first; row < rows.end; row++)
        most = MAX (most, ways[pc_sums_get (distribution->sums, row)]);
      g_assert_cmpint (
        ways[pc_sums_get (distribution->sums, pc_distribution_find_peak (distribution, rows))], ==,
        most);
    }
}

static void
test_batch (void)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_roll_unref);
  g_autoptr (GPtrArray) results = pc_result_new_array (200);
  g_autoptr (PcJob) job = pc_job_new ();
  PcRequest requests[200];
  g_auto (PcBatch)
    batch = { requests, results->len, (PcResult **) results->pdata, .goes_on = TRUE };

  for (guint i = 0; i < batch.length; i++)
    {
      g_autofree char *text = g_strdup_printf (i % 50 == 49 ? "%u/(d2-1)" : "%u+3d6kh2*0", i);

      g_ptr_array_add (rolls, pc_notation_parse (text, NULL));
      requests[i] = (PcRequest){ rolls->pdata[i], &pc_method_automatic };
    }
  pc_batch_run (&batch, job);
  g_assert_cmpuint (pc_batch_find_refused (&batch), ==, 49);
  assert_contains (batch.errors[49]->message, "can be 0");
  for (guint i = 0; i < batch.length; i++)
    g_assert_true (i % 50 == 49 ? batch.results[i] == NULL
                                : batch.results[i]->quantiles.median.sum == i);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/large/keeps-agree-with-the-walk", test_keeps_against_the_walk);
  g_test_add_func ("/large/means-are-the-known-ones", test_means);
  g_test_add_func ("/large/a-list-reaches-its-rarest-end", test_whole_lists);
  g_test_add_func ("/large/rare-rows-between-likely-ones-are-right",
                   test_rare_rows_between_likely_ones);
  g_test_add_func ("/large/a-scaled-sum-gives-what-the-terms-do", test_scaled);
  g_test_add_func ("/large/chances-go-on-where-counts-do-not-fit", test_without_room_for_counts);
  g_test_add_func ("/large/a-nearly-certain-keep-has-its-next-result", test_nearly_certain_keep);
  g_test_add_func ("/large/until-needs-no-die-that-reaches-the-goal", test_distant_goal);
  g_test_add_func ("/large/one-against-another-is-the-sign-of-their-difference", test_versus);
  g_test_add_func ("/large/a-scan-gives-the-chances-of-each-row", test_scan);
  g_test_add_func ("/large/the-peak-of-any-rows-is-found", test_peaks);
  g_test_add_func ("/large/a-batch-keeps-its-order-and-its-first-refusal", test_batch);
  return run_tests ();
}
