/* SPDX-License-Identifier: MIT */

/* Resolves dice: their number and their modifiers. Many forms are ambiguous only for
 * some faces, so they are refused here and not by the parser. */

#include "notation/resolver.h"

#include "roll/die-facts.h"

#include <glib/gi18n.h>

/* Returns whether the dice have a modifier of its kind already. */
static gboolean
add_reroll (PcDraft *draft, const PcNode *node)
{
  PcTerm *term = draft->fields.term;
  PcMatch match = pc_draft_resolve_match (draft, node->first);
  gboolean once = node->modifier == PC_MODIFIER_REROLL_ONCE;
  gboolean clashes = term->rerolls->len > 0 && once != term->reroll_once;
  g_autoptr (GArray) runs = once && !clashes && draft->is_whole && draft->holes == NULL
                              ? pc_term_list_runs (term, match)
                              : NULL;

  for (guint i = 0; runs != NULL && i < runs->len; i++)
    if (pc_term_rerolls (term, g_array_index (runs, PcRange, i).from)
        && pc_term_matches (term, match, g_array_index (runs, PcRange, i).from))
      pc_mistake_note (
        &draft->resolver->mistake, node->place,
        _ (
          "An earlier “ro” matches the same face, so this could mean one reroll or two. A die is rerolled only once: name each face once."));
  term->reroll_once = once;
  g_array_append_val (term->rerolls, match);
  return clashes;
}

static gboolean
add_explosion (PcDraft *draft, const PcNode *dice, const PcNode *node)
{
  PcMistake *mistake = &draft->resolver->mistake;
  PcTerm *term = draft->fields.term;
  PcPlace marked = { dice->place.start, node->mark.end + node->is_once };
  gboolean had = term->explode != PC_EXPLODE_NEVER;

  term->explode =
    node->modifier == PC_MODIFIER_EXPLODE ? PC_EXPLODE_INTO_DICE : PC_EXPLODE_INTO_SAME;
  term->explode_once = node->is_once;
  term->explode_on = node->first != NULL ? pc_draft_resolve_match (draft, node->first)
                                         : (PcMatch){ PC_EQUAL, pc_term_find_numbers (term).to,
                                                      .hole = term->faces_hole };
  if (!draft->is_whole)
    return had;
  if (node->first != NULL && term->explode_on.hole == 0 && term->faces_hole == 0
      && !pc_term_can_match (term, term->explode_on))
    {
      pc_mistake_note (mistake, node->place,
                       _ ("No face would explode. To test the total, use brackets."));
      pc_mistake_offer (mistake, marked,
                        node->first->mark.end > node->first->mark.start ? "(@)" : "(@)=", marked);
      if (term->explode == PC_EXPLODE_INTO_SAME)
        pc_mistake_offer (mistake, marked, "@cs", marked);
    }
  else if (node->first == NULL && draft->fields.operands->len > 1)
    pc_mistake_note (
      mistake, node->place,
      _ ("Faces that are rolls have no highest. Say which values explode, such as “>=6”."));
  else if (node->hangs_on_faces && pc_term_find_numbers (term).from < 0)
    {
      pc_mistake_note (mistake, (PcPlace){ node->place.start, node->place.end + 2 },
                       _ ("This could name the face that explodes, or subtract from the total."));
      pc_mistake_offer (mistake, marked, "@==", marked);
      pc_mistake_offer (mistake, marked, "(@)", marked);
    }
  return had;
}

/* Nobody drops every die, so "2d6d8" has lost a sign or its brackets. A sweep may pass through such
 * a roll. */
static void
add_keep (PcDraft *draft, const PcNode *pool, const PcNode *node, guint n_swept_before)
{
  PcMistake *mistake = &draft->resolver->mistake;
  PcKeep keep = { node->modifier >= PC_MODIFIER_DROP_LOWEST,
                  node->modifier == PC_MODIFIER_KEEP_HIGHEST
                    || node->modifier == PC_MODIFIER_DROP_HIGHEST,
                  1 };
  PcPlace dice = { pool->place.start, node->place.start };

  if (node->first != NULL)
    keep.dice = pc_draft_resolve_number (draft, node->first, &keep.hole);
  g_array_append_val (draft->fields.term->keeps, keep);
  if (!keep.drops || node->mark.end - node->mark.start > 1 || !draft->is_whole
      || pool->kind != PC_NODE_DICE || draft->resolver->all->n_swept > n_swept_before
      || pc_term_count_kept (draft->fields.term,
                             pc_roll_get_operand (&draft->fields, 0)->facts.bounds)
             .high
           > 0)
    return;
  pc_mistake_note (
    mistake, node->place,
    _ ("This would drop every die. It could be another die, or the dice that are thrown."));
  pc_mistake_offer (mistake, dice, "@+", dice);
  pc_mistake_offer (mistake, dice, "(@)", dice);
}

static gboolean
add_count (PcDraft *draft, const PcNode *node, gboolean *counts, PcMatch *match)
{
  gboolean had = *counts;

  *match = pc_draft_resolve_match (draft, node->first);
  *counts = TRUE;
  return had;
}

static gboolean
add_clamp (PcDraft *draft, const PcNode *node, gint64 *limit, gint64 none)
{
  gboolean had = *limit != none;

  *limit = pc_draft_resolve_number (draft, node->first, NULL);
  return had;
}

/* Returns whether the pool has a modifier of its kind already, and can have only one. */
static gboolean
add_modifier (PcDraft *draft, const PcNode *pool, const PcNode *node, guint n_swept_before)
{
  PcTerm *term = draft->fields.term;

  switch (node->modifier)
    {
    case PC_MODIFIER_REROLL:
    case PC_MODIFIER_REROLL_ONCE:
      return add_reroll (draft, node);
    case PC_MODIFIER_EXPLODE:
    case PC_MODIFIER_EXPLODE_INTO_SAME:
      return add_explosion (draft, pool, node);
    case PC_MODIFIER_MIN:
      return add_clamp (draft, node, &term->clamp.from, G_MININT64);
    case PC_MODIFIER_MAX:
      return add_clamp (draft, node, &term->clamp.to, G_MAXINT64);
    case PC_MODIFIER_COUNT:
      return add_count (draft, node, &term->counts, &term->count_on);
    case PC_MODIFIER_FAIL:
      return add_count (draft, node, &term->fails, &term->fail_on);
    case PC_MODIFIER_SORT:
      return FALSE;
    default:
      add_keep (draft, pool, node, n_swept_before);
      return FALSE;
    }
}

void
pc_draft_add_modifiers (PcDraft *self, const PcNode *pool, guint n_swept_before)
{
  PcMistake *mistake = &self->resolver->mistake;

  PC_FOR_CHILDREN (node, pool)
    if (node->kind == PC_NODE_MODIFIER && mistake->error == NULL
        && add_modifier (self, pool, node, n_swept_before))
      pc_mistake_note (mistake, node->place,
                       _ ("These dice already have a modifier of this kind."));
  if (self->fields.term->fails && !self->fields.term->counts)
    pc_mistake_note (
      mistake, pool->place,
      _ ("Failures are taken from successes, so “f” needs “cs”, as in 4d10cs>=6f1."));
}

static void
add_faces (PcDraft *draft, const PcNode *dice, const PcNode *faces)
{
  PcTerm *term;

  if (faces->kind == PC_NODE_LIST)
    {
      pc_draft_add_list (draft, faces);
      return;
    }
  term = draft->fields.term = pc_term_new ((PcRange){ -1, 1 });
  if (faces->kind == PC_NODE_FATE)
    return;
  term->faces = (PcRange){ 1, pc_draft_resolve_number (draft, faces, &term->faces_hole) };
  if (term->faces_hole > 0 && ((const PcRoll *) draft->holes->pdata[0])->facts.symbols > 0)
    {
      pc_mistake_note (
        &draft->resolver->mistake, faces->place,
        _ ("This would be the number of faces. For several such dice, put it in braces."));
      pc_mistake_offer (&draft->resolver->mistake, faces->place, "{@}", faces->place);
    }
  if (term->faces.to < 1 && term->faces_hole == 0)
    pc_mistake_note (&draft->resolver->mistake, (PcPlace){ dice->place.start, faces->place.end },
                     _ ("A die needs at least one face."));
  term->faces.to = MAX (1, term->faces.to);
}

PcRoll *
pc_resolve_dice (PcResolver *self, const PcNode *node)
{
  PcDraft draft = pc_draft_begin (self, PC_ROLL_DICE);
  guint n_uses = self->all->n_uses, n_swept = self->all->n_swept;
  PcRoll *count = pc_resolve_node (self, node->first);

  /* So that (N+1)d6 is plain dice. */
  if (count != NULL && count->facts.is_constant
      && (self->user != NULL || self->all->n_uses > n_uses))
    count = pc_resolver_make_number (self, node->first->place,
                                     pc_draft_take_number (&draft, node->first, count, NULL));
  pc_draft_add (&draft, count);
  add_faces (&draft, node, node->first->next);
  pc_draft_add_modifiers (&draft, node, n_swept);
  g_clear_pointer (&self->last_term, pc_term_unref);
  self->last_term = draft.is_whole ? pc_term_ref (draft.fields.term) : NULL;
  self->last_dice = node;
  return pc_draft_finish (&draft, node->place);
}
