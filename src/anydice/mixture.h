/* SPDX-License-Identifier: MIT */

/* One die out of many results, each with a weight. */

#pragma once

#include "anydice/machine.h"

typedef struct
{
  PcAdMachine *machine;
  PcTally *numbers;
  PcTally *shares;  /* By the id of a die… */
  GHashTable *dice; /* …whose total is here. */
  mpz_t dropped;
} PcAdMixture;

void pc_ad_mixture_init (PcAdMixture *self, PcAdMachine *machine);

/* Takes a result, and returns (transfer none) the weight to add to. A sequence counts as its sum,
 * and the empty die for nothing. */
mpz_ptr pc_ad_mixture_take (PcAdMixture *self, PcAdValue result);

/* The memory that it holds, for weights of so many bits. */
double pc_ad_mixture_measure (const PcAdMixture *self, double bits);

/* Clears it, and returns (transfer full) the die. The weights had so much noise. */
PcAdValue pc_ad_mixture_finish (PcAdMixture *self, long double noise);
