/* SPDX-License-Identifier: MIT */

/* The language of AnyDice. This is all that the rest of Pipcurve sees of it. */

#pragma once

#include "notation/language.h"

extern const PcLanguage pc_anydice;

/* Whether rows that are not valid in our notation look like those of such a program. */
gboolean pc_anydice_may_have (const char *rows);

/* Returns (transfer none) the language that the suffix of an optional path calls for, or else that
 * of a text, or NULL for our notation. */
const PcLanguage *pc_language_guess (const char *path, GBytes *bytes);
