/* SPDX-License-Identifier: MIT */

/* One document out of a program's roll files and arguments. */

#pragma once

#include "notation/resolved.h"

typedef struct _PcSources PcSources;

/* Returns (transfer full) no lines yet. */
PcSources *pc_sources_new (void);
void pc_sources_free (PcSources *self);

/* Appends the lines of a file, which must have more than comments. */
gboolean pc_sources_add_file (PcSources *self, const char *path, GError **error);

/* Appends the lines of an argument. A bare whole number is that many six-sided dice. */
void pc_sources_add_argument (PcSources *self, const char *argument);

/* Returns (transfer full) all lines so far. */
GBytes *pc_sources_get_bytes (const PcSources *self);

/* Returns (transfer full) what they mean. Only a language needs the job. */
PcResolved *pc_sources_resolve (PcSources *self, const PcLanguage *language, PcJob *job);

/* Fails at the first mistake in a `section` of that, or for NULL in any, and says where it is. */
gboolean pc_sources_check (const PcSources *self, const PcResolved *resolved,
                           const PcSection *section, GError **error);

/* Adds to an error in a line of the document where that line and the cause are. */
void pc_sources_blame (const PcSources *self, const PcTypedLine *line, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcSources, pc_sources_free)
