/* SPDX-License-Identifier: MIT */

/* Throwing again and adding, for as long as a throw explodes. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/term.h"

/* One throw, in two parts that are out of `total` together. */
typedef struct
{
  PcPass *pass;
  GArray *stopping;
  GArray *exploding;
  mpz_t total;
  PcMargin margin;
} PcChain;

void pc_chain_clear (PcChain *self);

/* Each returns (transfer full) the sum of the throws, of which some explode, and spoils the chain.
 */

/* With at most so many more throws. */
PcPart *pc_chain_limit (PcChain *self, gint64 times, GError **error);

/* Without end. It is exact if the chains can be cut at the horizon, and otherwise in fixed point.
 */
PcPart *pc_chain_follow (PcChain *self, PcBounds horizon, GError **error);

/* Returns (transfer full) the same as pc_chain_limit() for a part whose matching values explode. */
PcPart *pc_chain_explode (const PcPart *once, PcMatch match, gint64 times, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcChain, pc_chain_clear)
