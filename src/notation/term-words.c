/* SPDX-License-Identifier: MIT */

/* Dialects of the notation disagree, so the words spell out the faces that each modifier means. */

#include "notation/term-words.h"

#include "base/format.h"
#include "notation/phrases.h"

#include <glib/gi18n.h>

char *
pc_term_words_name_number (PcWriter *writer, const PcRoll *roll, gint64 number, guint hole)
{
  return hole > 0 ? writer->describe (writer, pc_roll_get_hole (roll, hole))
                  : pc_format_integer (number);
}

static char *
name_symbol (PcSymbol symbol)
{
  return *symbol.text != '\0' ? g_strdup_printf (_ ("“%s”"), symbol.text) : g_strdup (_ ("blank"));
}

char *
pc_term_words_name_match (PcWriter *writer, const PcRoll *roll, PcMatch match)
{
  if (match.symbol.key != NULL)
    return pc_phrase_fill (
      match.comparison == PC_EQUAL ? "%s" : _ (pc_comparators[match.comparison].phrase),
      name_symbol (match.symbol), NULL);
  if (match.span > 0)
    return pc_phrase_fill (
      match.comparison == PC_EQUAL ? "%s" : _ (pc_comparators[match.comparison].phrase),
      pc_format_range ((PcRange){ match.number, (gint64) (match.number + match.span) }), NULL);
  return pc_phrase_fill (_ (pc_comparators[match.comparison].phrase),
                         pc_term_words_name_number (writer, roll, match.number, match.hole), NULL);
}

static gboolean
is_counted (const PcTerm *term, gint64 face)
{
  return pc_match_holds (term->count_on, face);
}

static gboolean
is_failure (const PcTerm *term, gint64 face)
{
  return pc_match_holds (term->fail_on, face);
}

static char *
list_faces_that (const PcTerm *term, gboolean (*test) (const PcTerm *, gint64))
{
  g_autoptr (GArray) runs = pc_term_list_runs (term, term->count_on);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < runs->len; i++)
    {
      PcRange run = g_array_index (runs, PcRange, i);

      if (!test (term, run.from))
        continue;
      while (i + 1 < runs->len && g_array_index (runs, PcRange, i + 1).from - 1 == run.to
             && test (term, run.to + 1))
        run.to = g_array_index (runs, PcRange, ++i).to;
      if (run.to - 1 == run.from)
        g_ptr_array_add (items, pc_format_integer (run.from++));
      g_ptr_array_add (items, pc_format_range (run));
    }
  return pc_phrase_join (items);
}

/* The faces that pass, or the matches where those are not known. */
static char *
name_faces (PcWriter *writer, const PcRoll *roll, gboolean (*test) (const PcTerm *, gint64),
            const PcMatch *matches, guint length)
{
  GPtrArray *items;

  if (test != NULL && roll->kind == PC_ROLL_DICE && roll->operands->len == 1
      && !roll->facts.has_text)
    return list_faces_that (roll->term, test);
  items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < length; i++)
    g_ptr_array_add (items, matches[i].hole > 0 && matches[i].hole == roll->term->faces_hole
                              ? g_strdup (_ ("highest face"))
                              : pc_term_words_name_match (writer, roll, matches[i]));
  return pc_phrase_join (items);
}

/* Returns a format for the number of dice, or NULL. */
static const char *
name_common_dice (gint64 faces, gulong n)
{
  switch (faces)
    {
    case 4:
      return ngettext ("%s four-sided die", "%s four-sided dice", n);
    case 6:
      return ngettext ("%s six-sided die", "%s six-sided dice", n);
    case 8:
      return ngettext ("%s eight-sided die", "%s eight-sided dice", n);
    case 10:
      return ngettext ("%s ten-sided die", "%s ten-sided dice", n);
    case 12:
      return ngettext ("%s twelve-sided die", "%s twelve-sided dice", n);
    case 20:
      return ngettext ("%s twenty-sided die", "%s twenty-sided dice", n);
    default:
      return NULL;
    }
}

gboolean
pc_term_words_are_closed (const PcRoll *roll)
{
  return pc_roll_is_plain (roll) && name_common_dice (roll->term->faces.to, 1) != NULL;
}

/* A run of faces, up to the one with the value `last`. */
static char *
name_run (const PcTerm *term, gint64 first, gint64 last)
{
  PcMark mark = pc_term_get_mark (term, first);
  char *text = mark.has_number
                 ? pc_format_range ((PcRange){ mark.number, pc_term_get_mark (term, last).number })
                 : NULL;

  for (guint i = 0; i < pc_mark_count_prints (&mark); i++)
    {
      PcPrint print = pc_mark_get_print (&mark, i);
      char *symbol = name_symbol (print.symbol);

      if (print.times > 1)
        symbol = pc_phrase_fill ("%s × %s", pc_format_integer (print.times), symbol);
      /* Translators: what one face shows, such as a number and a symbol. */
      text = text != NULL ? pc_phrase_fill (_ ("%s with %s"), text, symbol) : symbol;
    }
  return text;
}

char *
pc_term_words_list_faces (PcWriter *writer, const PcRoll *roll)
{
  const PcTerm *term = roll->term;
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);

  if (term->custom == NULL)
    g_ptr_array_add (items, pc_format_range (term->faces));
  for (guint i = 0; term->custom != NULL && i < term->custom->len; i++)
    {
      PcFace face = pc_term_get_face (term, i);
      char *text;

      while (i + 1 < term->custom->len && pc_term_get_face (term, i + 1).continues)
        i++;
      text = roll->kind == PC_ROLL_CHOICE
               ? writer->describe (writer, pc_roll_get_operand (roll, i))
               : name_run (term, face.value, pc_term_get_face (term, i).value);
      if (face.weight != 1)
        text =
          pc_phrase_fill (roll->kind == PC_ROLL_DRAW ? _ ("%s (%s of each)") : _ ("%s (weight %s)"),
                          text, pc_format_integer (face.weight));
      g_ptr_array_add (items, text);
    }
  return pc_phrase_join (items);
}

char *
pc_term_words_name_dice (PcWriter *writer, const PcRoll *roll)
{
  const PcTerm *term = roll->term;
  const PcRoll *number = pc_roll_get_operand (roll, 0), *choice = pc_roll_get_choice (roll);
  gulong n = number->kind == PC_ROLL_NUMBER ? number->number : 2;
  char *count = writer->describe (writer, number);

  if (pc_term_words_are_closed (number) && number->word == NULL)
    count = pc_phrase_bracket (count);

  if (choice != NULL && choice->operands->len == 1)
    return pc_phrase_fill (ngettext ("%s throw of %s", "%s throws of %s", n), count,
                           pc_term_words_list_faces (writer, choice));
  if (choice == NULL && term->custom == NULL && term->faces.from == -1 && term->faces.to == 1)
    return pc_phrase_fill (ngettext ("%s Fate die (−1, 0 or 1)", "%s Fate dice (−1, 0 or 1)", n),
                           count, NULL);
  if (choice != NULL || term->custom != NULL || term->faces.from != 1)
    return pc_phrase_fill (ngettext ("%s die with the faces %s", "%s dice with the faces %s", n),
                           count,
                           pc_term_words_list_faces (writer, choice != NULL ? choice : roll));
  if (term->faces_hole == 0 && name_common_dice (term->faces.to, n) != NULL)
    return pc_phrase_fill (name_common_dice (term->faces.to, n), count, NULL);
  return pc_phrase_fill (
    ngettext ("%s die numbered 1 to %s", "%s dice numbered 1 to %s", n), count,
    pc_term_words_name_number (writer, roll, term->faces.to, term->faces_hole));
}

static char *
add (char *text, const char *format, char *detail)
{
  return pc_phrase_add_clause (text, pc_phrase_fill (format, detail, NULL));
}

char *
pc_term_words_add_modifiers (PcWriter *writer, const PcRoll *roll, char *text)
{
  static const char *const keeps[2][2] = {
    { N_ ("keeping the lowest %s"), N_ ("keeping the highest %s") },
    { N_ ("dropping the lowest %s"), N_ ("dropping the highest %s") },
  };
  const PcTerm *term = roll->term;
  gboolean counts_faces = term->explode != PC_EXPLODE_INTO_SAME && pc_range_is_all (term->clamp);

  if (term->rerolls->len > 0)
    text = add (text,
                term->reroll_once ? _ ("rerolling %s once")
                                  : _ ("rerolling %s until another face shows"),
                name_faces (writer, roll, pc_term_rerolls, (const PcMatch *) term->rerolls->data,
                            term->rerolls->len));
  if (term->explode != PC_EXPLODE_NEVER)
    text = add (text,
                term->explode == PC_EXPLODE_INTO_DICE
                  ? _ ("throwing one more die on each %s")
                  : _ ("adding another throw to the same die on each %s"),
                name_faces (writer, roll, pc_term_explodes, &term->explode_on, 1));
  if (term->explode_once)
    text = pc_phrase_add_clause (text, g_strdup (_ ("but only once")));
  if (term->clamp.from > G_MININT64)
    text = add (text, _ ("each counting as at least %s"), pc_format_integer (term->clamp.from));
  if (term->clamp.to < G_MAXINT64)
    text = add (text, _ ("each counting as at most %s"), pc_format_integer (term->clamp.to));
  for (guint i = 0; i < term->keeps->len && writer->room-- > 0; i++)
    {
      PcKeep keep = g_array_index (term->keeps, PcKeep, i);

      text = add (text, _ (keeps[keep.drops][keep.highest]),
                  pc_term_words_name_number (writer, roll, keep.dice, keep.hole));
    }
  if (term->counts)
    text = add (text, _ ("counting the dice that show %s"),
                name_faces (writer, roll, counts_faces ? is_counted : NULL, &term->count_on, 1));
  if (term->fails)
    text = add (text, _ ("less those that show %s"),
                name_faces (writer, roll, counts_faces ? is_failure : NULL, &term->fail_on, 1));
  return text;
}
