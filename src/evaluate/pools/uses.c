/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/uses.h"

#include "evaluate/formula.h"
#include "evaluate/simplify.h"
#include "evaluate/sink.h"
#include "roll/build.h"
#include "roll/print.h"

/* The side whose word a roll is, or some of whose dice; or else −1. */
static int
find_side (const PcUses *self, const PcRoll *roll)
{
  if (roll->kind == PC_ROLL_POOL && roll->operands->len == 1
      && pc_roll_get_last (roll)->facts.is_pool)
    roll = pc_roll_get_operand (roll, 0);
  for (guint side = 0; roll->kind == PC_ROLL_BOUND && side < self->lets->len; side++)
    if (roll->number == ((const PcRoll *) self->lets->pdata[side])->number)
      return (int) side;
  return -1;
}

static gboolean
is_view_of_pool (const PcUses *self, const PcRoll *roll)
{
  return roll->facts.is_pool && find_side (self, roll) >= 0;
}

static gsize
count_held (const PcUses *self, guint side)
{
  return (gsize) CLAMP (pc_uses_get_held (self, side)->facts.size.high, 0, G_MAXINT64);
}

static void
add_sight (const PcUses *self, PcQuestion *question, const PcRoll *view)
{
  guint side = find_side (self, view);

  question->sights[question->n_sights++] =
    (PcSight){ side, view->term != NULL ? pc_term_find_kept (view->term, count_held (self, side))
                                        : (PcSpan){ 0, count_held (self, side) } };
}

/* A blank is a bound word with a negative number, which no other has. */
static PcRoll *
new_blank (const PcRoll *roll, guint place)
{
  return pc_rewrite_instead (
    roll, (PcRoll){ PC_ROLL_BOUND, .number = -(gint64) place,
                    .facts = { roll->facts.bounds, { 1, 1 }, roll->facts.bounds } });
}

static PcRoll *
leave_blank (PcUses *self, const PcRoll *roll, const PcQuestion *question)
{
  char *notation = pc_roll_to_key (roll);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, notation));

  if (place == 0)
    {
      g_ptr_array_add (self->asked, pc_roll_ref (roll));
      g_array_append_vals (self->questions, question, 1);
      place = self->asked->len;
    }
  g_hash_table_insert (self->places, notation, GUINT_TO_POINTER (place));
  self->is_tangled |=
    question->n_sights > 1 || question->fold != NULL || pc_roll_get_operator (roll)->apply != NULL;
  return new_blank (roll, place);
}

/* Whether it counts the dice of a view that equal a number which is thrown. */
static gboolean
counts_equal (const PcUses *self, const PcRoll *roll)
{
  return roll->kind == PC_ROLL_COUNT && roll->n_holes == 1
         && pc_roll_get_match (roll).comparison == PC_EQUAL
         && is_view_of_pool (self, pc_roll_get_operand (roll, 0));
}

/* Returns (transfer none) the word, if the roll only adds and subtracts how often symbols show on
 * all its dice. */
static const PcRoll *
find_counted (const PcUses *self, const PcRoll *roll)
{
  const PcRoll *first = roll->operands->len > 0 ? pc_roll_get_operand (roll, 0) : NULL, *word;

  if (first == NULL || !roll->facts.has_text || pc_bounds_measure (roll->facts.bounds) > G_MAXINT32)
    return NULL;
  if (roll->kind == PC_ROLL_COUNT)
    return pc_roll_matches_symbols (roll) && pc_roll_get_match (roll).comparison == PC_EQUAL
               && first->kind == PC_ROLL_BOUND && is_view_of_pool (self, first)
             ? first
             : NULL;
  if (roll->kind == PC_ROLL_MULTIPLY
      && (first->kind == PC_ROLL_NUMBER || pc_roll_get_last (roll)->kind == PC_ROLL_NUMBER))
    return ABS (pc_roll_get_operand (roll, first->kind != PC_ROLL_NUMBER)->number) <= G_MAXINT16
             ? find_counted (self, pc_roll_get_operand (roll, first->kind == PC_ROLL_NUMBER))
             : NULL;
  word = pc_roll_get_operator (roll)->level == PC_LEVEL_SUM
           ? find_counted (self, pc_roll_get_last (roll))
           : NULL;
  first = word != NULL ? find_counted (self, first) : NULL;
  return first != NULL && first->number == word->number ? word : NULL;
}

typedef struct
{
  const PcUses *uses;
  gint64 word;
  PcQuestion question;
} Counts;

static PcRoll *
blank_counts (const PcRoll *roll, gpointer data)
{
  Counts *self = data;
  PcQuestion *question = &self->question, own = { 0 };
  guint index = 0;

  if (!counts_equal (self->uses, roll) || pc_roll_get_last (roll)->kind != PC_ROLL_BOUND
      || pc_roll_get_last (roll)->number != self->word)
    return pc_rewrite_operands (roll, blank_counts, self);
  add_sight (self->uses, &own, pc_roll_get_operand (roll, 0));
  while (index < question->n_sights
         && (question->sights[index].side != own.sights[0].side
             || question->sights[index].ranks.first != own.sights[0].ranks.first
             || question->sights[index].ranks.end != own.sights[0].ranks.end))
    index++;
  if (index == PC_MOST_SIGHTS)
    return pc_roll_ref (roll);
  question->sights[index] = own.sights[0];
  question->n_sights = MAX (question->n_sights, index + 1);
  return new_blank (roll, index + 1);
}

/* Whether a roll over a run asks only how many dice show each value. */
static gboolean
ask_fold (PcUses *self, const PcRoll *roll, PcQuestion *question)
{
  Counts counts = { self, roll->number, { roll->kind } };
  g_autoptr (PcRoll) body = blank_counts (pc_roll_get_operand (roll, 0), &counts);
  PcHeld held[PC_MOST_SIGHTS + 1] = { [PC_MOST_SIGHTS] = { roll->number } };

  for (guint i = 0; i < PC_MOST_SIGHTS; i++)
    held[i] = (PcHeld){ -1 - (gint64) i, 0, &held[i + 1] };
  *question = counts.question;
  if (question->n_sights > 0 && pc_formula_is_safe (body, held))
    question->fold = pc_fold_new (roll, g_steal_pointer (&body));
  if (question->fold != NULL)
    g_ptr_array_add (self->folds, (gpointer) question->fold);
  return question->fold != NULL;
}

/* Whether the walk can answer the roll as a whole, and by what question. */
static gboolean
ask (PcUses *self, const PcRoll *roll, PcQuestion *question)
{
  const PcRoll *word = find_counted (self, roll), *view = word != NULL ? word : roll;
  gboolean reads = pc_kind_is_reading (roll->kind) && word == NULL;

  *question = (PcQuestion){ reads && !pc_roll_matches_symbols (roll) ? roll->kind : PC_ROLL_POOL,
                            roll->number };
  if (pc_roll_get_operator (roll)->folds != 0)
    return ask_fold (self, roll, question);
  if (reads ? !is_view_of_pool (self, view = pc_roll_get_operand (roll, 0))
            : find_side (self, view) < 0)
    return FALSE;
  add_sight (self, question, view);
  if (word != NULL || pc_roll_matches_symbols (roll)
      || (roll->term != NULL && pc_term_counts_symbols (roll->term)))
    question->symbols = roll;
  else if (roll->term != NULL && roll->term->counts)
    question->count = roll->term;
  if (!reads || roll->operands->len == 1)
    return TRUE;

  view = pc_roll_get_last (roll);
  if (!is_view_of_pool (self, view)
      || (roll->kind != PC_ROLL_BEATS
          && !(counts_equal (self, roll) && view->facts.size.low == 1
               && view->facts.size.high == 1)))
    return FALSE;
  add_sight (self, question, view);
  return TRUE;
}

static gboolean
has_view (const PcUses *self, const PcRoll *roll)
{
  for (guint i = 0; roll->facts.has_bound && i < roll->operands->len; i++)
    if (has_view (self, pc_roll_get_operand (roll, i)))
      return TRUE;
  return is_view_of_pool (self, roll);
}

static PcRoll *leave_blanks (const PcRoll *roll, gpointer data);

/* Returns (transfer full) what takes the place of the roll as a whole, or NULL. Apart from the
 * recursion, whose frames must stay small. */
G_GNUC_NO_INLINE static PcRoll *
replace (PcUses *self, const PcRoll *roll)
{
  g_autoptr (PcRoll) other = NULL;
  PcQuestion question;

  if (ask (self, roll, &question))
    return leave_blank (self, roll, &question);
  if (pc_roll_get_operator (roll)->folds != 0 && has_view (self, roll))
    {
      other = pc_simplify_fold (roll);
      return leave_blanks (other, self);
    }
  if (roll->kind != PC_ROLL_COMPARE || !roll->facts.has_text)
    return NULL;
  /* To compare two counts of symbols, their difference is enough. */
  other = pc_rewrite_instead (roll, (PcRoll){ PC_ROLL_SUBTRACT, g_ptr_array_ref (roll->operands) });
  if (!ask (self, other, &question))
    return NULL;
  return pc_rewrite_instead (
    roll, (PcRoll){ PC_ROLL_COMPARE,
                    pc_operands_new (leave_blank (self, other, &question), pc_roll_new_number (0)),
                    .comparison = roll->comparison });
}

static PcRoll *
leave_blanks (const PcRoll *roll, gpointer data)
{
  PcUses *self = data;
  PcRoll *blanked = roll->facts.has_bound ? replace (self, roll) : pc_roll_ref (roll);

  for (guint i = 0; blanked == NULL && i < roll->operands->len; i++)
    self->needs_all |=
      pc_roll_takes_pool (roll, i) && is_view_of_pool (self, pc_roll_get_operand (roll, i));
  if (blanked == NULL)
    blanked = pc_rewrite_operands (roll, leave_blanks, self);
  /* What a call gives hangs on its game. */
  if (blanked == roll && roll->facts.dice > 0 && !roll->facts.has_call)
    g_ptr_array_add (self->others, (gpointer) roll);
  return blanked;
}

static void
find_uses (PcUses *self, const PcRoll *let, gboolean joins)
{
  *self = (PcUses){ g_ptr_array_new (),
                    NULL,
                    pc_operands_new (NULL, NULL),
                    g_array_new (FALSE, FALSE, sizeof (PcQuestion)),
                    g_ptr_array_new (),
                    .places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) pc_fold_free),
                    pc_operands_new (NULL, NULL) };
  do
    {
      g_ptr_array_add (self->lets, (gpointer) let);
      let = pc_roll_get_last (let);
    }
  while (joins && let->kind == PC_ROLL_LET && !pc_roll_get_operand (let, 0)->facts.has_bound);
  self->is_tangled = self->lets->len > 1;
  self->body = leave_blanks (let, self);
}

void
pc_uses_find (PcUses *self, const PcRoll *let)
{
  find_uses (self, let,
             pc_roll_get_last (let)->kind == PC_ROLL_LET && pc_sink_is_joint (let, let->number));
  if (self->needs_all && self->lets->len > 1)
    {
      pc_uses_clear (self);
      find_uses (self, let, FALSE);
    }
}

void
pc_uses_clear (PcUses *self)
{
  g_clear_pointer (&self->lets, g_ptr_array_unref);
  g_clear_pointer (&self->body, pc_roll_unref);
  g_clear_pointer (&self->asked, g_ptr_array_unref);
  g_clear_pointer (&self->questions, g_array_unref);
  g_clear_pointer (&self->others, g_ptr_array_unref);
  g_clear_pointer (&self->places, g_hash_table_unref);
  g_clear_pointer (&self->folds, g_ptr_array_unref);
  g_clear_pointer (&self->counts, g_ptr_array_unref);
}

static void
count_symbol (PcUses *self, PcMatch match, GHashTable *seen)
{
  if (pc_match_is_symbol (match) && g_hash_table_add (seen, (gpointer) match.symbol.key))
    g_ptr_array_add (
      self->counts,
      pc_roll_new (
        (PcRoll){ PC_ROLL_COUNT, pc_operands_new (pc_roll_ref (pc_uses_get_held (self, 0)), NULL),
                  .matches = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PcMatch)),
                                                  &(PcMatch){ .symbol = match.symbol }, 1) }));
}

static void
count_symbols (PcUses *self, const PcRoll *roll, GHashTable *seen)
{
  for (guint i = 0; roll->matches != NULL && i < roll->matches->len; i++)
    count_symbol (self, g_array_index (roll->matches, PcMatch, i), seen);
  for (guint i = 0; roll->term != NULL && i < 2; i++)
    count_symbol (self, i == 0 ? roll->term->count_on : roll->term->fail_on, seen);
  for (guint i = 0; roll->facts.has_text && i < roll->operands->len; i++)
    count_symbols (self, pc_roll_get_operand (roll, i), seen);
}

void
pc_uses_ask_for_all (PcUses *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (pc_uses_get_held (self, 0)->facts.symbols > 0)
    count_symbols (self, pc_roll_get_last (self->lets->pdata[0]), seen);
  g_array_set_size (self->questions, 0);
  for (gsize i = 0; i < count_held (self, 0); i++)
    for (guint j = 0; j <= self->counts->len; j++)
      g_array_append_vals (self->questions,
                           &(PcQuestion){ PC_ROLL_POOL, .sights = { { 0, { i, i + 1 } } }, 1,
                                          .symbols = j > 0 ? self->counts->pdata[j - 1] : NULL },
                           1);
}

static PcRoll *
fill_blank (const PcRoll *bound, gpointer answers)
{
  return bound->number < 0
           ? pc_rewrite_as_number (bound, ((const gint64 *) answers)[-1 - bound->number])
           : pc_roll_ref (bound);
}

/* Returns (transfer full) a die that can only show this number, and these counts of the symbols. */
static PcRoll *
fix_die (const PcUses *self, const gint64 *answers)
{
  PcTerm *term = pc_term_new ((PcRange){ 0, 0 });
  PcMark mark = { answers[0], TRUE };

  for (guint i = 0; i < self->counts->len; i++)
    pc_mark_add (&mark, pc_roll_get_match (self->counts->pdata[i]).symbol, answers[i + 1]);
  term->custom =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PcFace)), &(PcFace){ 0, 1 }, 1);
  term->marks = g_array_append_vals (pc_marks_new (), &mark, 1);
  return pc_roll_new (
    (PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (1), NULL), .term = term });
}

PcRoll *
pc_uses_answer (const PcUses *self, const gint64 *answers)
{
  const PcRoll *let = self->lets->pdata[0];
  g_autoptr (PcRoll) pool = NULL;
  g_autoptr (GPtrArray) dice = NULL;

  if (!self->needs_all)
    return pc_simplify_words (self->body, fill_blank, (gpointer) answers);

  dice = pc_operands_new (NULL, NULL);
  for (gsize i = 0; i < count_held (self, 0); i++, answers += 1 + self->counts->len)
    g_ptr_array_add (dice, self->counts->len > 0 ? fix_die (self, answers)
                                                 : pc_roll_new_number (*answers));
  pool =
    dice->len == 0
      ? pc_roll_new_plain (0, 1)
      : pc_roll_new ((PcRoll){ self->counts->len > 0 ? PC_ROLL_POOL : PC_ROLL_GROUP,
                               g_ptr_array_ref (dice), .term = pc_term_new ((PcRange){ 0, 0 }) });
  return pc_simplify_word (pc_roll_get_last (let), let->number, pool);
}
