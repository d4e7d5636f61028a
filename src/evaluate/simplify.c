/* SPDX-License-Identifier: MIT */

#include "evaluate/simplify.h"

#include "evaluate/sink.h"
#include "roll/build.h"
#include "roll/throw.h"

typedef struct
{
  PcRewriteFunc rewrite;
  gpointer data;
} Words;

typedef struct
{
  gint64 word;
  const PcRoll *meaning;
} Word;

static PcRoll *tidy (PcRoll *taken);

/* Whether it throws nothing and cannot be a mistake, so that it can be left out. */
static gboolean
is_harmless (const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  gboolean harmless = roll->n_holes == 0 && roll->kind != PC_ROLL_LET
                      && (roll->kind <= PC_ROLL_BOUND || roll->kind == PC_ROLL_POOL
                          || operation->level <= PC_LEVEL_TEST || pc_kind_is_reading (roll->kind));

  for (guint i = 0; harmless && i < roll->operands->len; i++)
    harmless = is_harmless (pc_roll_get_operand (roll, i));
  return harmless;
}

static PcRoll *
fill_holes (const PcRoll *roll)
{
  g_autofree gint64 *numbers = g_new (gint64, roll->n_holes);

  for (guint i = 0; i < roll->n_holes; i++)
    {
      if (pc_roll_get_hole (roll, i + 1)->kind != PC_ROLL_NUMBER)
        return NULL;
      numbers[i] = pc_roll_get_hole (roll, i + 1)->number;
    }
  return pc_rewrite_fill (roll, numbers, NULL);
}

static PcRoll *
work_out (const PcRoll *roll)
{
  gint64 value;

  /* An operand that is still no number is a mistake, and has been tried already. */
  for (guint i = 0; i < roll->operands->len; i++)
    if (pc_roll_get_operand (roll, i)->kind > PC_ROLL_LABEL
        && pc_roll_get_operand (roll, i)->term == NULL)
      return NULL;
  return pc_throw (roll, NULL, &value, NULL) ? pc_rewrite_as_number (roll, value) : NULL;
}

static void
add_keep (PcTerm *term, gboolean drops, gboolean highest, gint64 dice)
{
  g_array_append_vals (term->keeps, &(PcKeep){ drops, highest, dice }, 1);
}

static PcRoll *
select_for_reading (const PcRoll *roll)
{
  g_autoptr (PcTerm) term = pc_term_new ((PcRange){ 0, 0 });

  term->counts = roll->kind == PC_ROLL_COUNT;
  term->count_on = pc_roll_get_match (roll);
  if (roll->kind == PC_ROLL_NTH)
    {
      add_keep (term, TRUE, roll->number > 0, MAX (0, ABS (roll->number) - 1));
      add_keep (term, FALSE, roll->number > 0, roll->number != 0);
    }
  else if (!term->counts)
    add_keep (term, FALSE, roll->kind == PC_ROLL_HIGHEST, roll->number);
  return pc_simplify_selection (pc_roll_get_operand (roll, 0), term);
}

/* pool(4d6)kh3 is 4d6kh3. */
static PcRoll *
join_terms (const PcRoll *pool, const PcTerm *outer)
{
  PcTerm *term;

  if (!pool->facts.is_pool || pool->term == NULL
      || (pool->term->explode == PC_EXPLODE_INTO_DICE && outer->keeps->len > 0))
    return NULL;
  term = pc_term_copy (pool->term);
  g_array_append_vals (term->keeps, outer->keeps->data, outer->keeps->len);
  term->counts = outer->counts;
  term->count_on = outer->count_on;
  term->fails = outer->fails;
  term->fail_on = outer->fail_on;
  return pc_rewrite_term (pool, term);
}

/* {a, b}kh1 is max(a, b). */
static PcRoll *
keep_one_end (const PcRoll *roll)
{
  PcSpan kept = pc_term_find_kept (roll->term, roll->operands->len);

  if (roll->term->counts || roll->operands->len < 2 || kept.end - kept.first != 1
      || (kept.first > 0 && kept.end < roll->operands->len))
    return NULL;
  return tidy (pc_rewrite_instead (roll, (PcRoll){ kept.first > 0 ? PC_ROLL_MAX : PC_ROLL_MIN,
                                                   g_ptr_array_ref (roll->operands) }));
}

/* A numbered die whose rerolled faces all lie at its ends is a smaller one: d6r1 is d{2..6}. */
static PcRoll *
drop_rerolled_faces (const PcRoll *roll)
{
  g_autoptr (GArray) runs = pc_term_list_runs (roll->term, roll->term->explode_on);
  PcRange stay = { 1, 0 };
  PcTerm *term;

  for (guint i = 0; i < runs->len; i++)
    {
      PcRange run = g_array_index (runs, PcRange, i);

      if (pc_term_rerolls (roll->term, run.from))
        continue;
      if (stay.from <= stay.to && stay.to + 1 != run.from)
        return NULL;
      stay = (PcRange){ stay.from <= stay.to ? stay.from : run.from, run.to };
    }
  term = pc_term_copy (roll->term);
  term->faces = stay;
  g_array_set_size (term->rerolls, 0);
  return pc_rewrite_term (roll, term);
}

/* How many times a word is added into a roll, or NAN if the roll does anything else with it. */
static long double
find_slope (const PcRoll *roll, gint64 word)
{
  long double slope = 0;

  if (roll->kind == PC_ROLL_BOUND)
    return roll->number == word;
  for (guint i = 0; roll->facts.has_bound && i < roll->operands->len; i++)
    {
      long double part = find_slope (pc_roll_get_operand (roll, i), word);
      const PcRoll *other = pc_roll_get_operand (roll, roll->operands->len - 1 - i);

      if (roll->kind == PC_ROLL_NEGATE || pc_roll_get_operator (roll)->level == PC_LEVEL_SUM)
        slope +=
          roll->kind == PC_ROLL_ADD || (roll->kind == PC_ROLL_SUBTRACT && i == 0) ? part : -part;
      else if (roll->kind == PC_ROLL_MULTIPLY && other->kind == PC_ROLL_NUMBER)
        slope += part * other->number;
      else if (part != 0)
        return NAN;
    }
  return slope;
}

static PcRoll *
loosen_let (const PcRoll *roll)
{
  const PcRoll *held = pc_roll_get_operand (roll, 0), *body = pc_roll_get_operand (roll, 1);
  const PcRoll *source =
    held->kind == PC_ROLL_POOL && held->operands->len == 1 ? pc_roll_get_operand (held, 0) : held;

  /* These are the same at every use anyway. */
  if (source->kind <= PC_ROLL_BOUND)
    return pc_simplify_word (body, roll->number, held);
  /* No bounds could show that x−x is always 0, and exploding dice cannot all be gone through. */
  if (held->facts.explodes && find_slope (body, roll->number) == 0)
    {
      g_autoptr (PcRoll) zero = pc_roll_new_number (0);
      g_autoptr (PcRoll) without =
        pc_rewrite_operand (roll, 1, pc_simplify_word (body, roll->number, zero));

      return pc_sink (without, tidy);
    }
  return pc_sink (roll, tidy);
}

/* A branch on symbols becomes one on the number of the match that its die passes. */
static PcRoll *
number_branches (const PcRoll *roll)
{
  g_autofree PcMatch *numbers = g_new (PcMatch, roll->matches->len);
  GPtrArray *asked = pc_operands_new (NULL, NULL), *operands = pc_operands_new (NULL, NULL);

  for (guint i = 0; i < roll->operands->len; i++)
    g_ptr_array_add (pc_roll_passes_on (roll, i) ? operands : asked,
                     pc_roll_ref (pc_roll_get_operand (roll, i)));
  for (guint i = 0; i < roll->matches->len; i++)
    numbers[i] = (PcMatch){ PC_EQUAL, i + 1 };
  g_ptr_array_insert (
    operands, 0,
    tidy (pc_rewrite_instead (roll, (PcRoll){ PC_ROLL_WHICH, asked, .n_holes = roll->n_holes,
                                              .matches = g_array_ref (roll->matches) })));
  return pc_rewrite_as_branch (roll, operands, numbers);
}

/* Returns (transfer full) something simpler for a roll whose operands are simple, or NULL. */
static PcRoll *
improve (const PcRoll *roll)
{
  PcRoll *number;

  if (roll->kind <= PC_ROLL_BOUND)
    return NULL;
  if (roll->kind == PC_ROLL_BRANCH && pc_roll_matches_symbols (roll))
    return number_branches (roll);
  if (roll->n_holes > 0)
    {
      PcRoll *filled = fill_holes (roll);

      return filled != NULL ? tidy (filled) : NULL;
    }
  if (roll->kind == PC_ROLL_BRANCH && pc_roll_get_operand (roll, 0)->kind == PC_ROLL_NUMBER)
    return pc_roll_ref (pc_roll_get_operand (
      roll, pc_roll_choose_branch (roll, pc_roll_get_operand (roll, 0)->number)));
  number = roll->facts.is_constant && !roll->facts.is_pool ? work_out (roll) : NULL;
  if (number != NULL)
    return number;
  if ((roll->kind == PC_ROLL_AND || roll->kind == PC_ROLL_OR)
      && roll->facts.bounds.low == roll->facts.bounds.high && is_harmless (roll))
    return pc_rewrite_as_number (roll, (gint64) roll->facts.bounds.low);
  if (roll->kind == PC_ROLL_DICE && pc_roll_get_choice (roll) == NULL && roll->term->custom == NULL
      && roll->term->rerolls->len > 0 && !roll->term->reroll_once)
    return drop_rerolled_faces (roll);
  if (roll->kind >= PC_ROLL_COUNT && roll->kind <= PC_ROLL_NTH && !pc_roll_matches_symbols (roll))
    return select_for_reading (roll);
  if (roll->kind == PC_ROLL_POOL && roll->operands->len == 1)
    {
      PcRoll *joined = join_terms (pc_roll_get_operand (roll, 0), roll->term);

      return joined != NULL ? tidy (joined) : NULL;
    }
  return roll->kind == PC_ROLL_GROUP ? keep_one_end (roll)
         : roll->kind == PC_ROLL_LET ? loosen_let (roll)
                                     : NULL;
}

G_GNUC_NO_INLINE static PcRoll *
tidy (PcRoll *taken)
{
  g_autoptr (PcRoll) roll = taken;
  PcRoll *better = improve (roll);

  return better != NULL ? better : g_steal_pointer (&roll);
}

PcRoll *
pc_simplify_selection (const PcRoll *pool, const PcTerm *term)
{
  return tidy (
    pc_rewrite_instead (pool, (PcRoll){ PC_ROLL_POOL, pc_operands_new (pc_roll_ref (pool), NULL),
                                        .term = pc_term_ref (term) }));
}

static PcRoll *
simplify (const PcRoll *roll, gpointer data)
{
  return tidy (pc_rewrite_operands (roll, simplify, NULL));
}

PcRoll *
pc_simplify (const PcRoll *roll)
{
  return simplify (roll, NULL);
}

static PcRoll *
rewrite_words (const PcRoll *roll, gpointer data)
{
  const Words *words = data;
  PcRoll *rewritten;

  if (!roll->facts.has_bound)
    return pc_roll_ref (roll);
  if (roll->kind == PC_ROLL_BOUND)
    return words->rewrite (roll, words->data);
  rewritten = pc_rewrite_operands (roll, rewrite_words, data);
  return rewritten != roll ? tidy (rewritten) : rewritten;
}

PcRoll *
pc_simplify_words (const PcRoll *roll, PcRewriteFunc rewrite, gpointer data)
{
  return rewrite_words (roll, &(Words){ rewrite, data });
}

static PcRoll *
rewrite_word (const PcRoll *bound, gpointer data)
{
  const Word *word = data;

  if (bound->number != word->word)
    return pc_roll_ref (bound);
  return word->meaning->kind == PC_ROLL_NUMBER ? pc_rewrite_as_number (bound, word->meaning->number)
                                               : pc_roll_ref (word->meaning);
}

PcRoll *
pc_simplify_word (const PcRoll *roll, gint64 word, const PcRoll *meaning)
{
  return pc_simplify_words (roll, rewrite_word, &(Word){ word, meaning });
}

/* By halves, since two sums of like size are the least work to add. */
static PcRoll *
write_out (const PcRoll *roll, gint64 first, gint64 length)
{
  g_autoptr (PcRoll) value = length == 1 ? pc_roll_new_number (first) : NULL;

  if (value != NULL)
    return pc_simplify_word (pc_roll_get_operand (roll, 0), roll->number, value);
  return tidy (pc_rewrite_instead (
    roll, (PcRoll){ pc_roll_get_operator (roll)->folds,
                    pc_operands_new (write_out (roll, first, length / 2),
                                     write_out (roll, first + length / 2, length - length / 2)) }));
}

PcRoll *
pc_simplify_fold (const PcRoll *roll)
{
  return write_out (roll, pc_roll_get_match (roll).number,
                    (gint64) pc_roll_get_match (roll).span + 1);
}
