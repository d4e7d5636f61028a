/* SPDX-License-Identifier: MIT */

#include "model/tallies.h"

#include "roll/print.h"

struct _PcTallies
{
  GHashTable
    *histories; /* From the notation of a roll to an array of PcObserved, the latest last. */
  GHashTable *exported; /* A set of PcObserved. */
  PcObserved *none;     /* For the last roll that was asked about and has no history. */
};

PcTallies *
pc_tallies_new (void)
{
  PcTallies *self = g_new0 (PcTallies, 1);

  self->histories =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->exported = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pc_observed_unref, NULL);
  return self;
}

void
pc_tallies_free (PcTallies *self)
{
  g_hash_table_unref (self->histories);
  g_hash_table_unref (self->exported);
  g_clear_pointer (&self->none, pc_observed_unref);
  g_free (self);
}

static GPtrArray *
get_history (PcTallies *self, const PcResult *result)
{
  g_autofree char *notation = pc_roll_to_string (result->roll);

  return g_hash_table_lookup (self->histories, notation);
}

static PcObserved *
get_latest (const GPtrArray *history)
{
  return history != NULL && history->len > 0 ? history->pdata[history->len - 1] : NULL;
}

PcObserved *
pc_tallies_get (PcTallies *self, PcResult *result)
{
  if (pc_tallies_can_undo (self, result))
    return get_latest (get_history (self, result));
  if (self->none == NULL || self->none->result != result)
    {
      g_clear_pointer (&self->none, pc_observed_unref);
      self->none = pc_observed_new (result);
    }
  return self->none;
}

void
pc_tallies_set (PcTallies *self, PcObserved *typed)
{
  if (get_history (self, typed->result) == NULL)
    g_hash_table_insert (self->histories, pc_roll_to_string (typed->result->roll),
                         g_ptr_array_new_with_free_func ((GDestroyNotify) pc_observed_unref));
  g_ptr_array_add (get_history (self, typed->result), typed);
}

gboolean
pc_tallies_can_undo (PcTallies *self, PcResult *result)
{
  return get_latest (get_history (self, result)) != NULL;
}

void
pc_tallies_undo (PcTallies *self, PcResult *result)
{
  GPtrArray *history = get_history (self, result);

  g_ptr_array_remove_index (history, history->len - 1);
}

void
pc_tallies_mark_exported (PcTallies *self, PcObserved *typed)
{
  g_hash_table_add (self->exported, pc_observed_ref (typed));
}

PcObserved *
pc_tallies_find_unexported (PcTallies *self)
{
  GHashTableIter iterator;
  gpointer history;

  for (g_hash_table_iter_init (&iterator, self->histories);
       g_hash_table_iter_next (&iterator, NULL, &history);)
    if (get_latest (history) != NULL && get_latest (history)->n_throws > 0
        && !g_hash_table_contains (self->exported, get_latest (history)))
      return get_latest (history);
  return NULL;
}
