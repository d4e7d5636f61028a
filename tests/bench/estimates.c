/* SPDX-License-Identifier: MIT */

/* Each method's estimate, and the work that the meter counts, beside the real time. */

#include "bench/timing.h"
#include "evaluate/precision/attempt.h"
#include "evaluate/simplify.h"
#include "methods/closed-form/splitting.h"
#include "notation/resolved.h"

static double worst = 1;

static void
print_row (const char *method, const char *work, double estimated, double taken)
{
  worst = MAX (worst, MAX (estimated / taken, taken / estimated));
  printf ("| %s | %s | %.1f ms | %.1f ms | %.2f |\n", method, work, 1000 * estimated, 1000 * taken,
          estimated / taken);
}

/* The work that the meter has counted, at one precision or exactly. */
static void
compare_terms (const char *notation, gsize precision, PcJob *job)
{
  g_autoptr (PcRoll) typed = pc_notation_parse (notation, NULL);
  g_autoptr (PcRoll) roll = pc_simplify (typed);
  g_auto (PcMeter) meter = pc_meter_start (job, notation);
  g_autoptr (PcAttempt) attempt = NULL;
  double taken = BEST_OF (1, attempt = pc_attempt_run (&(PcTask){ roll, FALSE, &meter },
                                                       (PcPass){ .precision = precision },
                                                       PC_MAX_SECONDS, PC_BOUNDS_ALL));

  g_assert_no_error (attempt->error);
  print_row (precision > 0 ? "Fixed point" : "Term by term", notation, attempt->work / 1e9, taken);
}

int
main (void)
{
  static const struct
  {
    const PcMethod *method;
    const char *rolls[6];
  } cases[] = {
    { &pc_method_enumeration, { "8d6", "11d6", "26d2", "4d100" } },
    { &pc_method_recursion, { "8d6", "11d6", "26d2", "4d100" } },
    { &pc_method_memoised, { "100d6", "700d6", "2000d2", "40d100", "3d3000" } },
    { &pc_method_two_row, { "200d6", "1000d6", "2000d2", "50d100" } },
    { &pc_method_sliding_window, { "200d6", "3000d6", "5000d2", "200d100", "5d200000" } },
    { &pc_method_closed_form, { "200d6", "2000d6", "3000d2", "200d100", "5d200000" } },
    { &pc_method_recurrence, { "1000d6", "30000d6", "50000d2", "1000d100", "5d1000000" } },
    { &pc_method_floating, { "100000d6", "10000000d6", "100000d100", "1000d10000", "1d50000000" } },
  };
  static const PcDice counted[] = { { 10000, 6 }, { 100000, 6 }, { 500000, 6 }, { 5000, 100 } };
  static const struct
  {
    const char *roll;
    gsize precision;
  } terms[] = {
    { "10000d{1,2,4}" },
    { "300d{1..50,50}" },
    { "20000d6cs>=5" },
    { "150d{1,1000,1000000}" },
    { "2000d6*3+2000d8" },
    { "d1000*d1000" },
    { "200d6*200d6" },
    { "d1000000/7" },
    { "max(3000d6,2000d10)" },
    { "(d300)d6" },
    { "(5d20)d100" },
    { "3000d6dl1" },
    { "500d20dl2dh2" },
    { "2000d6kh1000" },
    { "100d100kh50" },
    { "10d10000kh3" },
    { "300d{1,2,4}kh150" },
    { "60d20dl15dh15" },
    { "100000d6kh10" },
    { "1000d10kh500cs>=8" },
    { "until(1000,d6)" },
    { "until(500,d100)" },
    { "until(3000,d100)", 192 },
    { "until(10000,d20)", 192 },
    { "until(5000,d6!)", 192 },
    { "explode(d100,>50,60)" },
    { "(100d6!)>=600" },
    { "(d20!>=5)>=3000" },
    { "1000d6!", 192 },
    { "1000d6!", 2752 },
    { "100000d6!", 192 },
    { "1000000d{1,2,4}", 192 },
    { "d100!>=2", 192 },
    { "d1000!>=501", 192 },
    { "d{-2..3}!<2", 192 },
    { "100d6!!dl1", 384 },
    { "1000d6!!dl1", 192 },
    { "25d6!!dh1", 192 },
    { "30d10!!kh15", 256 },
    { "100d10!!kh20", 448 },
    { "1000d10!!kh20", 192 },
    { "10d100!!kh5", 192 },
    { "300d6!!kh60", 192 },
    { "10000d100kh100", 192 },
    { "40d6!!kl20", 192 },
    { "d6!*1000+d6!", 640 },
    { "d6!*d6!", 384 },
    { "(d6!)d6", 192 },
    { "(d6!)d6!", 192 },
    { "until(200,d6-1)", 192 },
  };
  g_autoptr (PcJob) job = pc_job_new ();
  PC_INTEGER (ways);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (const char *const *notation = cases[i].rolls; *notation != NULL; notation++)
      {
        g_autoptr (PcRoll) roll = pc_notation_parse (*notation, NULL);

        print_row (cases[i].method->name, *notation, cases[i].method->estimate (roll).seconds,
                   BEST_OF (2, pc_distribution_free (cases[i].method->run (roll, job, NULL))));
      }

  for (guint i = 0; i < G_N_ELEMENTS (counted); i++)
    {
      g_autofree char *work =
        g_strdup_printf ("%dd%d", (int) counted[i].dice, (int) counted[i].faces);
      PcSpan middle = { pc_dice_count_sums (counted[i]) / 2,
                        pc_dice_count_sums (counted[i]) / 2 + 1 };

      print_row ("One exact count", work, pc_splitting_estimate (counted[i], middle).seconds,
                 BEST_OF (1, pc_splitting_count (counted[i], middle, ways, job)));
    }
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    compare_terms (terms[i].roll, terms[i].precision, job);
  printf ("The worst estimate is off by a factor of %.1f.\n", worst);
  return 0;
}
