/* SPDX-License-Identifier: MIT */

#include "syntax/modifiers.h"

#include "syntax/dice.h"
#include "syntax/expression.h"
#include "syntax/integer.h"
#include "syntax/lookup.h"

#include <glib/gi18n.h>

/* Those that need no number, and then perhaps one that does, or a product. */
#define LETTERS "([kd][hl]?|eo?|s[ad]?)*(r[or]?|c[sf]|f|min?|max?|df.*|x.*)?([^a-z]|$)"

/* A spelling comes before any other that it starts with. "df" is Foundry's. */
static const struct
{
  const char *spelling;
  PcModifier modifier;
} spellings[] = {
  { "ro", PC_MODIFIER_REROLL_ONCE },  { "rr", PC_MODIFIER_REROLL },
  { "r", PC_MODIFIER_REROLL },        { "!!", PC_MODIFIER_EXPLODE_INTO_SAME },
  { "!", PC_MODIFIER_EXPLODE },       { "e", PC_MODIFIER_EXPLODE },
  { "x", PC_MODIFIER_EXPLODE },       { "min", PC_MODIFIER_MIN },
  { "mi", PC_MODIFIER_MIN },          { "max", PC_MODIFIER_MAX },
  { "ma", PC_MODIFIER_MAX },          { "kl", PC_MODIFIER_KEEP_LOWEST },
  { "kh", PC_MODIFIER_KEEP_HIGHEST }, { "k", PC_MODIFIER_KEEP_HIGHEST },
  { "dh", PC_MODIFIER_DROP_HIGHEST }, { "dl", PC_MODIFIER_DROP_LOWEST },
  { "df", PC_MODIFIER_FAIL },         { "d", PC_MODIFIER_DROP_LOWEST },
  { "cs", PC_MODIFIER_COUNT },        { "f", PC_MODIFIER_FAIL },
  { "sa", PC_MODIFIER_SORT },         { "sd", PC_MODIFIER_SORT },
  { "s", PC_MODIFIER_SORT },
};

gboolean
pc_parse_remark (PcScanner *scanner)
{
  guint length = 1;
  gunichar next;

  if (pc_scanner_peek (scanner) != '[' || pc_integer_is_next (scanner))
    return FALSE;
  while ((next = pc_scanner_peek_ahead (scanner, length++)) != ']')
    if (next == '[' || next == 0)
      return FALSE;
  pc_scanner_skip (scanner, length);
  return TRUE;
}

static gboolean
at_operator (PcScanner *scanner)
{
  return pc_scanner_at_keyword (scanner, "or") || pc_scanner_at_keyword (scanner, "and")
         || pc_scanner_at_keyword (scanner, "mod") || pc_scanner_at_keyword (scanner, "in");
}

/* "damage" and "keep" only start like modifiers. */
static gboolean
at_word (PcScanner *scanner)
{
  static GRegex *joined, *spaced, *keep;
  guint length = pc_scanner_measure_word (scanner, 0);

  if (length <= 2 || !g_unichar_isalpha (pc_scanner_peek_ahead (scanner, 1))
      || !g_unichar_isalpha (pc_scanner_peek_ahead (scanner, 2))
      || (pc_scanner_matches (scanner, 0, length, &keep, "[kd][hl]")
          && pc_lookup_before_modifiers (scanner, 2) > 0))
    return FALSE;
  return !(scanner->position > scanner->end_of_last
             ? pc_scanner_matches (scanner, 0, length, &spaced, "(?!d[^hlf])" LETTERS)
             : pc_scanner_matches (scanner, 0, length, &joined, LETTERS));
}

/* Whether an integer comes next that is not the number of other dice. */
static gboolean
at_own_integer (PcScanner *scanner)
{
  static GRegex *dice;

  return pc_integer_is_next (scanner)
         && (scanner->position == scanner->end_of_last
             || !pc_scanner_matches (scanner, 0, 24, &dice, "\\d+[dw][\\d%{]"));
}

/* If "d" comes next without "l" or "h", as in "2d6 d8" or "2d6 x d4", it could start other dice. */
static void
refuse_bare_drop (PcScanner *scanner, guint start, const char *sign, const char *explosion)
{
  gunichar second = pc_scanner_peek_ahead (scanner, 1);
  PcPlace place = { start, scanner->position + 1 };

  if (pc_scanner_peek (scanner) != 'd' || second == 'l' || second == 'h')
    return;
  pc_mistake_note (&scanner->mistake, place, _ ("This could be another die, or dice to drop."));
  pc_mistake_offer (&scanner->mistake, place, "$d", sign);
  if (g_unichar_isdigit (second))
    pc_mistake_offer (&scanner->mistake, place, "$dl", explosion);
}

/* At an "x". Whether a number after it could be a face is left to whoever knows the faces, unless
 * modifiers follow that. */
static gboolean
means_times (PcScanner *scanner, const PcNode *dice)
{
  static GRegex *factor, *modified;
  PcScanner ahead = *scanner;
  PcPlace mark = { scanner->position, scanner->position + 1 };
  gboolean times;

  if (pc_node_find_modifier (dice, PC_MODIFIER_EXPLODE, PC_MODIFIER_EXPLODE_INTO_SAME) != NULL)
    return TRUE;
  pc_scanner_skip (&ahead, 1);
  times =
    pc_integer_is_next (&ahead) || pc_lookup_knows_next (&ahead)
    || pc_scanner_matches (&ahead, 0, 12, &factor, "[({w]|(?![kd][hl]?\\(|or|and|mod)[a-z]+ *\\(");
  if (pc_scanner_matches (&ahead, 0, 24, &modified, "\\d+(k|d[hl]|cs|r|m[ai])"))
    pc_mistake_note_x (&ahead.mistake, mark, (PcPlace){ scanner->end_of_last, ahead.position },
                       ahead.position + 1);
  else if (!times)
    refuse_bare_drop (&ahead, scanner->end_of_last, "*", "!!");
  scanner->mistake = ahead.mistake;
  return times;
}

/* At a "!=". */
static void
refuse_unequal (PcScanner *scanner, const PcNode *dice)
{
  static GRegex *face;
  PcPlace typed = pc_scanner_since (scanner, dice->place.start);
  PcPlace sign = { scanner->position, scanner->position + 2 };
  gboolean may_explode =
    pc_scanner_matches (scanner, 2, 26, &face, " *-?(\\d++(?![dw][\\d%{])|\\[)");

  pc_mistake_note (&scanner->mistake, sign,
                   _ ("“!=” could mean exploding on that face, or “not equal to”."));
  if (may_explode)
    pc_mistake_offer (&scanner->mistake, (PcPlace){ typed.end, sign.end }, "e");
  pc_mistake_offer (&scanner->mistake, typed, "(@)", typed);
}

/* At the "p" of "d4!p". Each throw counts one less, except for the first of each die. */
static void
refuse_penetration (PcScanner *scanner, const PcNode *dice, const PcNode *explosion)
{
  const PcNode *count = dice->first, *faces = count->next;
  g_autofree char *plain =
    g_strdup_printf ("(%" G_GINT64_FORMAT "d{0..%" G_GINT64_FORMAT "}!+%" G_GINT64_FORMAT ")",
                     count->number, faces->number - 1, count->number);

  pc_scanner_take (scanner, "p");
  pc_mistake_note (
    &scanner->mistake, pc_scanner_since (scanner, explosion->place.start),
    _ ("Penetrating dice, whose extra throws count one less, have no modifier here."));
  if (count->kind == PC_NODE_NUMBER && faces->kind == PC_NODE_NUMBER && faces == dice->last
      && strchr ("+- )", (int) MIN (127, scanner->characters[scanner->position])) != NULL)
    pc_mistake_offer (&scanner->mistake, pc_scanner_since (scanner, dice->place.start), "$", plain);
}

/* explosion: its mark ["o"] [match] */
static void
parse_explosion (PcScanner *scanner, const PcNode *dice, PcNode *explosion)
{
  PcScanner ahead;

  explosion->is_once = !at_operator (scanner) && scanner->position == scanner->end_of_last
                       && pc_scanner_take (scanner, "o");
  ahead = *scanner;
  if (pc_scanner_take_comparison (&ahead, &(PcComparison){ 0 }) || at_own_integer (scanner)
      || pc_label_is_next (scanner))
    pc_node_add (explosion, pc_parse_match (scanner, TRUE));
  else if (pc_scanner_at_keyword (scanner, "p"))
    refuse_penetration (scanner, dice, explosion);
  else
    explosion->hangs_on_faces =
      pc_scanner_peek (scanner) == '-' && g_unichar_isdigit (pc_scanner_peek_ahead (scanner, 1));
}

/* Takes the letters of a modifier that this pool can have, if they come next. */
static gboolean
take_spelling (PcScanner *scanner, const PcNode *pool, PcModifier *modifier)
{
  static GRegex *die;
  gboolean is_spaced = scanner->position > scanner->end_of_last;
  gboolean counts = pc_node_find_modifier (pool, PC_MODIFIER_COUNT, PC_MODIFIER_COUNT) != NULL;
  gunichar third = pc_scanner_peek_ahead (scanner, 2);
  gboolean drops = third == 'l' || third == 'h' || g_unichar_isdigit (third); /* As in "sdl1". */

  if ((is_spaced || pc_scanner_matches (scanner, 0, 3, &die, "d(\\{|[%f]$)"))
      && !(counts && pc_scanner_peek_ahead (scanner, 1) == 'f'))
    refuse_bare_drop (scanner, scanner->end_of_last, "+", "");
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      *modifier = spellings[i].modifier;
      if ((*modifier > PC_MODIFIER_MAX || pool->kind == PC_NODE_DICE)
          && (*modifier != PC_MODIFIER_SORT
              || (!is_spaced && (spellings[i].spelling[1] != 'd' || !drops)))
          && (counts || !g_str_equal (spellings[i].spelling, "df"))
          && pc_scanner_take (scanner, spellings[i].spelling))
        return TRUE;
    }
  return FALSE;
}

/* Whether what comes next only looks like a modifier. Fails if it could be one or not. */
static gboolean
at_other (PcScanner *scanner, const PcNode *pool)
{
  gunichar next = pc_scanner_peek (scanner), second = pc_scanner_peek_ahead (scanner, 1);
  guint start = scanner->end_of_last;

  if (at_operator (scanner) || at_word (scanner))
    return TRUE;
  if (pool->kind != PC_NODE_DICE)
    return FALSE;
  if (next == '!' && second == '=' && pc_scanner_peek_ahead (scanner, 2) != '=')
    {
      if (pc_node_find_modifier (pool, PC_MODIFIER_EXPLODE, PC_MODIFIER_EXPLODE_INTO_SAME) == NULL)
        refuse_unequal (scanner, pool);
      return TRUE;
    }
  if (pc_scanner_take (scanner, "cf"))
    {
      pc_parse_match (scanner, TRUE);
      pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                       _ ("“cf” only marks a fumble, and changes no result."));
      pc_mistake_offer (&scanner->mistake, pc_scanner_since (scanner, start), "");
    }
  return next == 'x' && means_times (scanner, pool);
}

/* modifier: reroll match | explosion | clamp number | keep [number] | count match | sort.
 * Returns NULL, and takes nothing, if none comes next. */
static PcNode *
parse_modifier (PcScanner *scanner, const PcNode *pool)
{
  guint start = pc_scanner_find_start (scanner);
  PcModifier modifier;
  PcNode *node;

  if (pc_scanner_peek (scanner) < '!' || at_other (scanner, pool)
      || !take_spelling (scanner, pool, &modifier))
    return NULL;
  node = pc_scanner_begin (scanner, PC_NODE_MODIFIER, NULL);
  node->modifier = modifier;
  node->place.start = start;
  pc_scanner_mark (scanner, node, start);
  if (modifier == PC_MODIFIER_EXPLODE || modifier == PC_MODIFIER_EXPLODE_INTO_SAME)
    parse_explosion (scanner, pool, node);
  else if (modifier <= PC_MODIFIER_REROLL_ONCE || modifier == PC_MODIFIER_COUNT
           || modifier == PC_MODIFIER_FAIL)
    pc_node_add (node, pc_parse_match (scanner, TRUE));
  else if (modifier <= PC_MODIFIER_MAX
           || (modifier != PC_MODIFIER_SORT
               && (at_own_integer (scanner) || pc_scanner_peek (scanner) == '('
                   || (node->mark.end - start == 2
                       && pc_lookup_before_modifiers (scanner, 0) > 0))))
    pc_node_add (node, pc_parse_number (scanner, TRUE));
  return pc_scanner_end (scanner, node);
}

void
pc_parse_modifiers (PcScanner *scanner, PcNode *pool)
{
  for (;;)
    if (!pc_parse_remark (scanner))
      {
        PcNode *modifier = parse_modifier (scanner, pool);

        if (modifier == NULL)
          return;
        pc_node_add (pool, modifier);
      }
}
