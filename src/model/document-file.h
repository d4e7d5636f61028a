/* SPDX-License-Identifier: MIT */

/* Where an editor's document is kept: in its file, if it has one, and its changes in a draft.
 *
 * Signals: "changed"; "read" (char *path, GBytes *bytes); "saved"; "failed" (GError *error), which
 * is G_IO_ERROR_WRONG_ETAG if the file has changed on the disk; "news" (PcFileNews, GError *error).
 */

#pragma once

#include "model/draft-file.h"
#include "model/editor.h"
#include "model/worker.h"

#define PC_TYPE_DOCUMENT_FILE (pc_document_file_get_type ())
G_DECLARE_FINAL_TYPE (PcDocumentFile, pc_document_file, PC, DOCUMENT_FILE, GObject)

typedef enum
{
  PC_NEWS_RESTORED, /* Changes have come back from a draft. */
  PC_NEWS_CHANGED_ON_DISK,
  PC_NEWS_GONE_FROM_DISK,
  PC_NEWS_NO_DRAFT, /* It cannot be written, which is said once, with the error. */
} PcFileNews;

/* Returns (transfer full) that of an untitled document, which has no path yet. */
PcDocumentFile *pc_document_file_new (PcEditor *editor, GListStore *slow_workers);

/* Takes up the document of a draft. */
void pc_document_file_restore (PcDocumentFile *self, PcDraftFile *draft);

/* Starts the editor on these bytes, which are those of the file at `path` unless that is NULL, or
 * on that file's draft. */
void pc_document_file_start (PcDocumentFile *self, const char *path, GBytes *bytes);

/* Reads any file, and emits "read". */
void pc_document_file_read (PcDocumentFile *self, const char *path);

/* Takes in the document's file anew, as a step that can be undone. */
void pc_document_file_reload (PcDocumentFile *self);

/* Writes to the document's file, unless that has changed on the disk; or whatever is there, to a
 * `path` that becomes its file. */
void pc_document_file_save (PcDocumentFile *self, const char *path);

/* Returns (transfer none) the path of its file, or NULL. */
const char *pc_document_file_get_path (PcDocumentFile *self);

/* Looks whether the file is still as it was. */
void pc_document_file_check (PcDocumentFile *self);

/* Writes the draft at once, and returns whether that worked. */
gboolean pc_document_file_flush (PcDocumentFile *self);

/* Removes the draft, of a document that is about to be closed. */
void pc_document_file_discard (PcDocumentFile *self);

/* Whether it is the untitled document of a plain start, whose draft stays when it is closed. */
gboolean pc_document_file_is_remembered (PcDocumentFile *self);
gboolean pc_document_file_is_saving (PcDocumentFile *self);

/* Whether it differs from its file or from how it started, and by more than an untitled plain roll.
 */
gboolean pc_document_file_is_changed (PcDocumentFile *self);
gboolean pc_document_file_has_work (PcDocumentFile *self);
