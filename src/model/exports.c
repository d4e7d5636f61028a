/* SPDX-License-Identifier: MIT */

#include "model/exports.h"

#include "engine/batch.h"

#include <glib/gi18n.h>

struct _PcExports
{
  GObject parent_instance;

  GListStore *slow_workers;
  GPtrArray *workers;
};

G_DEFINE_FINAL_TYPE (PcExports, pc_exports, G_TYPE_OBJECT)

static guint saved_signal, collected_signal, failed_signal;

typedef struct
{
  PcContent content;
  char *path; /* NULL to collect the bytes. */
  char *remark;
  GBytes *bytes;
} Order;

static void
free_order (gpointer data)
{
  Order *order = data;

  order->content.free (order->content.data);
  g_free (order->path);
  g_free (order->remark);
  g_clear_pointer (&order->bytes, g_bytes_unref);
  g_free (order);
}

static gpointer
fulfil (gpointer data, PcJob *job, GError **error)
{
  Order *order = data;

  if (order->path != NULL)
    return pc_output_save (&(PcExport){ order->path, order->content.write, order->content.data }, 1,
                           job, error)
             ? order
             : NULL;
  order->bytes = pc_output_collect (order->content.write, order->content.data, job, error);
  return order->bytes != NULL ? order : NULL;
}

static void
on_finished (PcExports *self, const Order *order, const GError *error, PcWorker *worker)
{
  /* The worker outlives its signal. */
  g_ptr_array_remove (self->workers, worker);
  if (order == NULL)
    g_signal_emit (self, failed_signal, 0, error);
  else if (order->path != NULL)
    g_signal_emit (self, saved_signal, 0, order->path, order->remark);
  else
    g_signal_emit (self, collected_signal, 0, order->bytes, order->remark);
}

static void
start (PcExports *self, Order order)
{
  static const PcWork work = { fulfil, free_order, .has_effects = TRUE };
  PcWorker *worker =
    pc_worker_new (self->slow_workers, order.path != NULL ? _ ("Exporting…") : _ ("Copying…"));

  g_ptr_array_add (self->workers, worker);
  PC_LISTEN (worker, "finished", on_finished, self);
  pc_worker_start (worker, &work, g_memdup2 (&order, sizeof order));
}

void
pc_exports_save (PcExports *self, PcContent content, const char *path, const char *warning)
{
  start (self, (Order){ content, g_strdup (path), g_strdup (warning) });
}

void
pc_exports_collect (PcExports *self, PcContent content, const char *type)
{
  start (self, (Order){ content, NULL, g_strdup (type) });
}

static gpointer
complete (gpointer lineup, PcJob *job, GError **error)
{
  return pc_batch_complete (lineup, job, error);
}

PcWorker *
pc_exports_complete (PcExports *self, PcLineup *lineup)
{
  static const PcWork work = { complete, (GDestroyNotify) pc_lineup_unref,
                               (GDestroyNotify) pc_lineup_unref };

  for (guint i = 0; i < lineup->length; i++)
    if (pc_lineup_get_distribution (lineup, i)->accuracy.is_provisional)
      {
        PcWorker *worker = pc_worker_new (self->slow_workers, _ ("Counting…"));

        pc_worker_start (worker, &work, pc_lineup_ref (lineup));
        return worker;
      }
  return NULL;
}

gboolean
pc_exports_are_busy (PcExports *self)
{
  return self->workers->len > 0;
}

static void
dispose (GObject *object)
{
  PcExports *self = PC_EXPORTS (object);

  g_clear_pointer (&self->workers, g_ptr_array_unref);
  g_clear_object (&self->slow_workers);
  G_OBJECT_CLASS (pc_exports_parent_class)->dispose (object);
}

static void
pc_exports_class_init (PcExportsClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  saved_signal = g_signal_new ("saved", PC_TYPE_EXPORTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  collected_signal = g_signal_new ("collected", PC_TYPE_EXPORTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_BYTES, G_TYPE_STRING);
  failed_signal = g_signal_new ("failed", PC_TYPE_EXPORTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
pc_exports_init (PcExports *self)
{
  self->workers = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_worker_drop);
}

PcExports *
pc_exports_new (GListStore *slow_workers)
{
  PcExports *self = g_object_new (PC_TYPE_EXPORTS, NULL);

  self->slow_workers = g_object_ref (slow_workers);
  return self;
}
