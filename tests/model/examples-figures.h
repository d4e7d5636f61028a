/* SPDX-License-Identifier: MIT */
#pragma once

#include <glib.h>

/* One chance for each example, worked out from the rules of its game. The roll counts from 0
 * through all sections, with sweeps expanded. In the range of results, a test's Yes is 1 and labels
 * count from 1. */
static const struct
{
  const char *id;
  guint roll;
  gint64 from, to;
  const char *chance;
} figures[] = {
  { "galileo", 0, 9, 9, "25/216" },
  { "de-mere", 1, 1, 1,
    "11033126465283976852912127963392284191/22452257707354557240087211123792674816" },
  { "sicherman", 1, 7, 7, "1/6" },
  { "efron", 3, 1, 1, "2/3" },
  { "bell-curve", 5, 19, 23, "3431/7776" },
  { "ability-scores", 2, 18, 18, "606876045137999/6499837226778624" },
  { "advantage", 1, 20, 25, "51/100" },
  { "damage-against-ac", 5, 12, 27, "2413/12960" },
  { "rounds-to-defeat", 0, 2, 3, "764769/32768000" },
  { "glitches", 3, 5, 5, "77/23328" },
  { "vampire", 1, 6, 6, "653/12500" },
  { "blades-in-the-dark", 3, 2, 2, "25/72" },
  { "2d6-moves", 3, 2, 2, "5/12" },
  { "ironsworn", 1, 1, 1, "139/600" },
  { "savage-worlds", 0, 1, 1, "37/192" },
  { "cortex", 0, 0, 7, "71/384" },
  { "fate", 3, 1, 1, "5/27" },
  { "bonus-die", 0, 1, 1, "3/4" },
  { "risk", 5, 1, 1, "2611/7776" },
  { "yahtzee", 3, 1, 1, "25/162" },
  { "catan", 1, 2, 2, "107058119371/753145430616" },
  { "hit-wound-save", 2, 3, 3, "263533760/1162261467" },
  { "opening-hand", 0, 2, 4, "125902/162545" },
  { "poker", 0, 5, 5, "128/32487" },
};
