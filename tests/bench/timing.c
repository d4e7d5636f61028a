/* SPDX-License-Identifier: MIT */

#include "bench/timing.h"

#include "odds/cursor.h"

#define RUNS 5

void
flint_count (fmpz_poly_t power, long dice, long faces)
{
  fmpz_poly_t die;

  fmpz_poly_init (die);
  for (long face = 0; face < faces; face++)
    fmpz_poly_set_coeff_ui (die, face, 1);
  fmpz_poly_pow (power, die, dice);
  fmpz_poly_clear (die);
}

double
time_flint (long dice, long faces)
{
  fmpz_poly_t power;
  double best = G_MAXDOUBLE;

  for (int run = 0; run < RUNS * (dice * faces < 10000 ? 10 : 1); run++)
    {
      fmpz_poly_init (power);
      best = fmin (best, BEST_OF (1, flint_count (power, dice, faces)));
      fmpz_poly_clear (power);
    }
  return best;
}

double
time_roll (const char *notation, const PcMethod *method)
{
  double first = BEST_OF (1, pc_result_unref (calculate_by (notation, method)));

  return BEST_OF (RUNS * (first < 0.01 ? 10 : 1) - (first > 0.2 ? 3 : 0),
                  pc_result_unref (calculate_by (notation, method)));
}

void
assert_same_counts (const char *notation, const PcMethod *method, const fmpz_poly_t counts)
{
  g_autoptr (PcResult) result = calculate_by (notation, method);
  g_autoptr (PcCursor) cursor = pc_cursor_new (result->distribution, 0);
  g_autoptr (GString) ours = g_string_new (NULL);

  g_assert_cmpuint (pc_sums_get_length (result->distribution->sums), ==, fmpz_poly_length (counts));
  for (long row = 0; row < fmpz_poly_length (counts); row++)
    {
      char *theirs = fmpz_get_str (NULL, 10, counts->coeffs + row);

      pc_cursor_append_next (cursor, g_string_truncate (ours, 0));
      g_assert_cmpstr (ours->str, ==, theirs);
      flint_free (theirs);
    }
}

void
print_comparison (const char *work, double ours, const char *peer, double theirs)
{
  printf ("| %s | %.2f ms | %s | %.2f ms | %.1f× %s |\n", work, 1000 * ours, peer, 1000 * theirs,
          MAX (theirs / ours, ours / theirs), ours <= theirs ? "faster" : "slower");
}
