/* SPDX-License-Identifier: MIT */

/* Rolls of every kind that has an algorithm of its own, each at three sizes, so that a cliff
 * between them would show. Then rolls on either side of each threshold between two algorithms: it
 * is in the right place where they take about as long. */

#include "bench/timing.h"

/* Returns (transfer full) a cell with the roll's time in units, and what it leaves out. */
static char *
measure (const char *notation, double unit)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (PcResult) result =
    try_calculate (notation, &pc_method_automatic, PC_WANT_COUNTS_IF_THEY_FIT, NULL);
  double seconds = g_timer_elapsed (timer, NULL);

  if (result != NULL && seconds < 2)
    seconds = time_roll (notation, &pc_method_automatic);
  return g_strdup_printf ("`%s` %.*f%s", notation, seconds < 10 * unit, seconds / unit,
                          result == NULL                              ? " (refused)"
                          : result->distribution->accuracy.omits_rare ? "*"
                                                                      : "");
}

int
main (void)
{
  static const char *const rolls[][3] = {
    { "30d6dl1", "300d6dl1", "3000d6dl1" },
    { "300d6dl1dh1", "3000d6dl1dh1", "30000d6dl1" },
    { "100d{1,2,4}dl1", "1000d{1,2,4}dl1", "10000d{1,2,4}dl1" },
    { "3d6!!dl1", "25d6!!dl1", "250d6!!dl1" },
    { "10d6!!dl1", "100d6!!dl1", "1000d6!!dl1" },
    { "3d10!!kh2", "30d10!!kh15", "300d10!!kh15" },
    { "4d6!!kh2", "40d6!!kh20", "400d6!!kh20" },
    { "10d10!!kh2", "100d10!!kh20", "1000d10!!kh20" },
    { "d3!>=2", "d10!>=2", "d100!>=2" },
    { "d6!>=3", "d20!>=5", "d200!>=41" },
    { "d10!>=6", "d100!>=51", "d1000!>=501" },
    { "2000d6*2", "20000d6*2", "200000d6*2" },
    { "5000d6cs>=5", "50000d6cs>=5", "500000d6cs>=5" },
    { "10000d6r1", "100000d6r1", "1000000d6r1" },
    { "10000d{1,2,4}", "100000d{1,2,4}", "1000000d{1,2,4}" },
    { "d6!*100+d6!", "d6!*1000+d6!", "d6!*10000+d6!" },
    { "100d6!", "1000d6!", "10000d6!" },
    { "(d6!)d6", "(d6!)d6!", "(10d6!)d6!" },
    { "30d100dl2", "100d100dl3", "300d100dl5" },
    { "d10!*d10!", "d30!*d30!", "d100!*d100!" },
  };
  static const char *const thresholds[][3] = {
    { "The recurrence, or one by one", "100d{1,2,1000}", "100d{1,2,1100}" },
    { "The recurrence, or doubling", "100d{1..100,100}", "100d{1..101,101}" },
    { "Up to the horizon, or all the way", "(3000d{1,2,4})>=4100", "(3000d{1,2,4})>=4150" },
    { "The series, or throw by throw", "d{1,1200,1201}!>1", "d{1,1500,1501}!>1" },
    { "Face by face, or packed", "until(600,d12-1)", "until(600,d13-1)" },
  };
  double unit = time_flint (1000, 6);

  g_print ("A unit is FLINT's exact 1000d6, %.2f ms. With * the rarest rows are left out.\n\n",
           1000 * unit);
  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (rolls[i]); j++)
        {
          g_autofree char *cell = measure (rolls[i][j], unit);

          g_print ("| %s ", cell);
        }
      g_print ("|\n");
    }
  g_print ("\n");
  for (guint i = 0; i < G_N_ELEMENTS (thresholds); i++)
    {
      g_autofree char *below = measure (thresholds[i][1], unit);
      g_autofree char *above = measure (thresholds[i][2], unit);

      g_print ("| %s | %s | %s |\n", thresholds[i][0], below, above);
    }
  return 0;
}
