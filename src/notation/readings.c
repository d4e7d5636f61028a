/* SPDX-License-Identifier: MIT */

#include "notation/readings.h"

#include "notation/meaning.h"
#include "roll/print.h"

#include <glib/gi18n.h>

/* Each takes as long as the whole line does. */
#define MOST_TRIED 8

typedef struct
{
  const PcGlossary *glossary;
  const PcStatement *statement;
  GArray *readings;
  guint n_tried;
} Search;

static void
clear_reading (gpointer reading)
{
  g_free (((PcReading *) reading)->text);
}

/* Adds the line with a place replaced, if that is accepted and the first for its reason. */
static void
add (Search *self, const char *why, PcPlace place, const char *replacement)
{
  g_autofree char *text = NULL;
  PcQuota quota = PC_QUOTA_ALL;
  g_autoptr (PcStatement) other = NULL;

  for (guint i = 0; i < self->readings->len; i++)
    if (g_str_equal (g_array_index (self->readings, PcReading, i).why, why))
      return;
  if (++self->n_tried > MOST_TRIED)
    return;
  text = pc_text_replace (self->statement->text, place, replacement);
  other = pc_meaning_parse (self->glossary, text, self->statement->line, TRUE, &quota);
  if (pc_meaning_check (self->glossary, other, &quota))
    g_array_append_vals (self->readings, &(PcReading){ g_steal_pointer (&text), why }, 1);
}

static gboolean
is_number (const PcNode *node, gint64 number)
{
  return node->kind == PC_NODE_NUMBER && node->number == number;
}

static void
look_at_modifier (Search *self, const PcNode *dice, const PcNode *node)
{
  const PcNode *match = node->first;
  PcComparison comparison = match->operation.comparison;
  gboolean explodes =
    node->modifier == PC_MODIFIER_EXPLODE || node->modifier == PC_MODIFIER_EXPLODE_INTO_SAME;
  gboolean has_failures = pc_node_find_modifier (dice, PC_MODIFIER_FAIL, PC_MODIFIER_FAIL) != NULL;

  if ((comparison == PC_BELOW || comparison == PC_ABOVE)
      && (node->modifier <= PC_MODIFIER_REROLL_ONCE || explodes
          || (node->modifier == PC_MODIFIER_COUNT && comparison == PC_ABOVE && has_failures)))
    add (self, _ ("As Roll20 reads it:"), match->mark, comparison == PC_BELOW ? "<=" : ">=");
  if (node->modifier == PC_MODIFIER_COUNT && is_number (dice->first, 1)
      && is_number (dice->first->next, 20) && comparison != PC_BELOW && comparison != PC_AT_MOST)
    add (self, _ ("Roll20 only marks a critical hit:"), node->place, "");
  if (node->modifier == PC_MODIFIER_REROLL && comparison == PC_AT_MOST
      && node->mark.end - node->mark.start == 1)
    add (self, _ ("As Foundry reads it:"), node->mark, "ro");
  if (node->modifier == PC_MODIFIER_EXPLODE && comparison == PC_AT_LEAST && !node->is_once)
    add (self, _ ("As chat bots read it:"), node->mark, "!cs");
}

/* Chat bots have the number of repeats last. */
static void
look_at_repeat (Search *self, const PcNode *call)
{
  const char *text = self->statement->text;
  g_autofree char *times = g_utf8_substring (text, call->last->place.start, call->last->place.end);
  g_autofree char *comma = g_utf8_substring (text, call->first->place.end, call->last->place.start);
  g_autofree char *roll = g_utf8_substring (text, call->first->place.start, call->first->place.end);
  g_autofree char *swapped = g_strconcat (times, comma, roll, NULL);

  add (self, _ ("As chat bots read it:"),
       (PcPlace){ call->first->place.start, call->last->place.end }, swapped);
}

static gboolean
is_call (const PcNode *node, PcRollKind kind)
{
  return node->kind == PC_NODE_CALL && node->operation.kind == kind;
}

static void
look_at (Search *self, const PcNode *node)
{
  PcComparison comparison;

  if (node->first == NULL || node->last == NULL)
    return;
  comparison = node->last->operation.comparison;
  if (node->kind == PC_NODE_DICE && is_number (node->first, 1) && is_number (node->last, 66))
    add (self, _ ("As two digits:"), node->place,
         node == self->statement->roll ? "d6*10+d6" : "(d6*10+d6)");
  if (is_call (node, PC_ROLL_REPEAT) && node->first->kind != PC_NODE_NUMBER
      && node->first->kind != PC_NODE_SWEEP && node->first->kind != PC_NODE_WORD
      && node->last->kind == PC_NODE_NUMBER)
    look_at_repeat (self, node);
  if (pc_node_is_chain (node, PC_LEVEL_TEST) && is_call (node->first, PC_ROLL_GROUP)
      && node->first->last->kind != PC_NODE_MODIFIER
      && (comparison == PC_ABOVE || comparison == PC_BELOW))
    add (self, _ ("As Roll20 reads it:"),
         (PcPlace){ node->last->place.start, node->last->mark.end },
         comparison == PC_ABOVE ? "cs>=" : "cs<=");
  PC_FOR_CHILDREN (child, node)
    if (child->kind == PC_NODE_MODIFIER && node->kind == PC_NODE_DICE && child->first != NULL
        && child->first->kind == PC_NODE_MATCH && child->first->first->kind == PC_NODE_NUMBER)
      look_at_modifier (self, node, child);
    else
      look_at (self, child);
}

GArray *
pc_readings_list (const PcResolved *resolved, guint line)
{
  Search self = { &resolved->glossary, resolved->glossary.statements->pdata[line],
                  g_array_new (FALSE, FALSE, sizeof (PcReading)) };

  g_array_set_clear_func (self.readings, clear_reading);
  look_at (&self, self.statement->roll);
  return self.readings;
}

/* `seen` says of each term so far whether it stood `inside`. */
static gboolean
find_twice (const PcRoll *roll, gboolean inside, GHashTable *seen)
{
  if (roll->kind == PC_ROLL_DICE && roll->definition == NULL)
    {
      char *notation = pc_roll_to_string (roll);
      gpointer before = g_hash_table_lookup (seen, notation);

      g_hash_table_replace (seen, notation, GINT_TO_POINTER (1 + inside));
      return before != NULL && GPOINTER_TO_INT (before) != 1 + inside;
    }
  for (guint i = 0; i < roll->operands->len; i++)
    if (find_twice (pc_roll_get_operand (roll, i),
                    inside || pc_roll_get_operator (roll)->goes_by_order
                      || (roll->kind == PC_ROLL_BRANCH && i == 0),
                    seen))
      return TRUE;
  return FALSE;
}

/* A pool that is read twice is seldom meant to be thrown twice, even if a word stands for it. */
static gboolean
find_read_twice (const PcRoll *roll, GHashTable *seen)
{
  if (pc_kind_is_reading (roll->kind) && pc_roll_get_operand (roll, 0)->facts.dice > 0
      && !g_hash_table_add (seen, pc_roll_to_string (pc_roll_get_operand (roll, 0))))
    return TRUE;
  for (guint i = 0; i < roll->operands->len && roll->kind != PC_ROLL_BRANCH; i++)
    if (find_read_twice (pc_roll_get_operand (roll, i), seen))
      return TRUE;
  return roll->kind == PC_ROLL_BRANCH && find_read_twice (pc_roll_get_operand (roll, 0), seen);
}

gboolean
pc_readings_may_mean_one_throw (const PcRoll *roll)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) read = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return find_twice (roll, FALSE, seen) || find_read_twice (roll, read);
}
