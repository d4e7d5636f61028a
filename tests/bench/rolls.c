/* SPDX-License-Identifier: MIT */

/* Rolls in dice notation, beside FLINT. */

#include "bench/timing.h"

static void
flint_count_mixed (fmpz_poly_t product)
{
  fmpz_poly_t eights;

  fmpz_poly_init (eights);
  flint_count (product, 300, 6);
  flint_count (eights, 200, 8);
  fmpz_poly_mul (product, product, eights);
  fmpz_poly_clear (eights);
}

int
main (void)
{
  static const char *const rolls[] = {
    "100d20kh50",         "1000d6kh500",       "20d6!",       "10d10!!kh5",
    "100d10cs>=8",        "200d{1,1,2,5}",     "d100*d100",   "d6*1000000000",
    "d{1,1000000000}+d6", "500000d6+500000d8", "1000000d6+5",
  };
  double flint = time_flint (1000, 6);
  fmpz_poly_t product;

  fmpz_poly_init (product);
  flint_count_mixed (product);
  assert_same_counts ("300d6+200d8", &pc_method_automatic, product);
  print_comparison ("`300d6+200d8`", time_roll ("300d6+200d8", &pc_method_automatic),
                    "FLINT's two powers and their product",
                    BEST_OF (50, flint_count_mixed (product)));
  fmpz_poly_clear (product);

  printf ("\nA unit is FLINT's exact 1000d6, %.2f ms.\n\n", 1000 * flint);
  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      double seconds = time_roll (rolls[i], &pc_method_automatic);

      printf ("| `%s` | %.2f ms | %.2f |\n", rolls[i], 1000 * seconds, seconds / flint);
    }
  return 0;
}
