/* SPDX-License-Identifier: MIT */

#include "anydice/results.h"

#include "evaluate/precision/attempt.h"
#include "odds/result.h"
#include "odds/storage/full.h"

#include <glib/gi18n.h>

/* Chances down to this power of 2 must have right digits. */
#define EXPONENT_TO_KNOW (-128)

static const PcAdOutput *
get_output (const PcAdMachine *machine, guint index)
{
  return &g_array_index (machine->outputs, PcAdOutput, index);
}

static PcAccuracy
get_accuracy (PcPart *total)
{
  return pc_attempt_get_accuracy (&(PcAttempt){ *total->pass, total });
}

gboolean
pc_ad_results_are_precise (const PcAdMachine *machine)
{
  for (guint i = 0; i < machine->outputs->len; i++)
    if (get_output (machine, i)->total != NULL
        && get_accuracy (get_output (machine, i)->total).known_exponent > EXPONENT_TO_KNOW)
      return FALSE;
  return TRUE;
}

/* Where one value alone stands above the noise, the others would make up a variance. */
static PcDistribution *
store (PcPart *total, PcJob *job)
{
  PcAccuracy accuracy = get_accuracy (total);
  g_autoptr (GArray) alone = NULL;
  guint n_known = 0, known = 0;

  if (!pc_part_is_rounded (total))
    return pc_full_new_from_weights (total->rows, NULL, job);
  for (guint i = 0; i < total->rows->len; i++)
    if (pc_weight_is_known (pc_part_get (total, i)->ways, total->total, accuracy.known_exponent))
      {
        n_known++;
        known = i;
      }
  alone = n_known == 1 ? pc_weights_copy (total->rows, (PcSpan){ known, known + 1 }) : NULL;
  accuracy.omits_rare |= n_known < total->rows->len;
  return pc_full_new_from_weights (alone != NULL ? alone : total->rows, &accuracy, job);
}

static gboolean
cannot_tell (gpointer data, gint64 sum, guint percent, int *sign)
{
  return FALSE;
}

static char *
write_note (guint cuts, const char *label)
{
  if (cuts == 0)
    return NULL;
  return g_strdup_printf (
    cuts == PC_AD_CUT_CALLS ? _ ("In “%s”, the setting “maximum function depth” has cut off calls.")
    : cuts == PC_AD_CUT_EXPLOSIONS
      ? _ ("In “%s”, the setting “explode depth” has cut off explosions.")
      : _ (
        "In “%s”, the settings “maximum function depth” and “explode depth” have cut off throws."),
    label);
}

static PcResult *
make_result (const PcAdOutput *output, const PcNamedRoll *named, PcJob *job, double seconds)
{
  PcDistribution *distribution = output->total != NULL ? store (output->total, job) : NULL;
  g_autofree char *text = pc_named_roll_to_excerpt (named);

  if (distribution == NULL)
    return NULL;
  return pc_result_new ((PcResult){ g_strdup (text), NULL, distribution, NULL,
                                    pc_quantiles_find (distribution, (PcJudge){ cannot_tell }),
                                    N_ ("AnyDice program"), seconds,
                                    write_note (output->cuts, text) });
}

static gboolean
have_same_values (PcAdValue a, PcAdValue b)
{
  return a.length == b.length
         && memcmp (a.store->items, b.store->items, a.length * sizeof (gint64)) == 0;
}

/* Whether one statement has made the rolls, one for each value of its loops. */
static gboolean
is_sweep (const PcAdMachine *machine, const GPtrArray *rolls)
{
  const PcAdOutput *first = get_output (machine, pc_rolls_get (rolls, 0)->order);
  const PcAdRound *outer = &first->rounds[0], *inner = &first->rounds[1];
  gboolean has_two = first->n_rounds == 2;

  if ((first->n_rounds != 1 && !has_two) || (has_two && inner->variable == outer->variable)
      || rolls->len != (guint64) outer->values.length * (has_two ? inner->values.length : 1))
    return FALSE;
  for (guint i = 0; i < rolls->len; i++)
    {
      const PcAdOutput *output = get_output (machine, pc_rolls_get (rolls, i)->order);

      if (output->node != first->node
          || (has_two && i % inner->values.length == 0
              && !have_same_values (output->rounds[1].values, inner->values))
          || (has_two && output->rounds[1].index != i % inner->values.length))
        return FALSE;
    }
  return TRUE;
}

/* All loops over one variable share a column in CSV. A line is called by its label as typed. */
static void
add_sweeps (const PcAdMachine *machine, GPtrArray *rolls)
{
  const PcAdOutput *first = get_output (machine, pc_rolls_get (rolls, 0)->order);
  const PcAdNode *label = first->node->first->next;

  for (guint level = 0; level < first->n_rounds; level++)
    {
      const PcAdRound *round = &first->rounds[level];
      PcSweep *sweep = pc_sweep_new (round->variable, 0);

      sweep->word = g_strdup (machine->program->variables.texts->pdata[round->variable]);
      g_array_append_vals (sweep->values, round->values.store->items, round->values.length);
      for (guint i = 0; i < rolls->len; i++)
        {
          PcNamedRoll *named = rolls->pdata[i];

          named->swept[level] =
            (PcSwept){ pc_sweep_ref (sweep),
                       get_output (machine, named->order)->rounds[level].index };
          g_free (named->typed);
          named->typed = g_strdup (label != NULL ? label->text : first->node->text);
        }
      pc_sweep_unref (sweep);
    }
}

static PcNamedRoll *
make_roll (const PcAdOutput *output, guint index)
{
  PcNamedRoll *named = pc_named_roll_new_for_text (output->node->text, output->label);

  named->order = index;
  named->shares_name = output->node->first->next == NULL;
  g_free (named->typed);
  named->typed = pc_named_roll_get_label (named);
  return named;
}

void
pc_ad_results_hand_over (const PcAdMachine *machine, PcResolved *resolved, double seconds)
{
  for (guint i = 0; i < machine->outputs->len; i++)
    {
      const PcAdOutput *output = get_output (machine, i);
      PcMeaning *line =
        &resolved->lines[pc_document_find_at (resolved->document, output->node->place.start)];
      PcNamedRoll *named = make_roll (output, i);

      if (line->rolls == NULL)
        {
          line->rolls = g_ptr_array_new_with_free_func ((GDestroyNotify) pc_named_roll_unref);
          line->results = pc_result_new_array (0);
        }
      g_ptr_array_add (line->rolls, named);
      g_ptr_array_add (line->results, make_result (output, named, machine->meter->job,
                                                   seconds / machine->outputs->len));
    }
  for (guint i = 0; i < resolved->document->length; i++)
    if (resolved->lines[i].rolls != NULL && is_sweep (machine, resolved->lines[i].rolls))
      add_sweeps (machine, resolved->lines[i].rolls);
}
