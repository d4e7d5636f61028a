/* SPDX-License-Identifier: MIT */

#include "terms/pools/let.h"

#include "roll/print.h"
#include "roll/throw.h"
#include "terms/combine.h"
#include "terms/pools/lift.h"
#include "terms/pools/uses.h"
#include "terms/pools/walk.h"
#include "terms/simplify.h"

#include <string.h>

#define BYTES_A_CASE 120
#define BYTES_A_DIE 700
#define NANOSECONDS_A_NODE 300

typedef struct
{
  PcEvaluation *evaluation;
  const PcUses *uses;
  const PcTuples *answers;
} Cases;

static PcPart *
give_up (PcEvaluation *evaluation)
{
  /* The smallest sketch there is, since a guess must not get the roll refused. */
  pc_evaluation_meter (evaluation, 0, 0);
  return pc_part_sketch (evaluation, (PcShape){ .length = 1 });
}

static PcTuples *
list_values (const PcPart *part)
{
  g_autoptr (PcTuples) answers = pc_tuples_new (1, 0);
  PC_INTEGER (one);

  if (part->rows == NULL
      || !pc_evaluation_meter (part->evaluation, 0, 2 * pc_shape_get_bytes (part->shape)))
    return NULL;
  mpz_set_ui (one, 1);
  for (guint i = 0; i < part->rows->len; i++)
    pc_tuples_add (answers, &pc_part_get (part, i)->value, pc_part_get (part, i)->ways, one, 0);
  return g_steal_pointer (&answers);
}

static gboolean
needs_walk (const PcUses *uses)
{
  return uses->needs_all || uses->asked->len > 1;
}

static PcTuples *
find_answers (PcEvaluation *evaluation, const PcUses *uses, long double *noise)
{
  const PcRoll *held = pc_roll_get_operand (uses->let, 0);
  g_autoptr (PcPool) pool = NULL;
  g_autoptr (GArray) questions = NULL;
  PcTuples *answers;

  if (!needs_walk (uses))
    {
      g_autoptr (PcRoll) asked = pc_simplify_word (uses->asked->pdata[0], uses->let->number, held);
      g_autoptr (PcPart) part = evaluation->evaluate (evaluation, asked);

      *noise = part->shape.noise;
      return list_values (part);
    }
  pool = pc_pool_new (evaluation, held, FALSE);

  if (uses->needs_all
      && !pc_evaluation_afford (evaluation, 0, BYTES_A_DIE * (double) held->facts.size.high))
    return NULL;
  questions = pc_uses_list_questions (uses);
  answers = pc_walk (pool, (const PcQuestion *) questions->data, questions->len);
  *noise = pool->noise;
  return answers;
}

/* Sorts the answers by what they make of the body: a number, or a roll that is known by the first
 * answers to give it. */
static gboolean
sort_cases (const Cases *cases, PcTally *numbers, PcTally *rolls)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  double bytes = 0;

  for (gsize i = 0; i < cases->answers->length; i++)
    {
      g_autoptr (PcRoll) body = pc_uses_answer (cases->uses, pc_tuples_get (cases->answers, i));

      gint64 value;
      mpz_ptr ways;

      if (body->facts.is_constant && pc_throw (body, NULL, &value, NULL))
        ways = pc_tally_at (numbers, value);
      else
        {
          char *notation = pc_roll_to_string (body);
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
        bytes += BYTES_A_CASE + (double) (mpz_size (cases->answers->ways[i]) * sizeof (mp_limb_t));
      mpz_add (ways, ways, cases->answers->ways[i]);
      if (!pc_evaluation_meter (
            cases->evaluation, NANOSECONDS_A_NODE * (double) cases->uses->body->facts.length, bytes)
          || !pc_evaluation_continue (cases->evaluation, 0,
                                      (double) i / (double) cases->answers->length))
        return FALSE;
    }
  return TRUE;
}

static PcPart *
evaluate_case (gconstpointer data, gint64 index)
{
  const Cases *cases = data;
  g_autoptr (PcRoll) body =
    pc_uses_answer (cases->uses, pc_tuples_get (cases->answers, (gsize) index));

  pc_evaluation_meter (cases->evaluation, 0, 0);
  return cases->evaluation->evaluate (cases->evaluation, body);
}

static PcPart *
mix_cases (const Cases *cases, GArray *numbers, GArray *rolls, long double noise)
{
  PcEvaluation *evaluation = cases->evaluation;
  g_autoptr (GPtrArray) remembered = g_ptr_array_new ();
  g_autoptr (PcPart) chooser = pc_part_sketch (evaluation, (PcShape){ .length = 1 });
  gboolean was_too_shallow = evaluation->too_shallow;
  PcPart *result;

  if (rolls->len == 0)
    return pc_part_new (evaluation, g_array_ref (numbers), noise);
  for (guint i = 0; i < cases->uses->others->len; i++)
    if (!g_hash_table_contains (evaluation->memo, cases->uses->others->pdata[i]))
      {
        g_hash_table_insert (evaluation->memo, cases->uses->others->pdata[i], NULL);
        g_ptr_array_add (remembered, cases->uses->others->pdata[i]);
      }
  /* Its weights must keep the scale of the numbers'. */
  pc_part_fill (chooser, g_array_ref (rolls), NULL);
  chooser->shape.noise = noise;
  result = chooser->rows != NULL ? pc_combine_mix (chooser, numbers, FALSE, evaluate_case, cases)
                                 : give_up (evaluation);
  for (guint i = 0; i < remembered->len; i++)
    g_hash_table_remove (evaluation->memo, remembered->pdata[i]);

  /* The rarest answers outrun the other dice at every precision. */
  if (noise > 0)
    evaluation->too_shallow = was_too_shallow;
  return result;
}

static PcPart *
condition (PcEvaluation *evaluation, const PcUses *uses)
{
  PcStage stage = evaluation->stage;
  g_autoptr (PcTuples) answers = NULL;
  g_autoptr (PcTally) numbers = pc_tally_new ();
  g_autoptr (PcTally) rolls = pc_tally_new ();
  Cases cases = { evaluation, uses };
  long double noise = 0;
  PcPart *result = NULL;

  evaluation->stage = pc_stage_get_part (stage, 0, 3);
  cases.answers = answers = find_answers (evaluation, uses, &noise);
  if (answers != NULL)
    {
      evaluation->held_bytes += pc_tuples_get_bytes (answers);
      evaluation->stage = pc_stage_get_part (stage, 1, 3);
      if (sort_cases (&cases, numbers, rolls))
        {
          g_autoptr (GArray) number_rows = pc_tally_finish (numbers);
          g_autoptr (GArray) roll_rows = pc_tally_finish (rolls);

          evaluation->stage = pc_stage_get_part (stage, 2, 3);
          result = mix_cases (&cases, number_rows, roll_rows, noise);
        }
      evaluation->held_bytes -= pc_tuples_get_bytes (answers);
    }
  evaluation->stage = stage;
  return result == NULL ? give_up (evaluation)
         : noise > 0    ? pc_part_guess_ends (result, uses->let->facts.bounds)
                        : result;
}

PcPart *
pc_let_evaluate (PcEvaluation *evaluation, const PcRoll *let)
{
  g_auto (PcUses) uses = { NULL };
  g_autoptr (PcRoll) lifted = NULL;

  if (!pc_evaluation_meter (evaluation, 0, 0))
    return give_up (evaluation);
  pc_uses_find (&uses, let);
  lifted = needs_walk (&uses) ? pc_lift (let, TRUE, pc_evaluation_get_error (evaluation)) : NULL;
  if (lifted != NULL)
    return pc_let_evaluate (evaluation, lifted);
  return evaluation->error == NULL ? condition (evaluation, &uses) : give_up (evaluation);
}

PcPart *
pc_let_evaluate_pool (PcEvaluation *evaluation, const PcRoll *roll)
{
  g_autoptr (PcRoll) lifted = pc_lift (roll, TRUE, pc_evaluation_get_error (evaluation));
  PcQuestion question = { roll->kind,
                          roll->number,
                          { 0, G_MAXSIZE },
                          roll->term != NULL && roll->term->counts ? roll->term : NULL };
  g_autoptr (PcPool) pool = NULL;
  g_autoptr (PcTuples) answers = NULL;
  g_autoptr (PcTally) tally = pc_tally_new ();
  PcPart *result;

  if (lifted != NULL)
    return pc_let_evaluate (evaluation, lifted);
  if (evaluation->error != NULL)
    return give_up (evaluation);
  pool = pc_pool_new (evaluation, roll->term != NULL ? roll : pc_roll_get_operand (roll, 0),
                      roll->term != NULL);
  answers = pc_walk (pool, &question, 1);
  if (answers == NULL)
    return give_up (evaluation);
  for (gsize i = 0; i < answers->length; i++)
    mpz_swap (pc_tally_at (tally, *pc_tuples_get (answers, i)), answers->ways[i]);
  result = pc_part_new (evaluation, pc_tally_finish (tally), pool->noise);
  return pool->noise > 0 ? pc_part_guess_ends (result, roll->facts.bounds) : result;
}
