/* SPDX-License-Identifier: MIT */

/* Resolves dice: their number, their faces and their modifiers. Many forms are ambiguous only for
 * some faces, so they are refused here and not by the parser. */

#include "notation/resolver.h"

#include "roll/die-facts.h"

#include <glib/gi18n.h>

/* A longer list takes as long as long text does. */
#define FEW_FACES 100

/* A run of faces, or a roll that is thrown when it comes up. */
typedef struct
{
  PcRange run;
  PcRoll *roll;
  gint64 weight;
} Item;

static void
clear_item (gpointer item)
{
  g_clear_pointer (&((Item *) item)->roll, pc_roll_unref);
}

static Item
resolve_item (PcDraft *draft, const PcNode *face)
{
  const PcNode *run = face->first->kind == PC_NODE_RUN ? face->first : NULL;
  const PcNode *first = run != NULL ? run->first : face->first;
  Item item = { .roll = pc_resolve_node (draft->resolver, first), .weight = 1 };

  if (item.roll == NULL || item.roll->facts.is_constant || draft->fields.kind == PC_ROLL_DRAW
      || run != NULL)
    item.run.from = item.run.to =
      pc_draft_take_number (draft, first, g_steal_pointer (&item.roll), NULL);
  if (run != NULL)
    item.run.to = pc_draft_resolve_number (draft, run->last, NULL);
  if (face->last != face->first)
    item.weight = pc_draft_resolve_number (draft, face->last, NULL);
  if (draft->is_whole && item.run.to < item.run.from)
    pc_mistake_note (&draft->resolver->mistake, face->place,
                     _ ("A run goes from one fixed number up to another, such as 7..9."));
  if (item.weight < 1)
    pc_mistake_note (&draft->resolver->mistake, face->place,
                     _ ("A face needs a weight of at least 1."));
  return item;
}

/* With `rolls`, these get a roll for each face, and the term has their indices. */
static PcTerm *
list_faces (const GArray *items, GPtrArray *rolls)
{
  PcTerm *term = pc_term_new ((PcRange){ G_MAXINT64, -G_MAXINT64 });

  term->custom = g_array_new (FALSE, FALSE, sizeof (PcFace));
  for (guint i = 0; i < items->len; i++)
    {
      Item item = g_array_index (items, Item, i);

      for (PcWide value = item.run.from; value <= item.run.to; value++)
        {
          PcFace face = { rolls != NULL ? rolls->len : (gint64) value, item.weight,
                          rolls == NULL && value > item.run.from };

          g_array_append_val (term->custom, face);
          term->faces =
            (PcRange){ MIN (term->faces.from, face.value), MAX (term->faces.to, face.value) };
          if (rolls != NULL)
            g_ptr_array_add (rolls, item.roll != NULL ? pc_roll_ref (item.roll)
                                                      : pc_roll_new_number ((gint64) value));
        }
    }
  return term;
}

static PcTerm *
add_choice (PcDraft *dice, const GArray *items, PcPlace place)
{
  const PcRange most = { -G_MAXINT64 / 2, G_MAXINT64 / 2 };
  PcDraft draft = pc_draft_begin (dice->resolver, PC_ROLL_CHOICE);
  PcRoll *choice;

  draft.fields.term = list_faces (items, draft.fields.operands);
  choice = pc_draft_finish (&draft, place);
  pc_draft_add (dice, choice);
  return pc_term_new (
    choice != NULL ? pc_bounds_to_range (pc_bounds_clamp (choice->facts.bounds, most)) : most);
}

void
pc_draft_add_list (PcDraft *self, const PcNode *list)
{
  PcResolver *resolver = self->resolver;
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  gboolean has_rolls = FALSE, is_one_run;
  PcWide n_faces = 0;
  Item item = { 0 };

  g_array_set_clear_func (items, clear_item);
  resolver->all->nesting++;
  PC_FOR_CHILDREN (face, list)
    {
      item = resolve_item (self, face);
      g_array_append_val (items, item);
      n_faces += (PcWide) item.run.to - item.run.from + 1;
      has_rolls |= item.roll != NULL;
    }
  resolver->all->nesting--;
  is_one_run =
    self->fields.kind == PC_ROLL_DICE && items->len == 1 && item.weight == 1 && n_faces > 1;
  if (self->is_whole && n_faces > (is_one_run ? PC_MAX_SUMS : PC_MAX_FACES))
    pc_mistake_note (&resolver->mistake, list->place,
                     _ ("There are too many faces: the limit is %d."),
                     is_one_run ? PC_MAX_SUMS : PC_MAX_FACES);
  else if (n_faces > FEW_FACES && resolver->all->n_read > PC_MAX_READ / 10)
    pc_mistake_note (&resolver->mistake, list->place,
                     _ ("There are too many faces: the limit is %d."), PC_MAX_READ / 10);
  self->is_whole &= resolver->mistake.error == NULL;
  resolver->all->n_read +=
    self->is_whole && !is_one_run && n_faces > FEW_FACES ? (gsize) n_faces : 0;
  self->fields.term = !self->is_whole ? pc_term_new ((PcRange){ 1, 1 })
                      : is_one_run    ? pc_term_new (item.run)
                      : has_rolls     ? add_choice (self, items, list->place)
                                      : list_faces (items, NULL);
}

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
        && pc_match_holds (match, g_array_index (runs, PcRange, i).from))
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
  term->explode_on = node->first != NULL
                       ? pc_draft_resolve_match (draft, node->first)
                       : (PcMatch){ PC_EQUAL, term->faces.to, .hole = term->faces_hole };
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
  else if (node->hangs_on_faces && term->faces.from < 0)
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
