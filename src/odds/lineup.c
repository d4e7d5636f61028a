/* SPDX-License-Identifier: MIT */

#include "odds/lineup.h"

#define MOST_QUICK_STEPS 300000

PcLineup *
pc_lineup_new (void)
{
  return g_atomic_rc_box_new0 (PcLineup);
}

void
pc_lineup_add (PcLineup *self, PcResult *result, const PcNamedRoll *named, guint style)
{
  self->entries = g_renew (PcEntry, self->entries, self->length + 1);
  self->entries[self->length++] =
    (PcEntry){ result != NULL ? pc_result_ref (result) : NULL, pc_named_roll_ref (named),
               pc_named_roll_get_label (named), style };
}

/* Returns (transfer full) the sums of some entries. Halving goes through each sum only log n times.
 */
static PcSums *
unite (const PcEntry *entries, guint length)
{
  g_autoptr (PcSums) first = NULL;
  g_autoptr (PcSums) second = NULL;

  if (length == 1)
    return pc_sums_ref (entries->result->distribution->sums);
  first = unite (entries, length / 2);
  second = unite (entries + length / 2, length - length / 2);
  return pc_sums_unite (first, second);
}

PcLineup *
pc_lineup_unite (PcLineup *self)
{
  g_clear_pointer (&self->sums, pc_sums_unref);
  self->sums = unite (self->entries, self->length);
  return self;
}

gboolean
pc_lineup_is_slow_to_unite (const PcLineup *self)
{
  gsize runs = 0;

  for (guint i = 0; i < self->length; i++)
    runs += pc_sums_count_runs (pc_lineup_get_distribution (self, i)->sums);
  return runs * g_bit_storage (self->length - 1) > MOST_QUICK_STEPS && self->length > 1;
}

PcLineup *
pc_lineup_new_single (PcResult *result)
{
  g_autoptr (PcNamedRoll) named = result->roll != NULL
                                    ? pc_named_roll_new (result->roll, "")
                                    : pc_named_roll_new_for_text (result->text, "");
  PcLineup *self = pc_lineup_new ();

  pc_lineup_add (self, result, named, 0);
  return pc_lineup_unite (self);
}

static void
clear (gpointer data)
{
  PcLineup *self = data;

  for (guint i = 0; i < self->length; i++)
    {
      g_clear_pointer (&self->entries[i].result, pc_result_unref);
      pc_named_roll_unref (self->entries[i].named);
      g_free (self->entries[i].label);
    }
  g_free (self->entries);
  g_clear_pointer (&self->sums, pc_sums_unref);
}

PcLineup *
pc_lineup_ref (PcLineup *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_lineup_unref (PcLineup *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
