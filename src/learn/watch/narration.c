/* SPDX-License-Identifier: MIT */

#include "learn/watch/narration.h"

#include "methods/recurrence/factors.h"

#include <glib/gi18n.h>

char *
pc_narration_name_dice (gint64 dice)
{
  return g_strdup_printf (ngettext ("%d die", "%d dice", dice), (int) dice);
}

gint64
pc_narration_count_ways (PcDice roll, gint64 sum)
{
  gint64 ways = roll.dice == 0 && sum == 0;

  for (gint64 face = 1;
       roll.dice > 0 && sum <= roll.dice * roll.faces && face <= MIN (roll.faces, sum); face++)
    ways += pc_narration_count_ways ((PcDice){ roll.dice - 1, roll.faces }, sum - face);
  return ways;
}

void
pc_narration_get_sources (PcDice roll, gint64 sum, gint64 sources[3], gint64 factors[3])
{
  PcFactors three = pc_factors_for (roll, sum - roll.dice);

  sources[0] = sum - 1;
  sources[1] = sum - roll.faces;
  sources[2] = sum - roll.faces - 1;
  factors[0] = (gint64) three.previous;
  factors[1] = -(gint64) three.one_die_back;
  factors[2] = (gint64) three.before_that;
}

static const char *
introduce (PcPictureKind picture)
{
  switch (picture)
    {
    case PC_PICTURE_ODOMETER:
      return _ ("Turn the dice through every outcome, and tally each sum.");
    case PC_PICTURE_TREE:
      return _ (
        "Ask for each sum in turn: for each face of one die, the others must make the rest.");
    case PC_PICTURE_MEMO:
      return _ ("Ask the same questions as Recursion, but write every answer in a memo.");
    case PC_PICTURE_ROWS:
      return _ ("One die makes each of its faces in one way. That is the first row.");
    case PC_PICTURE_WINDOW:
      return _ ("Start from no dice, which make 0 in one way, and add one die at a time.");
    case PC_PICTURE_TERMS:
      return _ (
        "Count as if the dice had no highest face, then correct for those that went past it.");
    default:
      return _ ("Make each count from three earlier ones, up to the middle.");
    }
}

static void
add_number (GString *text, gint64 number)
{
  g_string_append_printf (text, "%s%d",
                          text->len == 0 ? ""
                          : number < 0   ? " − "
                                         : " + ",
                          (int) ABS (number));
}

/* What a finished count was made of, or nothing if it was given. */
static void
add_working (GString *text, const PcReplay *replay)
{
  const PcStep *step = replay->step;
  PcDice roll = replay->trace->roll;
  gint64 sources[3], factors[3];

  if (replay->trace->picture == PC_PICTURE_TERMS)
    {
      const PcStep *term = step - 1 - step[-1].values[0];

      for (; term < step; term++)
        add_number (text, (term->values[0] % 2 == 0 ? 1 : -1) * term->values[1] * term->values[2]);
    }
  else if (replay->trace->picture == PC_PICTURE_ROWS)
    for (gint64 sum = MAX (0, step->sum - roll.faces); sum < step->sum; sum++)
      add_number (text, replay->arrays[replay->flag][sum].ways);
  else if (replay->trace->picture == PC_PICTURE_WINDOW)
    g_string_append_printf (
      text, "%d + %d − %d", (int) pc_replay_get_ways (replay, step->dice, step->sum - 1),
      (int) pc_replay_get_ways (replay, step->dice - 1, step->sum - 1),
      (int) pc_replay_get_ways (replay, step->dice - 1, step->sum - 1 - roll.faces));
  else if (pc_picture_is_tree (replay->trace->picture))
    for (gint64 face = 1; face <= roll.faces; face++)
      add_number (text, pc_replay_get_ways (replay, step->dice - 1, step->sum - face));
  else if (step->sum > roll.dice)
    {
      pc_narration_get_sources (roll, step->sum, sources, factors);
      for (guint i = 0; i < 3; i++)
        {
          add_number (text, factors[i]);
          g_string_append_printf (text, " × %d",
                                  (int) pc_replay_get_ways (replay, roll.dice, sources[i]));
        }
      g_string_append_printf (g_string_prepend_c (text, '('), ") ÷ %d",
                              (int) (step->sum - roll.dice));
    }
  if (strchr (text->str, ' ') == NULL)
    g_string_truncate (text, 0);
}

static char *
describe_term (const PcStep *step)
{
  int j = (int) step->values[0], choices = (int) step->values[1], shares = (int) step->values[2];
  g_autofree char *dice = pc_narration_name_dice (j);

  if (j == 0)
    return g_strdup_printf (_ ("If no die had a highest face, the ways to make %d would be %d."),
                            (int) step->sum, shares);
  /* Translators: the first is "1 die" or "2 dice". */
  return g_strdup_printf (
    j % 2 == 1
      ? _ ("Take away the ways with %s past the highest face: %d × %d = %d, which leaves %d.")
      : _ ("Add back the ways with %s past the highest face: %d × %d = %d, which gives %d."),
    dice, choices, shares, choices * shares, (int) step->ways);
}

char *
pc_narration_describe (const PcReplay *replay)
{
  const PcStep *step = replay->step;
  g_autoptr (GString) working = g_string_new (NULL);
  g_autofree char *dice = step != NULL ? pc_narration_name_dice (step->dice) : NULL;

  if (step == NULL)
    return g_strdup (introduce (replay->trace->picture));
  switch (step->kind)
    {
    case PC_STEP_OUTCOME:
      for (gint64 i = 0; i < step->dice; i++)
        add_number (working, step->values[i]);
      return g_strdup_printf (_ ("%s makes %d. The tally for %d is now %d."), working->str,
                              (int) step->sum, (int) step->sum,
                              (int) pc_replay_get_ways (replay, step->dice, step->sum));
    case PC_STEP_TERM:
      return describe_term (step);
    case PC_STEP_ASK:
      return g_strdup_printf (
        replay->repeated[replay->position - 1]
          ? _ ("Ways to make %d with %s? That was solved before, and is solved all over again.")
          : _ ("Ways to make %d with %s? Try each face of one die."),
        (int) step->sum, dice);
    case PC_STEP_RECALL:
      return g_strdup_printf (
        _ ("Ways to make %d with %s? The memo says %d, so this branch ends here."), (int) step->sum,
        dice, (int) step->ways);
    case PC_STEP_BASE:
      return g_strdup_printf (step->ways == 0
                                ? _ ("Ways to make %d with %s? That is out of reach, so 0.")
                                : _ ("Ways to make %d with %s? That is the base case: 1."),
                              (int) step->sum, dice);
    case PC_STEP_MIRROR:
      return g_strdup_printf (
        _ (
          "The counts for %s read the same from either end, so the second half is the first, mirrored."),
        dice);
    case PC_STEP_SWAP:
      if (replay->trace->picture == PC_PICTURE_ROWS && step->dice == 2)
        return g_strdup (_ ("The other array gets the row for two dice."));
      return g_strdup_printf (
        _ ("The rows swap: the finished one goes on top, and the other is reused for %s."), dice);
    default:
      add_working (working, replay);
      g_string_append_printf (working, "%s%d", working->len > 0 ? " = " : "", (int) step->ways);
      /* Translators: "Ways to make 7 with 3 dice = 5 + 4 + 3 + 2 + 1 + 0 = 15". */
      return g_strdup_printf (_ ("Ways to make %d with %s = %s"), (int) step->sum, dice,
                              working->str);
    }
}
