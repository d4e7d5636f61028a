/* SPDX-License-Identifier: MIT */

/* The work, in nanoseconds, and the memory that steps are made of. The "estimates" benchmark sets
 * the work that the meter counts beside the real time. */

#pragma once

#include "methods/size.h"
#include "odds/weights.h"

/* Finding a row in a table that has outgrown the cache. */
#define PC_WORK_A_LOOKUP 40
/* Allocating a row's integer, and giving it its place. */
#define PC_WORK_A_NEW_ROW 160
/* In a multiplication table, no product stands more often than this on average. */
#define PC_MOST_REPEATS 8

static inline double
pc_work_count_limbs (double bits)
{
  return floor (bits / GMP_NUMB_BITS) + 1;
}

/* Multiplying integers of so many bits: long multiplication, then Karatsuba's and Toom's methods,
 * then the FFT. */
static inline double
pc_work_multiply (double a_bits, double b_bits)
{
  double shorter = pc_work_count_limbs (MIN (a_bits, b_bits));

  return 10
         + pc_work_count_limbs (MAX (a_bits, b_bits))
             * fmin (0.55 * shorter, fmin (2.6 * sqrt (shorter), 22 * log2 (shorter + 1)));
}

/* Adding so many products of weights to rows that come in order. */
static inline double
pc_work_add_products (double products, double a_bits, double b_bits)
{
  return products * (PC_WORK_A_LOOKUP / 4.0 + pc_work_multiply (a_bits, b_bits));
}

/* The same for rows that have to be looked up. */
static inline double
pc_work_tally_products (double products, double a_bits, double b_bits)
{
  return products * (PC_WORK_A_LOOKUP + pc_work_multiply (a_bits, b_bits));
}

/* A sum as one product of integers, which has so many places of so many bits; see packed.h. */
static inline double
pc_work_multiply_packed (double places, double bits)
{
  return pc_work_multiply (places * bits / 2, places * bits / 2) + places * PC_WORK_A_NEW_ROW / 2;
}

/* Its memory: GMP needs room for both factors, for the product, and as much again to work in. */
static inline double
pc_work_count_packed_bytes (double places, double bits)
{
  return 5 * places * bits / 8;
}

/* The memory of so many rows. */
static inline double
pc_work_count_bytes (double rows, double bits)
{
  return rows * (pc_size_get_count_bytes (pc_work_count_limbs (bits)) + sizeof (PcWeight));
}
