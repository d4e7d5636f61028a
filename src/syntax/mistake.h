/* SPDX-License-Identifier: MIT */

/* The first mistake in a line, with the other ways to write the line that it offers. */

#pragma once

#include "base/error.h"

typedef struct
{
  const char *text; /* The line. */
  GError *error;
  gboolean is_stale; /* A later mistake was noted, so offers would be for that one. */
} PcMistake;

/* Notes this cause, unless there already is one. */
void pc_mistake_note (PcMistake *self, PcPlace place, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Offers, for the mistake just noted, the line with a place replaced. In the format, each "@" takes
 * a PcPlace and stands for what was typed there, and each "$" takes a text. */
void pc_mistake_offer (PcMistake *self, PcPlace place, const char *format, ...);

/* Notes that the "x" at `mark` could be either of two things. */
void pc_mistake_note_x (PcMistake *self, PcPlace mark, PcPlace with_spaces, guint end);

/* Returns (transfer full) a line with a place replaced. */
char *pc_text_replace (const char *text, PcPlace place, const char *replacement);
