/* SPDX-License-Identifier: MIT */

/* So many like dice, where even their number may be thrown. A `term` says which of them are kept
 * and what each adds. If it is NULL, all add their value. Each function returns (transfer full) a
 * part. */

#pragma once

#include "evaluate/arithmetic/part.h"
#include "roll/term.h"

/* What one kept die adds. */
PcPart *pc_handful_score (const PcPart *die, const PcTerm *term, GError **error);

/* What they all add up to. The count is never negative. */
PcPart *pc_handful_throw (const PcPart *count, const PcPart *die, const PcTerm *term,
                          PcBounds horizon, GError **error);
