/* SPDX-License-Identifier: MIT */

/* Putting a roll together, with the numbers and matches that it takes. */

#include "notation/resolver.h"

#include "roll/sense.h"
#include "roll/throw.h"

#include <glib/gi18n.h>

PcDraft
pc_draft_begin (PcResolver *resolver, PcRollKind kind)
{
  return (PcDraft){ resolver, { kind, pc_operands_new (NULL, NULL) }, .is_whole = TRUE };
}

void
pc_draft_add (PcDraft *self, PcRoll *operand)
{
  self->is_whole &= operand != NULL;
  if (operand != NULL)
    g_ptr_array_add (self->fields.operands, operand);
}

gint64
pc_draft_take_number (PcDraft *self, const PcNode *node, PcRoll *roll, guint *hole)
{
  PcResolver *resolver = self->resolver;
  g_autoptr (PcRoll) taken = roll;
  gint64 number = 0;

  self->is_whole &= roll != NULL && resolver->mistake.error == NULL;
  if (roll == NULL || resolver->mistake.error != NULL)
    return 1;
  if (roll->facts.is_constant && !roll->facts.is_labelled)
    resolver->all->is_blamed = !pc_throw (roll, NULL, &number, &resolver->mistake.error);
  else if (hole != NULL)
    {
      self->holes = self->holes != NULL ? self->holes : pc_operands_new (NULL, NULL);
      g_ptr_array_add (self->holes, g_steal_pointer (&taken));
      *hole = self->holes->len;
    }
  else
    pc_mistake_note (&resolver->mistake, node->place,
                     _ ("This must be a fixed number, not one that is thrown or a game’s state."));
  return number;
}

gint64
pc_draft_resolve_number (PcDraft *self, const PcNode *node, guint *hole)
{
  return node->kind == PC_NODE_NUMBER
           ? node->number
           : pc_draft_take_number (self, node, pc_resolve_node (self->resolver, node), hole);
}

PcMatch
pc_draft_resolve_match (PcDraft *self, const PcNode *node)
{
  const PcNode *value = node->first;
  PcMatch match = { node->operation.comparison };
  const PcNode *first = value->kind == PC_NODE_RUN ? value->first : value;
  gboolean may_be_symbol = first == value && match.comparison <= PC_UNEQUAL,
           is_symbol = may_be_symbol && first->kind == PC_NODE_LABEL;
  g_autoptr (PcRoll) roll =
    first->kind != PC_NODE_NUMBER && !is_symbol ? pc_resolve_node (self->resolver, first) : NULL;
  gint64 last;

  if (is_symbol || (may_be_symbol && roll != NULL && roll->kind == PC_ROLL_LABEL))
    return (PcMatch){ match.comparison,
                      .symbol = pc_symbol_new (is_symbol ? first->text : roll->text) };
  match.number = first->kind == PC_NODE_NUMBER
                   ? first->number
                   : pc_draft_take_number (self, first, g_steal_pointer (&roll), &match.hole);

  if (value->kind != PC_NODE_RUN)
    return match;
  last = pc_draft_resolve_number (self, value->last, NULL);
  if (self->is_whole && (match.hole > 0 || match.comparison > PC_UNEQUAL || last < match.number))
    pc_mistake_note (&self->resolver->mistake, node->place,
                     _ ("A run goes from one fixed number up to another, such as 7..9."));
  match.span = (guint64) last - (guint64) match.number;
  return match;
}

/* Whether a label may stand as this operand, though it is no result. */
static gboolean
takes_label (const PcResolution *all, const PcRoll *fields, guint index)
{
  gboolean all_are_labels = index == 0 && fields->matches != NULL && fields->matches->len > 0;

  for (guint i = 0; all_are_labels && i < fields->matches->len; i++)
    all_are_labels = g_array_index (fields->matches, PcMatch, i).is_label;
  if (fields->kind == PC_ROLL_ADD || fields->kind == PC_ROLL_MULTIPLY)
    return all->in_faces > 0 && pc_roll_get_operand (fields, index)->facts.is_constant;
  return all_are_labels || (fields->kind == PC_ROLL_LET && index == 0);
}

static const char *
check_labels (PcResolution *all, const PcRoll *fields)
{
  for (guint i = 0; i < fields->operands->len; i++)
    {
      const PcRoll *operand = pc_roll_get_operand (fields, i);
      gboolean is_result = pc_roll_passes_on (fields, i) && fields->kind != PC_ROLL_GIVEN;

      if (operand->facts.is_labelled && fields->kind == PC_ROLL_COMPARE)
        return _ (
          "A label or a symbol is no number to compare. Match it, as in on(roll, \"hit\": 1, 0) or count(roll, \"hit\").");
      if (operand->facts.is_labelled && !is_result && !takes_label (all, fields, i))
        return _ ("A label is no number: it can only be the result of “on” or “if”.");
      if (is_result && fields->kind == PC_ROLL_BRANCH
          && operand->facts.is_labelled != pc_roll_get_operand (fields, 1)->facts.is_labelled)
        {
          all->wants_labels |=
            (operand->facts.is_labelled ? pc_roll_get_operand (fields, 1) : operand)
              ->facts.has_call;
          return _ ("If one result is a label, all must be.");
        }
    }
  return NULL;
}

/* Dice with only symbols are labels or a mistake wherever they are not looked at die by die. */
static void
settle_symbols (PcDraft *self, PcPlace place)
{
  PcRoll *fields = &self->fields;

  if (pc_roll_matches_symbols (fields))
    pc_draft_settle_matches (self, place);
  for (guint i = 0; fields->kind == PC_ROLL_GROUP && i < fields->operands->len; i++)
    if (pc_roll_get_operand (fields, i)->facts.symbols > 0
        && pc_bounds_abs (pc_roll_get_operand (fields, i)->facts.bounds).high == 0)
      pc_mistake_note (
        &self->resolver->mistake, place,
        _ (
          "Only a number is left of these dice or cards, without their symbols. Put them together with pool(…)."));
  for (guint i = 0; i < fields->operands->len; i++)
    if (pc_roll_get_operand (fields, i)->facts.has_text && !pc_roll_takes_pool (fields, i))
      {
        PcRoll *value =
          pc_resolver_take_value (self->resolver, pc_roll_ref (fields->operands->pdata[i]),
                                  pc_roll_passes_on (fields, i), place);

        if (value == NULL)
          return;
        pc_roll_unref (fields->operands->pdata[i]);
        fields->operands->pdata[i] = value;
      }
}

PcRoll *
pc_draft_finish (PcDraft *self, PcPlace place)
{
  PcResolver *resolver = self->resolver;
  PcRoll *fields = &self->fields;
  g_autoptr (PcRoll) roll = NULL;
  const char *nonsense = NULL;

  if (self->holes != NULL)
    {
      fields->n_holes = self->holes->len;
      g_ptr_array_extend_and_steal (fields->operands, self->holes);
    }
  if (self->is_whole && resolver->mistake.error == NULL)
    settle_symbols (self, place);
  if (self->is_whole && resolver->mistake.error == NULL)
    {
      nonsense = check_labels (resolver->all, fields);
      nonsense = nonsense != NULL ? nonsense : pc_sense_check (fields);
    }
  if (nonsense != NULL)
    pc_mistake_note (&resolver->mistake, place, "%s", nonsense);
  if (!self->is_whole || resolver->mistake.error != NULL)
    {
      pc_roll_clear (fields);
      return NULL;
    }

  fields->place = resolver->user != NULL ? resolver->use : place;
  if (resolver->user != NULL)
    {
      fields->definition = g_ref_string_new (resolver->word->text);
      fields->place_in_definition = place.start;
      fields->line_of_definition = pc_glossary_locate (
        resolver->all->glossary, resolver->word->line, &fields->place_in_definition);
    }
  roll = pc_roll_new (*fields);
  if (roll->facts.length > PC_MAX_LENGTH)
    pc_resolver_fail_too_long (resolver, place);
  else if (roll->facts.written_out > PC_MAX_WRITTEN_OUT)
    pc_mistake_note (
      &resolver->mistake, place,
      _ ("Written out for each value, the roll is too long: the limit is %d characters."),
      PC_MAX_WRITTEN_OUT);
  else if (roll->facts.has_text)
    pc_resolver_check_symbols (resolver, roll, place);
  return resolver->mistake.error == NULL ? g_steal_pointer (&roll) : NULL;
}

PcRoll *
pc_resolver_make_number (PcResolver *self, PcPlace place, gint64 number)
{
  PcDraft draft = pc_draft_begin (self, PC_ROLL_NUMBER);

  draft.fields.number = number;
  return pc_draft_finish (&draft, place);
}

void
pc_resolver_fail_too_long (PcResolver *self, PcPlace place)
{
  self->all->is_blamed |= self->mistake.error == NULL;
  pc_mistake_note (&self->mistake, place,
                   _ ("With its words replaced, the roll is too long: the limit is %d characters."),
                   PC_MAX_LENGTH);
}
