/* SPDX-License-Identifier: MIT */

/* Makes a game of a definition that is in a circle. Each definition that it comes to, with each
 * choice of rolls for the parameters that are not held, is one rule. */

#include "notation/resolver.h"
#include "roll/build.h"
#include "roll/game.h"

#include <glib/gi18n.h>

typedef struct
{
  PcDefinition definition;
  GPtrArray *arguments; /* A roll for each parameter, or a word if that is held. */
} Rule;

struct PcOpenGame
{
  gconstpointer circle;
  GArray *rules;
  gboolean is_labelled;
  const PcOpenGame *outer;
};

static void
clear_rule (gpointer rule)
{
  g_ptr_array_unref (((Rule *) rule)->arguments);
}

static gboolean
is_rule_for (const Rule *rule, const PcDefinition *definition, const GPtrArray *arguments)
{
  gboolean same = rule->definition.head == definition->head;

  for (guint i = 0; same && i < arguments->len; i++)
    same = definition->member->holds[i] || arguments->pdata[i] == rule->arguments->pdata[i];
  return same;
}

/* Returns its index, and adds it if it is new. */
static guint
find_rule (PcOpenGame *game, const PcDefinition *definition, const GPtrArray *arguments)
{
  Rule rule = { *definition };

  for (guint i = 0; i < game->rules->len; i++)
    if (is_rule_for (&g_array_index (game->rules, Rule, i), definition, arguments))
      return i;
  rule.arguments = pc_operands_new (NULL, NULL);
  PC_FOR_CHILDREN (parameter, definition->head)
    g_ptr_array_add (rule.arguments, definition->member->holds[rule.arguments->len]
                                       ? pc_rewrite_new_word (PC_BOUNDS_ALL, parameter->text)
                                       : pc_roll_ref (arguments->pdata[rule.arguments->len]));
  return g_array_append_val (game->rules, rule)->len - 1;
}

/* Finishes a game or a call with its held arguments from one on, and with any rules, which it
 * takes. The rules of a lossy circle need not call each other, so canonical notation must say
 * itself that dice are thrown once. */
static PcRoll *
finish_call (PcDraft *call, const PcMember *member, const GPtrArray *arguments, guint index,
             PcRoll *rules, PcPlace place)
{
  for (; index < arguments->len; index++)
    if (member->holds[index] && member->is_lossy
        && ((PcRoll *) arguments->pdata[index])->facts.dice > 0)
      {
        g_autoptr (PcRoll) value = pc_resolver_take_value (
          call->resolver, pc_roll_ref (arguments->pdata[index]), FALSE, place);
        g_autoptr (PcRoll) word = value != NULL ? pc_rewrite_new_bound (value, "x") : NULL;
        PcRoll *body;

        pc_draft_add (call, word != NULL ? pc_roll_ref (word) : NULL);
        body = finish_call (call, member, arguments, index + 1, rules, place);
        return body != NULL ? pc_roll_new (pc_rewrite_bind (word, g_steal_pointer (&value), body))
                            : NULL;
      }
    else if (member->holds[index])
      pc_draft_add (call, pc_roll_ref (arguments->pdata[index]));
  if (rules != NULL)
    pc_draft_add (call, rules);
  return pc_draft_finish (call, place);
}

static PcRoll *
resolve_rule (PcResolver *self, Rule rule, PcPlace place)
{
  g_autoptr (PcRoll) body = pc_resolver_take_value (
    self, pc_resolve_body (self, &rule.definition, rule.arguments, place), TRUE, place);
  g_autoptr (GString) rolls = g_string_new (NULL);
  GPtrArray *operands;
  guint index = 0;

  if (body == NULL)
    return NULL;
  operands = pc_operands_new (NULL, NULL);
  for (const PcNode *parameter = rule.definition.head->first; parameter != NULL;
       parameter = parameter->next, index++)
    if (rule.definition.member->holds[index])
      g_ptr_array_add (operands, pc_roll_ref (rule.arguments->pdata[index]));
    else
      g_string_append_printf (rolls, "%s%s", rolls->len > 0 ? "," : "", parameter->text);
  g_ptr_array_add (operands, pc_roll_ref (body));
  return pc_rewrite_instead (body, (PcRoll){ PC_ROLL_RULE, operands,
                                             .text = g_ref_string_new (rule.definition.head->text),
                                             .word = g_ref_string_new (rolls->str) });
}

/* Returns (transfer full) the rules, whose calls are taken to give labels or numbers. */
static PcRoll *
resolve_rules (PcResolver *self, const PcDefinition *definition, const GPtrArray *arguments,
               gboolean is_labelled, PcPlace place)
{
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_autoptr (GPtrArray) resolved = pc_operands_new (NULL, NULL);
  PcOpenGame game = { definition->member->circle, rules, is_labelled, self->all->game };

  g_array_set_clear_func (rules, clear_rule);
  find_rule (&game, definition, arguments);
  self->all->game = &game;
  while (resolved->len < rules->len)
    {
      PcRoll *rule = resolve_rule (self, g_array_index (rules, Rule, resolved->len), place);

      if (rule == NULL)
        break;
      g_ptr_array_add (resolved, rule);
      self->all->wants_labels |= rule->facts.is_labelled;
      if (is_labelled && !rule->facts.is_labelled)
        pc_mistake_note (&self->mistake, place, _ ("If one result is a label, all must be."));
    }
  self->all->game = (PcOpenGame *) game.outer;
  return resolved->len == rules->len ? pc_game_gather_rules (g_steal_pointer (&resolved)) : NULL;
}

static PcRoll *
open_game (PcResolver *self, const PcDefinition *definition, const GPtrArray *arguments,
           PcPlace place)
{
  PcResolution *all = self->all;
  gboolean wanted_labels = all->wants_labels;
  g_autoptr (PcRoll) rules = NULL;
  PcDraft draft;

  all->wants_labels = FALSE;
  rules = resolve_rules (self, definition, arguments, FALSE, place);
  if (all->wants_labels)
    {
      g_clear_pointer (&rules, pc_roll_unref);
      g_clear_error (&self->mistake.error);
      self->mistake.is_stale = all->is_blamed = FALSE;
      rules = resolve_rules (self, definition, arguments, TRUE, place);
    }
  all->wants_labels = wanted_labels;
  if (rules == NULL)
    return NULL;
  draft = pc_draft_begin (self, PC_ROLL_GAME);
  return finish_call (&draft, definition->member, arguments, 0, g_steal_pointer (&rules), place);
}

/* Whether the line that is only being checked is in the circle itself. */
static gboolean
is_own_line (const PcResolver *self, const PcDefinition *definition)
{
  const PcMember *member;

  if (self->user != NULL || definition->word == NULL)
    return FALSE;
  member = pc_glossary_find_member (self->all->glossary, self->statement->line);
  return member != NULL && member->circle == definition->member->circle;
}

PcRoll *
pc_resolve_game (PcResolver *self, const PcDefinition *definition, const GPtrArray *arguments,
                 PcPlace place)
{
  PcOpenGame *game = self->all->game;
  gboolean is_call = game != NULL && game->circle == definition->member->circle, crosses = FALSE;
  PcDraft draft;

  for (guint i = 0; i < arguments->len; i++)
    if (arguments->pdata[i] == NULL)
      return NULL;
    else
      crosses |= !definition->member->holds[i] && ((PcRoll *) arguments->pdata[i])->facts.has_call;
  for (const PcOpenGame *outer = game; outer != NULL && !is_call; outer = outer->outer)
    crosses |= outer->circle == definition->member->circle;
  if (crosses)
    pc_mistake_note (
      &self->mistake, place,
      _ (
        "One game stands within another here, and calls that one. Hold the call first, with “let”."));
  if (self->mistake.error != NULL || is_own_line (self, definition))
    return NULL;
  if (!is_call)
    return open_game (self, definition, arguments, place);
  draft = pc_draft_begin (self, PC_ROLL_CALL);
  draft.fields.number = find_rule (game, definition, arguments);
  draft.fields.text = g_ref_string_new (definition->head->text);
  draft.fields.facts = (PcFacts){ PC_BOUNDS_ALL, .is_labelled = game->is_labelled };
  return finish_call (&draft, definition->member, arguments, 0, NULL, place);
}
