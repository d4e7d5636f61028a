/* SPDX-License-Identifier: MIT */

/* Runs work off the main thread, one job at a time. A new job cancels the running one and replaces
 * the waiting one, and only the newest job's outcome is ever reported.
 *
 * Properties: "slow", once it has been busy long enough to show; "progress".
 * Signal: "finished" (gpointer output, GError *error), with both only lent. */

#pragma once

#include "base/job.h"

/* Connects `handler`, which takes `self` first, for as long as `self` lives. */
#define PC_LISTEN(source, signal, handler, self)                                                   \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)

#define PC_TYPE_WORKER (pc_worker_get_type ())
G_DECLARE_FINAL_TYPE (PcWorker, pc_worker, PC, WORKER, GObject)

typedef struct
{
  /* Runs on another thread. Returns the output, or NULL with an error. */
  gpointer (*run) (gpointer input, PcJob *job, GError **error);
  /* Either may be called on any thread. */
  GDestroyNotify free_input;
  GDestroyNotify free_output;
  /* It changes files, so after a cancellation only the thread can tell how it ended. */
  gboolean has_effects;
} PcWork;

/* Returns (transfer full) an idle worker, which is in `slow_workers` whenever it is slow. `title`
 * says what it does, and must be static. */
PcWorker *pc_worker_new (GListStore *slow_workers, const char *title);

/* Abandons its job, and gives up the reference. */
void pc_worker_drop (PcWorker *self);

const char *pc_worker_get_title (PcWorker *self);
void pc_worker_set_title (PcWorker *self, const char *title);
gboolean pc_worker_is_busy (PcWorker *self);

/* Starts `work`, which must be static, and takes `input`. */
void pc_worker_start (PcWorker *self, const PcWork *work, gpointer input);

/* Finishes at once with G_IO_ERROR_CANCELLED, while the thread stops in its own time. Work that
 * has effects finishes when the thread does. */
void pc_worker_cancel (PcWorker *self);

/* The same, but reports nothing. */
void pc_worker_abandon (PcWorker *self);

/* The property of the same name. */
gboolean pc_worker_is_slow (PcWorker *self);

/* Runs the main context until every thread has stopped, or for `seconds` at most. Returns whether
 * they all have. */
gboolean pc_worker_wait_for_all (double seconds);
