/* SPDX-License-Identifier: MIT */

/* Where an editor's document is kept: in a file, in the settings, or nowhere yet.
 *
 * Signals: "changed"; "read" (char *path, GBytes *bytes); "saved"; "failed" (GError *error), which
 * is G_IO_ERROR_WRONG_ETAG if the file has changed on the disk; "changed-on-disk". */

#pragma once

#include "model/editor.h"
#include "model/worker.h"

#define PC_TYPE_DOCUMENT_FILE (pc_document_file_get_type ())
G_DECLARE_FINAL_TYPE (PcDocumentFile, pc_document_file, PC, DOCUMENT_FILE, GObject)

/* Returns (transfer full) that of an untitled document, which has no path yet. */
PcDocumentFile *pc_document_file_new (PcEditor *editor, GListStore *slow_workers);

/* Takes up the remembered document, if it can be had. */
void pc_document_file_restore (PcDocumentFile *self);

/* Starts the editor on these bytes, which are those of the file at `path` unless that is NULL. */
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

gboolean pc_document_file_is_autosaved (PcDocumentFile *self);
gboolean pc_document_file_is_saving (PcDocumentFile *self);

/* Whether it has changes that are kept nowhere, and whether they are more than one plain roll. */
gboolean pc_document_file_is_changed (PcDocumentFile *self);
gboolean pc_document_file_has_work_to_lose (PcDocumentFile *self);
