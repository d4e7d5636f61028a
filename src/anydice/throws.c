/* SPDX-License-Identifier: MIT */

#include "anydice/throws.h"

/* Gives the dice from one on a face. Each multiplies the number of orders by its place, over how
 * many alike it then makes. */
static void
show_face (PcAdThrows *self, guint first, guint face)
{
  const PcWeight *row =
    pc_part_get (self->die, self->descends ? self->die->rows->len - 1 - face : face);
  PcAdValue *value = &self->value;

  /* Whoever still holds the last throw must not see it change. */
  if (value->kind == PC_AD_SEQUENCE && value->store->n_holders > 1)
    {
      PcAdValue copy = PC_AD_NOTHING;
      gint64 *items = pc_ad_sequence_grow (self->machine, &copy, self->count);

      if (items == NULL)
        return;
      memcpy (items, value->store->items, first * sizeof (gint64));
      pc_ad_drop (self->machine, *value);
      *value = copy;
    }
  for (guint i = first; i < self->count; i++)
    {
      mpz_ptr ways = self->ways->ways[i + 1];

      self->faces[i] = face;
      *(value->kind == PC_AD_SEQUENCE ? &value->store->items[i] : &value->number) = row->value;
      mpz_mul (ways, self->ways->ways[i], row->ways);
      if (first > 0)
        mpz_mul_ui (ways, ways, i + 1);
      if (first > 0 && i > first)
        mpz_divexact_ui (ways, ways, i - first + 1);
    }
  self->machine->steps += self->count - first;
}

gboolean
pc_ad_throws_init (PcAdThrows *self, PcAdMachine *machine, PcAdValue dice, gboolean as_sequences)
{
  gint64 count = as_sequences ? dice.die->count : 1;

  *self =
    (PcAdThrows){ machine,
                  as_sequences ? pc_part_ref (dice.die->face) : pc_ad_get_total (machine, dice),
                  (guint) count, count > 1 && !machine->lowest_first,
                  as_sequences ? PC_AD_NOTHING : pc_ad_number (0) };
  if (machine->error != NULL
      || (as_sequences && pc_ad_sequence_grow (machine, &self->value, count) == NULL)
      || (count > 1
          && !pc_meter_admit (
            machine->meter, 0,
            pc_work_count_bytes ((double) count, (double) count * self->die->bits),
            &machine->error)))
    return FALSE;
  self->faces = g_new (guint, count);
  self->ways = pc_counts_new (count + 1);
  mpz_set_ui (self->ways->ways[0], 1);
  show_face (self, 0, 0);
  return TRUE;
}

void
pc_ad_throws_clear (PcAdThrows *self)
{
  g_clear_pointer (&self->die, pc_part_unref);
  g_clear_pointer (&self->ways, pc_counts_free);
  pc_ad_drop (self->machine, self->value);
  g_free (self->faces);
}

double
pc_ad_throws_count (const PcAdThrows *self)
{
  double n_faces = self->die->rows->len, count = 1;

  for (int i = 1; i <= fmin (self->count, n_faces - 1) && count < 1e100; i++)
    count *= (self->count + n_faces - i) / i;
  return count;
}

gboolean
pc_ad_throws_advance (PcAdThrows *self)
{
  guint end = self->count;

  while (end > 0 && self->faces[end - 1] + 1 == self->die->rows->len)
    end--;
  show_face (self, MAX (1, end) - 1, end > 0 ? self->faces[end - 1] + 1 : 0);
  return end > 0;
}
