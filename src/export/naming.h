/* SPDX-License-Identifier: MIT */

/* The last columns of a CSV file, which say what roll a row is of. */

#pragma once

#include "export/fields.h"
#include "odds/lineup.h"

typedef struct
{
  gboolean has_labels;
  GPtrArray *sweeps; /* The PcSweep of each swept word, in the order of definition. */
  gboolean has_sections;
} PcNaming;

/* Finds the columns that a line-up needs, which must outlive them. Only rows that are values can
 * have a label. */
PcNaming pc_naming_start (const PcLineup *lineup, gboolean of_values);
void pc_naming_clear (PcNaming *self);

/* Each adds its fields and ends the line. The headings follow those of the `figures`, which have
 * commas between. */
void pc_naming_add_headings (const PcNaming *self, PcFields *fields, const char *figures);
void pc_naming_add (const PcNaming *self, PcFields *fields, const PcEntry *entry, gint64 value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcNaming, pc_naming_clear)
