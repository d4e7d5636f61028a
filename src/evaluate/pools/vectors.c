/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/vectors.h"

#include "roll/build.h"

/* The questions, and what a unit of each is worth in the number. */
typedef struct
{
  const PcRoll *const *asked;
  const gint64 *places;
  guint length;
} Digits;

gint64
pc_vectors_score (const PcRoll *asked, const PcMark *mark)
{
  const PcOperator *operation = pc_roll_get_operator (asked);
  PcMatch match = pc_roll_get_match (asked);
  guint index = 0;

  if (operation->apply != NULL)
    return (gint64) operation->apply (
      pc_vectors_score (pc_roll_get_operand (asked, 0), mark),
      pc_roll_is_unary (asked) ? 0 : pc_vectors_score (pc_roll_get_last (asked), mark), 0);
  if (asked->kind == PC_ROLL_COUNT)
    return match.comparison == PC_EQUAL ? pc_mark_count (mark, match.symbol)
                                        : pc_match_holds_for_mark (match, mark);
  if (asked->kind != PC_ROLL_WHICH)
    return asked->kind == PC_ROLL_NUMBER ? asked->number
           : asked->term != NULL         ? pc_term_score_mark (asked->term, mark)
                                         : mark->number;
  while (index < asked->matches->len
         && !pc_match_holds_for_mark (g_array_index (asked->matches, PcMatch, index), mark))
    index++;
  return index + 1;
}

/* Whether the throws that a die explodes into can be scored one by one. */
static gboolean
adds_throws (const PcTerm *term, Digits digits)
{
  gboolean adds = pc_range_is_all (term->clamp);

  for (guint i = 0; i < digits.length; i++)
    adds &= digits.asked[i]->term == NULL || !digits.asked[i]->term->counts;
  return adds || term->explode != PC_EXPLODE_INTO_SAME;
}

/* Two symbols of their own tell the faces that are rerolled, and those that explode. */
static PcTerm *
project_term (const PcTerm *term, Digits digits)
{
  PcMatch rerolled = { .symbol = pc_symbol_new ("r") },
          exploding = { .symbol = pc_symbol_new ("e") };
  g_autoptr (PcTerm) projected = pc_term_copy (term);

  g_array_unref (projected->marks);
  projected->marks = pc_marks_new ();
  for (guint face = 0; face < term->marks->len; face++)
    {
      PcMark mark = pc_term_get_mark (term, face), scored = { 0, TRUE };
      PcWide number = 0;

      mark.number = pc_term_clamp (term, mark.number);
      for (guint i = 0; i < digits.length && ABS (number) <= G_MAXINT64; i++)
        number += (PcWide) digits.places[i] * pc_vectors_score (digits.asked[i], &mark);
      if (ABS (number) > G_MAXINT64)
        return NULL;
      scored.number = (gint64) number;
      pc_mark_add (&scored, rerolled.symbol, pc_term_rerolls (term, face));
      pc_mark_add (&scored, exploding.symbol,
                   (term->explode != PC_EXPLODE_NEVER || term->given != 0)
                     && pc_term_matches (term, term->explode_on, face));
      g_array_append_val (projected->marks, scored);
    }
  g_array_append_vals (g_array_set_size (projected->rerolls, 0), &rerolled, term->rerolls->len > 0);
  projected->explode_on = exploding;
  projected->clamp = PC_RANGE_ALL;
  projected->counts = projected->fails = FALSE;
  return g_steal_pointer (&projected);
}

static PcRoll *
project (const PcRoll *pool, Digits digits, gboolean own)
{
  g_autoptr (GPtrArray) parts = NULL;
  PcTerm *term;

  if (pool->term == NULL || !(own || pool->facts.is_pool) || pool->n_holes > 0
      || pool->term->keeps->len > 0)
    return NULL;
  if (pool->kind != PC_ROLL_POOL)
    {
      term = pool->term->marks != NULL && adds_throws (pool->term, digits)
               ? project_term (pool->term, digits)
               : NULL;
      return term != NULL ? pc_rewrite_term (pool, term) : NULL;
    }
  parts = pc_operands_new (NULL, NULL);
  for (guint i = 0; i < pool->operands->len; i++)
    {
      PcRoll *part = project (pc_roll_get_operand (pool, i), digits, FALSE);

      if (part == NULL)
        return NULL;
      g_ptr_array_add (parts, part);
    }
  return pc_rewrite_instead (pool, (PcRoll){ PC_ROLL_POOL, g_steal_pointer (&parts),
                                             .term = pc_term_new ((PcRange){ 0, 0 }) });
}

PcRoll *
pc_vectors_project (const PcRoll *pool, const PcRoll *asked)
{
  return project (pool, (Digits){ &asked, &(gint64){ 1 }, 1 }, pool == asked);
}

/* Sets the part, which stays NULL if the pool has no such sum. */
static gboolean
add_up (PcEvaluator *evaluator, const PcRoll *pool, Digits digits, PcPart **part, GError **error)
{
  g_autoptr (PcRoll) projected = project (pool, digits, FALSE);

  return projected == NULL
         || pc_part_replace (part,
                             evaluator->evaluate (evaluator, projected, PC_BOUNDS_ALL, error));
}

gboolean
pc_vectors_add (PcEvaluator *evaluator, const PcRoll *pool, const GPtrArray *asked,
                PcTuples **answers, long double *noise, GError **error)
{
  g_autofree gint64 *places = g_new (gint64, asked->len + 1), *lowest = g_new (gint64, asked->len),
                    *key = g_new (gint64, asked->len);
  const PcRoll *const *questions = (const PcRoll *const *) asked->pdata;
  g_autoptr (PcPart) part = NULL;
  PcWide start = 0;

  places[0] = 1;
  for (guint i = 0; i < asked->len; i++)
    {
      PcWide span, margin;

      g_clear_pointer (&part, pc_part_unref);
      if (!add_up (evaluator, pool, (Digits){ questions + i, places, 1 }, &part, error))
        return FALSE;
      /* In fixed point, the rows of all questions together need not end just where those of one do.
       */
      span = part != NULL ? (PcWide) part->range.to - part->range.from + 1 : 0;
      margin = part != NULL && pc_part_is_rounded (part) ? span : 0;
      if (part == NULL
          || (ABS (part->range.from) + span + 2 * margin) * (long double) places[i]
               > G_MAXINT64 / 4)
        return TRUE;
      lowest[i] = (gint64) (part->range.from - margin);
      places[i + 1] = (gint64) (places[i] * (span + 2 * margin));
      start += (PcWide) lowest[i] * places[i];
    }
  if (asked->len > 1)
    g_clear_pointer (&part, pc_part_unref);
  if (asked->len > 1
      && !add_up (evaluator, pool, (Digits){ questions, places, asked->len }, &part, error))
    return FALSE;
  if (part == NULL)
    return TRUE;

  *answers = pc_tuples_new (asked->len, part->rows->len);
  *noise = part->noise;
  for (guint row = 0; row < part->rows->len; row++)
    {
      PC_INTEGER (ways);

      for (guint i = 0; i < asked->len; i++)
        key[i] = lowest[i]
                 + (gint64) ((pc_part_get (part, row)->value - start) % places[i + 1] / places[i]);
      mpz_set (ways, pc_part_get (part, row)->ways);
      pc_tuples_take (*answers, key, ways);
    }
  return TRUE;
}
