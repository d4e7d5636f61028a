/* SPDX-License-Identifier: MIT */

/* How large a roll is, for estimates. The nanoseconds that methods multiply these figures by were
 * measured with the "estimates" benchmark. */

#pragma once

#include "methods/method.h"

typedef struct
{
  double dice;
  double faces; /* Of the largest die. */
  double sums;
  double outcomes; /* May be infinite. */
  double limbs;    /* Machine words in the number of outcomes. */
} PcSize;

/* The size of a standard sum, and of a roll that is one. */
PcSize pc_size_of_standard_sum (const PcStandardSum *standard);
PcSize pc_size_of (const PcRoll *roll);

/* The memory that one GMP integer of this length takes. */
double pc_size_get_count_bytes (double limbs);

/* As pc_estimate_for(), with a final row of counts and the table that is made from it. */
PcEstimate pc_size_add_storage (PcSize size, double nanoseconds, double bytes);
