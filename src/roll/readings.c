/* SPDX-License-Identifier: MIT */

#include "roll/readings.h"

PcWide
pc_read_count (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  PcWide count = 0;

  for (gint64 i = 0; i < length; i++)
    count += pc_match_holds (match, dice[i]);
  return count;
}

PcWide
pc_read_lowest (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  PcWide sum = 0;

  for (gint64 i = 0; i < MIN (number, length); i++)
    sum += dice[i];
  return sum;
}

PcWide
pc_read_highest (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  return pc_read_lowest (dice, length, length, match)
         - pc_read_lowest (dice, length, length - number, match);
}

PcWide
pc_read_nth (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  return number == 0 || ABS (number) > length ? 0
                                              : dice[number > 0 ? length - number : -number - 1];
}

/* The k-th largest set has a size s if k sets reach that size. */
PcWide
pc_read_alike (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  g_autofree gint64 *reaching = g_new0 (gint64, length + 1);
  gint64 largest = 0;

  for (gint64 i = 0, size = 0; i < length; i++)
    {
      size = i > 0 && dice[i] == dice[i - 1] ? size + 1 : 1;
      if (++reaching[size] == number)
        largest = MAX (largest, size);
    }
  return largest;
}

PcWide
pc_read_straight (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  gint64 longest = MIN (1, length);

  for (gint64 i = 1, run = 1; i < length; i++)
    {
      if (dice[i] != dice[i - 1])
        run = dice[i] - 1 == dice[i - 1] ? run + 1 : 1;
      longest = MAX (longest, run);
    }
  return longest;
}

PcWide
pc_read_distinct (const gint64 *dice, gint64 length, gint64 number, PcMatch match)
{
  PcWide count = 0;

  for (gint64 i = 0; i < length; i++)
    count += i == 0 || dice[i] != dice[i - 1];
  return count;
}

gint64
pc_read_beats (const gint64 *dice, gint64 length, const gint64 *others, gint64 n_others)
{
  gint64 wins = 0;

  for (gint64 rank = 1; rank <= MIN (length, n_others); rank++)
    wins += dice[length - rank] > others[n_others - rank];
  return wins;
}
