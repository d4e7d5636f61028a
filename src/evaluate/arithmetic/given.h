/* SPDX-License-Identifier: MIT */

/* A throw that is repeated until it matches. */

#pragma once

#include "evaluate/arithmetic/part.h"

/* Returns (transfer full) the values that match, which lie within `bounds`. Fails if there are
 * none. */
PcPart *pc_given (const PcPart *once, PcMatch match, PcBounds bounds, GError **error);
