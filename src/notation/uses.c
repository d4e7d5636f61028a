/* SPDX-License-Identifier: MIT */

/* Puts rolls in the place of words, and values in the place of sweeps. What comes out has only the
 * words that a `let` holds. */

#include "notation/resolver.h"

#include "roll/print.h"

#include <glib/gi18n.h>

/* A longer argument makes no phrase of its word. */
#define LONGEST_SPELLED 30
/* Arguments that are never used leave no trace in the roll, but they too must be resolved. */
#define MOST_READ (10 * (gsize) PC_MAX_LENGTH)

static void
unref_if_any (gpointer roll)
{
  if (roll != NULL)
    pc_roll_unref (roll);
}

/* Returns (transfer full) a roll whose parameters, if it has a head, stand for the optional
 * arguments. */
static PcRoll *
resolve_with (PcResolver *self, const PcNode *head, const PcNode *body, const GPtrArray *arguments)
{
  g_autoptr (GPtrArray) bindings = g_ptr_array_new_with_free_func (g_free);
  const PcBinding *outer = self->bindings;
  PcRoll *roll;

  for (const PcNode *parameter = head != NULL ? head->first : NULL; parameter != NULL;
       parameter = parameter->next)
    {
      PcBinding binding = { parameter->key,
                            arguments != NULL ? arguments->pdata[bindings->len] : NULL,
                            self->bindings };

      self->bindings = g_memdup2 (&binding, sizeof binding);
      g_ptr_array_add (bindings, (gpointer) self->bindings);
    }
  roll = pc_resolve_node (self, body);
  self->bindings = outer;
  return roll;
}

PcRoll *
pc_resolve_statement (PcResolver *self, const GPtrArray *arguments)
{
  PcRoll *roll;

  self->mistake.text = self->statement->text;
  if (self->statement->mistake != NULL)
    {
      self->mistake.error = g_error_copy (self->statement->mistake);
      return NULL;
    }
  roll = resolve_with (self, self->statement->head, self->statement->roll, arguments);
  g_clear_pointer (&self->last_term, pc_term_unref);
  return roll;
}

/* Returns (transfer full) "hit(1d20, 1d12)", or NULL if that is long. */
static GRefString *
spell (const char *word, const GPtrArray *arguments)
{
  g_autoptr (GString) text = g_string_new (word);

  for (guint i = 0; i < arguments->len; i++)
    {
      const PcRoll *argument = arguments->pdata[i];
      g_autofree char *notation = NULL;

      if (argument == NULL || argument->facts.length > LONGEST_SPELLED
          || text->len > 4 * (gsize) LONGEST_SPELLED)
        return NULL;
      notation = argument->word != NULL ? g_strdup (argument->word) : pc_roll_to_string (argument);
      g_string_append_printf (text, "%s%s%s", i == 0 ? "(" : ", ", notation,
                              i + 1 == arguments->len ? ")" : "");
    }
  return g_ref_string_new (text->str);
}

static void
check_use (PcResolver *self, const PcWord *word, PcPlace place)
{
  if (word->is_shared)
    pc_mistake_note (&self->mistake, place,
                     _ ("Two rolls have the name “%s”. Give one of them another."), word->text);
  for (const PcResolver *user = self; user != NULL; user = user->user)
    if (user->statement->line == word->line)
      pc_mistake_note (
        &self->mistake, place,
        _ (
          "“%s” is in a circle with the name of a roll. Only definitions, with “=”, can call themselves."),
        word->text);
}

/* A mistake in a definition moves to where its word is used. */
static PcRoll *
resolve_line (PcResolver *self, const PcWord *word, const GPtrArray *arguments, PcPlace place)
{
  const PcGlossary *glossary = self->all->glossary;
  PcResolver inner = { self->all, glossary->statements->pdata[word->line], .word = word,
                       .user = self, .use = self->user != NULL ? self->use : place };
  PcRoll *roll = pc_resolve_statement (&inner, arguments);
  g_autoptr (GError) error = inner.mistake.error;

  if (error != NULL)
    {
      guint character = pc_error_get_details (error)->place.start;
      guint row = pc_glossary_locate (glossary, word->line, &character);

      if (!self->all->is_blamed)
        pc_error_blame_definition (&error, word->text, row, character);
      self->all->is_blamed = TRUE;
      pc_mistake_note (&self->mistake, place, "%s", error->message);
    }
  return roll;
}

PcRoll *
pc_resolve_body (PcResolver *self, const PcDefinition *definition, const GPtrArray *arguments,
                 PcPlace place)
{
  const PcWord *word = definition->word;
  const PcBinding *bindings = self->bindings;
  PcRoll *roll;

  if (word != NULL)
    check_use (self, word, place);
  self->all->n_read +=
    word != NULL
      ? ((const PcStatement *) self->all->glossary->statements->pdata[word->line])->place.end
      : definition->body->place.end - definition->head->place.start;
  if (self->all->n_read > MOST_READ)
    pc_resolver_fail_too_long (self, place);
  if (self->mistake.error != NULL)
    return NULL;
  if (word != NULL)
    return resolve_line (self, word, arguments, place);
  self->bindings = definition->around;
  self->all->chain++;
  roll = resolve_with (self, definition->head, definition->body, arguments);
  self->all->chain--;
  self->bindings = bindings;
  return roll;
}

static PcRoll *
resolve_definition (PcResolver *self, const PcDefinition *definition, const GPtrArray *arguments,
                    PcPlace place)
{
  g_autoptr (PcRoll) roll = (definition->member != NULL ? pc_resolve_game : pc_resolve_body) (
    self, definition, arguments, place);
  PcRoll fields;

  if (roll == NULL || (definition->member != NULL && roll->kind == PC_ROLL_CALL))
    return g_steal_pointer (&roll);
  fields = pc_roll_copy_fields (roll);
  g_clear_pointer (&fields.word, g_ref_string_release);
  fields.word =
    spell (definition->word != NULL ? definition->word->text : definition->head->text, arguments);
  return pc_roll_new (fields);
}

static const PcBinding *
find_binding (const PcResolver *self, const PcNode *word)
{
  const PcBinding *binding = word != NULL ? self->bindings : NULL;

  while (binding != NULL && !g_str_equal (binding->key, word->key))
    binding = binding->outer;
  return binding;
}

/* Returns (transfer full) the arguments of a word. A parameter that is only passed on stays the
 * same roll. */
static GPtrArray *
resolve_arguments (PcResolver *self, const PcNode *node)
{
  GPtrArray *arguments = g_ptr_array_new_with_free_func (unref_if_any);

  PC_FOR_CHILDREN (argument, node)
    {
      const PcBinding *passed = find_binding (self, pc_node_get_bare_word (argument));

      g_ptr_array_add (arguments, passed != NULL && passed->roll != NULL
                                    ? pc_roll_ref (passed->roll)
                                    : pc_resolve_node (self, argument));
    }
  self->all->n_uses++;
  return arguments;
}

/* One word with the same arguments is resolved once, so a document that doubles sixty times is
 * never written out. The table keeps the arguments too, since their addresses are its key. */
static PcRoll *
resolve_use (PcResolver *self, const PcNode *node)
{
  const PcGlossary *glossary = self->all->glossary;
  const PcWord *word = g_hash_table_lookup (glossary->words, node->key);
  const PcNode *head =
    word->is_name ? NULL : ((const PcStatement *) glossary->statements->pdata[word->line])->head;
  PcDefinition definition = { head,
                              head != NULL ? pc_glossary_find_member (glossary, word->line) : NULL,
                              word };
  g_autoptr (GPtrArray) arguments = resolve_arguments (self, node);
  g_autoptr (GString) key = g_string_new (node->key);
  const GPtrArray *known;
  PcRoll *roll;

  for (guint i = 0; i < arguments->len; i++)
    g_string_append_printf (key, " %p", arguments->pdata[i]);
  if (self->all->used != NULL)
    g_hash_table_add (self->all->used, (gpointer) word);
  /* A roll knows where in the line its word was used, so it serves only within that use. */
  if (self->user == NULL)
    g_hash_table_remove_all (self->all->shared);
  known = g_hash_table_lookup (self->all->shared, key->str);
  if (known != NULL)
    return known->pdata[known->len - 1] != NULL ? pc_roll_ref (known->pdata[known->len - 1]) : NULL;

  /* And a call serves only within its game. */
  roll = resolve_definition (self, &definition, arguments, node->place);
  if (roll != NULL ? !roll->facts.has_call && (definition.member == NULL || self->all->game == NULL)
                   : self->all->game == NULL)
    {
      g_ptr_array_add (arguments, roll != NULL ? pc_roll_ref (roll) : NULL);
      g_hash_table_insert (self->all->shared, g_strdup (key->str), g_ptr_array_ref (arguments));
    }
  return roll;
}

PcRoll *
pc_resolve_word (PcResolver *self, const PcNode *node)
{
  const PcBinding *binding = find_binding (self, node);
  g_autoptr (GPtrArray) arguments = NULL;
  PcRoll fields;

  if (binding == NULL)
    return resolve_use (self, node);
  if (binding->definition.head != NULL)
    {
      arguments = resolve_arguments (self, node);
      return resolve_definition (self, &binding->definition, arguments, node->place);
    }
  if (binding->roll == NULL || self->user != NULL)
    return binding->roll != NULL ? pc_roll_ref (binding->roll) : NULL;
  fields = pc_roll_copy_fields (binding->roll);
  fields.place = node->place;
  return pc_roll_new (fields);
}

PcRoll *
pc_resolve_definitions (PcResolver *self, const PcNode *node)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GHashTable) circles = NULL;
  g_autofree PcBinding *bindings = NULL;
  const PcBinding *outer = self->bindings;
  PcRoll *roll;

  for (const PcNode *child = node->first; child != node->last; child = child->next)
    g_ptr_array_add (nodes, (gpointer) child);
  circles = pc_circles_find (nodes, NULL, NULL);
  bindings = g_new (PcBinding, nodes->len / 2);
  for (guint i = 0; i < nodes->len / 2; i++)
    {
      const PcNode *head = nodes->pdata[2 * i];

      bindings[i] = (PcBinding){ head->key,
                                 NULL,
                                 self->bindings,
                                 { head, g_hash_table_lookup (circles, head), NULL, head->next,
                                   &bindings[nodes->len / 2 - 1] } };
      self->bindings = &bindings[i];
    }
  roll = pc_resolve_node (self, node->last);
  self->bindings = outer;
  return roll;
}

static PcSweep *
new_sweep (const PcResolver *self, const PcNode *node)
{
  const PcStatement *statement = self->statement;
  const gint64 *typed = (const gint64 *) node->values->data;
  PcSweep *sweep = pc_sweep_new (statement->line, node->place.start);

  if (node == statement->roll && statement->head != NULL)
    sweep->word = g_strdup (statement->head->text);
  if (!node->is_run)
    g_array_append_vals (sweep->values, typed, node->values->len);
  for (PcWide value = typed[0]; node->is_run && value <= typed[1]; value += typed[2])
    g_array_append_vals (sweep->values, &(gint64){ (gint64) value }, 1);
  return sweep;
}

/* A sweep that was met before, for this roll of the line or an earlier one, has its place already.
 */
PcRoll *
pc_resolve_sweep (PcResolver *self, const PcNode *node)
{
  PcSwept *swept = self->all->swept, *end = swept + PC_MAX_SWEEPS;

  while (
    swept < end && swept->sweep != NULL
    && (swept->sweep->line != self->statement->line || swept->sweep->start != node->place.start))
    swept++;
  if (swept == end)
    {
      pc_mistake_note (&self->mistake, node->place, _ ("A roll can depend on at most two sweeps."));
      return NULL;
    }
  if (swept->sweep == NULL)
    swept->sweep = new_sweep (self, node);
  self->all->n_swept++;
  return pc_resolver_make_number (self, node->place, node->number * pc_swept_get_value (*swept));
}
