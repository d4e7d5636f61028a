/* SPDX-License-Identifier: MIT */

#include "roll/sense.h"

#include <glib/gi18n.h>

const char *
pc_sense_check_die (gboolean stays, gboolean stops)
{
  return !stays   ? _ ("This die is always rerolled, so it would never stop.")
         : !stops ? _ ("This die always explodes, so it would never stop.")
                  : NULL;
}

const char *
pc_sense_check_until (PcBounds values)
{
  return values.low < 0     ? _ ("This roll can be negative, so its total may never get there.")
         : values.high == 0 ? _ ("This roll is always 0, so its total would never get there.")
                            : NULL;
}

const char *
pc_sense_check_count (const PcRoll *roll, gint64 count)
{
  PcWide cards = 0;

  if (roll->term == NULL)
    return count < 0 ? _ ("The number of repeats cannot be negative.") : NULL;
  if (roll->kind == PC_ROLL_DICE)
    return count < 0 ? _ ("The number of dice cannot be negative.") : NULL;
  for (guint i = 0; i < roll->term->custom->len; i++)
    cards += pc_term_get_face (roll->term, i).weight;
  return count < 0            ? _ ("The number of cards cannot be negative.")
         : cards > G_MAXINT64 ? _ ("That is too large a number: it must fit in 64 bits.")
         : count > cards      ? _ ("More cards are drawn than the deck has.")
                              : NULL;
}

static const char *
check_die (const PcTerm *term)
{
  g_autoptr (GArray) runs = NULL;
  gboolean stays = FALSE, stops = FALSE;

  if (term->faces.to < term->faces.from)
    return _ ("A die needs at least one face.");
  runs = pc_term_list_runs (term, term->explode_on);
  for (guint i = 0; i < runs->len; i++)
    {
      gint64 face = g_array_index (runs, PcRange, i).from;

      stays |= pc_term_can_stay (term, face);
      stops |= pc_term_can_stay (term, face) && !pc_term_explodes (term, face);
    }
  return pc_sense_check_die (stays, stops || term->explode_once);
}

static const char *
check_pool (const PcRoll *roll)
{
  const PcTerm *term = roll->term;
  const PcRoll *count =
    roll->kind == PC_ROLL_DICE || roll->kind == PC_ROLL_DRAW ? pc_roll_get_operand (roll, 0) : NULL;
  const char *nonsense =
    count == NULL ? NULL
                  : pc_sense_check_count (roll, count->kind == PC_ROLL_NUMBER ? count->number : 0);

  if (nonsense == NULL && roll->kind == PC_ROLL_DICE && roll->n_holes == 0)
    nonsense = check_die (term);
  if (nonsense != NULL)
    return nonsense;
  for (guint i = 0; i < term->keeps->len; i++)
    if (g_array_index (term->keeps, PcKeep, i).dice < 0)
      return _ ("The number of dice cannot be negative.");
  if (term->explode == PC_EXPLODE_INTO_DICE && term->keeps->len > 0)
    return _ (
      "Dice that explode with “!” cannot be kept or dropped. With “!!” they can, but that is another roll: it adds the extra throws to the same die.");
  if (pc_roll_get_choice (roll) != NULL && pc_roll_get_choice (roll)->facts.explodes
      && (term->rerolls->len > 0 || term->explode != PC_EXPLODE_NEVER))
    return _ ("Faces that explode cannot be rerolled, or explode again.");
  return term->clamp.from > term->clamp.to ? _ ("The least that a die counts as is above the most.")
                                           : NULL;
}

const char *
pc_sense_check (const PcRoll *fields)
{
  if (fields->term != NULL && fields->kind != PC_ROLL_CHOICE)
    return check_pool (fields);
  if (fields->number >= 0)
    return NULL;
  if (fields->kind == PC_ROLL_REPEAT || fields->kind == PC_ROLL_EXPLODE)
    return pc_sense_check_count (fields, fields->number);
  return fields->kind == PC_ROLL_HIGHEST || fields->kind == PC_ROLL_LOWEST
             || fields->kind == PC_ROLL_ALIKE
           ? _ ("The number of dice cannot be negative.")
           : NULL;
}
