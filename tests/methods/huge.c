/* SPDX-License-Identifier: MIT */

#include "base/decimal.h"
#include "methods/closed-form/splitting.h"
#include "odds/cursor.h"
#include "report/answer.h"
#include "roll/build.h"
#include "support/shell.h"

static void
assert_within (mpfr_srcptr actual, mpfr_srcptr expected, double tolerance)
{
  PC_REAL (error);

  mpfr_div (error, actual, expected, MPFR_RNDN);
  mpfr_sub_ui (error, error, 1, MPFR_RNDN);
  g_assert_cmpfloat_with_epsilon (mpfr_get_d (error, MPFR_RNDN), 0, tolerance);
}

static void
assert_chance (const PcResult *result, PcRange range, const char *text)
{
  PC_REAL (actual);
  PC_REAL (expected);

  mpfr_set_str (expected, text, 10, MPFR_RNDN);
  pc_distribution_get_chance (result->distribution, range, actual);
  assert_within (actual, expected, 1e-17);
}

/* The figures come from Cauchy's integral through the saddle point, at 200 bits. */
static void
test_known_values (void)
{
  static const struct
  {
    const char *roll;
    gint64 sum, mirrored;
    const char *exactly, *at_most;
  } cases[] = {
    { "100000d6", 350000, 350000, "7.38696392325559566e-04", "5.00369348196162780e-01" },
    { "100000d6", 345000, 355000, "1.79587683264000622e-22", "1.04459914177548348e-20" },
    { "100000d6", 120000, 580000, "3.18830279530963824e-54338", "3.82637446787654712e-54338" },
    { "1000000d6", 3500000, 3500000, "2.33596643285846039e-04", "5.00116798321642923e-01" },
    { "1000000d6", 1000000, 6000000, "5.61844787893693463e-778152", "5.61844787893693463e-778152" },
    { "20000d100", 900000, 1120000, "5.66524407016875829e-163", "8.53709603856838293e-161" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcResult) result = calculate (cases[i].roll);

      g_assert_false (result->distribution->accuracy.has_counts);
      assert_chance (result, (PcRange){ cases[i].sum, cases[i].sum }, cases[i].exactly);
      assert_chance (result, (PcRange){ G_MININT64, cases[i].sum }, cases[i].at_most);
      assert_chance (result, (PcRange){ cases[i].mirrored, G_MAXINT64 }, cases[i].at_most);
    }
}

/* The least likely sum has 1 way out of fⁿ. It is found as 1 over the total of all rows, so it
 * carries the error of every step. */
static void
test_largest (void)
{
  static const PcDice cases[] = {
    { 10000000, 6 }, { 50000000, 2 }, { 2, 25000000 }, { 500, 10000 }
  };
  PC_REAL (actual);
  PC_REAL (expected);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *notation =
        g_strdup_printf ("%dd%d", (int) cases[i].dice, (int) cases[i].faces);
      g_autoptr (PcResult) result = calculate (notation);

      mpfr_set_si (expected, cases[i].faces, MPFR_RNDN);
      mpfr_pow_si (expected, expected, -cases[i].dice, MPFR_RNDN);
      pc_distribution_get_chance (result->distribution, (PcRange){ 0, cases[i].dice }, actual);
      assert_within (actual, expected, 1e-21);
    }
}

static void
test_ranges (void)
{
  static const char *const rolls[] = { "1d7",   "2d2",    "3d1000", "41d300",
                                       "701d6", "1500d2", "200d100" };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (PcJob) job = pc_job_new ();
  PC_INTEGER (ways);
  PC_INTEGER (other);
  PC_REAL (actual);
  PC_REAL (expected);

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PcResult) table = calculate_by (rolls[i], &pc_method_sliding_window);
      g_autoptr (PcResult) exact = calculate_by (rolls[i], &pc_method_recurrence);
      g_autoptr (PcResult) floating =
        try_calculate (rolls[i], &pc_method_recurrence, PC_WANT_NO_COUNTS, NULL);
      PcRange all = pc_sums_get_range (table->distribution->sums);

      for (int j = 0; j < 60; j++)
        {
          int from = j == 0 ? (int) (all.from + all.to) / 2
                            : g_rand_int_range (random, (int) all.from, (int) all.to + 1);
          PcRange range = {
            from, from + (j % 3 == 2 ? g_rand_int_range (random, 0, (int) all.to) : j % 3)
          };

          pc_distribution_get_ways (table->distribution, range, ways);
          pc_distribution_get_ways (exact->distribution, range, other);
          g_assert_cmpint (mpz_cmp (other, ways), ==, 0);
          g_assert_true (pc_splitting_count (pc_roll_get_dice (table->roll),
                                             pc_sums_find (table->distribution->sums, range), other,
                                             job));
          g_assert_cmpint (mpz_cmp (other, ways), ==, 0);

          pc_distribution_get_chance (table->distribution, range, expected);
          pc_distribution_get_chance (exact->distribution, range, actual);
          assert_within (actual, expected, 1e-32);
          pc_distribution_get_chance (floating->distribution, range, actual);
          assert_within (actual, expected, 1e-24);
        }
    }
}

static void
test_decimal_cursor (void)
{
  static const char *const rolls[] = { "500d6", "1100d2", "250d20" };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    for (gsize start = 0; start <= 777; start += 777)
      {
        g_autoptr (PcResult) table = calculate_by (rolls[i], &pc_method_sliding_window);
        g_autoptr (PcResult) result = calculate_by (rolls[i], &pc_method_recurrence);
        g_autoptr (PcCursor) converted = pc_cursor_new (table->distribution, start);
        g_autoptr (PcCursor) cursor = pc_cursor_new (result->distribution, start);
        g_autoptr (GString) expected = g_string_new (NULL);
        g_autoptr (GString) actual = g_string_new (NULL);

        g_assert_nonnull (result->distribution->storage->open_cursor);
        for (gsize row = start; row < pc_sums_get_length (table->distribution->sums); row++)
          {
            pc_cursor_append_next (converted, g_string_truncate (expected, 0));
            pc_cursor_append_next (cursor, g_string_truncate (actual, 0));
            g_assert_cmpstr (actual->str, ==, expected->str);
          }
      }
}

static void
test_counts_on_demand (void)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (100000, 6);
  g_autoptr (PcJob) job = pc_job_new ();
  PcRange middle = { 350000, 350000 }, top = { 599998, G_MAXINT64 };
  g_autoptr (PcResult) one = pc_engine_calculate (
    &(PcRequest){ roll, &pc_method_automatic, PC_WANT_COUNTS, .range = &middle }, job, NULL);
  g_autoptr (PcResult) whole = pc_engine_calculate (
    &(PcRequest){ roll, &pc_method_automatic, PC_WANT_COUNTS, .range = &top, .as_a_whole = TRUE },
    job, NULL);
  g_autoptr (PcAnswer) answer = pc_answer_new (one, middle, job);
  g_autoptr (PcAnswer) total = pc_answer_new (whole, top, job);
  PC_REAL (ways);
  PC_REAL (outcomes);

  mpfr_set_str (ways, answer->ways, 10, MPFR_RNDN);
  mpfr_set_str (outcomes, answer->outcomes, 10, MPFR_RNDN);
  mpfr_div (ways, ways, outcomes, MPFR_RNDN);
  mpfr_set_str (outcomes, "7.38696392325559566e-04", 10, MPFR_RNDN);
  assert_within (ways, outcomes, 1e-17);

  /* C(100002, 2) */
  g_assert_cmpstr (total->ways, ==, "5000150001");

  assert_prints ("pipcurve-cli 1000000 --exact --from 5999998 --csv - | cut -d, -f1,2",
                 "sum,ways\n5999998,500000500000\n5999999,1000000\n6000000,1\n");
  assert_prints (
    "set -- 20000 --exact --from 69990 --to 70010 --csv -; "
    "cmp <(pipcurve-cli \"$@\" --method closed-form) <(pipcurve-cli \"$@\" --method recurrence) && pipcurve-cli \"$@\" | wc -l",
    "22\n");
}

/* A sanitizer reserves terabytes of addresses, so under one the limits are tried without a cap. */
static char *
cap (int megabytes, const char *arguments)
{
#ifdef __SANITIZE_ADDRESS__
  return g_strdup_printf ("pipcurve-cli %s", arguments);
#else
  return g_strdup_printf ("ulimit -d %d; pipcurve-cli %s", megabytes * 1000, arguments);
#endif
}

static void
test_limits (void)
{
  static const struct
  {
    int megabytes;
    const char *arguments, *refusal;
  } cases[] = {
    { 100, "1000000000d6", "too many different sums" },
    { 100, "2d1000000000000", "too many different sums" },
    { 100, "--exact 1000000d6", "Leave out --exact" },
    { 100, "--exact 100000d6cs6", "Without --exact" },
    { 100, "10000001d6", "too many different sums" },
    { 100, "10000000d6" },
    { 100, "1d50000002", "too many different sums" },
    { 100, "1d50000001" },
    { 100, "50000001d1", "too many dice" },
    { 100, "50000000d1" },
    { 100, "--exact 10000d6" },
    { 1000, "3d16666667" },
    { 100, "--method sliding-window 2d5000000", "memory" },
    { 1000, "--method sliding-window 2d3100000" },
    { 100, "--method memoised 1500d6", "memory" },
    { 1000, "--method memoised 1150d6" },
    { 100, "--exact 10000000d6 --from 35000000 --to 35000000", "Counting those sums" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat (cases[i].arguments, " --summary --csv -", NULL);
      g_autofree char *command = cap (cases[i].megabytes, arguments);

      if (cases[i].refusal != NULL)
        assert_fails (command, 2, cases[i].refusal);
      else
        {
          g_auto (Ran) ran = run_shell (command);

          assert_contains (ran.out, "mean,");
          g_assert_cmpint (ran.status, ==, 0);
        }
    }
}

static void
test_says_so (void)
{
  g_auto (Ran) fits = run_shell ("pipcurve-cli 17000 --to 17000 --csv - | cut -d, -f2");
  g_auto (Ran) past = run_shell ("pipcurve-cli 1000000 --to 1000000 --csv - | tail -1");

  g_assert_cmpstr (fits.out, ==, "ways\n1\n");
  g_assert_cmpstr (fits.err, ==, "");
  g_assert_cmpstr (
    past.out, ==,
    "1000000,,,5.61844787893693e-778152,5.61844787893693e-778152,1,-778151.250383644,1000000d6,\n");
  assert_contains (past.err, "probabilities only");
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/huge/matches-independent-values", test_known_values);
  g_test_add_func ("/huge/errors-do-not-build-up", test_largest);
  g_test_add_func ("/huge/a-range-is-as-right-as-a-row", test_ranges);
  g_test_add_func ("/huge/decimal-counts-match-converted-ones", test_decimal_cursor);
  g_test_add_func ("/huge/counts-on-demand", test_counts_on_demand);
  g_test_add_func ("/huge/both-sides-of-each-limit", test_limits);
  g_test_add_func ("/huge/says-when-it-leaves-out-counts", test_says_so);
  return run_tests ();
}
