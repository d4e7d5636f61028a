/* SPDX-License-Identifier: MIT */

#include "model/calculation.h"

#include "base/discard.h"
#include "engine/batch.h"
#include "report/chances.h"
#include "report/quantity.h"
#include "report/statistics.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *rolls;
  const PcMethod *method;
  GPtrArray *results;
  GError *error;
  char *figure;
} Batch;

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  pc_discard_array (batch->rolls);
  pc_discard_array (batch->results);
  g_clear_error (&batch->error);
  g_free (batch->figure);
  g_free (batch);
}

static char *
write_figure (PcResult *result)
{
  g_autoptr (PcLineup) lineup =
    result != NULL && result->labels == NULL ? pc_lineup_new_single (result) : NULL;

  return lineup == NULL ? NULL
         : pc_quantity_of (lineup).kind == PC_QUANTITY_TEST
           ? pc_format_range_chance (result->distribution, (PcRange){ 1, 1 })
           : pc_statistic_get_value (PC_STATISTIC_MEAN, result);
}

/* One sign says for both ends that they are rounded, or in per cent. */
char *
pc_calculation_write_figure (const GPtrArray *results)
{
  g_autofree char *first = write_figure (results->pdata[0]);
  g_autofree char *last = results->len > 1 ? write_figure (results->pdata[results->len - 1]) : NULL;
  GString *both;

  if (first == NULL || last == NULL)
    return results->len == 1 ? g_steal_pointer (&first) : NULL;
  both = g_string_append (g_string_append (g_string_new (first), "…"), last);
  g_string_replace (both, "\u202f%…", "…", 1);
  if (g_string_replace (both, "≈\u202f", "", 0) + g_string_replace (both, "≈\u00a0", "", 0) > 0)
    g_string_prepend (both, "≈\u00a0");
  return g_string_free (both, FALSE);
}

/* One roll that is refused does not spoil the others. */
static gpointer
calculate (gpointer data, PcJob *job, GError **error)
{
  Batch *self = data;
  g_autofree PcRequest *requests = g_new (PcRequest, self->rolls->len);
  guint refused;
  g_auto (PcBatch)
    batch = { requests, self->rolls->len, (PcResult **) self->results->pdata, .goes_on = TRUE };

  for (guint i = 0; i < self->rolls->len; i++)
    requests[i] =
      (PcRequest){ pc_rolls_get (self->rolls, i)->roll, self->method, .effort = PC_EFFORT_CHANCES };
  pc_batch_run (&batch, job);
  refused = pc_batch_find_refused (&batch);
  self->error = refused < batch.length ? g_steal_pointer (&batch.errors[refused]) : NULL;
  self->figure = pc_calculation_write_figure (self->results);
  return pc_job_is_cancelled (job, error) ? NULL : self;
}

static void
on_finished (PcCalculation *self, Batch *batch, const GError *error)
{
  const GError *cause = batch != NULL ? batch->error : error;

  self->results =
    batch != NULL ? g_ptr_array_ref (batch->results) : pc_result_new_array (self->rolls->len);
  self->figure = batch != NULL ? g_strdup (batch->figure) : NULL;
  self->error = cause != NULL ? g_error_copy (cause) : NULL;
}

static char *
make_key (const PcCalculation *self, guint index)
{
  return g_strconcat (self->method->id, " ", pc_rolls_get (self->rolls, index)->notation, NULL);
}

GHashTable *
pc_calculation_new_cache (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pc_result_unref);
}

void
pc_calculation_share (const PcCalculation *self, GHashTable *cache)
{
  for (guint i = 0; self->worker != NULL && self->results != NULL && i < self->results->len; i++)
    if (self->results->pdata[i] != NULL)
      g_hash_table_replace (cache, make_key (self, i), pc_result_ref (self->results->pdata[i]));
}

void
pc_calculation_start (PcCalculation *self, GHashTable *cache)
{
  static const PcWork work = { calculate, free_batch };
  Batch batch = { g_ptr_array_ref (self->rolls), self->method,
                  pc_result_new_array (self->rolls->len) };

  for (guint i = 0; i < self->rolls->len; i++)
    {
      g_autofree char *key = make_key (self, i);
      PcResult *known = g_hash_table_lookup (cache, key);

      batch.results->pdata[i] = known != NULL ? pc_result_ref (known) : NULL;
    }
  pc_worker_start (self->worker, &work, g_memdup2 (&batch, sizeof batch));
}

void
pc_calculation_give_up (PcCalculation *self)
{
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");

  if (self->results == NULL && !pc_worker_is_busy (self->worker))
    on_finished (self, NULL, error);
}

gboolean
pc_calculation_is_of (const PcCalculation *self, const GPtrArray *rolls, const PcMethod *method)
{
  gboolean same = self->worker != NULL && self->method == method && self->rolls->len == rolls->len;

  for (guint i = 0; same && i < rolls->len; i++)
    same = g_str_equal (pc_rolls_get (rolls, i)->notation, pc_rolls_get (self->rolls, i)->notation);
  return same;
}

PcCalculation *
pc_calculation_new (GPtrArray *rolls, const PcMethod *method, GListStore *slow_workers)
{
  PcCalculation *self = g_new (PcCalculation, 1);

  *self = (PcCalculation){ g_ptr_array_ref (rolls), method,
                           pc_worker_new (slow_workers, _ ("Calculating…")) };
  g_signal_connect_swapped (self->worker, "finished", G_CALLBACK (on_finished), self);
  return self;
}

PcCalculation *
pc_calculation_new_finished (const PcMeaning *line)
{
  PcCalculation self = { g_ptr_array_ref (line->rolls), &pc_method_automatic, NULL,
                         g_ptr_array_ref (line->results), .figure = g_strdup (line->figure) };

  return g_memdup2 (&self, sizeof self);
}

void
pc_calculation_free (PcCalculation *self)
{
  g_clear_pointer (&self->worker, pc_worker_drop);
  pc_discard_array (self->rolls);
  pc_discard_array (self->results);
  g_clear_error (&self->error);
  g_free (self->figure);
  g_free (self);
}
