/* SPDX-License-Identifier: MIT */

/* Pools, beside icepool 2.2.2. That is no dependency, so its times are on record in units of
 * FLINT's exact 1000d6, which is measured anew. */

#include "bench/timing.h"

int
main (void)
{
  static const struct
  {
    const char *roll;
    double peer;
  } pools[] = {
    { "alike(30d10)", 37 },
    { "alike(100d10)", 680 },
    { "straight(30d20)", 86 },
    { "pool(10d12,10d10,10d8,10d6)kh15", 19 },
    { "draw(40,{1..30:4})", 164 },
    { "let p=40d10 in count(p,>=6)+count(p,10)/2*2", 100 },
    { "let p=20d10 in highest(p,3)*alike(p)", 34 },
  };
  double flint = time_flint (1000, 6);

  printf ("A unit is FLINT's exact 1000d6, %.2f ms.\n\n", 1000 * flint);
  for (guint i = 0; i < G_N_ELEMENTS (pools); i++)
    {
      double seconds = time_roll (pools[i].roll, &pc_method_automatic);

      printf ("| `%s` | %.2f ms | %.2f | %.0f | %.0f× faster |\n", pools[i].roll, 1000 * seconds,
              seconds / flint, pools[i].peer, pools[i].peer * flint / seconds);
    }
  return 0;
}
