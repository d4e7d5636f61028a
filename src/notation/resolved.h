/* SPDX-License-Identifier: MIT */

/* What the lines of a document mean. Immutable, like the document. */

#pragma once

#include "base/job.h"
#include "notation/resolver.h"
#include "notation/section.h"

/* Only a roll has rolls, and a hidden line no mistake. */
typedef struct
{
  GPtrArray *rolls; /* PcNamedRoll: one, or one for each value of its sweeps. */
  GError *mistake;
  GPtrArray *hidden_rolls; /* Which a hidden line has instead. */
  gboolean is_show_line;
  /* A program has been run: for each roll a PcResult, or NULL where it has no outcomes. */
  GPtrArray *results;
  char *figure; /* Which the window adds to those. */
} PcMeaning;

struct PcResolved
{
  PcDocument *document;
  PcGlossary glossary;
  GHashTable *symbols; /* From the key of each symbol or label that a line can give to its text. */
  GArray *sections;    /* PcSection, at least one. */
  PcMeaning lines[];
};

/* Returns (transfer full) the meaning of every line. One mistake does not spoil the others. If the
 * optional job is cancelled, it means nothing. */
PcResolved *pc_resolve (PcDocument *document, PcJob *job);

/* The same for lines from several places, which messages call by these `numbers`. */
PcResolved *pc_resolve_numbered (PcDocument *document, const guint *numbers, PcJob *job);

/* Returns (transfer full) what a program means that was cancelled. */
PcResolved *pc_resolve_as_cancelled (PcDocument *document);

/* The index of the line with the error that has stopped a program, or −1. */
int pc_resolved_find_halt (const PcResolved *self);

/* Returns (transfer none) a section by its index, and the one that has a line. */
const PcSection *pc_resolved_get_section (const PcResolved *self, guint index);
const PcSection *pc_resolved_find_section (const PcResolved *self, guint line);

PcResolved *pc_resolved_ref (PcResolved *self);
void pc_resolved_unref (PcResolved *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcResolved, pc_resolved_unref)
