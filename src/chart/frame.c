/* SPDX-License-Identifier: MIT */

#include "chart/frame.h"

#include <math.h>

/* Beyond this much of either tail, a bell curve's bars are lower than a thousandth of its peak. */
#define INVISIBLE_TAIL 3e-5
/* So few bars always fit, visible or not. */
#define ALWAYS_SHOWN 60
#define FEWEST_BARS_ZOOMED 4

PcInterval
pc_frame_around (const PcLineup *lineup, PcRange sums)
{
  PcPosition span = (PcPosition) sums.to - sums.from;
  /* The second term keeps bars that are far apart clear of the edges. */
  PcPosition margin =
    MAX (pc_sums_get_spacing (lineup->sums) * (span > 0 ? 0.7L : 1.7L), span / 150);

  return (PcInterval){ sums.from - margin, sums.to + margin };
}

static gint64
find_sum (const PcDistribution *distribution, double at_most)
{
  PC_REAL (level);

  mpfr_set_d (level, at_most, MPFR_RNDN);
  return pc_sums_get (distribution->sums, pc_distribution_find_level (distribution, level));
}

PcRange
pc_frame_find_visible (const PcLineup *lineup)
{
  PcRange all = pc_sums_get_range (lineup->sums);
  PcRange visible = { G_MAXINT64, G_MININT64 };

  if (pc_sums_get_length (lineup->sums) <= ALWAYS_SHOWN
      && !pc_lineup_get_distribution (lineup, 0)->accuracy.is_cut_above)
    return all;

  for (guint i = 0; i < lineup->length; i++)
    {
      gint64 from = find_sum (pc_lineup_get_distribution (lineup, i), INVISIBLE_TAIL);
      gint64 to = find_sum (pc_lineup_get_distribution (lineup, i), 1 - INVISIBLE_TAIL);

      visible = (PcRange){ MIN (visible.from, from), MAX (visible.to, to) };
    }
  return (PcPosition) visible.to - visible.from < 0.7L * ((PcPosition) all.to - all.from) ? visible
                                                                                          : all;
}

PcRange
pc_frame_get_sums (PcInterval frame)
{
  return (PcRange){ pc_position_to_sum (ceill (frame.low)),
                    pc_position_to_sum (floorl (frame.high)) };
}

PcInterval
pc_frame_zoom (const PcLineup *lineup, PcInterval frame, PcPosition anchor, double factor)
{
  PcPosition narrowest = FEWEST_BARS_ZOOMED * (PcPosition) pc_sums_get_spacing (lineup->sums);
  PcPosition ratio = MAX (factor, MIN (1, narrowest / (frame.high - frame.low)));

  frame.low = anchor + (frame.low - anchor) * ratio;
  frame.high = anchor + (frame.high - anchor) * ratio;
  return pc_frame_pan (lineup, frame, 0);
}

PcInterval
pc_frame_pan (const PcLineup *lineup, PcInterval frame, PcPosition distance)
{
  PcInterval whole = pc_frame_around (lineup, pc_sums_get_range (lineup->sums));

  if (frame.high - frame.low >= whole.high - whole.low)
    return whole;
  distance = CLAMP (distance, whole.low - frame.low, whole.high - frame.high);
  return (PcInterval){ frame.low + distance, frame.high + distance };
}
