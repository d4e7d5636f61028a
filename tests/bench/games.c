/* SPDX-License-Identifier: MIT */

/* Games, opposed pools and symbols, beside icepool 2.2.2. That is no dependency, so its times are
 * on record in units of FLINT's exact 1000d6, which is measured anew. */

#include "bench/timing.h"

#include <stdio.h>

#define RISK                                                                                       \
  "risk(att, foe) = if(att=0 or foe=0, att, let won = beats((min(att,3))d6, (min(foe,2))d6) in "   \
  "risk(att-min(att,foe,2)+won, foe-won))\n"
#define DUEL                                                                                       \
  "turn(me, you, mine, yours) = let left = you-mine in "                                           \
  "if(left<=0, 1, 1-turn(left, me, yours, mine))\n"                                                \
  "knight = (d20>=9)*(d8+3)\nogre = (d20>=11)*(2d6+2)\n"
#define RUIN "play(coins) = on(coins, 0: 0, 200: 1, play(coins + if(d37<=18, 1, -1)))\n"
#define GENESYS                                                                                    \
  "ability = d{\"\", \"s\":2, 2*\"s\", \"a\":2, \"s\"+\"a\", 2*\"a\"}\n"                           \
  "difficulty = d{\"\", \"f\", 2*\"f\", \"t\":3, 2*\"t\", \"f\"+\"t\"}\n"

static double
time_lines (const char *definitions, const char *roll, double mean)
{
  g_autofree char *text = g_strconcat (definitions, roll, NULL);
  g_autoptr (PcResult) result = calculate_by (text, &pc_method_automatic);

  if (mean > 0)
    g_assert_cmpfloat_with_epsilon (mpq_get_d (result->distribution->mean) / mean, 1, 1e-12);
  return time_roll (text, &pc_method_automatic);
}

int
main (void)
{
  static const struct
  {
    const char *definitions, *roll;
    double peer, mean;
  } rolls[] = {
    { RISK, "risk(100, 100)>0", 122, 0.824362866124977 },
    { DUEL, "turn(30, 30, knight, ogre)", 132, 0.559291216009376 },
    { RUIN, "play(100)", 178, 0.00446628453949201 },
    { "", "beats(5d10, 5d10)", 18, 2.000216235 },
    { "", "beats(12d10, 12d10)", 237, 4.25059600362988 },
    { "", "let a=12d6, b=12d6 in max(f in 1..6: if(count(a,f)>count(b,f), f, 0))", 133,
      4.7892586193376 },
    { "", "let p=20d20 in count(p, highest(p))", 78, 1.57817154864519 },
    { GENESYS,
      "let p=pool(10d{ability}, 10d{difficulty}) in count(p,\"s\")>count(p,\"f\") and count(p,\"a\")>count(p,\"t\")",
      136, 0.0900812757920551 },
    { "", "pool(3d6!!,3d8!!,2d10!!)kh3", 285, 25.1482302355791 },
  };
  static const char *const growing[][2] = {
    { RISK, "risk(32, 32)" },
    { RISK, "risk(100, 100)" },
    { RISK, "risk(316, 316)" },
    { "down(n) = if(n=0, 0, 1+down(n-1))\n", "down(30000)" },
    { "down(n) = if(n=0, 0, 1+down(n-1))\n", "down(300000)" },
  };
  double flint = time_flint (1000, 6);

  printf ("A unit is FLINT's exact 1000d6, %.2f ms.\n\n", 1000 * flint);
  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      double seconds = time_lines (rolls[i].definitions, rolls[i].roll, rolls[i].mean);

      printf ("| `%s` | %.2f ms | %.2f | %.0f | %.0f× faster |\n", rolls[i].roll, 1000 * seconds,
              seconds / flint, rolls[i].peer, rolls[i].peer * flint / seconds);
    }
  printf ("\nTen times the states:\n\n");
  for (guint i = 0; i < G_N_ELEMENTS (growing); i++)
    printf ("| `%s` | %.1f ms |\n", growing[i][1],
            1000 * time_lines (growing[i][0], growing[i][1], 0));
  return 0;
}
