/* SPDX-License-Identifier: MIT */

#include "learn/throw/observed.h"

#include <math.h>

PcObserved *
pc_observed_new (PcResult *result)
{
  PcObserved *self = g_atomic_rc_box_new0 (PcObserved);

  self->result = pc_result_ref (result);
  self->shares = g_array_new (FALSE, FALSE, sizeof (PcShare));
  self->last_dice = g_array_new (FALSE, FALSE, sizeof (PcThrownDie));
  return self;
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  return pc_compare_sums (&((const PcShare *) a)->sum, &((const PcShare *) b)->sum);
}

void
pc_observed_fill (PcObserved *self, GHashTable *times)
{
  GHashTableIter iterator;
  gpointer sum, count;
  PC_REAL (chance);

  for (g_hash_table_iter_init (&iterator, times); g_hash_table_iter_next (&iterator, &sum, &count);)
    if (count != NULL)
      {
        self->n_throws += GPOINTER_TO_SIZE (count);
        g_array_append_vals (
          self->shares,
          &(PcShare){ (gint64) GPOINTER_TO_SIZE (sum), (double) GPOINTER_TO_SIZE (count) }, 1);
      }
  g_array_sort (self->shares, compare_shares);
  for (guint i = 0; i < self->shares->len; i++)
    {
      PcShare *share = &g_array_index (self->shares, PcShare, i);

      share->share /= (double) self->n_throws;
      pc_distribution_get_chance (self->result->distribution, (PcRange){ share->sum, share->sum },
                                  chance);
      self->distance += MAX (0, share->share - mpfr_get_d (chance, MPFR_RNDN));
    }
}

static guint64
count_throws (const PcObserved *self, guint index)
{
  return (guint64) llround (g_array_index (self->shares, PcShare, index).share
                            * (double) self->n_throws);
}

PcObserved *
pc_observed_retally (const PcObserved *self, const PcTimesThrown *tallies, guint length)
{
  g_autoptr (GHashTable) times = g_hash_table_new (pc_hash_sum, NULL);
  PcObserved *other = pc_observed_new (self->result);

  for (guint i = 0; i < self->shares->len; i++)
    g_hash_table_insert (times, GSIZE_TO_POINTER (g_array_index (self->shares, PcShare, i).sum),
                         GSIZE_TO_POINTER (count_throws (self, i)));
  for (guint i = 0; i < length; i++)
    g_hash_table_insert (times, GSIZE_TO_POINTER (tallies[i].sum),
                         GSIZE_TO_POINTER (tallies[i].times));
  pc_observed_fill (other, times);
  return other;
}

guint64
pc_observed_count (const PcObserved *self, PcRange sums)
{
  guint first = 0;
  guint64 times = 0;

  for (guint end = self->shares->len; first < end;)
    if (g_array_index (self->shares, PcShare, (first + end) / 2).sum < sums.from)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  for (; first < self->shares->len && g_array_index (self->shares, PcShare, first).sum <= sums.to;
       first++)
    times += count_throws (self, first);
  return times;
}

static void
clear (gpointer data)
{
  PcObserved *self = data;

  pc_result_unref (self->result);
  g_array_unref (self->shares);
  g_array_unref (self->last_dice);
}

PcObserved *
pc_observed_ref (PcObserved *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_observed_unref (PcObserved *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
