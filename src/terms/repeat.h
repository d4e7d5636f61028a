/* SPDX-License-Identifier: MIT */

/* The sum of many separate throws of one part. `roll` is blamed if it overflows. */

#pragma once

#include "terms/part.h"

/* Of one throw, in places above its lowest value. */
typedef struct
{
  double mean;
  double variance;
} PcMoments;

PcMoments pc_repeat_find_moments (const PcPart *part);

/* How far from its mean a bell with this variance has fallen by so many bits. */
static inline double
pc_repeat_measure_bell (double variance, double bits)
{
  return sqrt (2 * G_LN2 * bits * variance);
}

/* Returns (transfer full) that sum. Where there is a precision, it is in fixed point if that saves
 * work. */
PcPart *pc_repeat (const PcRoll *roll, const PcPart *part, gint64 times);

/* The same where all values from `reach` above the lowest on may be taken for that one. */
PcPart *pc_repeat_within (const PcRoll *roll, const PcPart *part, gint64 times, gint64 reach);

/* The nanoseconds that it takes for a part of this shape, in exact weights… */
double pc_repeat_estimate_exactly (PcShape part, gboolean uniform, gint64 times);

/* …and for a part in fixed point. */
double pc_repeat_estimate_rounded (const PcPart *part, gint64 times);

/* The shape of the sum or, in fixed point, roughly that of its bulk. */
PcShape pc_repeat_get_shape (const PcRoll *roll, const PcPart *part, gint64 times);

/* Returns (transfer full) a sketch of that shape. */
PcPart *pc_repeat_sketch (const PcRoll *roll, const PcPart *part, gint64 times);

/* Whether the values are evenly spaced and equally likely, as on a standard die. */
gboolean pc_repeat_is_uniform (const PcPart *part);
