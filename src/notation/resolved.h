/* SPDX-License-Identifier: MIT */

/* What the lines of a document mean. Immutable, like the document. */

#pragma once

#include "base/job.h"
#include "notation/document.h"
#include "notation/resolver.h"

/* A blank line, a comment and a definition without a mistake have neither. */
typedef struct
{
  GPtrArray *rolls; /* PcNamedRoll: one, or one for each value of its sweeps. */
  GError *mistake;
} PcMeaning;

typedef struct
{
  PcDocument *document;
  PcGlossary glossary;
  char *numbers; /* The first few words that are defined as a number: "bonus 5 · level 2". */
  PcMeaning lines[];
} PcResolved;

/* Returns (transfer full) the meaning of every line. One mistake does not spoil the others. If the
 * optional job is cancelled, it means nothing. */
PcResolved *pc_resolve (PcDocument *document, PcJob *job);

/* The same for lines from several places, which messages call by these `numbers`. */
PcResolved *pc_resolve_numbered (PcDocument *document, const guint *numbers, PcJob *job);

PcResolved *pc_resolved_ref (PcResolved *self);
void pc_resolved_unref (PcResolved *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcResolved, pc_resolved_unref)
