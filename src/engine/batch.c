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
} Work;

static void
calculate (Work *self, guint index, PcJob *job)
{
  PcBatch *batch = self->batch;

  job->stage = (PcStage){ (double) index / batch->length, 1.0 / batch->length };
  if (batch->results[index] == NULL)
    batch->results[index] =
      pc_engine_calculate (&batch->requests[index], job, &batch->errors[index]);
  if (batch->errors[index] != NULL && !batch->goes_on)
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
  GThread *helper;

  self->errors = g_new0 (GError *, self->length);
  /* A roll that will be refused goes first, so that nobody waits for that. */
  for (guint i = 0; !self->goes_on && i < self->length && work.next == 0; i++)
    if (!pc_engine_admits (&self->requests[i]))
      calculate (&work, i, job);
  helper = self->length > 1 ? g_thread_new ("batch", help, &work) : NULL;
  take_turns (&work, job);
  if (helper != NULL)
    g_thread_join (helper);
}

guint
pc_batch_find_refused (const PcBatch *self)
{
  guint index = 0;

  while (index < self->length && self->errors[index] == NULL)
    index++;
  return index;
}

void
pc_batch_clear (PcBatch *self)
{
  for (guint i = 0; self->errors != NULL && i < self->length; i++)
    g_clear_error (&self->errors[i]);
  g_free (self->errors);
}

PcLineup *
pc_batch_complete (const PcLineup *lineup, PcJob *job, GError **error)
{
  g_autofree PcRequest *requests = g_new (PcRequest, lineup->length);
  g_autoptr (GPtrArray) results = pc_result_new_array (lineup->length);
  g_auto (PcBatch) batch = { requests, lineup->length, (PcResult **) results->pdata, TRUE };
  PcLineup *complete;

  for (guint i = 0; i < lineup->length; i++)
    {
      PcResult *result = lineup->entries[i].result;

      requests[i] = (PcRequest){ result->roll, &pc_method_automatic };
      if (!result->distribution->accuracy.is_provisional)
        results->pdata[i] = pc_result_ref (result);
    }
  pc_batch_run (&batch, job);
  if (pc_job_is_cancelled (job, error))
    return NULL;
  complete = pc_lineup_new ();
  for (guint i = 0; i < lineup->length; i++)
    pc_lineup_add (complete,
                   results->pdata[i] != NULL ? results->pdata[i] : lineup->entries[i].result,
                   lineup->entries[i].named, lineup->entries[i].style);
  return complete;
}
