/* SPDX-License-Identifier: MIT */

/* Resolves arithmetic, functions and `let`. */

#include "notation/resolver.h"

#include "roll/die-facts.h"

#include <glib/gi18n.h>

static PcRoll *
resolve_label (PcResolver *self, const PcNode *node)
{
  PcDraft draft = pc_draft_begin (self, PC_ROLL_LABEL);

  if (*node->text == '\0' && self->all->in_faces == 0)
    pc_mistake_note (&self->mistake, node->place, _ ("A label needs some text."));
  draft.fields.text = g_ref_string_new (node->text);
  return pc_draft_finish (&draft, node->place);
}

static PcRoll *
resolve_prefix (PcResolver *self, const PcNode *node)
{
  g_autoptr (PcRoll) roll = pc_resolve_node (self, node->first);
  gboolean negates = node->operation.kind == PC_ROLL_NEGATE;
  PcDraft draft;

  if (roll == NULL || node->operation.kind == PC_ROLL_ADD)
    return g_steal_pointer (&roll);
  if (negates && roll->kind == PC_ROLL_NUMBER)
    return pc_resolver_make_number (self, node->place, -roll->number);
  if (negates && roll->kind == PC_ROLL_NEGATE)
    return pc_roll_ref (roll->operands->pdata[0]);
  draft = pc_draft_begin (self, node->operation.kind);
  pc_draft_add (&draft, g_steal_pointer (&roll));
  return pc_draft_finish (&draft, node->place);
}

/* Straight after dice, "x" and one of their faces is how some tools explode on it. */
static void
check_x (PcResolver *self, const PcNode *step)
{
  const PcTerm *term = self->last_term;
  const PcNode *number = step->first;
  g_autoptr (PcRoll) face = NULL;

  if (term == NULL || self->last_dice->place.end != step->place.start
      || term->explode != PC_EXPLODE_NEVER)
    return;
  while (number->first != NULL)
    number = number->first;
  face = pc_resolve_node (self, number);
  if (face != NULL
      && (term->faces_hole > 0 || pc_term_can_match (term, (PcMatch){ PC_EQUAL, face->number })))
    pc_mistake_note_x (&self->mistake, step->mark,
                       (PcPlace){ step->place.start, number->place.start }, number->place.end);
}

static void
check_test (PcResolver *self, const PcNode *test, const PcRoll *left, const PcRoll *right)
{
  const PcNode *dice = test->first, *step = test->last;
  PcPlace up_to_sign = { dice->place.start, step->mark.start };

  if (dice->kind != PC_NODE_DICE || right->kind != PC_ROLL_NUMBER
      || !pc_roll_might_count (left, (PcMatch){ step->operation.comparison, right->number }))
    return;
  pc_mistake_note (&self->mistake, test->place,
                   _ ("This could count the dice that pass, or test their total."));
  pc_mistake_offer (&self->mistake, up_to_sign, "@cs", dice->place);
  pc_mistake_offer (&self->mistake, up_to_sign, "(@)", dice->place);
}

static PcRoll *
resolve_chain (PcResolver *self, const PcNode *chain)
{
  PcRoll *roll = pc_resolve_node (self, chain->first);

  for (const PcNode *step = chain->first->next; step != NULL; step = step->next)
    {
      PcDraft draft = pc_draft_begin (self, step->operation.kind);
      PcRoll *right;

      if (step->hangs_on_faces)
        check_x (self, step);
      right = pc_resolve_node (self, step->first);
      if (step->operation.kind == PC_ROLL_COMPARE && roll != NULL && right != NULL)
        check_test (self, chain, roll, right);
      draft.fields.comparison = step->operation.comparison;
      pc_draft_add (&draft, roll);
      pc_draft_add (&draft, right);
      roll = pc_draft_finish (&draft, (PcPlace){ chain->place.start, step->place.end });
    }
  return roll;
}

static PcRoll *
resolve_let (PcResolver *self, const PcNode *node)
{
  PcDraft draft = pc_draft_begin (self, PC_ROLL_LET);
  PcRoll *held = pc_resolve_node (self, node->first);
  g_autoptr (PcRoll) bound = held != NULL ? pc_rewrite_new_bound (held, node->text) : NULL;
  PcBinding binding = { node->key, bound, self->bindings };

  draft.fields.text = g_ref_string_new (node->text);
  draft.fields.number = bound != NULL ? bound->number : 0;
  if (bound != NULL && held->facts.has_text)
    g_hash_table_insert (self->all->held, GSIZE_TO_POINTER (bound->number), pc_roll_ref (held));
  pc_draft_add (&draft, held);
  self->bindings = &binding;
  pc_draft_add (&draft, pc_resolve_node (self, node->last));
  self->bindings = binding.outer;
  return pc_draft_finish (&draft, node->place);
}

static void
add_match (PcDraft *draft, PcMatch match)
{
  if (draft->fields.matches == NULL)
    draft->fields.matches = g_array_new (FALSE, FALSE, sizeof (PcMatch));
  g_array_append_val (draft->fields.matches, match);
}

static PcRoll *
resolve_fold (PcResolver *self, const PcNode *node)
{
  PcDraft draft = pc_draft_begin (self, node->operation.kind);
  PcMatch run = pc_draft_resolve_match (&draft, node->first->next);
  g_autoptr (PcRoll) word = pc_rewrite_new_word (pc_match_get_thresholds (run), node->first->text);
  PcBinding binding = { node->first->key, word, self->bindings };

  if (draft.is_whole
      && (run.hole > 0 || run.symbol.key != NULL || run.comparison != PC_EQUAL
          || run.span >= PC_MAX_RUN))
    pc_mistake_note (&self->mistake, node->first->next->place,
                     _ ("This needs a fixed run of at most %d values, such as 1..6."), PC_MAX_RUN);
  add_match (&draft, run);
  draft.fields.number = word->number;
  draft.fields.text = g_ref_string_acquire (word->text);
  self->bindings = &binding;
  pc_draft_add (&draft, pc_resolve_node (self, node->last));
  self->bindings = binding.outer;
  return pc_draft_finish (&draft, node->place);
}

/* The letter says what the argument is for; see PcOperator. */
static void
add_argument (PcDraft *draft, const PcNode *node, char letter)
{
  g_autoptr (PcRoll) quotient = NULL;

  if (node->kind == PC_NODE_MATCH)
    add_match (draft, pc_draft_resolve_match (draft, node));
  else if (node->kind == PC_NODE_LIST)
    pc_draft_add_list (draft, node);
  else if (letter == 'n' || letter == 'k')
    draft->fields.number = pc_draft_resolve_number (draft, node, &draft->fields.number_hole);
  else if (!pc_operators[draft->fields.kind].divides)
    pc_draft_add (draft, pc_resolve_node (draft->resolver, node));
  else
    {
      quotient = pc_resolve_node (draft->resolver, node);
      for (guint i = 0; i < 2; i++)
        pc_draft_add (draft,
                      quotient != NULL ? pc_roll_ref (pc_roll_get_operand (quotient, i)) : NULL);
    }
}

/* How many dice or cards arithmetic has made into one number. */
static long double
count_lumped (const PcRoll *roll, gboolean is_inside)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  long double dice = 0;

  if (operation->apply == NULL || operation->takes_list || operation->level <= PC_LEVEL_TEST)
    return is_inside && roll->facts.is_pool ? roll->facts.size.high : 0;
  for (guint i = 0; i < roll->operands->len; i++)
    dice += count_lumped (pc_roll_get_operand (roll, i), TRUE);
  return dice;
}

/* Returns (transfer none) the only dice in a chain, if all else in it is numbers and they can be
 * taken one by one. */
static const PcNode *
find_only_dice (const PcNode *chain)
{
  const PcNode *dice = NULL;

  PC_FOR_CHILDREN (link, chain)
    {
      const PcNode *operand = link->kind == PC_NODE_STEP ? link->first : link;

      if (operand->kind == PC_NODE_NUMBER)
        continue;
      if (dice != NULL || operand->kind != PC_NODE_DICE || operand->last != operand->first->next)
        return NULL;
      dice = operand;
    }
  return chain->kind == PC_NODE_CHAIN ? dice : NULL;
}

static void
refuse_lumped (PcResolver *self, const PcNode *pool)
{
  const PcNode *dice = find_only_dice (pool);

  pc_mistake_note (
    &self->mistake, pool->place,
    _ (
      "Arithmetic makes one number of these dice or cards, so they can no longer be read one by one."));
  if (dice != NULL)
    pc_mistake_offer (&self->mistake, pool->place, "@d{@@}", dice->first->place,
                      (PcPlace){ pool->place.start, dice->place.start },
                      (PcPlace){ dice->mark.start, pool->place.end });
  pc_mistake_offer (&self->mistake, pool->place, "{@}", pool->place);
}

static PcRoll *
resolve_call (PcResolver *self, const PcNode *node)
{
  const PcOperator *operation = &pc_operators[node->operation.kind];
  const char *letter = operation->arguments != NULL ? operation->arguments : "";
  PcDraft draft = pc_draft_begin (self, node->operation.kind);
  guint n_pools = 0;

  draft.fields.number = strchr (letter, 'k') != NULL;
  if (node->operation.kind == PC_ROLL_BRANCH)
    draft.fields.matches = g_array_new (FALSE, FALSE, sizeof (PcMatch));
  if (node->text != NULL)
    {
      draft.fields.text = g_ref_string_new (node->text);
      add_match (&draft, (PcMatch){ PC_UNEQUAL });
    }
  for (const PcNode *child = node->first; child != NULL && child->kind != PC_NODE_MODIFIER;
       child = child->next, letter += *letter != '\0')
    add_argument (&draft, child, *letter);

  for (const PcNode *pool = node->first; pool != NULL && pc_kind_is_reading (draft.fields.kind)
                                         && draft.is_whole && n_pools < draft.fields.operands->len;
       pool = pool->next)
    if (count_lumped (pc_roll_get_operand (&draft.fields, n_pools++), FALSE) > 1)
      refuse_lumped (self, pool);
  if (node->operation.kind == PC_ROLL_GROUP || node->operation.kind == PC_ROLL_POOL)
    draft.fields.term = pc_term_new ((PcRange){ 0, 0 });
  if (draft.fields.term != NULL)
    pc_draft_add_modifiers (&draft, node, 0);
  return pc_draft_finish (&draft, node->place);
}

/* The mean of a standard sum lies half way between its ends. */
static PcRoll *
resolve_stat_block (PcResolver *self, const PcNode *node)
{
  PcPlace gap = { node->first->place.end, node->last->place.start };
  g_autoptr (PcRoll) mean = pc_resolve_node (self, node->first);
  g_autoptr (PcRoll) roll = pc_resolve_node (self, node->last);

  if (mean == NULL || roll == NULL)
    return NULL;
  if (gap.start < gap.end && !roll->facts.is_constant && pc_roll_is_standard_sum (roll)
      && floorl ((roll->facts.bounds.low + roll->facts.bounds.high) / 2) == mean->number)
    return g_steal_pointer (&roll);
  pc_mistake_note (
    &self->mistake, node->place,
    _ ("A number before a roll in brackets must be its mean, with a space, as in a stat block."));
  pc_mistake_offer (&self->mistake, gap, "*");
  pc_mistake_offer (&self->mistake, (PcPlace){ node->place.start, gap.end }, "");
  return NULL;
}

typedef struct
{
  gboolean highest;
  guint n_found;
} Advantage;

static PcRoll *
throw_twice (const PcRoll *roll, gpointer data)
{
  Advantage *advantage = data;
  PcTerm *term;

  if (roll->word != NULL)
    return pc_roll_ref (roll);
  if (roll->kind != PC_ROLL_DICE || roll->term->faces.to != 20)
    return pc_rewrite_operands (roll, throw_twice, data);
  advantage->n_found += pc_roll_is_plain (roll) && pc_roll_get_dice (roll).dice == 1 ? 1 : 2;
  term = pc_term_new ((PcRange){ 1, 20 });
  g_array_append_vals (term->keeps, &(PcKeep){ FALSE, advantage->highest, 1 }, 1);
  return pc_rewrite_instead (
    roll, (PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (2), NULL), .term = term });
}

static PcRoll *
resolve_advantage (PcResolver *self, const PcNode *node)
{
  Advantage advantage = { node->modifier == PC_MODIFIER_KEEP_HIGHEST };
  g_autoptr (PcRoll) plain = pc_resolve_node (self, node->first);
  g_autoptr (PcRoll) roll = plain != NULL ? throw_twice (plain, &advantage) : NULL;

  if (roll == NULL || advantage.n_found == 1)
    return g_steal_pointer (&roll);
  pc_mistake_note (
    &self->mistake, node->mark,
    _ (
      "This needs a roll with just one d20. Write 2d20kh1 for advantage, and 2d20kl1 for disadvantage."));
  return NULL;
}

static PcRoll *
resolve_number (PcResolver *self, const PcNode *node)
{
  return pc_resolver_make_number (self, node->place, node->number);
}

static PcRoll *
resolve_brackets (PcResolver *self, const PcNode *node)
{
  return pc_resolve_node (self, node->first);
}

/* The parser has checked each line's own depth, but words put one line within another. */
PcRoll *
pc_resolve_node (PcResolver *self, const PcNode *node)
{
  static PcRoll *(*const resolvers[]) (PcResolver *, const PcNode *) = {
    [PC_NODE_NUMBER] = resolve_number,
    [PC_NODE_SWEEP] = pc_resolve_sweep,
    [PC_NODE_LABEL] = resolve_label,
    [PC_NODE_WORD] = pc_resolve_word,
    [PC_NODE_BRACKETS] = resolve_brackets,
    [PC_NODE_PREFIX] = resolve_prefix,
    [PC_NODE_CHAIN] = resolve_chain,
    [PC_NODE_LET] = resolve_let,
    [PC_NODE_DEFINITIONS] = pc_resolve_definitions,
    [PC_NODE_FOLD] = resolve_fold,
    [PC_NODE_CALL] = resolve_call,
    [PC_NODE_DICE] = pc_resolve_dice,
    [PC_NODE_STAT_BLOCK] = resolve_stat_block,
    [PC_NODE_ADVANTAGE] = resolve_advantage,
  };
  PcResolution *all = self->all;
  gboolean nests =
    node->kind == PC_NODE_BRACKETS || node->kind == PC_NODE_CALL || node->kind == PC_NODE_FOLD;
  gboolean chains = node->kind == PC_NODE_LET || node->kind == PC_NODE_DEFINITIONS
                    || pc_node_is_chain (node, PC_LEVEL_POWER)
                    || node->operation.kind == PC_ROLL_NOT
                    || (node == self->statement->roll && self->user != NULL);
  PcRoll *roll = NULL;

  all->nesting += nests;
  all->chain += chains;
  if (all->nesting > PC_MAX_NESTING || all->chain > PC_MAX_CHAIN)
    pc_mistake_note (&self->mistake, node->place,
                     _ ("The roll is nested too deeply: the limit is %d levels."),
                     all->chain > PC_MAX_CHAIN ? PC_MAX_CHAIN : PC_MAX_NESTING);
  if (self->mistake.error == NULL)
    roll = resolvers[node->kind](self, node);
  all->nesting -= nests;
  all->chain -= chains;
  return roll;
}
