/* SPDX-License-Identifier: MIT */

/* Resolves the list of a die's faces, or of a deck's cards. */

#include "notation/resolver.h"
#include "roll/build.h"

#include <glib/gi18n.h>

/* A longer list takes as long as long text does. */
#define FEW_FACES 100

/* A run of faces, or a roll that is thrown when it comes up. */
typedef struct
{
  PcRange run;
  PcRoll *roll;
  gint64 weight;
  PcMark mark; /* The symbols on each face of the run, and whether that has numbers. */
  gboolean is_marked;
} Item;

static void
clear_item (gpointer item)
{
  g_clear_pointer (&((Item *) item)->roll, pc_roll_unref);
  pc_mark_clear (&((Item *) item)->mark);
}

/* Takes the symbols, so many times, out of a sum such as 3+2*"s". Returns the number that is left.
 */
static gint64
take_symbols (PcDraft *draft, const PcNode *node, const PcRoll *roll, gint64 times, Item *item)
{
  gboolean is_product = roll->kind == PC_ROLL_MULTIPLY
                        && pc_roll_get_operand (roll, 0)->facts.is_labelled
                             != pc_roll_get_last (roll)->facts.is_labelled;
  guint factor = is_product && pc_roll_get_operand (roll, 0)->facts.is_labelled;
  PcWide number = 0;

  item->is_marked |= roll->facts.is_labelled;
  item->mark.has_number |= !roll->facts.is_labelled;
  if (!roll->facts.is_labelled)
    number = (PcWide) times * pc_draft_take_number (draft, node, pc_roll_ref (roll), NULL);
  else if (roll->kind == PC_ROLL_LABEL)
    pc_mark_add (&item->mark, pc_symbol_new (roll->text), *roll->text != '\0' ? times : 0);
  else if (roll->kind == PC_ROLL_ADD)
    for (guint i = 0; i < 2; i++)
      number += take_symbols (draft, node, pc_roll_get_operand (roll, i), times, item);
  else if (is_product)
    {
      number = (PcWide) times
               * pc_draft_take_number (draft, node,
                                       pc_roll_ref (pc_roll_get_operand (roll, factor)), NULL);
      if (number < 0 || number > PC_MAX_PRINTS)
        pc_mistake_note (&draft->resolver->mistake, node->place,
                         _ ("A face can show a symbol from 0 to %d times."), PC_MAX_PRINTS);
      else
        number =
          take_symbols (draft, node, pc_roll_get_operand (roll, !factor), (gint64) number, item);
    }
  else
    pc_mistake_note (&draft->resolver->mistake, node->place,
                     _ ("A face is a number, symbols, or both joined by +, as in 3+2*\"star\"."));
  if (ABS (number) > G_MAXINT64)
    pc_mistake_note (&draft->resolver->mistake, node->place,
                     _ ("That is too large a number: it must fit in 64 bits."));
  return (gint64) number;
}

/* Returns a number that may have symbols with it. Where it `may_be_thrown`, the item gets such a
 * roll instead. */
static gint64
resolve_face (PcDraft *draft, const PcNode *node, gboolean may_be_thrown, Item *item)
{
  g_autoptr (PcRoll) roll = NULL;

  draft->resolver->all->in_faces++;
  roll = pc_resolve_node (draft->resolver, node);
  draft->resolver->all->in_faces--;
  draft->is_whole &= roll != NULL;
  if (roll == NULL || !may_be_thrown || roll->facts.is_constant || roll->facts.is_labelled)
    return roll != NULL ? take_symbols (draft, node, roll, 1, item) : 1;
  item->is_marked = roll->facts.symbols > 0
                    || (roll->term != NULL && roll->term->marks != NULL && roll->facts.is_pool);
  item->roll = g_steal_pointer (&roll);
  return 0;
}

static Item
resolve_item (PcDraft *draft, const PcNode *face)
{
  const PcNode *run = face->first->kind == PC_NODE_RUN ? face->first : NULL;
  Item item = { .weight = 1 };

  item.run.from = item.run.to =
    resolve_face (draft, run != NULL ? run->first : face->first,
                  run == NULL && draft->fields.kind != PC_ROLL_DRAW, &item);
  if (run != NULL)
    item.run.to = resolve_face (draft, run->last, FALSE, &item);
  item.mark.has_number |= run != NULL;
  if (item.is_marked && !item.mark.has_number && item.mark.prints == NULL)
    pc_mark_add (&item.mark, pc_symbol_new (""), 1);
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

/* Whether its faces can take its place in a list. */
static gboolean
is_simple_die (const PcRoll *roll)
{
  return roll->kind == PC_ROLL_DICE && roll->operands->len == 1 && roll->facts.size.low == 1
         && roll->facts.size.high == 1 && !pc_term_selects (roll->term)
         && roll->term->explode == PC_EXPLODE_NEVER
         && pc_term_count_faces (roll->term) <= PC_MAX_FACES;
}

/* Adds a face, whose weight is a fraction for now. */
static void
add_mark (PcTerm *term, GArray *weights, PcMark mark, gboolean continues, mpq_srcptr weight)
{
  mpq_ptr copy =
    g_array_index (g_array_set_size (weights, weights->len + 1), mpq_t, weights->len - 1);

  mpq_init (copy);
  mpq_set (copy, weight);
  g_array_append_vals (term->custom, &(PcFace){ term->custom->len, 1, continues }, 1);
  g_array_append_val (term->marks, mark);
}

/* The faces of a die that stands in the list share its weight, as its rerolls leave it to them. */
static void
add_die (PcTerm *term, GArray *weights, const PcTerm *die, gint64 weight)
{
  PC_INTEGER (all);
  PC_INTEGER (rerolled);
  PC_FRACTION (share);

  for (gint64 i = 0; i < pc_term_count_faces (die); i++)
    {
      PcFace face = pc_term_get_face (die, i);

      mpz_add_ui (all, all, face.weight);
      mpz_add_ui (rerolled, rerolled, pc_term_rerolls (die, face.value) ? face.weight : 0);
    }
  for (gint64 i = 0; i < pc_term_count_faces (die); i++)
    {
      PcFace face = pc_term_get_face (die, i);
      PcMark mark = pc_term_get_mark (die, face.value);

      mpz_mul_ui (mpq_numref (share), all, !pc_term_rerolls (die, face.value));
      mpz_addmul_ui (mpq_numref (share), rerolled, die->reroll_once);
      mpz_mul_ui (mpq_numref (share), mpq_numref (share), face.weight);
      mpz_mul_ui (mpq_numref (share), mpq_numref (share), weight);
      mpz_mul (mpq_denref (share), all, all);
      if (!die->reroll_once)
        mpz_submul (mpq_denref (share), all, rerolled);
      mpq_canonicalize (share);
      mark.has_number |= pc_term_clamp (die, mark.number) != mark.number;
      mark.number = pc_term_clamp (die, mark.number);
      if (mpq_sgn (share) > 0)
        add_mark (term, weights, pc_mark_copy (&mark),
                  face.continues && die->rerolls->len == 0 && pc_range_is_all (die->clamp), share);
    }
}

/* Returns FALSE if they do not fit in 64 bits as whole numbers. */
static gboolean
set_weights (PcTerm *term, GArray *weights)
{
  PC_INTEGER (unit);
  PC_INTEGER (weight);

  mpz_set_ui (unit, 1);
  for (guint i = 0; i < weights->len; i++)
    mpz_lcm (unit, unit, mpq_denref (g_array_index (weights, mpq_t, i)));
  for (guint i = 0; i < weights->len; i++)
    {
      mpz_divexact (weight, unit, mpq_denref (g_array_index (weights, mpq_t, i)));
      mpz_mul (weight, weight, mpq_numref (g_array_index (weights, mpq_t, i)));
      if (!mpz_fits_slong_p (weight))
        return FALSE;
      g_array_index (term->custom, PcFace, i).weight = mpz_get_si (weight);
    }
  return TRUE;
}

/* The term of a list with symbols. */
static PcTerm *
list_marks (PcDraft *draft, const GArray *items, PcPlace place)
{
  PcMistake *mistake = &draft->resolver->mistake;
  PcTerm *term = pc_term_new ((PcRange){ 0, 0 });
  g_autoptr (GArray) weights = g_array_new (FALSE, FALSE, sizeof (mpq_t));
  PC_FRACTION (weight);

  g_array_set_clear_func (weights, (GDestroyNotify) mpq_clear);
  term->custom = g_array_new (FALSE, FALSE, sizeof (PcFace));
  term->marks = pc_marks_new ();
  for (guint i = 0; i < items->len && mistake->error == NULL; i++)
    {
      Item item = g_array_index (items, Item, i);

      mpq_set_si (weight, item.weight, 1);
      for (PcWide number = item.run.from; item.roll == NULL && number <= item.run.to; number++)
        {
          item.mark.number = (gint64) number;
          add_mark (term, weights, pc_mark_copy (&item.mark), number > item.run.from, weight);
        }
      if (item.roll != NULL && is_simple_die (item.roll))
        add_die (term, weights, item.roll->term, item.weight);
      else if (item.roll != NULL)
        pc_mistake_note (
          mistake, place,
          _ ("With symbols, a face that is thrown must be one die that does not explode."));
      if (weights->len > PC_MAX_FACES)
        pc_mistake_note (mistake, place, _ ("There are too many faces: the limit is %d."),
                         PC_MAX_FACES);
    }
  if (!set_weights (term, weights))
    pc_mistake_note (mistake, place, _ ("That is too large a number: it must fit in 64 bits."));
  term->faces.to = (gint64) weights->len - 1;
  draft->is_whole &= mistake->error == NULL;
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
  gboolean has_rolls = FALSE, has_marks = FALSE, is_one_run;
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
      has_marks |= item.is_marked;
    }
  resolver->all->nesting--;
  is_one_run = self->fields.kind == PC_ROLL_DICE && items->len == 1 && item.weight == 1
               && n_faces > 1 && !has_marks;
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
                      : has_marks     ? list_marks (self, items, list->place)
                      : has_rolls     ? add_choice (self, items, list->place)
                                      : list_faces (items, NULL);
}
