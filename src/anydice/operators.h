/* SPDX-License-Identifier: MIT */

/* The operators, each by the kind of its token. */

#pragma once

#include "anydice/machine.h"

PcAdValue pc_ad_operate (PcAdMachine *machine, int sign, PcAdValue left, PcAdValue right);
PcAdValue pc_ad_operate_on_one (PcAdMachine *machine, int sign, PcAdValue operand);
gint64 pc_ad_raise (PcAdMachine *machine, gint64 base, gint64 exponent);

/* Any but "d" and "@", on two numbers. */
G_ALWAYS_INLINE static inline gint64
pc_ad_calculate (PcAdMachine *machine, int sign, gint64 a, gint64 b)
{
  switch (sign)
    {
    case '+':
      return pc_ad_narrow (machine, (PcWide) a + b);
    case '-':
      return pc_ad_narrow (machine, (PcWide) a - b);
    case '*':
      return pc_ad_narrow (machine, (PcWide) a * b);
    case '/':
      return b != 0 ? a / b : 0;
    case '^':
      return pc_ad_raise (machine, a, b);
    case '&':
      return a != 0 && b != 0;
    case '|':
      return a != 0 || b != 0;
    case '=':
      return a == b;
    case '<':
      return a < b;
    case '>':
      return a > b;
    case PC_AD_UNEQUAL:
      return a != b;
    case PC_AD_AT_MOST:
      return a <= b;
    default:
      return a >= b;
    }
}
