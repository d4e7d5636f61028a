/* SPDX-License-Identifier: MIT */

#include "anydice/operators.h"
#include "base/format.h"

#include <glib/gi18n.h>

static void
fail_unset (PcAdMachine *self, const PcAdNode *node)
{
  const char *name = self->program->variables.texts->pdata[node->number];
  const char *typed = g_utf8_offset_to_pointer (self->program->text, node->place.start);
  g_autofree char *excerpt = pc_format_excerpt (name);

  if (self->error == NULL && g_str_equal (name, "F") && node->place.start > 0 && typed[-1] == 'd')
    *self->mistake = (PcAdMistake){ NULL, node->place, g_strdup ("{-1..1}") };
  pc_ad_fail (self, _ ("The variable “%s” has no value."), excerpt);
}

/* The end of a range, or a repeat. */
static gint64
evaluate_bound (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue value = pc_ad_evaluate (self, node);
  gint64 number = value.kind != PC_AD_DIE ? pc_ad_add_up (self, value) : 0;

  if (value.kind == PC_AD_DIE)
    {
      pc_ad_fail (self, _ ("A range or a repeat needs a number, and this is a die."));
      pc_ad_blame (self, node->place);
    }
  pc_ad_drop (self, value);
  return number;
}

/* A die adds each of its totals once. */
static void
splice (PcAdMachine *self, PcAdValue *sequence, PcAdValue item)
{
  g_autoptr (PcPart) total =
    item.kind == PC_AD_DIE && item.die->face != NULL ? pc_ad_get_total (self, item) : NULL;
  guint length = total != NULL ? total->rows->len : item.kind == PC_AD_NUMBER ? 1 : item.length;
  gint64 *items;

  if (item.kind == PC_AD_SEQUENCE && sequence->kind == PC_AD_NONE)
    {
      *sequence = pc_ad_hold (item);
      return;
    }
  if (length == 0 || (total != NULL && !pc_ad_check_whole (self, total->noise)))
    return;
  items = pc_ad_sequence_grow (self, sequence, length);
  for (guint i = 0; items != NULL && i < length; i++)
    items[i] = total != NULL               ? pc_part_get (total, i)->value
               : item.kind == PC_AD_NUMBER ? item.number
                                           : item.store->items[i];
}

/* Returns the last node that it takes. */
static const PcAdNode *
add_item (PcAdMachine *self, PcAdValue *sequence, const PcAdNode *node)
{
  gint64 from, to, *items;

  if (node->next == NULL || node->next->joint != PC_AD_DOTS)
    {
      PcAdValue item = pc_ad_evaluate (self, node);

      splice (self, sequence, item);
      pc_ad_drop (self, item);
      return node;
    }
  from = evaluate_bound (self, node);
  to = evaluate_bound (self, node->next);
  items = from <= to ? pc_ad_sequence_grow (self, sequence, (PcWide) to - from + 1) : NULL;
  for (gint64 i = 0; items != NULL && i <= to - from; i++)
    items[i] = from + i;
  return node->next;
}

static void
repeat (PcAdMachine *self, PcAdValue *sequence, guint first, gint64 times)
{
  guint length = sequence->length - first;

  if (times < 1)
    sequence->length = first;
  else if (length > 0
           && pc_ad_sequence_grow (self, sequence, (PcWide) length * (times - 1)) != NULL)
    for (guint i = first + length; i < sequence->length; i++)
      sequence->store->items[i] = sequence->store->items[i - length];
}

static PcAdValue
evaluate_sequence (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue sequence = PC_AD_NOTHING;

  for (const PcAdNode *item = node->first; item != NULL && self->error == NULL; item = item->next)
    {
      guint first = sequence.length;

      item = add_item (self, &sequence, item);
      if (item->next == NULL || item->next->joint != ':')
        continue;
      item = item->next;
      repeat (self, &sequence, first, evaluate_bound (self, item));
    }
  if (sequence.kind == PC_AD_NONE)
    pc_ad_sequence_grow (self, &sequence, 0);
  return sequence;
}

static PcAdValue
evaluate_chain (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue value = pc_ad_evaluate (self, node->first);

  for (const PcAdNode *next = node->first->next; next != NULL && self->error == NULL;
       next = next->next)
    {
      PcAdValue left = value, right = pc_ad_evaluate (self, next);

      self->steps++;
      if (left.kind == PC_AD_NUMBER && right.kind == PC_AD_NUMBER && next->joint != 'd'
          && next->joint != '@')
        value = pc_ad_number (pc_ad_calculate (self, next->joint, left.number, right.number));
      else
        {
          value = pc_ad_operate (self, next->joint, left, right);
          pc_ad_drop (self, left);
          pc_ad_drop (self, right);
        }
    }
  return value;
}

static PcAdValue
evaluate_prefix (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue operand = pc_ad_evaluate (self, node->first);
  PcAdValue value = pc_ad_operate_on_one (self, (int) node->number, operand);

  pc_ad_drop (self, operand);
  return value;
}

PcAdValue
pc_ad_evaluate_fully (PcAdMachine *self, const PcAdNode *node)
{
  PcAdValue value = PC_AD_NOTHING;

  if (node->kind == PC_AD_NODE_CHAIN)
    value = evaluate_chain (self, node);
  else if (node->kind == PC_AD_NODE_CALL)
    value = pc_ad_call (self, node);
  else if (node->kind == PC_AD_NODE_PREFIX)
    value = evaluate_prefix (self, node);
  else if (node->kind == PC_AD_NODE_SEQUENCE)
    value = evaluate_sequence (self, node);
  else
    fail_unset (self, node);
  if (G_UNLIKELY (self->error != NULL))
    pc_ad_blame (self, node->place);
  return value;
}
