/* SPDX-License-Identifier: MIT */

#include "support/expect.h"

#include <locale.h>

static char *scratch;

void
start_tests (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  scratch = g_dir_make_tmp ("pipcurve-test-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  /* Tests that run side by side must not share the lock on the remembered document. */
  g_setenv ("XDG_STATE_HOME", scratch, TRUE);
}

int
run_tests (void)
{
  int status = g_test_run ();
  g_autoptr (GDir) folder = g_dir_open (scratch, 0, NULL);
  g_autofree char *lock = scratch_path ("pipcurve/untitled.lock");
  const char *name;

  g_remove (lock);

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = scratch_path (name);

      /* No test may leave a half-written export behind. */
      g_assert_false (g_str_has_prefix (name, ".pipcurve"));
      g_remove (path);
    }
  g_rmdir (scratch);
  mpfr_free_cache ();
  return status;
}

char *
plain_spaces (char *text)
{
  GString *plain = g_string_new (text);

  g_free (text);
  g_string_replace (plain, "\u00a0", " ", 0);
  return g_string_free (plain, FALSE);
}

void
use_locale (const char *name)
{
  g_assert_nonnull (setlocale (LC_ALL, name));
}

char *
scratch_path (const char *name)
{
  return g_build_filename (scratch, name, NULL);
}

char *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);
  return contents;
}

PcResult *
try_calculate (const char *notation, const PcMethod *method, PcWant want, GError **error)
{
  g_autoptr (PcRoll) roll = pc_notation_parse (notation, error);
  g_autoptr (PcJob) job = pc_job_new ();

  return roll != NULL ? pc_engine_calculate (&(PcRequest){ roll, method, want }, job, error) : NULL;
}

PcResult *
calculate_by (const char *notation, const PcMethod *method)
{
  g_autoptr (GError) error = NULL;
  PcResult *result = try_calculate (notation, method, PC_WANT_COUNTS_IF_THEY_FIT, &error);

  if (error != NULL)
    g_error ("%s by %s: %s", notation, method->id, error->message);
  return result;
}

PcResult *
calculate (const char *notation)
{
  return calculate_by (notation, &pc_method_automatic);
}

PcLineup *
line_up (const char *notation)
{
  g_autoptr (PcResult) result = calculate (notation);

  return pc_lineup_new_single (result);
}

static char *
take_gmp_text (char *text)
{
  char *copy = g_strdup (text);

  free (text);
  return copy;
}

char *
get_fraction (const PcResult *result, PcRange range)
{
  PC_FRACTION (fraction);

  pc_distribution_get_ways (result->distribution, range, mpq_numref (fraction));
  mpq_set_den (fraction, result->distribution->outcomes);
  mpq_canonicalize (fraction);
  return take_gmp_text (mpq_get_str (NULL, 10, fraction));
}

char *
list_ways (const PcResult *result)
{
  const PcSums *sums = result->distribution->sums;
  GString *text = g_string_new (NULL);
  PC_INTEGER (ways);

  for (gsize row = 0; row < pc_sums_get_length (sums); row++)
    {
      gint64 sum = pc_sums_get (sums, row);
      g_autofree char *digits = NULL;

      pc_distribution_get_ways (result->distribution, (PcRange){ sum, sum }, ways);
      digits = take_gmp_text (mpz_get_str (NULL, 10, ways));
      g_string_append_printf (text, "%s%" G_GINT64_FORMAT ":%s", row > 0 ? " " : "", sum, digits);
    }
  return g_string_free (text, FALSE);
}

void
assert_close (mpfr_srcptr actual, const char *fraction)
{
  PC_FRACTION (expected);
  PC_REAL (error);

  mpq_set_str (expected, fraction, 10);
  mpq_canonicalize (expected);
  mpfr_div_q (error, actual, expected, MPFR_RNDN);
  mpfr_sub_ui (error, error, 1, MPFR_RNDN);
  g_assert_cmpfloat_with_epsilon (mpfr_get_d (error, MPFR_RNDN), 0, 1e-20);
}
