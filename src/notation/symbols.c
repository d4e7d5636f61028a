/* SPDX-License-Identifier: MIT */

/* What may be asked of dice with symbols, and what they are where a number must stand. */

#include "base/typed.h"
#include "notation/resolver.h"
#include "roll/build.h"

#include <glib/gi18n.h>

/* The terms and other rolls that the dice of a pool come from. */
typedef struct
{
  GPtrArray *all;
  GPtrArray *kept; /* Those of which some dice may be dropped. */
} Sources;

static void
clear (Sources *self)
{
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->kept);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sources, clear)

static void
gather (Sources *self, const PcResolution *all, const PcRoll *roll, gboolean is_kept)
{
  const PcRoll *held = roll->kind == PC_ROLL_BOUND
                         ? g_hash_table_lookup (all->held, GSIZE_TO_POINTER (roll->number))
                         : NULL;

  is_kept |= roll->term != NULL && roll->term->keeps->len > 0;
  if (held != NULL && held->facts.is_pool)
    gather (self, all, held, is_kept);
  else if (roll->kind != PC_ROLL_POOL)
    {
      g_ptr_array_add (self->all, (gpointer) roll);
      if (is_kept)
        g_ptr_array_add (self->kept, (gpointer) roll);
    }
  for (guint i = 0; roll->kind == PC_ROLL_POOL && i < pc_roll_count_operands (roll); i++)
    if (pc_roll_get_operand (roll, i)->facts.is_pool)
      gather (self, all, pc_roll_get_operand (roll, i), is_kept);
    else
      g_ptr_array_add (is_kept ? self->kept : self->all, (gpointer) pc_roll_get_operand (roll, i));
}

static Sources
find_sources (const PcResolver *resolver, const PcRoll *pool)
{
  Sources self = { g_ptr_array_new (), g_ptr_array_new () };

  gather (&self, resolver->all, pool, FALSE);
  return self;
}

/* Returns (transfer none) the faces of a source, or NULL if it shows only numbers. */
static const GArray *
get_marks (const PcRoll *source, const PcRoll *asker)
{
  return source->term != NULL && (source->facts.is_pool || source == asker) ? source->term->marks
                                                                            : NULL;
}

static gboolean
has_numbers (const Sources *self)
{
  for (guint i = 0; i < self->all->len; i++)
    {
      const GArray *marks = get_marks (self->all->pdata[i], NULL);

      for (guint j = 0; marks == NULL || j < marks->len; j++)
        if (marks == NULL || g_array_index (marks, PcMark, j).has_number)
          return TRUE;
    }
  return self->all->len == 0;
}

/* Returns (transfer full) the PcMatch of each symbol in the order of the faces, and sets whether
 * one is blank. */
static GArray *
list_symbols (const Sources *self, gboolean *has_blank)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (PcMatch));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->all->len; i++)
    for (guint j = 0; j < get_marks (self->all->pdata[i], NULL)->len; j++)
      {
        const PcMark *mark = &g_array_index (get_marks (self->all->pdata[i], NULL), PcMark, j);
        gboolean is_blank = *pc_mark_get_print (mark, 0).symbol.text == '\0';

        *has_blank |= is_blank;
        if (!is_blank && g_hash_table_add (seen, (gpointer) pc_mark_get_print (mark, 0).symbol.key))
          g_array_append_vals (matches, &(PcMatch){ .symbol = pc_mark_get_print (mark, 0).symbol },
                               1);
      }
  return matches;
}

/* It is a branch for each symbol, which is not spelled out. */
static PcRoll *
label_die (PcResolver *self, const PcRoll *die, GArray *matches, gboolean has_blank, PcPlace place)
{
  PcDraft draft = pc_draft_begin (self, PC_ROLL_BRANCH);

  pc_draft_add (&draft, pc_roll_ref (die));
  for (guint i = 0; i < matches->len + has_blank; i++)
    pc_draft_add (
      &draft, pc_roll_new ((PcRoll){
                PC_ROLL_LABEL, .text = g_ref_string_new (
                                 i < matches->len ? g_array_index (matches, PcMatch, i).symbol.text
                                                  : PC_BLANK) }));
  /* The last branch needs no match, but without any the die would be read as a number. */
  if (matches->len + has_blank > 1)
    g_array_set_size (matches, matches->len - !has_blank);
  else
    {
      pc_draft_add (&draft, pc_roll_ref (draft.fields.operands->pdata[1]));
      g_array_append_vals (g_array_set_size (matches, 0),
                           &(PcMatch){ .symbol = pc_symbol_new (PC_BLANK) }, 1);
    }
  draft.fields.matches = g_array_ref (matches);
  draft.fields.text = g_ref_string_new ("");
  draft.fields.word = die->word != NULL ? g_ref_string_acquire (die->word) : NULL;
  return pc_draft_finish (&draft, place);
}

/* A line that counts already has most likely lost the symbols on their way there. */
static void
offer_count (PcResolver *self, const PcRoll *pool, PcSymbol symbol)
{
  g_autoptr (GString) quoted = g_string_new (NULL);

  pc_typed_append_quoted (quoted, symbol.text);
  if (self->user == NULL && strstr (self->mistake.text, "count") == NULL)
    pc_mistake_offer (&self->mistake, pool->place, "count(@, $)", pool->place, quoted->str);
}

PcRoll *
pc_resolver_take_value (PcResolver *self, PcRoll *roll, gboolean may_be_label, PcPlace place)
{
  g_autoptr (PcRoll) pool = roll;

  if (roll != NULL && roll->facts.has_text && roll->facts.is_pool)
    {
      g_auto (Sources) sources = find_sources (self, roll);
      gboolean has_blank = FALSE;
      g_autoptr (GArray) matches =
        has_numbers (&sources) ? NULL : list_symbols (&sources, &has_blank);

      place = self->user == NULL ? roll->place : place;
      if (matches == NULL)
        return g_steal_pointer (&pool);
      if (may_be_label && roll->facts.size.low == 1 && roll->facts.size.high == 1
          && roll->facts.symbols <= 1)
        return label_die (self, roll, matches, has_blank, place);
      pc_mistake_note (
        &self->mistake, place,
        _ ("These dice or cards show symbols, and no number. Say which symbol to count."));
      if (matches->len > 0)
        offer_count (self, roll, g_array_index (matches, PcMatch, 0).symbol);
      return NULL;
    }
  return g_steal_pointer (&pool);
}

/* Whether a die with a symbol and one with the same number can differ in it. */
static gboolean
can_tie (const GPtrArray *kept, const PcRoll *asker, PcSymbol symbol)
{
  g_autoptr (GHashTable) times = g_hash_table_new (NULL, NULL);
  PcBounds plain = PC_BOUNDS_NONE;

  for (guint i = 0; i < kept->len; i++)
    if (get_marks (kept->pdata[i], asker) == NULL)
      plain = pc_bounds_unite (plain, ((const PcRoll *) kept->pdata[i])->facts.die);
    else if (((const PcRoll *) kept->pdata[i])->term->explode == PC_EXPLODE_INTO_SAME)
      return TRUE;
  for (guint i = 0; i < kept->len; i++)
    for (guint face = 0;
         get_marks (kept->pdata[i], asker) != NULL && face < get_marks (kept->pdata[i], asker)->len;
         face++)
      {
        const PcTerm *term = ((const PcRoll *) kept->pdata[i])->term;
        PcMark mark = pc_term_get_mark (term, face);
        gint64 number = pc_term_clamp (term, mark.number), count = pc_mark_count (&mark, symbol);
        gsize before = GPOINTER_TO_SIZE (g_hash_table_lookup (times, GSIZE_TO_POINTER (number)));

        if (!pc_term_can_stay (term, face))
          continue;
        if ((before > 0 && before != (gsize) count + 1)
            || (count > 0 && plain.low <= number && number <= plain.high))
          return TRUE;
        g_hash_table_insert (times, GSIZE_TO_POINTER (number), GSIZE_TO_POINTER (count + 1));
      }
  return FALSE;
}

/* Whether dice with symbols go into it, and only a number comes out. */
static gboolean
loses_symbols (const PcRoll *roll)
{
  for (guint i = 0; roll->facts.has_text && i < roll->operands->len; i++)
    if ((!pc_roll_takes_pool (roll, i) || pc_kind_is_reading (roll->kind))
        && (roll->term == NULL || roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_CHOICE
            || i > 0)
        && (pc_roll_get_operand (roll, i)->facts.symbols > 0
            || loses_symbols (pc_roll_get_operand (roll, i))))
      return TRUE;
  return FALSE;
}

static const char *
check_match (const Sources *self, const PcRoll *asker, PcMatch match)
{
  gboolean adds_up = asker->kind == PC_ROLL_COUNT && match.comparison == PC_EQUAL;

  if (!pc_match_is_symbol (match))
    return NULL;
  if (can_tie (self->kept, asker, match.symbol))
    return _ (
      "Dice with equal numbers can differ in this symbol, so it is not clear which of them are kept.");
  for (guint i = 0; i < self->all->len; i++)
    {
      const PcRoll *source = self->all->pdata[i];

      if (get_marks (source, asker) == NULL && loses_symbols (source))
        return _ (
          "Only a number is left of these dice or cards, without their symbols. Put them together with pool(…).");
      if (get_marks (source, asker) != NULL && source->term->explode == PC_EXPLODE_INTO_SAME
          && !adds_up)
        return _ (
          "With “!!” one die shows several faces. Explode with “!”, or count the symbols with count(…).");
    }
  return NULL;
}

void
pc_resolver_check_symbols (PcResolver *self, const PcRoll *roll, PcPlace place)
{
  gboolean counts = roll->term != NULL && pc_term_counts_symbols (roll->term);

  if (counts || pc_roll_matches_symbols (roll))
    {
      const PcRoll *pool = counts ? roll : pc_roll_get_operand (roll, 0);
      g_auto (Sources) sources = find_sources (self, pool);
      const char *nonsense = NULL;

      for (guint i = 0; nonsense == NULL && i < (counts ? 2 : roll->matches->len); i++)
        nonsense = check_match (&sources, roll,
                                !counts  ? g_array_index (roll->matches, PcMatch, i)
                                : i == 0 ? roll->term->count_on
                                         : roll->term->fail_on);
      if (nonsense != NULL)
        pc_mistake_note (&self->mistake, place, "%s", nonsense);
    }
}

/* A die that is thrown again until it shows a symbol is one that rerolls the other faces. */
static void
reroll_others (PcDraft *self, const PcRoll *given, PcMatch match, PcPlace place)
{
  g_autoptr (PcRoll) die = pc_roll_ref (given);
  PcTerm *term;

  if ((die->kind != PC_ROLL_DICE && die->kind != PC_ROLL_DRAW) || !die->facts.is_pool
      || die->operands->len > 1 || die->term->reroll_once || die->term->keeps->len > 0
      || die->term->explode != PC_EXPLODE_NEVER)
    {
      pc_mistake_note (
        &self->resolver->mistake, place,
        _ ("A symbol can be matched here only by one die or card that has no modifier but “r”."));
      return;
    }
  if (!pc_term_can_match (die->term, match))
    pc_mistake_note (&self->resolver->mistake, place,
                     _ ("The roll never matches, so it would be thrown again for ever."));
  term = pc_term_copy (die->term);
  match.comparison = match.comparison == PC_EQUAL ? PC_UNEQUAL : PC_EQUAL;
  g_array_append_val (term->rerolls, match);
  pc_roll_clear (&self->fields);
  self->fields =
    (PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (1), NULL), .term = term };
}

void
pc_draft_settle_matches (PcDraft *self, PcPlace place)
{
  PcRoll *fields = &self->fields;
  const PcRoll *first = pc_roll_get_operand (fields, 0);
  PcMistake *mistake = &self->resolver->mistake;

  if (fields->kind == PC_ROLL_EXPLODE)
    pc_mistake_note (mistake, place,
                     _ ("“explode” looks at numbers. To explode on a symbol, put it after “!”."));
  if (fields->kind == PC_ROLL_COUNT || fields->kind == PC_ROLL_EXPLODE)
    return;
  for (guint i = 0; first->facts.is_labelled && i < fields->matches->len; i++)
    g_array_index (fields->matches, PcMatch, i).is_label =
      g_array_index (fields->matches, PcMatch, i).symbol.key != NULL;
  if (first->facts.is_labelled)
    return;
  if (first->facts.size.low != 1 || first->facts.size.high != 1)
    {
      pc_mistake_note (mistake, place,
                       _ ("A symbol is matched by one die or card. For several, count it."));
      return;
    }
  if (fields->kind == PC_ROLL_GIVEN)
    reroll_others (self, first, pc_roll_get_match (fields), place);
}
