/* SPDX-License-Identifier: MIT */

/* The exports that a window has under way. Each has a worker of its own.
 *
 * Signals: "saved" (char *path, char *warning), "collected" (GBytes *bytes, char *type), "failed"
 * (GError *error). */

#pragma once

#include "export/content.h"
#include "model/worker.h"

#define PC_TYPE_EXPORTS (pc_exports_get_type ())
G_DECLARE_FINAL_TYPE (PcExports, pc_exports, PC, EXPORTS, GObject)

/* Returns (transfer full) no exports yet. Dropping them cancels them. */
PcExports *pc_exports_new (GListStore *slow_workers);

/* Each takes the content, and writes it to a file or, for the clipboard, into memory. The optional
 * warning and the media type come back with the signal. */
void pc_exports_save (PcExports *self, PcContent content, const char *path, const char *warning);
void pc_exports_collect (PcExports *self, PcContent content, const char *type);

/* Returns (transfer full) a worker that works out the counts and the rarest rows which the window
 * has done without, and finishes with a PcLineup. It is NULL if there are none. */
PcWorker *pc_exports_complete (PcExports *self, PcLineup *lineup);

/* Whether any is still running. */
gboolean pc_exports_are_busy (PcExports *self);
