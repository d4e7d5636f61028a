/* SPDX-License-Identifier: MIT */

#include "model/worker.h"

#include "base/numbers.h"

/* Quicker work shows no progress, so it never flickers. */
#define SLOW_MILLISECONDS 150
#define SAMPLE_MILLISECONDS 50

typedef struct
{
  const PcWork *work;
  gpointer input;
  PcJob *job;
  /* Not the task's source object, whose last reference may be dropped on the other thread. */
  GWeakRef worker;
} Run;

struct _PcWorker
{
  GObject parent_instance;

  GListStore *slow_workers;
  const char *title;
  Run *running; /* Belongs to its task. */
  Run *waiting;
  Run *current; /* One of the two, or NULL if nobody wants either. */
  guint timer;
  guint samples;
};

G_DEFINE_FINAL_TYPE (PcWorker, pc_worker, G_TYPE_OBJECT)

enum
{
  PROP_SLOW = 1,
  PROP_PROGRESS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint finished_signal;
static guint n_threads;

static void
free_run (gpointer data)
{
  Run *run = data;

  run->work->free_input (run->input);
  pc_job_free (run->job);
  g_weak_ref_clear (&run->worker);
  g_free (run);
}

static gboolean
sample (gpointer data)
{
  PcWorker *self = data;

  g_object_notify_by_pspec (data, properties[PROP_PROGRESS]);
  if (++self->samples == SLOW_MILLISECONDS / SAMPLE_MILLISECONDS)
    {
      g_list_store_append (self->slow_workers, self);
      g_object_notify_by_pspec (data, properties[PROP_SLOW]);
    }
  return G_SOURCE_CONTINUE;
}

static void
set_current (PcWorker *self, Run *run)
{
  gboolean was_busy = self->current != NULL, was_slow = pc_worker_is_slow (self);
  guint position;

  self->current = run;
  if (was_busy == (run != NULL))
    return;

  self->samples = 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (run != NULL)
    self->timer = g_timeout_add (SAMPLE_MILLISECONDS, sample, self);

  if (was_slow && g_list_store_find (self->slow_workers, self, &position))
    {
      g_list_store_remove (self->slow_workers, position);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SLOW]);
    }
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  gpointer output = run->work->run (run->input, run->job, &error);

  /* The pool may end this thread, and MPFR's constants would be lost with it. */
  mpfr_free_cache2 (MPFR_FREE_LOCAL_CACHE);
  if (output != NULL)
    g_task_return_pointer (task, output, run->work->free_output);
  else
    g_task_return_error (task, error);
}

static void start_waiting (PcWorker *self);

static void
on_returned (GObject *source, GAsyncResult *task, gpointer data)
{
  Run *run = data;
  g_autoptr (PcWorker) self = g_weak_ref_get (&run->worker);
  g_autoptr (GError) error = NULL;
  gpointer output = g_task_propagate_pointer (G_TASK (task), &error);

  n_threads--;
  if (self != NULL)
    {
      self->running = NULL;
      if (self->current == run)
        {
          /* Whoever sees that the worker is idle finds the outcome already in place. */
          g_object_freeze_notify (G_OBJECT (self));
          set_current (self, NULL);
          g_signal_emit (self, finished_signal, 0, output, error);
          g_object_thaw_notify (G_OBJECT (self));
        }
      start_waiting (self);
    }
  if (output != NULL && run->work->free_output != NULL)
    run->work->free_output (output);
}

static void
start_waiting (PcWorker *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->running != NULL || self->waiting == NULL)
    return;

  self->running = g_steal_pointer (&self->waiting);
  n_threads++;
  task = g_task_new (NULL, NULL, on_returned, self->running);
  g_task_set_task_data (task, self->running, free_run);
  g_task_run_in_thread (task, run_in_thread);
}

static void
stop_jobs (PcWorker *self)
{
  g_clear_pointer (&self->waiting, free_run);
  if (self->running != NULL)
    g_cancellable_cancel (self->running->job->cancellable);
}

void
pc_worker_start (PcWorker *self, const PcWork *work, gpointer input)
{
  Run *run = g_new (Run, 1);

  *run = (Run){ .work = work, .input = input, .job = pc_job_new () };
  g_weak_ref_init (&run->worker, self);
  stop_jobs (self);
  self->waiting = run;
  start_waiting (self);
  set_current (self, run);
}

void
pc_worker_abandon (PcWorker *self)
{
  stop_jobs (self);
  set_current (self, NULL);
}

void
pc_worker_cancel (PcWorker *self)
{
  g_autoptr (PcWorker) held = g_object_ref (self);
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");

  if (held->current == NULL)
    return;
  if (held->current == held->running && held->current->work->has_effects)
    {
      stop_jobs (held);
      return;
    }
  g_object_freeze_notify (G_OBJECT (held));
  pc_worker_abandon (held);
  g_signal_emit (held, finished_signal, 0, NULL, error);
  g_object_thaw_notify (G_OBJECT (held));
}

gboolean
pc_worker_is_slow (PcWorker *self)
{
  return self->samples >= SLOW_MILLISECONDS / SAMPLE_MILLISECONDS;
}

gboolean
pc_worker_wait_for_all (double seconds)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  while (n_threads > 0 && g_timer_elapsed (timer, NULL) < seconds)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND);
  return n_threads == 0;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PcWorker *self = PC_WORKER (object);

  if (id == PROP_PROGRESS)
    g_value_set_double (value,
                        self->current != NULL ? pc_job_get_progress (self->current->job) : 0);
  else
    g_value_set_boolean (value, pc_worker_is_slow (self));
}

static void
finalize (GObject *object)
{
  PcWorker *self = PC_WORKER (object);

  stop_jobs (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->slow_workers);
  G_OBJECT_CLASS (pc_worker_parent_class)->finalize (object);
}

static void
pc_worker_class_init (PcWorkerClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->finalize = finalize;

  properties[PROP_SLOW] = g_param_spec_boolean ("slow", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_PROGRESS] =
    g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  finished_signal =
    g_signal_new ("finished", PC_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  2, G_TYPE_POINTER, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
pc_worker_init (PcWorker *self)
{
}

PcWorker *
pc_worker_new (GListStore *slow_workers, const char *title)
{
  PcWorker *self = g_object_new (PC_TYPE_WORKER, NULL);

  self->slow_workers = g_object_ref (slow_workers);
  self->title = title;
  return self;
}

void
pc_worker_drop (PcWorker *self)
{
  /* Whoever drops it may be half gone, and must not hear of it. */
  g_object_freeze_notify (G_OBJECT (self));
  pc_worker_abandon (self);
  g_object_unref (self);
}

void
pc_worker_set_title (PcWorker *self, const char *title)
{
  self->title = title;
}

const char *
pc_worker_get_title (PcWorker *self)
{
  return self->title;
}

gboolean
pc_worker_is_busy (PcWorker *self)
{
  return self->current != NULL;
}
