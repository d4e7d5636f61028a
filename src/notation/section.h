/* SPDX-License-Identifier: MIT */

/* The lines under one heading, which are one chart. */

#pragma once

#include "notation/meaning.h"
#include "roll/opening.h"

typedef struct
{
  PcOpening opening;
  guint first; /* The index of its first line. Lines before the first heading that have no roll are
                  in the first section. */
  guint end;
  int show_line;   /* Its index, or −1. */
  GArray *defined; /* The indices of the lines that define the numbers that it uses… */
  char *numbers;   /* …and the first few of those: "bonus 5 · level 2". */
} PcSection;

/* Returns (transfer full) one that starts at a line, which is its heading if it is one. */
PcSection pc_section_start (const PcDocument *document, guint first, GError **error);
void pc_section_clear (gpointer section);

/* Takes a line for its `show` line, unless it has one. */
void pc_section_show (PcSection *self, const PcDocument *document, guint index, GError **error);

/* Lets it end before a line, given the set of the words that its rolls use. */
void pc_section_finish (PcSection *self, guint end, const PcGlossary *glossary, GHashTable *used);
