/* SPDX-License-Identifier: MIT */

/* Where the numbers of a step come from, and what all the steps have shown. */

#include "learn/mistake.h"
#include "learn/watch/narration.h"

#include <glib/gi18n.h>

static gint64
count_truth (const PcReplay *replay)
{
  return pc_narration_count_ways ((PcDice){ replay->step->dice, replay->trace->roll.faces },
                                  replay->step->sum);
}

gboolean
pc_narration_is_wrong (const PcReplay *replay)
{
  return pc_mistake_is_in (replay->trace) && replay->step != NULL
         && replay->step->kind == PC_STEP_COUNT && replay->step->ways != count_truth (replay);
}

static char *
explain_rows (const PcReplay *replay)
{
  if (pc_narration_is_wrong (replay))
    return g_strdup_printf (
      _ ("Wrong: it should be %d. Cells that were never cleared have been added in."),
      (int) count_truth (replay));
  if (pc_mistake_is_in (replay->trace) && replay->step->dice == 3)
    return g_strdup (_ (
      "Right so far. Red cells were skipped and still hold old counts, which the fourth die will add in."));
  return g_strdup (_ ("The last die shows one of its faces, and the others must make the rest."));
}

static char *
explain_term (PcDice roll, const PcStep *step)
{
  int j = (int) step->values[0], n = (int) roll.dice, pips = (int) (step->sum - n - j * roll.faces);

  if (j == 0)
    return g_strdup_printf (
      _ (
        "Each die shows at least 1, which leaves %d pips. %d dice can share them in C(%d, %d) = %d ways."),
      pips, n, pips + n - 1, n - 1, (int) step->values[2]);
  return g_strdup_printf (
    _ (
      "C(%d, %d) = %d chooses the dice that go too high. Each uses up %d more pips, and the other %d are shared in C(%d, %d) = %d ways."),
    n, j, (int) step->values[1], (int) roll.faces, pips, pips + n - 1, n - 1,
    (int) step->values[2]);
}

static char *
explain_arcs (PcDice roll, const PcStep *step)
{
  gint64 sources[3], factors[3];

  if (step->sum == roll.dice)
    return g_strdup (_ ("The smallest sum needs every die to show 1."));
  pc_narration_get_sources (roll, step->sum, sources, factors);
  return g_strdup_printf (
    _ (
      "The sum is k = %d above the smallest. The counts 1, f and f + 1 places back are weighed by n + k − 1 = %d, "
      "nf + f − k = %d and nf − n + f + 1 − k = %d, and divided by k."),
    (int) (step->sum - roll.dice), (int) factors[0], (int) -factors[1], (int) factors[2]);
}

char *
pc_narration_explain (const PcReplay *replay)
{
  const PcStep *step = replay->step;
  PcPictureKind picture = replay->trace->picture;

  if (step == NULL && picture == PC_PICTURE_ARCS)
    return g_strdup (_ (
      "The counts are the coefficients of P = (1 + x + … + xᶠ⁻¹)ⁿ. Differentiating P, and comparing coefficients, ties each to three earlier ones."));
  if (step != NULL && step->kind == PC_STEP_TERM)
    return explain_term (replay->trace->roll, step);
  if (step == NULL || step->kind != PC_STEP_COUNT)
    return NULL;
  if (picture == PC_PICTURE_WINDOW)
    return g_strdup (
      step->sum == step->dice
        ? _ ("The smallest sum needs every die to show 1.")
        : _ (
          "That is the count before, plus the cell that enters the window, less the one that leaves it."));
  return picture == PC_PICTURE_ROWS   ? explain_rows (replay)
         : picture == PC_PICTURE_ARCS ? explain_arcs (replay->trace->roll, step)
                                      : NULL;
}

static char *
conclude_mistake (const PcReplay *end)
{
  PcDice roll = end->trace->roll;
  int total = 0, truth = 1;

  for (gint64 sum = roll.dice; sum <= roll.dice * roll.faces; sum++)
    total += (int) pc_replay_get_ways (end, roll.dice, sum);
  for (gint64 i = 0; i < roll.dice; i++)
    truth *= (int) roll.faces;
  return g_strdup_printf (
    _ ("The counts add up to %d instead of %d, so clear the whole row before you use it again."),
    total, truth);
}

/* Those that Recursion makes for a sum. */
static guint
count_calls (PcDice roll, gint64 sum)
{
  guint calls = 1;

  for (gint64 face = 1;
       roll.dice > 1 && sum >= roll.dice && sum <= roll.dice * roll.faces && face <= roll.faces;
       face++)
    calls += count_calls ((PcDice){ roll.dice - 1, roll.faces }, sum - face);
  return calls;
}

static char *
conclude_memo (const PcReplay *end)
{
  PcDice roll = end->trace->roll;
  guint calls = 0;

  for (gint64 sum = roll.dice; sum <= roll.dice * roll.faces; sum++)
    calls += count_calls (roll, sum);
  return g_strdup_printf (_ ("With the memo that took %u calls, and without it %u."), end->calls,
                          calls);
}

char *
pc_narration_conclude (const PcTrace *trace)
{
  g_autofree PcReplay *end = g_new (PcReplay, 1);

  pc_replay_seek (end, trace, trace->length);
  switch (trace->picture)
    {
    case PC_PICTURE_ODOMETER:
      return g_strdup_printf (
        _ ("That took %u outcomes, and each further die makes it %d times as many."),
        (guint) trace->length, (int) trace->roll.faces);
    case PC_PICTURE_TREE:
      return g_strdup_printf (
        _ ("%u of the %u calls only repeated work that had been done before."), end->repeats,
        end->calls);
    case PC_PICTURE_MEMO:
      return conclude_memo (end);
    case PC_PICTURE_ROWS:
      return pc_mistake_is_in (trace)
               ? conclude_mistake (end)
               : g_strdup (_ (
                 "Each row needs only the one before, so two arrays are enough for any number of dice."));
    case PC_PICTURE_WINDOW:
      return g_strdup (
        _ ("A count takes one addition and one subtraction, however many faces there are."));
    case PC_PICTURE_TERMS:
      return g_strdup (
        _ ("Any one count can be had from the formula, without working out another."));
    default:
      return g_strdup (
        _ ("Three earlier counts of the same row are enough, so no row for fewer dice is needed."));
    }
}
