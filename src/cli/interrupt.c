/* SPDX-License-Identifier: MIT */

#include "cli/interrupt.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#define TICK (50 * G_TIME_SPAN_MILLISECOND)
#define TICKS_BEFORE_PROGRESS 6
/* A job that is blocked on a pipe never sees the cancellation. */
#define TICKS_TO_STOP 20

struct _PcInterrupt
{
  PcJob *job;
  gboolean show_progress;
  GAsyncQueue *finished;
  GThread *thread;
};

static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
static atomic_int caught;

static void
catch_signal (int number)
{
  caught = number;
}

/* One that is ignored, as under nohup, stays ignored. */
static void
handle_signals (void (*handler) (int))
{
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (signal (signals[i], handler) == SIG_IGN)
      signal (signals[i], SIG_IGN);
}

static void
end_with_signal (void)
{
  signal (caught, SIG_DFL);
  raise (caught);
}

static gpointer
watch (gpointer data)
{
  PcInterrupt *self = data;
  int ticks = 0, ticks_since_signal = 0;

  while (g_async_queue_timeout_pop (self->finished, TICK) == NULL)
    {
      if (caught != 0)
        {
          g_cancellable_cancel (self->job->cancellable);
          if (++ticks_since_signal > TICKS_TO_STOP)
            end_with_signal ();
        }
      else if (self->show_progress && ++ticks >= TICKS_BEFORE_PROGRESS)
        {
          g_printerr ("\r");
          g_printerr (_ ("Working… %d %%"), (int) (100 * pc_job_get_progress (self->job)));
        }
    }
  if (ticks >= TICKS_BEFORE_PROGRESS)
    g_printerr ("\r\033[K");
  return NULL;
}

PcInterrupt *
pc_interrupt_new (PcJob *job, gboolean show_progress)
{
  PcInterrupt *self = g_new (PcInterrupt, 1);

  handle_signals (catch_signal);

  self->job = job;
  self->show_progress = show_progress && isatty (STDERR_FILENO);
  self->finished = g_async_queue_new ();
  self->thread = g_thread_new ("watch", watch, self);
  return self;
}

void
pc_interrupt_free (PcInterrupt *self)
{
  g_async_queue_push (self->finished, self);
  g_thread_join (self->thread);
  g_async_queue_unref (self->finished);
  g_free (self);
  handle_signals (SIG_DFL);
  if (caught != 0)
    end_with_signal ();
}
