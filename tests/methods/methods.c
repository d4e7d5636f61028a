/* SPDX-License-Identifier: MIT */

#include "base/error.h"
#include "methods/size.h"
#include "notation/resolved.h"
#include "odds/weights.h"
#include "roll/build.h"
#include "roll/print.h"
#include "support/expect.h"

static char *
name_roll (int dice, int faces)
{
  return g_strdup_printf ("%dd%d", dice, faces);
}

static gboolean
is_quick (const PcMethod *method, int dice, int faces)
{
  g_autoptr (PcRoll) roll = pc_roll_new_plain (dice, faces);

  return method->estimate (roll).seconds < 0.02;
}

static void
assert_fraction (mpq_srcptr actual, long numerator, long denominator)
{
  g_assert_cmpint (mpq_cmp_si (actual, numerator, denominator), ==, 0);
}

/* What holds for any dice, whichever way they are counted. */
static void
assert_laws (const PcDistribution *distribution, long dice, long faces)
{
  PC_INTEGER (expected);
  PC_INTEGER (ways);

  mpz_ui_pow_ui (expected, faces, dice);
  pc_distribution_get_ways (distribution, PC_RANGE_ALL, ways);
  g_assert_cmpint (mpz_cmp (ways, expected), ==, 0);
  g_assert_cmpint (mpz_cmp (distribution->outcomes, expected), ==, 0);
  assert_fraction (distribution->mean, dice * (faces + 1), 2);
  assert_fraction (distribution->variance, dice * (faces * faces - 1), 12);

  for (long low = dice, high = dice * faces; low < high; low++, high--)
    {
      pc_distribution_get_ways (distribution, (PcRange){ low, low }, expected);
      pc_distribution_get_ways (distribution, (PcRange){ high, high }, ways);
      g_assert_cmpint (mpz_cmp (ways, expected), ==, 0);
    }
}

static void
assert_methods_agree (int dice, int faces)
{
  g_autofree char *notation = name_roll (dice, faces);
  g_autoptr (PcResult) first = calculate_by (notation, &pc_method_two_row);
  g_autofree char *expected = list_ways (first);

  for (const PcMethod *const *method = pc_methods + 1; *method != NULL; method++)
    if (is_quick (*method, dice, faces))
      {
        g_autoptr (PcResult) result = calculate_by (notation, *method);

        assert_text (list_ways (result), expected);
        assert_laws (result->distribution, dice, faces);
        g_assert_cmpuint (pc_sums_get_length (result->distribution->likeliest), ==,
                          pc_sums_get_length (first->distribution->likeliest));
      }
}

static void
test_grid (void)
{
  for (int dice = 0; dice <= 8; dice++)
    for (int faces = 1; faces <= 9; faces++)
      assert_methods_agree (dice, faces);
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (216);

  for (int i = 0; i < 25; i++)
    {
      int dice = g_rand_int_range (random, 1, 300);

      assert_methods_agree (dice, g_rand_int_range (random, 2, 3 + 1000 / dice));
    }
}

static void
test_known_values (gconstpointer method)
{
  g_autoptr (PcResult) two = calculate_by ("2d6", method);
  g_autoptr (PcResult) four = calculate_by ("4d6", method);
  g_autoptr (PcResult) sixteen = calculate_by ("3d16", method);
  g_autoptr (PcResult) none = calculate_by ("0d1000000000000", method);

  assert_text (list_ways (two), "2:1 3:2 4:3 5:4 6:5 7:6 8:5 9:4 10:3 11:2 12:1");
  g_assert_cmpuint (mpz_get_ui (four->distribution->outcomes), ==, 1296);
  assert_text (get_fraction (four, (PcRange){ 14, 14 }), "73/648");
  assert_text (get_fraction (sixteen, (PcRange){ 4, G_MAXINT64 }), "4095/4096");
  assert_text (list_ways (none), "0:1");

  if (method != &pc_method_enumeration && method != &pc_method_recursion)
    {
      g_autoptr (PcResult) fourteen = calculate_by ("14d6", method);
      g_autoptr (PcResult) thirty = calculate_by ("30d6", method);

      assert_text (get_fraction (fourteen, (PcRange){ 49, 49 }), "201531941/3265173504");
      assert_text (get_fraction (thirty, (PcRange){ 105, 105 }),
                   "65129137445259446603/1535235553616203874304");
    }
}

static gpointer
cancel_once_begun (gpointer data)
{
  PcJob *job = data;

  /* Work that reports nothing is given a moment to begin. */
  for (int i = 0; i < 200 && pc_job_get_progress (job) == 0; i++)
    g_usleep (1000);
  g_cancellable_cancel (job->cancellable);
  return NULL;
}

static void
assert_stops (const PcMethod *method, const char *notation)
{
  g_autoptr (PcRoll) roll = pc_notation_parse (notation, NULL);
  g_autoptr (PcJob) job = pc_job_new ();
  GThread *thread = g_thread_new ("cancel", cancel_once_begun, job);

  g_assert_null (method->run (roll, job, NULL));
  g_thread_join (thread);
  g_assert_cmpfloat (pc_job_get_progress (job), <, 1);
}

static void
test_cancellation (gconstpointer data)
{
  const PcMethod *method = data;
  g_autoptr (PcRoll) roll = NULL;
  g_autofree char *notation = NULL;

  for (int dice = 10; roll == NULL || method->estimate (roll).seconds < 2; dice += dice / 4)
    {
      g_clear_pointer (&roll, pc_roll_unref);
      roll = pc_roll_new_plain (dice, method == &pc_method_memoised ? 100 : 6);
    }
  notation = pc_roll_to_string (roll);
  assert_stops (method, notation);
}

static void
test_cancelling_other_rolls (void)
{
  g_autoptr (PcRoll) roll = pc_notation_parse ("3000d6kh1500", NULL);
  g_autoptr (PcJob) job = pc_job_new ();
  GThread *thread = g_thread_new ("cancel", cancel_once_begun, job);
  g_autoptr (GError) error = NULL;

  g_assert_null (pc_engine_calculate (&(PcRequest){ roll, &pc_method_automatic }, job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);

  assert_stops (&pc_method_enumeration, "repeat(1000000000000000,1)");
  assert_stops (&pc_method_enumeration, "20d6kh3");
  assert_stops (&pc_method_recurrence, "10000d6+10000d8");
  assert_stops (&pc_method_floating, "10000000d6");
}

static void
test_deepest_recursion (void)
{
  g_autofree char *deepest = name_roll (PC_MAX_RECURSION, 1);
  g_autofree char *too_deep = name_roll (PC_MAX_RECURSION + 1, 1);
  const PcMethod *methods[] = { &pc_method_recursion, &pc_method_memoised };

  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      g_autoptr (PcResult) result = calculate_by (deepest, methods[i]);
      g_autoptr (GError) error = NULL;

      assert_text (list_ways (result), "5000:1");
      g_assert_null (try_calculate (too_deep, methods[i], PC_WANT_COUNTS, &error));
      g_assert_error (error, PC_ERROR, PC_ERROR_TOO_LARGE);
    }
}

/* A certain value weighs a whole unit, which is one limb longer than the shift. */
static void
test_shifted_products (void)
{
  const gsize shift = 128;
  PC_INTEGER (unit);
  PC_INTEGER (factor);
  PC_INTEGER (sum);

  mpz_setbit (unit, shift);
  pc_weight_add_product (sum, unit, factor, shift);
  pc_weight_add_product (sum, factor, unit, shift);
  g_assert_cmpint (mpz_sgn (sum), ==, 0);
  mpz_set_si (factor, -5);
  pc_weight_add_product (sum, unit, factor, shift);
  g_assert_cmpint (mpz_get_si (sum), ==, -5);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/methods/agree-over-a-grid", test_grid);
  g_test_add_func ("/methods/a-shifted-product-takes-any-factor", test_shifted_products);
  g_test_add_func ("/methods/agree-on-random-rolls", test_random);
  g_test_add_func ("/methods/recursion-stops-at-its-limit", test_deepest_recursion);
  g_test_add_func ("/methods/other-rolls-stop-when-cancelled", test_cancelling_other_rolls);
  for (const PcMethod *const *method = pc_methods + 1; *method != NULL; method++)
    {
      g_autofree char *known = g_strdup_printf ("/methods/%s/gives-known-values", (*method)->id);
      g_autofree char *stops = g_strdup_printf ("/methods/%s/stops-when-cancelled", (*method)->id);

      g_test_add_data_func (known, *method, test_known_values);
      g_test_add_data_func (stops, *method, test_cancellation);
    }
  return run_tests ();
}
