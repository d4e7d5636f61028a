/* SPDX-License-Identifier: MIT */
#pragma once

#include <glib.h>

/* At least one chance for each example, worked out from the rules of its game. The roll counts from
 * 0 through all sections, with sweeps expanded. In the range of results, a test's Yes is 1 and
 * labels count from 1. */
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
  { "all-six-faces", 0, 6, 13, "485485/944784" },
  { "all-six-faces", 4, 3, 5, "205/1296" },
  { "gamblers-ruin", 13, 1, 1,
    "24088659210943104643915283693568/117165154899199194180524893974067" },
  { "craps", 0, 1, 1, "244/495" },
  { "craps", 3, 1, 1, "5/11" },
  { "bell-curve", 5, 19, 23, "3431/7776" },
  { "recursion", 0, 14, 14, "73/648" },
  { "ability-scores", 2, 18, 18, "606876045137999/6499837226778624" },
  { "advantage", 1, 20, 25, "51/100" },
  { "damage-against-ac", 5, 12, 27, "2413/12960" },
  { "rounds-to-defeat", 0, 2, 3, "764769/32768000" },
  { "duel", 0, 1, 1, "43669577358595/422212465065984" },
  { "duel", 5, 1, 1, "17106478719341/281474976710656" },
  { "death-saves", 0, 1, 1, "3239/8000" },
  { "death-saves", 6, 3, 3, "3/40" },
  { "glitches", 3, 5, 5, "77/23328" },
  { "vampire", 1, 6, 6, "653/12500" },
  { "blades-in-the-dark", 3, 2, 2, "25/72" },
  { "2d6-moves", 3, 2, 2, "5/12" },
  { "ironsworn", 1, 1, 1, "139/600" },
  { "savage-worlds", 0, 1, 1, "37/192" },
  { "cortex", 0, 0, 7, "71/384" },
  { "fate", 3, 1, 1, "5/27" },
  { "genesys", 1, 1, 1, "1757/8192" },
  { "genesys", 7, 2, 6, "3697/12288" },
  { "bonus-die", 0, 1, 1, "3/4" },
  { "risk", 42, 1, 1, "208367138941435/270826551115776" },
  { "risk", 100, 10, 10, "112570125584486333090365440/777424188458094450613016407" },
  { "risk", 102, 1, 1, "2611/7776" },
  { "yahtzee", 2, 5, 5, "347897/7558272" },
  { "yahtzee", 21, 1, 1, "25/162" },
  { "snakes-and-ladders", 0, 7, 20, "272246251822283/1218719480020992" },
  { "catan", 1, 2, 2, "107058119371/753145430616" },
  { "hit-wound-save", 2, 3, 3, "263533760/1162261467" },
  { "x-wing", 0, 0, 0, "13/32" },
  { "x-wing", 2, 2, 3, "135/256" },
  { "x-wing", 3, 3, 3, "84375/262144" },
  { "x-wing", 5, 1, 3, "1899/4096" },
  { "opening-hand", 0, 2, 4, "125902/162545" },
  { "poker", 0, 1, 1, "1/649740" },
  { "poker", 0, 2, 2, "3/216580" },
  { "poker", 0, 5, 5, "1277/649740" },
  { "poker", 0, 6, 6, "5/1274" },
  { "poker", 0, 10, 10, "1277/2548" },
};
