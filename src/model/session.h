/* SPDX-License-Identifier: MIT */

/* All the models of one window. */

#pragma once

#include "model/answers.h"
#include "model/course.h"
#include "model/document-file.h"
#include "model/exports.h"
#include "model/results.h"
#include "model/sheets.h"
#include "model/tallies.h"

typedef struct
{
  GListStore *slow_workers; /* The PcWorker objects whose progress should show. */
  PcEditor *editor;
  PcDocumentFile *file;
  PcDisplay *display;
  PcResults *results;
  PcSheets *sheets;
  PcAnswers *answers;
  PcExports *exports;
  PcCourse *course;
  PcTallies *tallies;
} PcSession;

/* Returns (transfer full) a session on 3d6, with the display as the settings have it. */
PcSession *pc_session_new (void);

/* Cancels all of its work. */
void pc_session_free (PcSession *self);

/* Writes the `show` line for what is on show. */
void pc_session_keep_view (PcSession *self);

/* Cancels the slow work that has this title, or for NULL all. Returns whether there was any. */
gboolean pc_session_cancel (PcSession *self, const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcSession, pc_session_free)
