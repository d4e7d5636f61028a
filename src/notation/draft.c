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
                     _ ("This must be a fixed number, not one that is thrown."));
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
  gint64 last;

  match.number =
    pc_draft_resolve_number (self, value->kind == PC_NODE_RUN ? value->first : value, &match.hole);
  if (value->kind != PC_NODE_RUN)
    return match;
  last = pc_draft_resolve_number (self, value->last, NULL);
  if (self->is_whole && (match.hole > 0 || match.comparison > PC_UNEQUAL || last < match.number))
    pc_mistake_note (&self->resolver->mistake, node->place,
                     _ ("A run goes from one fixed number up to another, such as 7..9."));
  match.span = (guint64) last - (guint64) match.number;
  return match;
}

static const char *
check_labels (const PcRoll *fields)
{
  gboolean passes_on = fields->kind == PC_ROLL_BRANCH || fields->kind == PC_ROLL_LET;

  for (guint i = 0; i < fields->operands->len; i++)
    {
      gboolean is_labelled = pc_roll_get_operand (fields, i)->facts.is_labelled;
      gboolean is_result = passes_on && i > 0 && i < pc_roll_count_operands (fields);

      if (is_labelled && !is_result)
        return _ ("A label is no number: it can only be the result of “on” or “if”.");
      if (is_result && is_labelled != pc_roll_get_operand (fields, 1)->facts.is_labelled)
        return _ ("If one result is a label, all must be.");
    }
  return NULL;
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
    {
      nonsense = check_labels (fields);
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
  if (roll->facts.length <= PC_MAX_LENGTH)
    return g_steal_pointer (&roll);
  pc_resolver_fail_too_long (resolver, place);
  return NULL;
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
