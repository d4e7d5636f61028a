/* SPDX-License-Identifier: MIT */

#include "anydice/pools.h"

#include "evaluate/arithmetic/combine.h"
#include "evaluate/keep/keep.h"
#include "evaluate/pools/walk.h"

/* Shorter sequences are searched as they are. */
#define MOST_UNSORTED 32

/* Unless they are `apart`, the pools are one side. */
static PcAdValue
walk (PcAdMachine *machine, const PcAdValue *pools, guint n_pools, gboolean apart,
      PcQuestion question)
{
  g_autoptr (PcPool) all = pc_pool_new (&machine->pass);
  g_autoptr (PcTuples) answers = NULL;
  g_autoptr (PcTally) tally = pc_tally_new ();

  for (gsize i = 0, before = 0; i < n_pools; i++)
    {
      if (!pc_pool_add_group (all,
                              (PcGroup){ pc_part_ref (pools[i].die->face), pools[i].die->count },
                              &machine->error))
        return PC_AD_NOTHING;
      if (!apart && i + 1 < n_pools)
        continue;
      g_array_append_vals (all->sides, &(PcSide){ all->size - before, { 0, all->size - before } },
                           1);
      before = all->size;
    }
  answers = pc_walk (all, &question, 1, &machine->error);
  if (answers == NULL)
    return PC_AD_NOTHING;
  for (gsize i = 0; i < answers->length; i++)
    mpz_swap (pc_tally_at (tally, *pc_tuples_get (answers, i)), answers->ways[i]);
  machine->pass.may_lack_rows |= all->noise > 0;
  return pc_ad_die_new (machine,
                        pc_part_new (&machine->pass, pc_tally_finish (tally), NULL,
                                     pc_ad_get_margin (machine, all->noise), &machine->error),
                        1);
}

PcAdValue
pc_ad_pools_keep (PcAdMachine *machine, const PcAdValue *pools, guint n_pools, PcSpan kept)
{
  const PcAdDie *pool = pools->die;

  if (kept.first >= kept.end)
    return pc_ad_make_die (machine, pc_ad_number (0));
  if (n_pools > 1)
    return walk (machine, pools, n_pools, FALSE,
                 (PcQuestion){ PC_ROLL_POOL, .sights = { { 0, kept } }, 1 });
  return pc_ad_die_new (machine,
                        kept.end - kept.first == (gsize) pool->count
                          ? pc_ad_get_total (machine, *pools)
                          : pc_keep (pool->face, pool->count, kept, NULL, &machine->error),
                        1);
}

/* From the top, or −1 if there is no such die. */
static gint64
find_place (const PcAdMachine *machine, const PcAdDie *pool, gint64 position)
{
  return position < 1 || position > pool->count ? -1
         : machine->lowest_first                ? pool->count - position
                                                : position - 1;
}

PcAdValue
pc_ad_pool_pick (PcAdMachine *machine, const PcAdDie *pool, const gint64 *positions,
                 guint n_positions)
{
  PcAdValue dice = { PC_AD_DIE, .die = (PcAdDie *) pool };
  PcRange places = { G_MAXINT64, -1 };
  g_autofree gint64 *times = NULL;
  gboolean is_run = TRUE;
  PcSpan ranks;

  for (guint i = 0; i < n_positions; i++)
    {
      gint64 place = find_place (machine, pool, positions[i]);

      places = place < 0 ? places : (PcRange){ MIN (places.from, place), MAX (places.to, place) };
    }
  if (pool->face == NULL && (pool->count == 0 || places.to >= 0))
    return pc_ad_die_new_empty (machine, 0);
  if (places.to < 0)
    return pc_ad_make_die (machine, pc_ad_number (0));
  ranks = (PcSpan){ pool->count - 1 - places.to, pool->count - places.from };
  if (!pc_ad_afford (machine, (double) (ranks.end - ranks.first) * sizeof (gint64)))
    return PC_AD_NOTHING;
  times = g_new0 (gint64, ranks.end - ranks.first + 1);
  for (guint i = 0; i < n_positions; i++)
    if (find_place (machine, pool, positions[i]) >= 0)
      times[find_place (machine, pool, positions[i]) - places.from + 1]++;
  for (gsize i = 0; i < ranks.end - ranks.first; i++)
    {
      is_run &= times[i + 1] == 1;
      times[i + 1] += times[i];
    }
  return is_run ? pc_ad_pools_keep (machine, &dice, 1, ranks)
                : walk (machine, &dice, 1, FALSE,
                        (PcQuestion){ PC_ROLL_NTH, .sights = { { 0, ranks } }, 1, .times = times });
}

typedef struct
{
  const gint64 *items;
  guint length;
} Haystack;

static guint
count_below (const Haystack *self, PcWide value)
{
  guint low = 0;

  for (guint high = self->length; low < high;)
    if (self->items[(low + high) / 2] < value)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

static gint64
count_equal (gconstpointer haystack, gint64 value)
{
  const Haystack *self = haystack;
  gint64 count = 0;

  if (self->length > MOST_UNSORTED)
    return count_below (self, (PcWide) value + 1) - count_below (self, value);
  for (guint i = 0; i < self->length; i++)
    count += self->items[i] == value;
  return count;
}

static PcAdValue
count_in_sequence (PcAdMachine *machine, PcAdValue sequence, PcAdValue other)
{
  Haystack haystack = { sequence.kind == PC_AD_NUMBER ? &sequence.number : sequence.store->items,
                        sequence.kind == PC_AD_NUMBER ? 1 : sequence.length };
  g_autofree gint64 *sorted = NULL;
  gint64 count = 0;

  if (haystack.length > MOST_UNSORTED)
    {
      haystack.items = sorted = g_memdup2 (haystack.items, haystack.length * sizeof (gint64));
      qsort (sorted, haystack.length, sizeof (gint64), pc_compare_sums);
    }
  machine->steps += haystack.length + other.length;
  if (other.kind == PC_AD_DIE)
    {
      PcExtent extent = { PC_BOUNDS_NONE, { 0, haystack.length } };
      PcAdValue hits = pc_ad_die_new (
        machine, pc_combine_map (other.die->face, count_equal, &haystack, extent, &machine->error),
        other.die->count);
      PcAdValue total = pc_ad_die_new (machine, pc_ad_get_total (machine, hits), 1);

      pc_ad_drop (machine, hits);
      return total;
    }
  for (guint i = 0; i < other.length; i++)
    count += count_equal (&haystack, other.store->items[i]);
  return pc_ad_number (other.kind == PC_AD_NUMBER ? count_equal (&haystack, other.number) : count);
}

PcAdValue
pc_ad_pools_count_pairs (PcAdMachine *machine, PcAdValue first, PcAdValue second)
{
  PcSpan all = { 0, G_MAXSIZE };

  if (first.kind == PC_AD_DIE && second.kind == PC_AD_DIE)
    return walk (machine, (const PcAdValue[]){ first, second }, 2, TRUE,
                 (PcQuestion){ PC_ROLL_COUNT, .sights = { { 0, all }, { 1, all } }, 2 });
  return first.kind == PC_AD_DIE || (second.kind != PC_AD_DIE && second.length > first.length)
           ? count_in_sequence (machine, second, first)
           : count_in_sequence (machine, first, second);
}
