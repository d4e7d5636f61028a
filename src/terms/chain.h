/* SPDX-License-Identifier: MIT */

/* Throwing again and adding, for as long as a throw explodes. */

#pragma once

#include "terms/part.h"

/* One throw, in two parts that are out of `total` together. */
typedef struct
{
  GArray *stopping;
  GArray *exploding;
  mpz_t total;
  long double noise;
} PcChain;

void pc_chain_clear (PcChain *self);

/* Each returns (transfer full) the sum of the throws, of which some explode, and spoils the chain.
 */

/* With at most so many more throws. */
PcPart *pc_chain_limit (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll, gint64 times);

/* Cut at a `reach`: all that is known of a value which is at least that far above its lowest is
 * that it is. */
PcPart *pc_chain_cut (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll, gint64 reach);

/* Without end, in fixed point. */
PcPart *pc_chain_follow (PcChain *self, PcEvaluation *evaluation, const PcRoll *roll);

/* Returns (transfer full) a PC_ROLL_EXPLODE, whose operand is `once`. */
PcPart *pc_chain_explode (const PcRoll *roll, const PcPart *once);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcChain, pc_chain_clear)
