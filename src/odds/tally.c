/* SPDX-License-Identifier: MIT */

#include "odds/tally.h"

#define PLACES_AN_ADDITION 32
#define MOST_PLACES 2e7

struct _PcTally
{
  GArray *rows;
  /* From a value to its row plus one: either in a table, or at its place in a range. */
  GHashTable *indices;
  guint *places;
  PcRange range;
};

PcTally *
pc_tally_new (void)
{
  return pc_tally_new_within (PC_RANGE_ALL, 0);
}

PcTally *
pc_tally_new_within (PcRange range, double additions)
{
  PcTally *self = g_new0 (PcTally, 1);
  double n_places = (double) ((PcWide) range.to - range.from + 1);

  self->rows = pc_weights_new ();
  self->range = range;
  if (n_places <= fmin (MOST_PLACES, PLACES_AN_ADDITION * additions))
    self->places = g_new0 (guint, (gsize) n_places);
  else
    self->indices = g_hash_table_new (pc_hash_sum, NULL);
  return self;
}

void
pc_tally_free (PcTally *self)
{
  g_array_unref (self->rows);
  g_clear_pointer (&self->indices, g_hash_table_unref);
  g_free (self->places);
  g_free (self);
}

mpz_ptr
pc_tally_at (PcTally *self, gint64 value)
{
  guint index;

  g_assert (pc_range_contains (self->range, value));
  index = self->places != NULL
            ? self->places[value - self->range.from]
            : GPOINTER_TO_UINT (g_hash_table_lookup (self->indices, GSIZE_TO_POINTER (value)));
  if (index > 0)
    return g_array_index (self->rows, PcWeight, index - 1).ways;
  if (self->places != NULL)
    self->places[value - self->range.from] = self->rows->len + 1;
  else
    g_hash_table_insert (self->indices, GSIZE_TO_POINTER (value),
                         GUINT_TO_POINTER (self->rows->len + 1));
  return pc_weights_add (self->rows, value);
}

guint
pc_tally_get_length (const PcTally *self)
{
  return self->rows->len;
}

void
pc_tally_scale (PcTally *self, mpz_srcptr factor)
{
  pc_weights_scale (self->rows, factor, NULL);
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return pc_compare_sums (&((const PcWeight *) a)->value, &((const PcWeight *) b)->value);
}

/* The places are in order already, so each row is swapped straight to where it belongs. */
static void
sort_by_places (PcTally *self)
{
  PcWeight *rows = (PcWeight *) self->rows->data;

  for (gsize place = 0, done = 0; done < self->rows->len; place++)
    if (self->places[place] > 0)
      {
        PcWeight displaced = rows[done];

        rows[done++] = rows[self->places[place] - 1];
        rows[self->places[place] - 1] = displaced;
        self->places[displaced.value - self->range.from] = self->places[place];
      }
}

GArray *
pc_tally_finish (PcTally *self)
{
  if (self->places != NULL)
    sort_by_places (self);
  else
    g_array_sort (self->rows, compare_weights);
  return g_array_ref (self->rows);
}
