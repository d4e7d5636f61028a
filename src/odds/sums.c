/* SPDX-License-Identifier: MIT */

#include "odds/sums.h"

typedef struct
{
  PcRange range;
  gsize first_row;
} Run;

struct _PcSums
{
  GArray *runs;
  gsize length;
  guint64 spacing;
};

static Run *
get_run (const PcSums *self, guint index)
{
  return &g_array_index (self->runs, Run, index);
}

PcSums *
pc_sums_new (void)
{
  PcSums *self = g_atomic_rc_box_new0 (PcSums);

  self->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  self->spacing = G_MAXUINT64;
  return self;
}

static void
clear (gpointer data)
{
  g_array_unref (((PcSums *) data)->runs);
}

PcSums *
pc_sums_ref (PcSums *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_sums_unref (PcSums *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
pc_sums_append (PcSums *self, PcRange range)
{
  Run *last = self->runs->len > 0 ? get_run (self, self->runs->len - 1) : NULL;

  if (last != NULL && range.to <= last->range.to)
    return;

  if (last != NULL && range.from <= last->range.to + 1)
    last->range.to = range.to;
  else
    {
      Run run = { range, self->length };

      if (last != NULL)
        self->spacing = MIN (self->spacing, (guint64) range.from - (guint64) last->range.to);
      g_array_append_val (self->runs, run);
      last = get_run (self, self->runs->len - 1);
    }
  if (last->range.from < last->range.to)
    self->spacing = 1;
  self->length = last->first_row + (last->range.to - last->range.from) + 1;
}

PcSums *
pc_sums_unite (const PcSums *a, const PcSums *b)
{
  PcSums *both = pc_sums_new ();

  for (guint i = 0, j = 0; i < a->runs->len || j < b->runs->len;)
    if (j == b->runs->len
        || (i < a->runs->len && get_run (a, i)->range.from < get_run (b, j)->range.from))
      pc_sums_append (both, get_run (a, i++)->range);
    else
      pc_sums_append (both, get_run (b, j++)->range);
  return both;
}

gsize
pc_sums_get_length (const PcSums *self)
{
  return self->length;
}

gsize
pc_sums_count_runs (const PcSums *self)
{
  return self->runs->len;
}

gint64
pc_sums_get (const PcSums *self, gsize row)
{
  guint low = 0, high = self->runs->len;

  g_return_val_if_fail (row < self->length, 0);

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (get_run (self, middle)->first_row <= row)
        low = middle;
      else
        high = middle;
    }
  return get_run (self, low)->range.from + (gint64) (row - get_run (self, low)->first_row);
}

PcRange
pc_sums_get_range (const PcSums *self)
{
  return (PcRange){ get_run (self, 0)->range.from, get_run (self, self->runs->len - 1)->range.to };
}

static gsize
count_below (const PcSums *self, gint64 sum)
{
  guint low = 0, high = self->runs->len;
  const Run *run;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (get_run (self, middle)->range.to < sum)
        low = middle + 1;
      else
        high = middle;
    }
  if (low == self->runs->len)
    return self->length;
  run = get_run (self, low);
  return run->first_row + (MAX (sum, run->range.from) - run->range.from);
}

PcSpan
pc_sums_find (const PcSums *self, PcRange range)
{
  gsize first = count_below (self, range.from);
  gsize end = range.to == G_MAXINT64 ? self->length : count_below (self, range.to + 1);

  return (PcSpan){ first, MAX (first, end) };
}

guint64
pc_sums_get_spacing (const PcSums *self)
{
  return self->length > 1 ? self->spacing : 1;
}
