/* SPDX-License-Identifier: MIT */

#include "base/job.h"

#define STEPS 1e6

PcJob *
pc_job_new (void)
{
  PcJob *self = g_new0 (PcJob, 1);

  self->cancellable = g_cancellable_new ();
  self->stage.share = 1;
  return self;
}

void
pc_job_free (PcJob *self)
{
  g_object_unref (self->cancellable);
  g_free (self);
}

gboolean
pc_job_continue (PcJob *self, double fraction)
{
  int progress = (int) (STEPS * (self->stage.start + self->stage.share * fraction));

  /* Only this thread writes, and a bar should never move back. */
  if (progress > self->progress)
    g_atomic_int_set (&self->progress, progress);
  return !g_cancellable_is_cancelled (self->cancellable);
}

gboolean
pc_job_is_cancelled (PcJob *self, GError **error)
{
  return g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

double
pc_job_get_progress (PcJob *self)
{
  return MIN (1, g_atomic_int_get (&self->progress) / STEPS);
}
