/* SPDX-License-Identifier: MIT */

#include "roll/bounds.h"

#include <float.h>

/* Far beyond any result, and yet a few of them can be multiplied. */
#define LARGEST_POWER 1e1000L

PcBounds
pc_bounds_unite (PcBounds a, PcBounds b)
{
  return (PcBounds){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

PcBounds
pc_bounds_intersect (PcBounds a, PcBounds b)
{
  return (PcBounds){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

PcBounds
pc_bounds_keep_infinite (PcBounds a)
{
  return (PcBounds){ a.low == -INFINITY ? a.low : INFINITY,
                     a.high == INFINITY ? a.high : -INFINITY };
}

PcRange
pc_bounds_to_range (PcBounds a)
{
  return (PcRange){ (gint64) CLAMP (a.low, -G_MAXINT64, G_MAXINT64),
                    (gint64) CLAMP (a.high, -G_MAXINT64, G_MAXINT64) };
}

PcBounds
pc_bounds_clamp (PcBounds a, PcRange range)
{
  if (range.from > G_MININT64)
    a = pc_bounds_max (a, (PcBounds){ range.from, range.from });
  return range.to < G_MAXINT64 ? pc_bounds_min (a, (PcBounds){ range.to, range.to }) : a;
}

long double
pc_bounds_measure (PcBounds a)
{
  return fmaxl (isfinite (a.low) ? fabsl (a.low) : 0, isfinite (a.high) ? fabsl (a.high) : 0);
}

PcBounds
pc_bounds_negate (PcBounds a)
{
  return (PcBounds){ -a.high, -a.low };
}

PcBounds
pc_bounds_abs (PcBounds a)
{
  return (PcBounds){ fmaxl (0, fmaxl (a.low, -a.high)), fmaxl (-a.low, a.high) };
}

PcBounds
pc_bounds_add (PcBounds a, PcBounds b)
{
  return (PcBounds){ a.low + b.low, a.high + b.high };
}

PcBounds
pc_bounds_subtract (PcBounds a, PcBounds b)
{
  return pc_bounds_add (a, pc_bounds_negate (b));
}

PcBounds
pc_bounds_multiply (PcBounds a, PcBounds b)
{
  long double corners[] = { pc_times (a.low, b.low), pc_times (a.low, b.high),
                            pc_times (a.high, b.low), pc_times (a.high, b.high) };

  return (PcBounds){ fminl (fminl (corners[0], corners[1]), fminl (corners[2], corners[3])),
                     fmaxl (fmaxl (corners[0], corners[1]), fmaxl (corners[2], corners[3])) };
}

/* The divisor is kept finite, so that infinity is not divided by itself. */
static PcBounds
divide_by_positive (PcBounds a, PcBounds b)
{
  long double least = fmaxl (1, b.low), most = fminl (b.high, LDBL_MAX);

  if (b.high < 1)
    return PC_BOUNDS_NONE;
  return (PcBounds){ floorl (fminl (a.low / least, a.low / most)),
                     floorl (fmaxl (a.high / least, a.high / most)) };
}

PcBounds
pc_bounds_divide (PcBounds a, PcBounds b)
{
  if (b.low == 0 && b.high == 0)
    return b;
  return pc_bounds_unite (divide_by_positive (a, b),
                          divide_by_positive (pc_bounds_negate (a), pc_bounds_negate (b)));
}

/* A remainder has the sign of the divisor. */
PcBounds
pc_bounds_modulo (PcBounds a, PcBounds b)
{
  PcBounds rest = { fminl (0, b.low + 1), fmaxl (0, b.high - 1) };

  return (PcBounds){ a.high <= 0 ? fmaxl (a.low, rest.low) : rest.low,
                     a.low >= 0 ? fminl (a.high, rest.high) : rest.high };
}

long double
pc_power (long double base, long double exponent)
{
  long double size = exponent == 0 ? 1 : fabsl (base);

  for (int i = 1; i < exponent && size > 1 && size <= G_MAXINT64; i++)
    size *= fabsl (base);
  if (size > G_MAXINT64 && isfinite (size))
    size = fminl (powl (fabsl (base), exponent), LARGEST_POWER);
  if (size > 1 && isinf (exponent))
    size = INFINITY;
  return base < 0 && fmodl (exponent, 2) == 1 ? -size : size;
}

PcBounds
pc_bounds_power (PcBounds a, PcBounds b)
{
  long double least = fmaxl (0, b.low), most = fmaxl (0, b.high);
  long double bases[] = { a.low, a.high, CLAMP (0, a.low, a.high) };
  long double exponents[] = { least, fminl (least + 1, most), fmaxl (least, most - 1), most };
  PcBounds all = PC_BOUNDS_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    for (guint j = 0; j < G_N_ELEMENTS (exponents); j++)
      {
        long double power = pc_power (bases[i], exponents[j]);

        all = pc_bounds_unite (
          all, (PcBounds){ bases[i] < 0 && isinf (exponents[j]) ? -power : power, power });
      }
  return all;
}

PcBounds
pc_bounds_max (PcBounds a, PcBounds b)
{
  return (PcBounds){ MAX (a.low, b.low), MAX (a.high, b.high) };
}

PcBounds
pc_bounds_min (PcBounds a, PcBounds b)
{
  return (PcBounds){ MIN (a.low, b.low), MIN (a.high, b.high) };
}
