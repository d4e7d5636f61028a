/* SPDX-License-Identifier: MIT */

#include "anydice/machine.h"
#include "base/format.h"
#include "base/limits.h"
#include "evaluate/arithmetic/repeat.h"

#include <glib/gi18n.h>

/* Longer counts go into fixed point. Under repeated squaring, theirs double at each step. */
#define MOST_BITS 65536
/* Memory is only asked for in amounts that matter. */
#define FEW_ITEMS 4096

static double
measure_store (guint room)
{
  return (double) (sizeof (PcAdStore) + room * sizeof (gint64));
}

void
pc_ad_value_release (PcAdMachine *machine, PcAdValue value)
{
  if (value.kind == PC_AD_SEQUENCE && --value.store->n_holders == 0)
    {
      machine->meter->held_bytes -= measure_store (value.store->room);
      g_free (value.store);
    }
  else if (value.kind == PC_AD_DIE && --value.die->n_holders == 0)
    {
      g_clear_pointer (&value.die->face, pc_part_unref);
      g_clear_pointer (&value.die->total, pc_part_unref);
      g_free (value.die);
    }
}

static gboolean
move_to_larger_store (PcAdMachine *machine, PcAdValue *sequence, guint length)
{
  guint room = MAX (length, CLAMP (2 * sequence->length, 6, PC_MAX_SEQUENCE));
  PcAdStore *store;

  if (room > FEW_ITEMS && !pc_ad_afford (machine, measure_store (room)))
    return FALSE;
  store = g_malloc ((gsize) measure_store (room));
  *store = (PcAdStore){ 1, .room = room };
  machine->meter->held_bytes += measure_store (room);
  if (sequence->length > 0)
    memcpy (store->items, sequence->store->items, sequence->length * sizeof (gint64));
  machine->steps += sequence->length / 8;
  pc_ad_drop (machine, *sequence);
  *sequence = (PcAdValue){ PC_AD_SEQUENCE, .length = sequence->length, .store = store };
  return TRUE;
}

gint64 *
pc_ad_sequence_grow (PcAdMachine *machine, PcAdValue *sequence, PcWide n_more)
{
  PcWide length = sequence->length + n_more;

  if (length > PC_MAX_SEQUENCE)
    {
      g_autofree char *limit = pc_format_integer (PC_MAX_SEQUENCE);

      pc_ad_fail (machine, _ ("The sequence is too long: the limit is %s elements."), limit);
      return NULL;
    }
  if ((sequence->kind == PC_AD_NONE || sequence->store->length > sequence->length
       || sequence->store->room < length)
      && !move_to_larger_store (machine, sequence, (guint) length))
    return NULL;
  machine->steps += (guint64) n_more / 8;
  sequence->store->length = sequence->length = (guint) length;
  return sequence->store->items + length - n_more;
}

gint64
pc_ad_add_up (PcAdMachine *machine, PcAdValue value)
{
  PcWide sum = 0;

  if (value.kind != PC_AD_SEQUENCE)
    return value.number;
  for (guint i = 0; i < value.length; i++)
    sum += value.store->items[i];
  machine->steps += value.length / 8;
  return pc_ad_narrow (machine, sum);
}

static PcAdValue
wrap (PcAdMachine *machine, PcPart *face, gint64 count)
{
  PcAdDie die = { 1, ++machine->n_dice, count, face };

  return (PcAdValue){ PC_AD_DIE, .die = g_memdup2 (&die, sizeof die) };
}

/* Every row stays, since a program can ask which values there are. */
static PcPart *
round_off (const PcPart *part, GError **error)
{
  return pc_part_new (
    part->pass, pc_weights_copy (part->rows, (PcSpan){ 0, part->rows->len }), part->total,
    (PcMargin){ pc_rounding_get_unit (part->pass->precision), part->extent }, error);
}

PcAdValue
pc_ad_die_new (PcAdMachine *machine, PcPart *face, gint64 count)
{
  if (face != NULL && face->bits > MOST_BITS)
    pc_part_replace (&face, round_off (face, &machine->error));
  return face != NULL ? wrap (machine, face, count) : PC_AD_NOTHING;
}

PcAdValue
pc_ad_die_new_empty (PcAdMachine *machine, gint64 count)
{
  return wrap (machine, NULL, count);
}

PcAdValue
pc_ad_make_die (PcAdMachine *machine, PcAdValue value)
{
  PcAdValue sum, die;

  if (value.kind == PC_AD_DIE)
    return value;
  sum = pc_ad_number (pc_ad_add_up (machine, value));
  pc_ad_drop (machine, value);
  if (pc_ad_recall (machine, PC_AD_DIGITS, &sum, 1, &die))
    return die;
  die = wrap (machine, pc_part_new_number (&machine->pass, sum.number), 1);
  pc_ad_remember (machine, PC_AD_DIGITS, &sum, 1, die);
  return die;
}

PcPart *
pc_ad_get_total (PcAdMachine *machine, PcAdValue value)
{
  PcAdDie *die = value.die;
  gint64 sum = value.kind != PC_AD_DIE ? pc_ad_add_up (machine, value) : 0;

  if (machine->error != NULL)
    return NULL;
  if (value.kind != PC_AD_DIE)
    return pc_part_new_number (&machine->pass, sum);
  if (die->total == NULL)
    die->total = die->count == 1
                   ? pc_part_ref (die->face)
                   : pc_repeat (die->face, die->count, PC_BOUNDS_ALL, &machine->error);
  return die->total != NULL ? pc_part_ref (die->total) : NULL;
}
