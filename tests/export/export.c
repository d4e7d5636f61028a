/* SPDX-License-Identifier: MIT */

#include "export/csv.h"
#include "export/image.h"
#include "export/output.h"
#include "export/poster.h"
#include "export/table.h"
#include "support/expect.h"

#include <signal.h>
#include <sys/resource.h>

static void
save_text (const char *path, const char *text)
{
  g_autoptr (PcJob) job = pc_job_new ();

  g_assert_true (pc_output_save (&(PcExport){ path, pc_output_write_text, text }, 1, job, NULL));
}

static char *
write_csv (const char *notation, PcRange range, PcCsvStyle style)
{
  g_autoptr (PcLineup) lineup = line_up (notation);
  g_autoptr (PcJob) job = pc_job_new ();
  g_autofree char *path = scratch_path ("table.csv");

  g_assert_true (pc_output_save (
    &(PcExport){ path, pc_csv_write, &(PcCsv){ lineup, range, style } }, 1, job, NULL));
  return read_file (path);
}

static void
test_plain (void)
{
  static const char *const locales[] = { "de_DE.UTF-8", "C" };

  for (guint i = 0; i < G_N_ELEMENTS (locales); i++)
    {
      use_locale (locales[i]);
      assert_text (
        write_csv ("2d6", (PcRange){ 0, 3 }, PC_CSV_PLAIN),
        "sum,ways,outcomes,probability,at_most,at_least,log10_probability,roll,name\n"
        "2,1,36,0.0277777777777778,0.0277777777777778,1,-1.55630250076729,2d6,\n"
        "3,2,36,0.0555555555555556,0.0833333333333333,0.972222222222222,-1.25527250510331,2d6,\n");
    }
}

static void
test_spreadsheet (void)
{
  use_locale ("de_DE.UTF-8");
  assert_text (write_csv ("1d8", (PcRange){ 1, 1 }, PC_CSV_SPREADSHEET),
               "\ufeffsum;exact;probability;at_most;at_least;log10_probability;roll;name\r\n"
               "1;1 of 8;0,125;0,125;1;-0,903089986991944;1d8;\r\n");
  use_locale ("C");
  assert_text (write_csv ("0d8", PC_RANGE_ALL, PC_CSV_SPREADSHEET),
               "\ufeffsum,exact,probability,at_most,at_least,log10_probability,roll,name\r\n"
               "0,1 of 1,1,1,1,0,0d8,\r\n");
}

static void
test_tiny (void)
{
  g_autofree char *text = write_csv ("1000d6", (PcRange){ 6000, 6000 }, PC_CSV_PLAIN);

  assert_contains (text,
                   ",7.05910458616523e-779,1,7.05910458616523e-779,-778.151250383644,1000d6,\n");
}

static void
test_numbers_like_printf (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (36);
  PC_REAL (number);

  for (int i = 0; i < 20000; i++)
    {
      g_auto (PcFields) fields = pc_fields_start (PC_CSV_PLAIN);
      char expected[64];

      /* Short mantissas make many ties. */
      mpfr_set_si_2exp (number, g_rand_int_range (random, -300, 300),
                        g_rand_int_range (random, -90, 70), MPFR_RNDN);
      if (i % 2 == 1)
        mpfr_mul_d (number, number, g_rand_double (random), MPFR_RNDN);
      if (i % 4 == 1)
        mpfr_mul_2si (number, number, -g_rand_int_range (random, 0, 30000000), MPFR_RNDN);
      mpfr_snprintf (expected, sizeof expected, "%.15Rg,", number);
      pc_fields_add_number (&fields, number);
      g_assert_cmpstr (fields.text->str, ==, expected);

      if (mpfr_sgn (number) <= 0 || mpfr_cmp_d (number, 0.5) > 0)
        continue;
      g_string_truncate (fields.text, 0);
      pc_fields_add_log10 (&fields, number);
      mpfr_log10 (number, number, MPFR_RNDN);
      mpfr_snprintf (expected, sizeof expected, "%.15Rg,", number);
      g_assert_cmpstr (fields.text->str, ==, expected);
    }
}

static void
test_text_stays_text (void)
{
  static const char *const texts[] = { "=1+1", "a,\"b\"", "'tis", "-d6", "火球", "two\nlines" };
  g_auto (PcFields) fields = pc_fields_start (PC_CSV_PLAIN);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    pc_fields_add_text (&fields, texts[i]);
  pc_fields_end_line (&fields);
  g_assert_cmpstr (fields.text->str, ==, "'=1+1,\"a,\"\"b\"\"\",''tis,'-d6,火球,\"two\nlines\"\n");
}

static void
test_long_table (void)
{
  g_autofree char *text = write_csv ("20000d6", (PcRange){ 60000, 80000 }, PC_CSV_SPREADSHEET);
  guint n_lines = 0;

  for (const char *end = strchr (text, '\n'); end[1] != '\0'; end = strchr (end + 1, '\n'))
    g_assert_cmpint (g_ascii_strtoll (end + 1, NULL, 10), ==, 60000 + n_lines++);
  g_assert_cmpuint (n_lines, ==, 20001);
}

static void
test_spreadsheet_limits (void)
{
  g_autoptr (PcLineup) lineup = line_up ("1d1048576");
  g_autofree char *warning =
    pc_csv_find_warning (&(PcCsv){ lineup, PC_RANGE_ALL, PC_CSV_SPREADSHEET });

  assert_contains (warning, "1048576 rows");
  g_assert_null (pc_csv_find_warning (&(PcCsv){ lineup, { 2, G_MAXINT64 }, PC_CSV_SPREADSHEET }));
}

static void
test_failure_keeps_file (void)
{
  g_autoptr (PcLineup) lineup = line_up ("100d6");
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *path = scratch_path ("kept");
  PcCsv csv = { lineup, PC_RANGE_ALL };
  PcImage image = { PC_IMAGE_PNG, 640, 400, pc_poster_paint, &(PcPoster){ { lineup } } };
  struct rlimit before;

  save_text (path, "old");

  /* A limit on the size of files fails a write part of the way, as a full disk does. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, before.rlim_max });
  pc_output_save (&(PcExport){ path, pc_csv_write, &csv }, 1, job, &error);
  setrlimit (RLIMIT_FSIZE, &before);
  assert_contains (error->message, "File too large");
  assert_text (read_file (path), "old");

  g_cancellable_cancel (job->cancellable);
  g_assert_false (pc_output_save (&(PcExport){ path, pc_csv_write, &csv }, 1, job, NULL));
  g_assert_false (pc_output_save (&(PcExport){ path, pc_image_write, &image }, 1, job, NULL));
  assert_text (read_file (path), "old");
}

static void
test_links_and_modes (void)
{
  g_autofree char *target = scratch_path ("target");
  g_autofree char *link = scratch_path ("link");
  GStatBuf file;

  g_assert_no_errno (symlink ("target", link));
  save_text (link, "first");
  g_assert_no_errno (g_chmod (target, 0640));
  save_text (link, "second");

  assert_text (read_file (target), "second");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (target, &file));
  g_assert_cmpuint (file.st_mode & 0777, ==, 0640);
}

static void
test_result_without_a_roll (void)
{
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (PcResult) made = calculate ("d2");
  g_autoptr (PcResult) result = pc_result_new (
    (PcResult){ g_strdup ("a coin"), NULL, pc_method_recurrence.run (made->roll, job, NULL), NULL,
                made->quantiles, "By hand" });
  g_autoptr (PcLineup) lineup = pc_lineup_new_single (result);
  PcPoster poster = { { lineup } };
  g_autofree char *path = scratch_path ("coin.csv");
  g_autofree char *csv = NULL;

  g_assert_true (pc_output_save (
    &(PcExport){ path, pc_csv_write, &(PcCsv){ lineup, PC_RANGE_ALL } }, 1, job, NULL));
  csv = read_file (path);
  assert_contains (csv, "\n2,1,2,0.5,1,0.5,-0.301029995663981,a coin,\n");
  assert_text (pc_poster_name_rolls (lineup), "a coin");
  assert_text (pc_poster_suggest_caption (&poster), "a coin");
}

/* The row of a sum, without the headings. */
static char *
write_row (const char *notation, gint64 sum, PcUnit unit, PcTableFormat format, PcCsvStyle style)
{
  g_autoptr (PcLineup) lineup = line_up (notation);
  g_autoptr (PcSheet) sheet =
    pc_sheet_new_for_sums (lineup, (PcSheetOptions){ .range = { sum, sum }, .unit = unit });
  g_autoptr (PcJob) job = pc_job_new ();
  g_autofree char *path = scratch_path ("shown");
  g_autofree char *text = NULL;

  g_assert_true (pc_output_save (
    &(PcExport){ path, pc_table_write, &(PcTable){ sheet, { 0, 1 }, format, style } }, 1, job,
    NULL));
  text = g_strchomp (read_file (path));
  return g_strdup (strrchr (text, '\n') + 1);
}

static void
test_shown_numbers (void)
{
  static const struct
  {
    const char *roll;
    gint64 sum;
    PcUnit unit;
    const char *row;
  } cases[] = {
    { "d4-4", -3, PC_UNIT_PERCENT, "-3\t1\t25.00\t100.00\t25.00" },
    /* Of 60,466,176 outcomes, 1 has the sum 10, and 10 have 11. */
    { "10d6", 10, PC_UNIT_PERCENT, "10\t1\t1.65e-06\t100.00\t1.65e-06" },
    { "10d6", 11, PC_UNIT_PERCENT, "11\t10\t1.65e-05\t99.999998\t1.82e-05" },
    { "10d6", 11, PC_UNIT_ONE_IN, "11\t10\t6.05e+06\t1.00000002\t5.50e+06" },
    { "3d6", 10, PC_UNIT_FRACTION, "10\t27\t0.1250\t0.6250\t0.5000" },
    /* Short of certainty by less than the digits of a spreadsheet can show. */
    { "100d2", 101, PC_UNIT_PERCENT, "101\t100\t7.89e-27\t100.00\t7.97e-27" },
    /* 100 choose 50. */
    { "100d2", 150, PC_UNIT_PERCENT, "150\t1.01e+29\t7.96\t53.98\t53.98" },
  };

  use_locale ("en_US.UTF-8");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (write_row (cases[i].roll, cases[i].sum, cases[i].unit, PC_TABLE_TSV, 0),
                 cases[i].row);
  assert_text (write_row ("10d6-20", -9, PC_UNIT_PERCENT, PC_TABLE_MARKDOWN, 0),
               "| −9 | 10 | 1.65×10⁻⁵ | > 99.99 | 1.82×10⁻⁵ |");
  use_locale ("de_DE.UTF-8");
  assert_text (write_row ("d2+999", 1000, PC_UNIT_PERCENT, PC_TABLE_CSV, PC_CSV_PLAIN),
               "1000,1,50.00,100.00,50.00");
  assert_text (write_row ("d2+999", 1000, PC_UNIT_PERCENT, PC_TABLE_CSV, PC_CSV_SPREADSHEET),
               "1000;1;50,00;100,00;50,00");
  use_locale ("C");
}

/* The ways of coins are binomial coefficients, and 82 choose 41 is the last with 24 digits. */
static void
test_whole_counts (void)
{
  for (guint heads = 0; heads <= 82; heads++)
    {
      g_autofree char *row = write_row ("82d2", 82 + heads, PC_UNIT_PERCENT, PC_TABLE_MARKDOWN, 0);
      char expected[64];
      PC_INTEGER (ways);

      mpz_bin_uiui (ways, 82, heads);
      gmp_snprintf (expected, sizeof expected, "| %u | %Zd |", 82 + heads, ways);
      assert_contains (row, expected);
    }
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/csv/plain-is-the-same-in-every-locale", test_plain);
  g_test_add_func ("/csv/spreadsheet-follows-the-locale", test_spreadsheet);
  g_test_add_func ("/csv/a-tiny-chance-is-never-0", test_tiny);
  g_test_add_func ("/csv/numbers-round-as-printf-does", test_numbers_like_printf);
  g_test_add_func ("/csv/text-stays-text", test_text_stays_text);
  g_test_add_func ("/csv/a-long-table-has-each-row-once-and-in-order", test_long_table);
  g_test_add_func ("/csv/warns-of-a-spreadsheets-limits", test_spreadsheet_limits);
  g_test_add_func ("/output/failure-leaves-the-old-file", test_failure_keeps_file);
  g_test_add_func ("/output/follows-links-and-keeps-modes", test_links_and_modes);
  g_test_add_func ("/csv/a-result-needs-no-roll", test_result_without_a_roll);
  g_test_add_func ("/table/a-spreadsheet-reads-every-figure-as-a-number", test_shown_numbers);
  g_test_add_func ("/table/counts-are-whole", test_whole_counts);
  return run_tests ();
}
