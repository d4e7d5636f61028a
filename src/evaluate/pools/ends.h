/* SPDX-License-Identifier: MIT */

/* How far a `let` goes, where the answers to what it asks are in fixed point and so some are
 * missing. The body's bounds are worked out for whole ranges of answers. Where that does not settle
 * an end, it is not known. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "evaluate/pools/uses.h"

/* `answers` has a PcPart for each thing that is asked, by itself. `found` is the extent of the
 * answers that have a row. */
PcExtent pc_ends_find (const PcUses *uses, const GPtrArray *answers, PcExtent found);
