/* SPDX-License-Identifier: MIT */

#include "engine/batch.h"

#include <stdatomic.h>
#include <sys/resource.h>

#define HELPER_NICENESS 10

typedef struct
{
  PcBatch *batch;
  GCancellable *cancellable;
  atomic_uint next;
  GMutex lock; /* For the error. */
} Work;

static void
calculate (Work *self, guint index, PcJob *job)
{
  PcBatch *batch = self->batch;
  g_autoptr (GError) error = NULL;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = NULL;

  pc_job_set_stage (job, (double) index / batch->length, 1.0 / batch->length);
  if (batch->results[index] == NULL)
    batch->results[index] = pc_engine_calculate (&batch->requests[index], job, &error);
  if (error == NULL)
    return;
  locker = g_mutex_locker_new (&self->lock);
  if (batch->error == NULL || index < batch->refused)
    {
      g_clear_error (&batch->error);
      batch->error = g_steal_pointer (&error);
      batch->refused = index;
    }
  if (!batch->goes_on)
    self->next = batch->length;
}

static void
take_turns (Work *self, PcJob *job)
{
  for (guint index = self->next++; index < self->batch->length && !pc_job_is_cancelled (job, NULL);
       index = self->next++)
    calculate (self, index, job);
}

/* Its progress is not shown, since the caller's rolls lie between its own. */
static gpointer
help (gpointer work)
{
#ifdef __linux__
  /* There this is for the calling thread alone, which so gives way to the window. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + HELPER_NICENESS);
#endif
  take_turns (work, &(PcJob){ ((Work *) work)->cancellable });
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);
  return NULL;
}

void
pc_batch_run (PcBatch *self, PcJob *job)
{
  Work work = { self, job->cancellable };
  GThread *helper = self->length > 1 ? g_thread_new ("batch", help, &work) : NULL;

  take_turns (&work, job);
  if (helper != NULL)
    g_thread_join (helper);
  g_mutex_clear (&work.lock);
}
