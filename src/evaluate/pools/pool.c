/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/pool.h"

#include "evaluate/die.h"
#include "evaluate/pools/vectors.h"
#include "odds/accuracy.h"
#include "roll/build.h"
#include "roll/sense.h"

static void
clear_group (gpointer group)
{
  g_clear_pointer (&((PcGroup *) group)->die, pc_part_unref);
  g_clear_pointer (&((PcGroup *) group)->scores, g_array_unref);
}

gboolean
pc_pool_add_group (PcPool *self, PcGroup group, GError **error)
{
  if (group.die == NULL)
    return FALSE;
  group.side = self->sides->len;
  g_array_append_val (self->groups, group);
  self->size += group.count;
  self->bits += (double) group.count * group.die->bits;
  self->noise += group.count * group.die->noise;
  self->end_bits +=
    (double) group.count
    * fmax (pc_part_measure_end (group.die, FALSE), pc_part_measure_end (group.die, TRUE));
  return pc_check_overflow (self->size, error);
}

static gboolean
gather (PcPool *self, PcEvaluator *evaluator, const PcRoll *roll, gboolean as_pool, GError **error)
{
  const PcRoll *count;

  if (!as_pool)
    return pc_pool_add_group (
      self, (PcGroup){ evaluator->evaluate (evaluator, roll, PC_BOUNDS_ALL, error), 1 }, error);
  if (roll->kind == PC_ROLL_GROUP || roll->kind == PC_ROLL_POOL)
    {
      for (guint i = 0; i < roll->operands->len; i++)
        if (!gather (self, evaluator, pc_roll_get_operand (roll, i),
                     roll->kind == PC_ROLL_POOL && pc_roll_get_operand (roll, i)->facts.is_pool,
                     error))
          return FALSE;
      return TRUE;
    }
  count = pc_roll_get_operand (roll, 0);
  return pc_roll_check (count, pc_sense_check_count (roll, count->number), error)
         && (count->number == 0
             || pc_pool_add_group (
               self,
               (PcGroup){ pc_die_evaluate (evaluator, roll, PC_BOUNDS_ALL, error), count->number,
                          roll->kind == PC_ROLL_DRAW, .dice = roll },
               error));
}

PcPool *
pc_pool_new (PcPass *pass)
{
  PcPool *self = g_new (PcPool, 1);

  *self = (PcPool){ pass, g_array_new (FALSE, FALSE, sizeof (PcGroup)),
                    g_array_new (FALSE, FALSE, sizeof (PcSide)), g_ptr_array_new () };
  g_array_set_clear_func (self->groups, clear_group);
  return self;
}

gboolean
pc_pool_add_side (PcPool *self, PcEvaluator *evaluator, const PcRoll *roll, gboolean own,
                  GError **error)
{
  gsize before = self->size;
  double end_bits = self->end_bits;
  PcSide side;

  own |= roll->facts.is_pool;
  if (!gather (self, evaluator, roll, own, error))
    return FALSE;
  side.size = self->size - before;
  side.kept = own ? pc_term_find_kept (roll->term, side.size) : (PcSpan){ 0, side.size };
  g_array_append_val (self->sides, side);
  /* The walk lets go of what is rarer than a unit. */
  if (self->noise > 0)
    {
      pc_pass_note_end (self->pass, self->end_bits - end_bits);
      self->pass->has_lost_rows |= self->end_bits > (double) self->pass->precision - PC_CLEAR_BITS;
    }
  return TRUE;
}

/* Sets `faces` (transfer full) to the weight of each number with its scores. */
static gboolean
score_faces (PcPool *self, PcEvaluator *evaluator, const PcGroup *group, PcTuples **faces,
             long double *noise, GError **error)
{
  g_autoptr (PcRoll) number = pc_rewrite_new_word (PC_BOUNDS_ALL, "x");
  g_autoptr (GPtrArray) asked = g_ptr_array_copy (self->asked, NULL, NULL);
  g_autofree gint64 *key = g_new (gint64, asked->len + 1);
  g_autoptr (PcRoll) one = NULL;
  PcTerm *term;

  g_ptr_array_insert (asked, 0, number);
  if (group->dice == NULL || group->dice->term->marks == NULL)
    {
      *faces = pc_tuples_new (asked->len, group->die->rows->len);
      for (guint row = 0; row < group->die->rows->len; row++)
        {
          gsize index;

          for (guint i = 0; i < asked->len; i++)
            key[i] =
              pc_vectors_score (asked->pdata[i], &(PcMark){ pc_part_get (group->die, row)->value });
          index = pc_tuples_find (*faces, key);
          mpz_set ((*faces)->ways[index], pc_part_get (group->die, row)->ways);
        }
      return TRUE;
    }
  /* Such a die is clamped only as a whole, which is left to the caller. */
  term = pc_term_copy (group->dice->term);
  term->clamp = term->explode == PC_EXPLODE_INTO_SAME ? PC_RANGE_ALL : term->clamp;
  term->counts = term->fails = FALSE;
  g_array_set_size (term->keeps, 0);
  one = pc_rewrite_instead (
    group->dice,
    (PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (1), NULL), .term = term });
  return pc_vectors_add (evaluator, one, asked, faces, noise, error)
         && pc_check_overflow (*faces == NULL ? G_MAXUINT64 : 0, error);
}

/* Unless it `has_numbers`, all faces of a group are one value. */
static gboolean
show_symbols (PcPool *self, PcEvaluator *evaluator, PcGroup *group, gboolean has_numbers,
              GError **error)
{
  PcMargin margin = { group->die->noise,
                      { pc_bounds_keep_infinite (group->die->extent.reached),
                        group->die->extent.bounds } };
  g_autoptr (PcTuples) faces = NULL;
  g_autoptr (PcTuples) merged = pc_tuples_new (self->asked->len + 1, 0);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, 2 * sizeof (gint64));
  GArray *rows;

  if (!score_faces (self, evaluator, group, &faces, &margin.noise, error))
    return FALSE;
  for (gsize i = 0; i < faces->length; i++)
    {
      gint64 *key = faces->keys + i * faces->width;

      *key = !has_numbers          ? 0
             : group->dice != NULL ? pc_term_clamp (group->dice->term, *key)
                                   : *key;
      pc_tuples_take (merged, key, faces->ways[i]);
    }
  for (gsize i = 0; i < merged->length; i++)
    g_array_append_vals (order, (const gint64[]){ *pc_tuples_get (merged, i), (gint64) i }, 1);
  g_array_sort (order, pc_compare_sums);

  rows = pc_weights_new ();
  group->scores = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint i = 0; i < order->len; i++)
    {
      const gint64 *entry = &g_array_index (order, gint64, 2 * (gsize) i);

      mpz_swap (pc_weights_add (rows, entry[0]), merged->ways[entry[1]]);
      g_array_append_vals (group->scores, pc_tuples_get (merged, entry[1]) + 1, self->asked->len);
    }
  self->noise += group->count * margin.noise;
  return pc_part_replace (&group->die, pc_part_new (self->pass, rows, NULL, margin, error));
}

gboolean
pc_pool_show_symbols (PcPool *self, PcEvaluator *evaluator, const PcQuestion *questions,
                      gsize n_questions, GError **error)
{
  gboolean has_numbers = FALSE;

  for (const PcQuestion *question = questions; question < questions + n_questions; question++)
    {
      PcSide side = pc_pool_get_side (self, question->sights[0].side);
      PcSpan ranks = question->sights[0].ranks;

      has_numbers |= question->symbols == NULL || ranks.first > 0
                     || MIN (ranks.end, side.kept.end - side.kept.first) < side.size;
      if (question->symbols != NULL && !g_ptr_array_find (self->asked, question->symbols, NULL))
        g_ptr_array_add (self->asked, (gpointer) question->symbols);
    }
  for (guint i = 0; self->asked->len > 0 && i < self->groups->len; i++)
    if (!show_symbols (self, evaluator, &g_array_index (self->groups, PcGroup, i), has_numbers,
                       error))
      return FALSE;
  return TRUE;
}

void
pc_pool_free (PcPool *self)
{
  g_array_unref (self->groups);
  g_array_unref (self->sides);
  g_ptr_array_unref (self->asked);
  g_free (self);
}

typedef struct
{
  long double value;
  gsize count;
} Stack;

static int
compare_stacks (gconstpointer a, gconstpointer b)
{
  long double first = ((const Stack *) a)->value, second = ((const Stack *) b)->value;

  return (first > second) - (first < second);
}

/* What is kept when every die shows the same one of its four limits. */
static long double
add_limits (const PcPool *self, gboolean reached, gboolean highest)
{
  g_autofree Stack *stacks = g_new (Stack, self->groups->len + 1);
  PcSpan kept = pc_pool_get_side (self, 0).kept;
  long double sum = 0;

  for (guint i = 0; i < self->groups->len; i++)
    {
      const PcGroup *group = &g_array_index (self->groups, PcGroup, i);
      PcBounds bounds = reached ? group->die->extent.reached : group->die->extent.bounds;

      stacks[i] = (Stack){ highest ? bounds.high : bounds.low, group->count };
    }
  qsort (stacks, self->groups->len, sizeof *stacks, compare_stacks);
  for (gsize i = 0, rank = 0; i < self->groups->len; rank += stacks[i++].count)
    sum += pc_times (stacks[i].value, CLAMP (rank + stacks[i].count, kept.first, kept.end)
                                        - CLAMP (rank, kept.first, kept.end));
  return sum;
}

PcExtent
pc_pool_find_extent (const PcPool *self)
{
  return (PcExtent){ pc_bounds_keep_infinite (
                       (PcBounds){ add_limits (self, TRUE, FALSE), add_limits (self, TRUE, TRUE) }),
                     { add_limits (self, FALSE, FALSE), add_limits (self, FALSE, TRUE) } };
}
