/* SPDX-License-Identifier: MIT */

/* A libFuzzer target for the parser and the interpreter of programs. build-aux/fuzz runs it. */

#include "anydice/anydice.h"

#include "notation/resolved.h"
#include "odds/result.h"

/* A program may run for a minute, so it is cancelled, which is tried too. */
#define MICROSECONDS 30000

int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

typedef struct
{
  PcJob *job;
  GAsyncQueue *ends;
} Watch;

static gpointer
cancel_in_time (gpointer data)
{
  Watch *watch = data;

  if (g_async_queue_timeout_pop (watch->ends, MICROSECONDS) == NULL)
    g_cancellable_cancel (watch->job->cancellable);
  return NULL;
}

static void
check_line (const PcTypedLine *line, const PcMeaning *meaning)
{
  const PcErrorPrivate *details =
    meaning->mistake != NULL ? pc_error_get_details (meaning->mistake) : NULL;

  g_assert_cmpint (g_utf8_strlen (line->text, -1), ==, line->place.end - line->place.start);
  g_assert_true (details == NULL || g_utf8_validate (meaning->mistake->message, -1, NULL));
  g_assert_true (details == NULL || details->place.end <= line->place.end - line->place.start);
  for (guint i = 0; meaning->rolls != NULL && i < meaning->rolls->len; i++)
    g_assert_true (g_utf8_validate (pc_rolls_get (meaning->rolls, i)->name, -1, NULL));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  g_autoptr (PcDocument) document = pc_document_new (bytes, &pc_anydice);
  g_autoptr (PcJob) job = pc_job_new ();
  g_autoptr (GAsyncQueue) ends = g_async_queue_new ();
  Watch watch = { job, ends };
  GThread *watcher = g_thread_new ("watch", cancel_in_time, &watch);
  g_autoptr (PcResolved) resolved = pc_resolve (document, job);

  g_async_queue_push (ends, job);
  g_thread_join (watcher);
  for (guint i = 0; i < document->length; i++)
    check_line (&document->lines[i], &resolved->lines[i]);
  return 0;
}
