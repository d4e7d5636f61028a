/* SPDX-License-Identifier: MIT */

/* Where a document's unsaved changes outlast the program. Only one window holds each draft.
 * docs/roll-files.md has the format. Atomically reference-counted. */

#pragma once

#include "notation/language.h"

typedef struct _PcDraftFile PcDraftFile;

typedef struct
{
  GBytes *bytes; /* NULL if there are none. */
  char *path;    /* Of the document's file, or NULL… */
  char *base;    /* …and the checksum of what the changes began from. */
  int cursor;
  const PcLanguage *language;
} PcChanges;

/* Returns (transfer full) a draft that is not on the disk yet. */
PcDraftFile *pc_draft_file_new (void);

/* Returns (transfer full) that of the untitled document of a plain start, which may have no
 * changes. It is NULL if a window holds it, or a later release wrote it. */
PcDraftFile *pc_draft_file_claim_untitled (void);

/* Returns (transfer full) all others that can be had. */
GPtrArray *pc_draft_file_claim_others (void);

gboolean pc_draft_file_is_untitled (const PcDraftFile *self);

/* Returns (transfer none) what it had when it was claimed. */
const PcChanges *pc_draft_file_get_changes (const PcDraftFile *self);

/* Notes what it should hold, which is nothing if that has no bytes. */
void pc_draft_file_put (PcDraftFile *self, const PcChanges *changes);

/* Brings the disk up to date with that, on any thread. */
gboolean pc_draft_file_write (PcDraftFile *self, GError **error);

PcDraftFile *pc_draft_file_ref (PcDraftFile *self);
void pc_draft_file_unref (PcDraftFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcDraftFile, pc_draft_file_unref)
