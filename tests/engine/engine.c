/* SPDX-License-Identifier: MIT */

#include "base/budget.h"
#include "base/error.h"
#include "base/limits.h"
#include "report/answer.h"
#include "report/statistics.h"
#include "roll/build.h"
#include "support/expect.h"

static void
assert_statistic (const char *notation, PcStatistic statistic, const char *expected)
{
  g_autoptr (PcResult) result = calculate (notation);

  assert_text (pc_statistic_get_value (statistic, result), expected);
}

static void
test_statistics (void)
{
  assert_statistic ("3d6", PC_STATISTIC_MEDIAN, "10.5");
  assert_statistic ("2d6", PC_STATISTIC_MEDIAN, "7");
  assert_statistic ("1001d6", PC_STATISTIC_MEDIAN, "3503.5");
  assert_statistic ("3d6", PC_STATISTIC_DEVIATION, "≈ 2.96");
  assert_statistic ("3d6", PC_STATISTIC_LIKELIEST, "10 to 11");
  assert_statistic ("1d20", PC_STATISTIC_LIKELIEST, "1 to 20");
  assert_statistic ("0d6", PC_STATISTIC_LARGEST, "0");
  /* At most 5 has a chance of exactly 5 %. */
  assert_statistic ("1d100", PC_STATISTIC_FIRST_PERCENTILE + 1, "5");
}

static void
test_answer (void)
{
  g_autoptr (PcResult) result = calculate ("3d6");
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcAnswer) middle = pc_answer_new (result, (PcRange){ 10, 12 }, job);
  g_autoptr (PcAnswer) beyond = pc_answer_new (result, (PcRange){ 19, 30 }, job);

  g_assert_cmpstr (middle->chance, ==, "36.6 %");
  g_assert_cmpstr (middle->sentence, ==, "79 of 216, about 1 in 2.73");
  g_assert_cmpstr (beyond->sentence, ==, "impossible");
}

static void
test_refusal (void)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (30, 6);
  g_autoptr (GError) error = NULL;

  g_assert_null (try_calculate ("30d6", &pc_method_enumeration, PC_WANT_COUNTS, &error));
  g_assert_error (error, PC_ERROR, PC_ERROR_TOO_LARGE);
  assert_contains (error->message, "years");
  g_assert_true (pc_engine_suggest (&(PcRequest){ roll, &pc_method_enumeration })
                 == &pc_method_two_row);
}

static void
test_ten_thousand (void)
{
  g_autoptr (PcResult) result = calculate ("10000d6");
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcAnswer) middle = pc_answer_new (result, (PcRange){ 35000, 35000 }, job);

  g_assert_cmpstr (result->method_name, ==, "Recurrence");
  g_assert_cmpuint (strlen (middle->ways), ==, 7779);
  g_assert_cmpuint (strlen (middle->outcomes), ==, 7782);
}

static gpointer
calculate_3d6 (gpointer unused)
{
  return calculate ("3d6");
}

static void
test_shared_budget (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcResult) result = NULL;
  GThread *waiting;

  pc_budget_charge ((gsize) PC_MAX_TOTAL_BYTES);
  g_assert_null (try_calculate ("3d6", &pc_method_automatic, PC_WANT_COUNTS, &error));
  assert_contains (error->message, "other rolls");
  pc_budget_refund ((gsize) PC_MAX_TOTAL_BYTES);

  /* Nothing that earlier results held is still charged. */
  g_assert_true (pc_budget_reserve ((gsize) PC_MAX_TOTAL_BYTES, job, NULL));

  /* What running work holds is waited for, until that is cancelled. */
  waiting = g_thread_new (NULL, calculate_3d6, NULL);
  g_cancellable_cancel (job->cancellable);
  g_clear_error (&error);
  g_assert_false (pc_budget_reserve (1, job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  pc_budget_release ((gsize) PC_MAX_TOTAL_BYTES);
  result = g_thread_join (waiting);
  g_assert_cmpuint (mpz_get_ui (result->distribution->outcomes), ==, 216);
}

static void
test_close_calls (void)
{
  static const char *const rolls[] = {
    "d100", "2d10", "d20+d4", "d1000+200d6", "d400+100d2", "3d6"
  };

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PcResult) counted = calculate (rolls[i]);
      g_autoptr (PcResult) result =
        try_calculate (rolls[i], &pc_method_automatic, PC_WANT_NO_COUNTS, NULL);

      for (PcStatistic statistic = PC_STATISTIC_MEDIAN; statistic < PC_STATISTIC_OUTCOMES;
           statistic++)
        {
          g_autofree char *expected = pc_statistic_get_value (statistic, counted);

          assert_text (pc_statistic_get_value (statistic, result), expected);
        }
    }
  /* The wide die alone would tie at 1,450,000, but the others can push it past its last face. */
  assert_statistic ("d1000000+200000d6", PC_STATISTIC_FIRST_PERCENTILE + 3, "1450001");
}

static PcResult *
calculate_with (const char *notation, PcEffort effort, const PcRange *range)
{
  g_autoptr (PcRoll) roll = pc_notation_parse (notation, NULL);
  g_autoptr (PcJob) job = pc_job_new ();

  return pc_engine_calculate (
    &(PcRequest){ roll, &pc_method_automatic, .range = range, .effort = effort }, job, NULL);
}

static void
test_probabilities_first (void)
{
  g_autoptr (PcResult) small = calculate_with ("until(20,d6)", PC_EFFORT_CHANCES, NULL);
  g_autoptr (PcResult) large = calculate_with ("until(2500,d6)", PC_EFFORT_CHANCES, NULL);
  /* Only all ones take 2500 throws, which is far too rare for a first look. */
  g_autoptr (PcResult) rare =
    calculate_with ("until(2500,d6)", PC_EFFORT_CHANCES, &(PcRange){ 2500, 2500 });
  /* 857 dice have the mean 2999.5, so they reach 3000 exactly half of the time. */
  g_autoptr (PcResult) tie = calculate_with ("until(3000,d6)", PC_EFFORT_CHANCES, NULL);
  PC_INTEGER (ways);

  g_assert_true (tie->distribution->accuracy.is_provisional && tie->quantiles.median.known);
  g_assert_cmpint (tie->quantiles.median.sum, ==, 857);
  g_assert_true (small->distribution->accuracy.has_counts);
  g_assert_true (large->distribution->accuracy.is_provisional);
  g_assert_false (large->distribution->accuracy.has_counts);
  pc_distribution_get_ways (rare->distribution, (PcRange){ 2500, 2500 }, ways);
  g_assert_cmpint (mpz_cmp_ui (ways, 1), ==, 0);
}

/* Its table has 14996 counts of about 700 bytes. The die that is dropped is all but surely a 1. */
static void
test_summary_keeps_no_rows (void)
{
  g_autoptr (PcResult) result = calculate_with ("3000d6dl1", PC_EFFORT_SUMMARY, NULL);

  g_assert_cmpuint (result->distribution->bytes, <, 20000);
  g_assert_cmpint (result->quantiles.median.sum, ==, 10499);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/engine/statistics-match-the-textbook", test_statistics);
  g_test_add_func ("/engine/answers-a-range", test_answer);
  g_test_add_func ("/engine/refuses-with-an-estimate-and-a-way-out", test_refusal);
  g_test_add_func ("/engine/counts-ten-thousand-dice", test_ten_thousand);
  g_test_add_func ("/engine/jobs-and-results-share-one-budget", test_shared_budget);
  g_test_add_func ("/engine/close-calls-need-no-counts", test_close_calls);
  g_test_add_func ("/engine/counts-come-at-once-only-if-cheap-or-needed", test_probabilities_first);
  g_test_add_func ("/engine/a-summary-keeps-no-rows", test_summary_keeps_no_rows);
  return run_tests ();
}
