/* SPDX-License-Identifier: MIT */

/* Rolls with exploding dice against an oracle, which follows each die through a fixed number of
 * explosions in exact integers, and goes through every pair of values. */

#include "odds/tally.h"
#include "report/statistics.h"
#include "support/expect.h"

#include <math.h>

/* 3⁻⁷⁵ is far below the rarest row that is listed. */
#define DEPTH 75

#define PICK(random, choices) (choices)[g_rand_int_range (random, 0, G_N_ELEMENTS (choices))]

static GArray *
list_exploding (int faces, int depth)
{
  GArray *rows = pc_weights_new ();

  for (int explosions = 0; explosions <= depth; explosions++)
    for (int face = 1; face < faces + (explosions == depth); face++)
      mpz_ui_pow_ui (pc_weights_add (rows, explosions * faces + face), faces, depth - explosions);
  return rows;
}

static GArray *
make_leaf (GRand *random, gboolean explodes, int depth, GString *text)
{
  static const int finite[][5] = { { 4, 1, 2, 3, 4 }, { 2, 0, 90 }, { 1, -2 }, { 1, 3 },
                                   { 2, -3, 1 },      { 2, 1, 50 }, { 1, 0 } };
  const int *faces = PICK (random, finite);
  int n_faces = g_rand_int_range (random, 3, 5);
  GArray *rows;

  if (explodes)
    {
      g_string_append_printf (text, "(d%d!)", n_faces);
      return list_exploding (n_faces, depth);
    }
  rows = pc_weights_new ();
  for (int i = 1; i <= faces[0]; i++)
    {
      g_string_append_printf (text, "%s%d", i == 1 ? "(d{" : ",", faces[i]);
      mpz_set_ui (pc_weights_add (rows, faces[i]), 1);
    }
  g_string_append (text, "})");
  return rows;
}

static gint64
apply (char operation, gint64 a, gint64 b)
{
  switch (operation)
    {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return (gint64) floor ((double) a / (double) b);
    case '>':
      return a > b;
    case 'a':
      return MAX (a, b);
    default:
      return MIN (a, b);
    }
}

/* Each level has one more leaf, of which only the deepest may explode. Returns NULL on a division
 * by 0. */
static GArray *
make_roll (GRand *random, int levels, int depth, GString *text)
{
  static const char operations[] = { '+', '+', '-', '-', '*', '/', '>', 'a', 'i' };
  char operation = PICK (random, operations);
  gboolean leaf_first = g_rand_boolean (random), is_call = g_ascii_isalpha (operation);
  gboolean leaf_explodes = levels == 1 && operation != '*' && g_rand_int_range (random, 0, 3) == 0;
  g_autoptr (PcTally) tally = pc_tally_new ();
  g_autoptr (GArray) a = NULL;
  g_autoptr (GArray) b = NULL;

  if (levels == 0)
    return make_leaf (random, TRUE, depth, text);
  g_string_append (text, operation == 'a' ? "max(" : is_call ? "min(" : "(");
  a = leaf_first ? make_leaf (random, leaf_explodes, depth, text)
                 : make_roll (random, levels - 1, depth, text);
  g_string_append_c (text, is_call ? ',' : operation);
  b = leaf_first ? make_roll (random, levels - 1, depth, text)
                 : make_leaf (random, leaf_explodes, depth, text);
  g_string_append_c (text, ')');
  if (a == NULL || b == NULL)
    return NULL;

  for (guint i = 0; i < a->len; i++)
    for (guint j = 0; j < b->len; j++)
      {
        const PcWeight *left = &g_array_index (a, PcWeight, i),
                       *right = &g_array_index (b, PcWeight, j);

        if (operation == '/' && right->value == 0)
          return NULL;
        mpz_addmul (pc_tally_at (tally, apply (operation, left->value, right->value)), left->ways,
                    right->ways);
      }
  return pc_tally_finish (tally);
}

static GArray *
make_seeded (guint32 seed, int depth, GString *text)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  return make_roll (random, 2, depth, g_string_truncate (text, 0));
}

static void
check_rows (const char *text, const PcDistribution *distribution, GArray *rows, mpz_srcptr total)
{
  g_autoptr (PcSums) possible = pc_sums_new ();
  PC_REAL (ratio);

  for (guint i = 0; i < rows->len; i++)
    {
      const PcWeight *row = &g_array_index (rows, PcWeight, i);
      PcSpan listed = pc_sums_find (distribution->sums, (PcRange){ row->value, row->value });
      double chance = mpz_get_d (row->ways) / mpz_get_d (total);

      pc_sums_append (possible, (PcRange){ row->value, row->value });
      pc_distribution_get_chance (distribution, (PcRange){ row->value, row->value }, ratio);
      /* The oracle's own cut blurs what is rarer. */
      if (chance > 1e-15
          && (listed.first == listed.end
              || fabs (mpfr_get_d (ratio, MPFR_RNDN) / chance - 1) > 1e-14))
        g_error ("%s: the row of %d is wrong", text, (int) row->value);
    }
  for (gsize row = 0; row < pc_sums_get_length (distribution->sums); row++)
    {
      PcRange sum = { pc_sums_get (distribution->sums, row),
                      pc_sums_get (distribution->sums, row) };

      pc_distribution_get_chance (distribution, sum, ratio);
      if (pc_sums_find (possible, sum).first == pc_sums_find (possible, sum).end
          && mpfr_cmp_d (ratio, 1e-60) > 0)
        g_error ("%s: %d cannot occur", text, (int) sum.from);
    }
}

static void
check_quantile (const char *text, PcQuantile quantile, guint percent, GArray *rows,
                mpz_srcptr total)
{
  guint row = 0;
  double excess = -1;
  PC_INTEGER (ways);

  /* Where two dice are set against each other, the cut leaves a trace on a true tie. */
  for (mpz_submul_ui (ways, total, percent); excess < -1e-60; row++)
    {
      mpz_addmul_ui (ways, g_array_index (rows, PcWeight, row).ways, 100);
      excess = mpz_get_d (ways) / mpz_get_d (total);
    }
  if (!quantile.known || quantile.sum != g_array_index (rows, PcWeight, row - 1).value
      || (percent == 50
          && quantile.next != g_array_index (rows, PcWeight, row - (excess > 1e-60)).value))
    g_error ("%s: percentile %u is not %d", text, percent, (int) quantile.sum);
}

/* An end that moves when the dice are followed further is no end. */
static void
check_end (const char *text, const PcResult *result, gboolean largest, GArray *rows, GArray *deeper)
{
  gint64 expected = g_array_index (rows, PcWeight, largest ? rows->len - 1 : 0).value;
  long double end = pc_statistic_find_end (result, largest);
  gboolean exists =
    expected == g_array_index (deeper, PcWeight, largest ? deeper->len - 1 : 0).value;

  if (exists ? end != expected : !isinf (end))
    g_error ("%s: the %s sum is wrong", text, largest ? "largest" : "smallest");
}

static void
test_against_oracle (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_compared = 0;

  for (guint32 seed = 0; seed < 400; seed++)
    {
      g_autoptr (GArray) deeper = make_seeded (seed, 2 * DEPTH, text);
      g_autoptr (GArray) rows = make_seeded (seed, DEPTH, text);
      g_autoptr (PcResult) result =
        try_calculate (text->str, &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, NULL);
      PC_INTEGER (total);

      if ((result == NULL) != (deeper == NULL))
        g_error ("%s is wrongly %s", text->str, result == NULL ? "refused" : "accepted");
      if (result == NULL || rows == NULL || deeper == NULL)
        continue;

      n_compared++;
      for (guint i = 0; i < deeper->len; i++)
        mpz_add (total, total, g_array_index (deeper, PcWeight, i).ways);
      check_rows (text->str, result->distribution, deeper, total);
      check_quantile (text->str, result->quantiles.median, 50, deeper, total);
      for (guint i = 0; i < PC_N_PERCENTILES; i++)
        check_quantile (text->str, result->quantiles.percentiles[i], pc_percentile_levels[i],
                        deeper, total);
      check_end (text->str, result, FALSE, rows, deeper);
      check_end (text->str, result, TRUE, rows, deeper);
    }
  g_assert_cmpuint (n_compared, >, 300);
}

static void
test_statistics (void)
{
  static const struct
  {
    const char *roll;
    PcStatistic statistic;
    const char *value;
  } cases[] = {
    { "d6!+d{0,200}", PC_STATISTIC_MEDIAN, "201" },
    { "d6!*1000+d6!", PC_STATISTIC_MEDIAN, "4001" },
    { "d6!+1000*d4", PC_STATISTIC_FIRST_PERCENTILE + 2, "2001" },
    { "d{0,1}+d6!/1000", PC_STATISTIC_MEDIAN, "1" },
    { "(d6!)>(d6!+300)*d{0,1}", PC_STATISTIC_MEDIAN, "1" },
    { "d6!", PC_STATISTIC_MEDIAN, "3.5" },
    { "d6!-d6!+d2", PC_STATISTIC_MEDIAN, "1.5" },
    { "d{0,1}+d6!/1000000", PC_STATISTIC_MEDIAN, "too close to tell" },
    { "d6!/-2", PC_STATISTIC_LARGEST, "−1" },
    { "(0-d6!)/-2", PC_STATISTIC_SMALLEST, "0" },
    { "d6!*(d6>6)+d4", PC_STATISTIC_LARGEST, "4" },
    { "d6!*(d{1,3}=2)+d4", PC_STATISTIC_LARGEST, "4" },
    { "d6!*(d6>6)", PC_STATISTIC_LARGEST, "0" },
    { "on(d{1,3},2:d6!,d4)", PC_STATISTIC_LARGEST, "4" },
    { "(d6!)d4cs>4", PC_STATISTIC_LARGEST, "0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcResult) result = calculate (cases[i].roll);

      assert_text (pc_statistic_get_value (cases[i].statistic, result), cases[i].value);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/exploding/rows-quantiles-and-ends-agree-with-an-oracle", test_against_oracle);
  g_test_add_func ("/exploding/near-ties-and-ends-are-told-truly", test_statistics);
  return run_tests ();
}
