/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/let.h"

#include "evaluate/arithmetic/mix.h"
#include "evaluate/formula.h"
#include "evaluate/pools/ends.h"
#include "evaluate/pools/lift.h"
#include "evaluate/pools/vectors.h"
#include "evaluate/pools/walk.h"
#include "evaluate/simplify.h"
#include "roll/print.h"
#include "roll/throw.h"

#include <string.h>

#define BYTES_A_CASE 120
#define BYTES_A_DIE 700
#define WORK_A_NODE 300
#define WORK_A_FORMULA_NODE 20

typedef struct
{
  PcEvaluator *evaluator;
  PcBounds horizon;
  PcUses uses;
  GPtrArray *alone;  /* The PcPart of each thing that is asked, by itself, once it is needed. */
  PcTuples *answers; /* To all of them together. */
  long double noise; /* Of those. */
} Let;

static void
clear (Let *self)
{
  pc_uses_clear (&self->uses);
  g_ptr_array_unref (self->alone);
  g_clear_pointer (&self->answers, pc_tuples_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Let, clear)

static const PcRoll *
get_let (const Let *self)
{
  return self->uses.lets->pdata[0];
}

static const PcRoll *
get_held (const Let *self)
{
  return pc_uses_get_held (&self->uses, 0);
}

static gboolean
needs_walk (const Let *self)
{
  return self->uses.needs_all || self->uses.is_tangled || self->uses.asked->len > 1;
}

static gboolean
ask_each_alone (Let *self, GError **error)
{
  while (self->alone->len < self->uses.asked->len)
    {
      g_autoptr (PcRoll) asked = pc_simplify_word (self->uses.asked->pdata[self->alone->len],
                                                   get_let (self)->number, get_held (self));
      PcPart *part = self->evaluator->evaluate (self->evaluator, asked, PC_BOUNDS_ALL, error);

      if (part == NULL)
        return FALSE;
      g_ptr_array_add (self->alone, part);
    }
  return TRUE;
}

static gboolean
list_values (Let *self, const PcPart *part, GError **error)
{
  PC_INTEGER (one);

  if (!pc_meter_admit (part->pass->meter, PC_WORK_A_NEW_ROW * part->rows->len,
                       2 * pc_work_count_bytes (part->rows->len, part->bits), error))
    return FALSE;
  self->answers = pc_tuples_new (1, part->rows->len);
  self->noise = part->noise;
  mpz_set_ui (one, 1);
  for (guint i = 0; i < part->rows->len; i++)
    pc_tuples_add (self->answers, &pc_part_get (part, i)->value, pc_part_get (part, i)->ways, one,
                   0);
  return TRUE;
}

/* Dice with symbols of which only counts and sums are asked need no walk, and nothing lifted. */
static gboolean
add_vectors (Let *self, GError **error)
{
  gboolean adds =
    get_held (self)->facts.symbols > 0 && !self->uses.needs_all && self->uses.lets->len == 1;

  for (guint i = 0; adds && i < self->uses.asked->len; i++)
    {
      const PcRoll *asked = self->uses.asked->pdata[i];
      const PcRoll *view =
        pc_kind_is_reading (asked->kind) ? pc_roll_get_operand (asked, 0) : asked;

      adds = pc_question_adds (&g_array_index (self->uses.questions, PcQuestion, i))
             && (view->term == NULL || view->term->keeps->len == 0);
    }
  return !adds
         || pc_vectors_add (self->evaluator, get_held (self), self->uses.asked, &self->answers,
                            &self->noise, error);
}

static gboolean
find_answers (Let *self, GError **error)
{
  g_autoptr (PcPool) pool = NULL;
  const GArray *questions = self->uses.questions;

  if (self->answers != NULL)
    return TRUE;
  if (!needs_walk (self))
    return ask_each_alone (self, error) && list_values (self, self->alone->pdata[0], error);
  pool = pc_pool_new (self->evaluator->pass);
  for (guint side = 0; side < self->uses.lets->len; side++)
    if (!pc_pool_add_side (pool, self->evaluator, pc_uses_get_held (&self->uses, side), FALSE,
                           error))
      return FALSE;
  if (self->uses.needs_all
      && !pc_meter_admit (pool->pass->meter, 0,
                          BYTES_A_DIE * (double) get_held (self)->facts.size.high, error))
    return FALSE;
  if (self->uses.needs_all)
    pc_uses_ask_for_all (&self->uses);
  if (!pc_pool_show_symbols (pool, self->evaluator, (const PcQuestion *) questions->data,
                             questions->len, error))
    return FALSE;
  self->answers = pc_walk (pool, (const PcQuestion *) questions->data, questions->len, error);
  self->noise = pool->noise;
  return self->answers != NULL;
}

/* Whether these answers make a number of the body, and which. Otherwise sets the roll (transfer
 * full) that they do make. */
static gboolean
settle (const Let *self, const gint64 *answers, PcHeld *held, gint64 *value, PcRoll **body)
{
  if (self->uses.body->facts.is_formula && !self->uses.needs_all)
    {
      for (guint i = 0; i < self->uses.asked->len; i++)
        held[i] = (PcHeld){ -1 - (gint64) i, answers[i], i > 0 ? &held[i - 1] : NULL };
      if (pc_formula_apply (self->uses.body, &held[self->uses.asked->len - 1], value, NULL))
        return TRUE;
    }
  *body = pc_uses_answer (&self->uses, answers);
  return (*body)->facts.is_constant && pc_throw (*body, NULL, value, NULL);
}

/* Sorts the answers by what they make of the body: a number, or a roll that is known by the first
 * answers to give it. */
static gboolean
sort_cases (const Let *self, PcTally *numbers, PcTally *rolls, GError **error)
{
  PcMeter *meter = self->evaluator->pass->meter;
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree PcHeld *held = g_new (PcHeld, self->uses.asked->len);
  double bytes = 0;

  for (gsize i = 0; i < self->answers->length; i++)
    {
      g_autoptr (PcRoll) body = NULL;
      gint64 value;
      mpz_ptr ways;

      if (settle (self, pc_tuples_get (self->answers, i), held, &value, &body))
        ways = pc_tally_at (numbers, value);
      else
        {
          char *notation = pc_roll_to_key (body);
          gpointer first;

          if (!g_hash_table_lookup_extended (firsts, notation, NULL, &first))
            {
              first = GSIZE_TO_POINTER (i);
              bytes += 2 * (double) strlen (notation);
            }
          g_hash_table_insert (firsts, notation, first);
          ways = pc_tally_at (rolls, (gint64) GPOINTER_TO_SIZE (first));
        }
      if (mpz_sgn (ways) == 0)
        bytes += BYTES_A_CASE + (double) (mpz_size (self->answers->ways[i]) * sizeof (mp_limb_t));
      mpz_add (ways, ways, self->answers->ways[i]);
      if (!pc_meter_charge (meter,
                            (body != NULL ? WORK_A_NODE : WORK_A_FORMULA_NODE)
                              * (double) self->uses.body->facts.length,
                            bytes)
          || !pc_meter_pass_row (meter, i, self->answers->length))
        return pc_meter_check (meter, error);
    }
  return TRUE;
}

static PcPart *
evaluate_case (gconstpointer data, gint64 index, GError **error)
{
  const Let *self = data;
  g_autoptr (PcRoll) body =
    pc_uses_answer (&self->uses, pc_tuples_get (self->answers, (gsize) index));

  return self->evaluator->evaluate (self->evaluator, body, self->horizon, error);
}

static PcPart *
mix_cases (const Let *self, PcTally *numbers, PcTally *rolls, GError **error)
{
  PcPass *pass = self->evaluator->pass;
  GHashTable *memo = self->evaluator->memo;
  const GPtrArray *others = self->uses.others;
  g_autoptr (GPtrArray) remembered = g_ptr_array_new ();
  g_autoptr (GArray) settled = pc_tally_finish (numbers);
  g_autoptr (GArray) choices = pc_tally_finish (rolls);
  gboolean was_too_shallow = pass->is_too_shallow;
  PcPart *result;

  for (guint i = 0; i < others->len; i++)
    if (!g_hash_table_contains (memo, others->pdata[i]))
      {
        g_hash_table_insert (memo, others->pdata[i], NULL);
        g_ptr_array_add (remembered, others->pdata[i]);
      }
  result = pc_mix (pass, &(PcMix){ choices, self->noise, settled, evaluate_case, self }, error);
  for (guint i = 0; i < remembered->len; i++)
    g_hash_table_remove (memo, remembered->pdata[i]);

  /* The rarest answers outrun the other dice at every precision. */
  if (self->noise > 0)
    pass->is_too_shallow = was_too_shallow;
  return result;
}

static PcPart *
go_through_cases (Let *self, GError **error)
{
  PcMeter *meter = self->evaluator->pass->meter;
  PcStage stage = meter->job->stage;
  g_autoptr (PcTally) numbers = pc_tally_new ();
  g_autoptr (PcTally) rolls = pc_tally_new ();
  PcPart *result = NULL;

  meter->job->stage = pc_stage_get_part (stage, 0, 1.0 / 3);
  if (!find_answers (self, error))
    return NULL;
  meter->held_bytes += pc_tuples_get_bytes (self->answers);
  meter->job->stage = pc_stage_get_part (stage, 1.0 / 3, 1.0 / 3);
  if (sort_cases (self, numbers, rolls, error))
    {
      meter->job->stage = pc_stage_get_part (stage, 2.0 / 3, 1.0 / 3);
      result = mix_cases (self, numbers, rolls, error);
    }
  meter->held_bytes -= pc_tuples_get_bytes (self->answers);
  meter->job->stage = stage;
  return result;
}

/* Allows for the answers that are too rare to have a row. */
static gboolean
find_ends (Let *self, PcPart *result, gboolean was_lifted, GError **error)
{
  PcPass *pass = self->evaluator->pass, before = *pass;
  PcExtent extent = { result->extent.reached, get_let (self)->facts.bounds };

  if (!self->uses.needs_all && !self->uses.is_tangled)
    {
      if (!ask_each_alone (self, error))
        return FALSE;
      /* Only their extents are used, so the rest of what they have noted does not count. */
      *pass = before;
      extent = pc_ends_find (&self->uses, self->alone, result->extent);
    }
  if (was_lifted)
    extent.bounds = pc_bounds_intersect (extent.bounds, result->extent.bounds);
  pc_part_set_extent (result, extent);
  pass->may_lack_rows = TRUE;
  /* There is no telling how rare an end is that had to be given a row. */
  if (pass->has_lost_rows && !before.has_lost_rows)
    pass->end_bits = INFINITY;
  return TRUE;
}

PcPart *
pc_let_evaluate (PcEvaluator *evaluator, const PcRoll *let, PcBounds horizon, GError **error)
{
  g_auto (Let) self = { evaluator, horizon,
                        .alone = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_part_unref) };
  g_autoptr (PcRoll) lifted = NULL;
  g_autoptr (PcPart) result = NULL;

  pc_uses_find (&self.uses, let);
  /* Every case would cut the same dice again, each at its own horizon. */
  if (let->facts.explodes)
    evaluator->pass->allowance = 0;
  if (needs_walk (&self)
      && (!add_vectors (&self, error)
          || (self.answers == NULL && !pc_lift (let, self.uses.lets->len, &lifted, error))))
    return NULL;
  result = lifted != NULL ? pc_let_evaluate (evaluator, lifted, horizon, error)
                          : go_through_cases (&self, error);
  if (result != NULL && pc_part_is_rounded (result)
      && (lifted != NULL ? get_held (&self)->facts.explodes || get_held (&self)->facts.has_game
                             || self.uses.lets->len > 1
                         : self.noise > 0)
      && !find_ends (&self, result, lifted != NULL, error))
    return NULL;
  return g_steal_pointer (&result);
}

static PcPart *
walk_alone (PcEvaluator *evaluator, const PcRoll *roll, gboolean has_symbols, GError **error)
{
  PcQuestion question = { has_symbols ? PC_ROLL_POOL : roll->kind, roll->number,
                          .symbols = has_symbols ? roll : NULL };
  gboolean adds = roll->term != NULL && !roll->term->counts;
  g_autoptr (PcPool) pool = pc_pool_new (evaluator->pass);
  g_autoptr (PcTuples) answers = NULL;
  g_autoptr (PcTally) tally = pc_tally_new ();

  question.count = roll->term != NULL && !adds && !has_symbols ? roll->term : NULL;
  for (guint side = 0; side < (roll->term != NULL ? 1 : roll->operands->len); side++)
    {
      question.sights[question.n_sights++] = (PcSight){ side, { 0, G_MAXSIZE } };
      if (!pc_pool_add_side (pool, evaluator,
                             roll->term != NULL ? roll : pc_roll_get_operand (roll, side),
                             roll->term != NULL, error))
        return NULL;
    }
  answers = pc_pool_show_symbols (pool, evaluator, &question, 1, error)
              ? pc_walk (pool, &question, 1, error)
              : NULL;
  if (answers == NULL)
    return NULL;
  for (gsize i = 0; i < answers->length; i++)
    mpz_swap (pc_tally_at (tally, *pc_tuples_get (answers, i)), answers->ways[i]);
  pool->pass->may_lack_rows |= pool->noise > 0;
  return pc_part_new (
    pool->pass, pc_tally_finish (tally), NULL,
    (PcMargin){ pool->noise, adds ? pc_pool_find_extent (pool)
                                  : (PcExtent){ PC_BOUNDS_NONE, roll->facts.bounds } },
    error);
}

PcPart *
pc_let_evaluate_pool (PcEvaluator *evaluator, const PcRoll *roll, PcBounds horizon, GError **error)
{
  gboolean has_symbols =
    roll->term != NULL ? pc_term_counts_symbols (roll->term) : pc_roll_matches_symbols (roll);
  g_autoptr (PcRoll) other =
    has_symbols
      ? pc_vectors_project (roll->term != NULL ? roll : pc_roll_get_operand (roll, 0), roll)
      : NULL;

  if (other != NULL)
    return evaluator->evaluate (evaluator, other, horizon, error);
  if (!pc_lift (roll, 1, &other, error))
    return NULL;
  return other != NULL ? pc_let_evaluate (evaluator, other, horizon, error)
                       : walk_alone (evaluator, roll, has_symbols, error);
}
