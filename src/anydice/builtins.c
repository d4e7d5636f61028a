/* SPDX-License-Identifier: MIT */

#include "anydice/builtins.h"

#include "anydice/operators.h"
#include "anydice/pools.h"
#include "evaluate/arithmetic/chain.h"
#include "evaluate/arithmetic/operate.h"

static PcAdValue
apply (PcAdMachine *machine, PcRollKind kind, const PcAdValue *arguments, guint n_arguments)
{
  PcAdValue first = arguments[0], last = arguments[n_arguments - 1];
  g_autoptr (PcPart) a = NULL;
  g_autoptr (PcPart) b = NULL;

  if (first.kind == PC_AD_NUMBER && last.kind == PC_AD_NUMBER)
    return pc_ad_number ((gint64) pc_operators[kind].apply (first.number, last.number, 0));
  a = pc_ad_get_total (machine, first);
  b = pc_ad_get_total (machine, last);
  if (b == NULL)
    return PC_AD_NOTHING;
  return pc_ad_die_new (
    machine,
    n_arguments == 1 ? pc_operate_on_one ((PcOperation){ kind }, a, &machine->error)
                     : pc_operate ((PcOperation){ kind }, a, b, PC_BOUNDS_ALL, &machine->error),
    1);
}

static PcAdValue
run_absolute (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return apply (machine, PC_ROLL_ABS, arguments, n_arguments);
}

static PcAdValue
run_higher (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return apply (machine, PC_ROLL_MAX, arguments, n_arguments);
}

static PcAdValue
run_lower (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return apply (machine, PC_ROLL_MIN, arguments, n_arguments);
}

static PcAdValue
run_count (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return pc_ad_pools_count_pairs (machine, arguments[0], arguments[1]);
}

static PcAdValue
run_contains (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  PcAdValue count = run_count (machine, arguments, n_arguments);
  PcAdValue any = pc_ad_operate (machine, '>', count, pc_ad_number (0));

  pc_ad_drop (machine, count);
  return any;
}

/* The order of a pool's dice makes no difference to their total. */
static PcAdValue
reorder (PcAdMachine *machine, PcAdValue value, gboolean sorts, gboolean reverses)
{
  guint length = value.kind == PC_AD_NUMBER ? 1 : value.length;
  PcAdValue sequence = PC_AD_NOTHING;
  gint64 *items;

  if (value.kind == PC_AD_DIE)
    return pc_ad_die_new (machine, pc_ad_get_total (machine, value), 1);
  items = pc_ad_sequence_grow (machine, &sequence, length);
  if (items == NULL)
    return sequence;
  memcpy (items, value.kind == PC_AD_NUMBER ? &value.number : value.store->items,
          length * sizeof (gint64));
  if (sorts)
    qsort (items, length, sizeof (gint64), pc_compare_sums);
  for (guint i = 0; reverses && i < length / 2; i++)
    {
      gint64 item = items[i];

      items[i] = items[length - 1 - i];
      items[length - 1 - i] = item;
    }
  machine->steps += length;
  return sequence;
}

static PcAdValue
run_sort (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return reorder (machine, *arguments, TRUE, !machine->lowest_first);
}

static PcAdValue
run_reverse (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return reorder (machine, *arguments, FALSE, TRUE);
}

static PcAdValue
run_maximum (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  const PcPart *face = arguments->die->face;

  if (face != NULL && face->extent.bounds.high > face->range.to)
    pc_ad_check_whole (machine, face->noise);
  return pc_ad_number (
    face != NULL ? pc_ad_narrow (machine, (PcWide) face->range.to * arguments->die->count) : 0);
}

static PcAdValue
run_explode (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  gint64 largest = run_maximum (machine, arguments, 1).number;
  g_autoptr (PcPart) total =
    pc_ad_is_empty_die (*arguments) ? NULL : pc_ad_get_total (machine, *arguments);

  if (total == NULL)
    return pc_ad_hold (*arguments);
  machine->cuts |= PC_AD_CUT_EXPLOSIONS;
  return pc_ad_die_new (machine,
                        pc_chain_explode (total, (PcMatch){ PC_EQUAL, largest },
                                          machine->explode_depth, &machine->error),
                        1);
}

/* Of the dice that are not kept, so many halves are the higher ones. */
static PcAdValue
keep (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments, guint halves)
{
  gint64 size = 0, n_kept;
  gsize end;

  for (guint i = 1; i < n_arguments; i++)
    {
      if (pc_ad_is_empty_die (arguments[i]))
        return pc_ad_die_new_empty (machine, 0);
      size = pc_ad_narrow (machine, (PcWide) size + arguments[i].die->count);
    }
  n_kept = CLAMP (arguments->number, 0, size);
  end = size - (gsize) (size - n_kept) * halves / 2;
  return machine->error == NULL ? pc_ad_pools_keep (machine, arguments + 1, n_arguments - 1,
                                                    (PcSpan){ end - n_kept, end })
                                : PC_AD_NOTHING;
}

static PcAdValue
run_highest (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return keep (machine, arguments, n_arguments, 0);
}

static PcAdValue
run_middle (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return keep (machine, arguments, n_arguments, 1);
}

static PcAdValue
run_lowest (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments)
{
  return keep (machine, arguments, n_arguments, 2);
}

const PcAdBuiltin pc_ad_builtins[] = {
  { "absolute ?", "N", run_absolute },
  { "highest of ? and ?", "NN", run_higher },
  { "lowest of ? and ?", "NN", run_lower },
  { "? contains ?", "Sn", run_contains },
  { "count ? in ?", "SS", run_count },
  { "sort ?", "S", run_sort },
  { "reverse ?", "S", run_reverse },
  { "maximum of ?", "d", run_maximum },
  { "explode ?", "d", run_explode },
  { "highest ? of ?", "nd", run_highest },
  { "highest ? of ? and ?", "ndd", run_highest },
  { "highest ? of ? and ? and ?", "nddd", run_highest },
  { "lowest ? of ?", "nd", run_lowest },
  { "lowest ? of ? and ?", "ndd", run_lowest },
  { "lowest ? of ? and ? and ?", "nddd", run_lowest },
  { "middle ? of ?", "nd", run_middle },
  { NULL },
};
