/* SPDX-License-Identifier: MIT */

/* The command line as a whole process: its time and its peak memory. With --flint or --printf, this
 * program is the peer. */

#include "bench/timing.h"

#include <sys/resource.h>
#include <sys/wait.h>

/* Each count of 10000d6, and the total. */
static int
print_with_flint (void)
{
  fmpz_poly_t power;
  fmpz_t total;
  char *outcomes;

  fmpz_poly_init (power);
  flint_count (power, 10000, 6);
  fmpz_init_set_ui (total, 6);
  fmpz_pow_ui (total, total, 10000);
  outcomes = fmpz_get_str (NULL, 10, total);
  puts ("sum,ways,outcomes");
  for (long row = 0; row < fmpz_poly_length (power); row++)
    {
      printf ("%ld,", 10000 + row);
      fmpz_print (power->coeffs + row);
      printf (",%s\n", outcomes);
    }
  return 0;
}

/* What any program must do for a row of the CSV, on the chances of 100000d6 that fit a double. */
static int
print_doubles (void)
{
  for (int row = 0; row <= 500000; row++)
    {
      double z = (row % 20000 - 10000) / 540.0, chance = exp (-z * z / 2) / 1353.7;

      printf ("%.15g,%.15g,%.15g,%.15g\n", chance, chance * 3, 1 - chance * 3, -z * z / 4.6 - 3.13);
    }
  return 0;
}

/* Returns the peak memory in megabytes. */
static double
run (const char *program, const char *arguments)
{
  g_autofree char *command = g_strconcat ("program ", arguments, NULL);
  g_auto (GStrv) words = g_strsplit (g_strchomp (command), " ", -1);
  struct rusage usage;
  int status = -1;
  GPid child = 0;

  g_free (words[0]);
  words[0] = g_strdup (program);
  g_spawn_async (NULL, words, NULL,
                 G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL
                   | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &child, NULL);
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

int
main (int argc, char **argv)
{
  static const char *const jobs[] = {
    "10000d6 --csv -",
    "100000d6 --summary",
    "1000000d6 --summary",
    "10000000d6 --summary",
    "d6!*1000+d6! --summary",
    "38000d6cs>=5 --summary",
    "20000d10cs>=8f1 --summary",
    "10000d6>=10000d6 --summary",
    "3000d6>=3000d6 --summary",
    "7000d6>=7000d6 --summary",
    "max(10000d6,8000d8) --summary",
    "until(5000,d6) --summary",
    "until(10000,d6) --summary",
    "until(5000,d20) --summary",
    "d10000000>=5 --summary",
    "d10000000cs>=5 --summary",
    "on(d100,>d100:1,>d100:2,>d100:3,0) --summary",
    "repeat(d1000000,0) --summary",
    "1000d100dl10 --summary",
    "d100!*d100! --summary",
    "[1..10000]d6 --summary",
    "--versus 1000000d6 1000000d6",
    "--versus 10000000d6 10000000d6",
    "--versus 10d1000000 d10000000",
    "[200..219]d6! --summary",
    "100000d6 --exact --from 350000 --to 350000 --csv -",
    "AC=[1..100] bonus=[1..10] on(d20+bonus,>=AC:2d6,0) --show grid --table tsv",
    "AC=[1..100] bonus=[1..100] on(d20+bonus,>=AC:2d6,0) --show grid --table tsv",
  };
  const char *cli = argv[1];
  const char *check[] = {
    "/bin/bash", "-c", "cmp <(\"$0\" --flint) <(\"$1\" 10000d6 --csv - | cut -d, -f1-3)",
    argv[0],     cli,  NULL
  };
  int status = -1;
  double unit;

  g_assert_cmpint (argc, ==, 2);
  if (g_str_equal (argv[1], "--flint"))
    return print_with_flint ();
  if (g_str_equal (argv[1], "--printf"))
    return print_doubles ();

  unit = time_flint (1000, 6);
  g_spawn_sync (NULL, (char **) check, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);
  print_comparison ("Exact CSV of 10000d6, whole process", BEST_OF (3, run (cli, jobs[0])),
                    "FLINT's power, then printing", BEST_OF (3, run (argv[0], "--flint")));

  print_comparison ("CSV of 100000d6, whole process", BEST_OF (5, run (cli, "100000d6 --csv -")),
                    "`printf` of four doubles a row", BEST_OF (5, run (argv[0], "--printf")));

  printf ("\nA unit is FLINT's exact 1000d6, %.2f ms.\n\n", 1000 * unit);
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      double megabytes = 0, seconds = BEST_OF (3, megabytes = run (cli, jobs[i]));

      printf ("| `%s` | %.0f ms | %.0f | %.0f MB |\n", jobs[i], 1000 * seconds, seconds / unit,
              megabytes);
    }
  return 0;
}
