/* SPDX-License-Identifier: MIT */

#include "notation/readings.h"

#include "base/format.h"
#include "base/typed.h"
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

/* Whether a parameter, as it is, is compared or matched anywhere. */
static gboolean
is_compared (const PcNode *node, const PcNode *parameter, gboolean compares)
{
  const PcNode *word = pc_node_get_bare_word (node);

  if (word != NULL)
    return compares && word->local == parameter;
  compares = node->kind == PC_NODE_MATCH || pc_node_is_chain (node, PC_LEVEL_TEST)
             || (node->kind == PC_NODE_STEP && compares);
  PC_FOR_CHILDREN (child, node)
    if (is_compared (child, parameter, compares))
      return TRUE;
  return FALSE;
}

/* In craps, point(2d6) would throw the point anew each time. */
static void
look_at_use (Search *self, const PcNode *use)
{
  const PcWord *word =
    use->local == NULL ? g_hash_table_lookup (self->glossary->words, use->key) : NULL;
  const PcMember *member =
    word != NULL ? pc_glossary_find_member (self->glossary, word->line) : NULL;
  const PcNode *argument = use->first;
  const char *text = self->statement->text;
  guint index = 0;

  for (const PcNode *parameter = member != NULL ? member->head->first : NULL;
       parameter != NULL && argument != NULL;
       parameter = parameter->next, argument = argument->next)
    if (!member->holds[index++] && is_compared (member->body, parameter, FALSE)
        && pc_meaning_has_dice (self->glossary, self->statement, argument))
      {
        g_autofree char *before = g_utf8_substring (text, use->place.start, argument->place.start);
        g_autofree char *dice = g_utf8_substring (text, argument->place.start, argument->place.end);
        g_autofree char *after = g_utf8_substring (text, argument->place.end, use->place.end);
        g_autoptr (GString) name = g_string_new ("r");
        g_autofree char *held = NULL;

        while (g_hash_table_contains (self->glossary->words, name->str))
          g_string_append_c (name, '_');
        held = g_strdup_printf (use == self->statement->roll ? "let %s = %s in %s%s%s"
                                                             : "(let %s = %s in %s%s%s)",
                                name->str, dice, before, name->str, after);
        add (self,
             _ ("These dice are thrown anew each time that they are compared. To throw them once:"),
             use->place, held);
      }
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
  if (node->kind == PC_NODE_WORD)
    look_at_use (self, node);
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

/* Returns (transfer none) its text, or NULL. Long ones are not worth the search. */
static const char *
find_nearest (GHashTable *symbols, const char *key)
{
  const char *nearest = NULL, *other, *text;
  glong fewest = G_MAXLONG;
  GHashTableIter iterator;

  for (g_hash_table_iter_init (&iterator, symbols);
       strlen (key) <= PC_MAX_WORD
       && g_hash_table_iter_next (&iterator, (gpointer *) &other, (gpointer *) &text);)
    {
      glong edits = pc_typed_count_edits (key, other);

      nearest =
        edits < fewest || (edits == fewest && g_strcmp0 (text, nearest) < 0) ? text : nearest;
      fewest = MIN (fewest, edits);
    }
  return nearest;
}

char *
pc_readings_check_symbols (const PcResolved *resolved, guint line, char **offer)
{
  const PcStatement *statement = resolved->glossary.statements->pdata[line];
  g_autoptr (GPtrArray) matched = g_ptr_array_new ();

  if (statement == NULL || statement->roll == NULL || resolved->document->lines[line].hidden)
    return NULL;
  pc_statement_list_labels (statement, TRUE, matched);
  for (guint i = 0; i < matched->len; i++)
    {
      const PcNode *label = matched->pdata[i];
      const char *key = pc_symbol_new (label->text).key, *nearest;
      g_autofree char *excerpt = pc_format_excerpt (label->text);
      g_autoptr (GString) quoted = g_string_new (NULL);

      if (g_hash_table_contains (resolved->symbols, key))
        continue;
      nearest = find_nearest (resolved->symbols, key);
      if (nearest != NULL)
        {
          pc_typed_append_quoted (quoted, nearest);
          *offer = pc_text_replace (statement->text, label->place, quoted->str);
        }
      return g_strdup_printf (_ ("No die of the document has the symbol “%s”, so it never shows."),
                              excerpt);
    }
  return NULL;
}

const char *
pc_readings_check_sign (const PcResolved *resolved, guint line)
{
  return line > 0 && g_regex_match_simple ("^\\s+[-+]", resolved->document->lines[line].text, 0, 0)
           ? _ ("This is a roll of its own. To go on with the line above, end that with the sign.")
           : NULL;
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
