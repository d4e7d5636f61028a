/* SPDX-License-Identifier: MIT */

#include "base/format.h"
#include "base/error.h"
#include "base/typed.h"
#include "report/chances.h"
#include "support/expect.h"

static char *
format_fraction (char *(*format) (mpfr_srcptr), const char *text)
{
  PC_FRACTION (fraction);
  PC_REAL (number);

  g_assert_cmpint (mpq_set_str (fraction, text, 10), ==, 0);
  mpq_canonicalize (fraction);
  mpfr_set_q (number, fraction, MPFR_RNDZ);
  return format (number);
}

static void
test_chances (void)
{
  static const char *const cases[][2] = {
    { "0", "0 %" },
    { "1", "100 %" },
    { "1/216", "0.463 %" },
    { "1/8", "12.5 %" },
    { "1/32", "3.13 %" },
    { "1235/10000", "12.4 %" },
    { "4095/4096", "99.98 %" },
    { "9999/10000", "99.99 %" },
    { "46655/46656", "> 99.99 %" },
    { "1/46656", "0.00214 %" },
    { "1/279936", "3.57 × 10⁻⁶" },
    { "9996/100000", "10.0 %" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (format_fraction (pc_format_chance, cases[i][0]), cases[i][1]);
}

static void
test_far_tails (void)
{
  g_autoptr (PcResult) result = calculate ("1000d6");

  assert_text (pc_format_range_chance (result->distribution, (PcRange){ 1000, 1000 }),
               "7.06 × 10⁻⁷⁷⁹");
  assert_text (pc_format_range_chance (result->distribution, (PcRange){ 6000, 7000 }),
               "7.06 × 10⁻⁷⁷⁹");
  assert_text (pc_format_range_chance (result->distribution, (PcRange){ 1001, 6000 }), "> 99.99 %");
  assert_text (pc_format_range_chance (result->distribution, (PcRange){ 1000, 6000 }), "100 %");
  assert_text (pc_format_ways (result->distribution, (PcRange){ 1002, 1002 }), "500500");
  assert_text (pc_format_ways (result->distribution, PC_RANGE_ALL), "≈ 1.4166 × 10⁷⁷⁸");
}

static void
test_approximations (void)
{
  assert_text (format_fraction (pc_format_odds, "1/6"), "1 in 6");
  assert_text (format_fraction (pc_format_odds, "79/216"), "about 1 in 2.73");
  assert_text (format_fraction (pc_format_odds, "1/46656"), "1 in 46656");
  assert_text (format_fraction (pc_format_real, "21/2"), "10.5");
  assert_text (format_fraction (pc_format_real, "553/40"), "13.825");
  assert_text (format_fraction (pc_format_real, "-35/12"), "≈ −2.92");
  assert_text (format_fraction (pc_format_real, "35000000"), "35000000");
  assert_text (pc_format_duration (3 * 86400), "about 3 days");
}

static void
test_locale (void)
{
  use_locale ("de_DE.UTF-8");
  assert_text (pc_format_integer (-1234567), "−1.234.567");
  assert_text (format_fraction (pc_format_chance, "1/8"), "12,5 %");
  assert_text (format_fraction (pc_format_real, "7001/2"), "3.500,5");
  use_locale ("en_IN.UTF-8");
  assert_text (pc_format_integer (35000000), "3,50,00,000");
  assert_text (format_fraction (pc_format_real, "7000001/2"), "35,00,000.5");
  use_locale ("el_GR.UTF-8");
  assert_text (pc_format_integer (3500000), "3500000");
  assert_text (format_fraction (pc_format_real, "7000001/2"), "3500000,5");
  use_locale ("fr_FR.ISO-8859-1");
  assert_text (pc_format_integer (3500000), "3 500 000");
  assert_text (format_fraction (pc_format_real, "7001/2"), "3 500,5");
  use_locale ("C");
}

static void
test_typed (void)
{
  static const struct
  {
    const char *locale, *text;
    gint64 number;
    const char *cause;
  } cases[] = {
    { "C", "1,000", 1000 },
    { "en_US.UTF-8", "1,000", 1000 },
    { "en_US.UTF-8", " 1 000 ", 1000 },
    { "en_US.UTF-8", "１２", 12 },
    { "en_US.UTF-8", "1\u202f000\u00a0000", 1000000 },
    { "en_US.UTF-8", "−3", -3 },
    { "de_DE.UTF-8", "1.000", 1000 },
    { "de_DE.UTF-8", "1,000", .cause = "not a whole number" },
    { "en_US.UTF-8", "1.000", .cause = "not a whole number" },
    { "en_US.UTF-8", "2,5", .cause = "not a whole number" },
    { "C", "2.5", .cause = "not a whole number" },
    { "C", "1 2", .cause = "not a number" },
    { "C", "abc", .cause = "not a number" },
    { "C", "\xff", .cause = "not a number" },
    { "C", "6²", .cause = "not a number" },
    { "C", " ", .cause = "missing" },
    { "C", "123456789012345678901234567890", .cause = "too large" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      gint64 number = 0;

      use_locale (cases[i].locale);
      g_assert_cmpint (pc_typed_read_integer (cases[i].text, &number, &error), ==,
                       cases[i].cause == NULL);
      if (cases[i].cause != NULL)
        assert_contains (error->message, cases[i].cause);
      else
        g_assert_cmpint (number, ==, cases[i].number);
    }
  use_locale ("C");
}

static void
test_for_spreadsheet (void)
{
  static const char *const cases[][3] = {
    { "en_US.UTF-8", "−1,234.50", "-1234.50" },
    { "en_US.UTF-8", "1.65×10⁻⁶", "1.65e-06" },
    { "en_US.UTF-8", "≈\u00a01.4166\u00a0×\u00a010⁷⁰⁸", "1.4166e+708" },
    { "en_US.UTF-8", "1,2" },
    { "en_US.UTF-8", "1," },
    { "en_US.UTF-8", "1." },
    { "en_US.UTF-8", "2×10" },
    { "en_US.UTF-8", "−1+d6" },
    { "en_US.UTF-8", "> 99.99" },
    { "en_US.UTF-8", "" },
    { "de_DE.UTF-8", "1.234,5", "1234.5" },
    { "en_IN.UTF-8", "3,50,00,000", "35000000" },
    { "fr_FR.ISO-8859-1", "3\u00a0500,5", "3500.5" },
    { "C", "1296", "1296" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *number = NULL;

      use_locale (cases[i][0]);
      number = pc_format_for_spreadsheet (cases[i][1], ".");
      g_assert_cmpstr (number, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/format/chances-have-three-honest-digits", test_chances);
  g_test_add_func ("/format/far-tails-are-neither-0-nor-100", test_far_tails);
  g_test_add_func ("/format/what-is-rounded-says-so", test_approximations);
  g_test_add_func ("/format/follows-the-locale", test_locale);
  g_test_add_func ("/typed/numbers-mean-what-they-say", test_typed);
  g_test_add_func ("/format/a-spreadsheet-gets-numbers-and-no-names", test_for_spreadsheet);
  return run_tests ();
}
