/* SPDX-License-Identifier: MIT */

#include "notation/words.h"

#include "base/format.h"
#include "notation/phrases.h"
#include "notation/term-words.h"
#include "roll/game.h"

#include <glib/gi18n.h>

/* Nobody reads on after so many, and the rest is left out. */
#define MOST_PARTS 200

/* What a roll stands as. */
typedef enum
{
  AS_NUMBER,
  AS_POOL,
  AS_CLAUSE, /* Something that is true or false. */
} Role;

static char *spell_out (PcWriter *writer, const PcRoll *roll, Role role);

static PcLevel
get_level (const PcRoll *roll)
{
  return pc_roll_get_operator (roll)->level;
}

static gboolean
is_clause (const PcRoll *roll)
{
  return roll->word == NULL && get_level (roll) > PC_LEVEL_LET && get_level (roll) <= PC_LEVEL_TEST;
}

/* Whether its words can stand anywhere without brackets. */
static gboolean
is_closed (const PcRoll *roll)
{
  return roll->word != NULL || roll->kind <= PC_ROLL_BOUND || roll->kind == PC_ROLL_CALL
         || pc_term_words_are_closed (roll);
}

/* In brackets, unless it is closed, or arithmetic that binds at least as tightly as `least`. */
static char *
describe (PcWriter *writer, const PcRoll *roll, Role role, PcLevel least)
{
  gboolean reads_in_order = role == AS_CLAUSE
                              ? is_clause (roll)
                              : get_level (roll) == PC_LEVEL_SUM || roll->kind == PC_ROLL_MULTIPLY;
  char *text;

  if (writer->room-- <= 0)
    return g_strdup ("…");
  if (role == AS_CLAUSE && !is_clause (roll))
    return pc_phrase_fill (_ (pc_operators[PC_ROLL_COMPARE].phrase),
                           describe (writer, roll, AS_NUMBER, PC_LEVEL_SUM),
                           pc_term_words_name_match (writer, roll, (PcMatch){ PC_UNEQUAL }));
  text = roll->word != NULL ? g_strdup (roll->word) : spell_out (writer, roll, role);
  return is_closed (roll) || least == PC_LEVEL_LET || (reads_in_order && get_level (roll) >= least)
           ? text
           : pc_phrase_bracket (text);
}

static char *
describe_part (PcWriter *writer, const PcRoll *roll)
{
  return describe (writer, roll, AS_NUMBER, PC_LEVEL_ATOM);
}

static char *
describe_operand (PcWriter *writer, const PcRoll *roll, guint index, PcLevel least)
{
  return describe (writer, pc_roll_get_operand (roll, index),
                   pc_roll_takes_pool (roll, index) ? AS_POOL : AS_NUMBER, least);
}

/* Semicolons set a branch off, unless it has its own. */
static char *
describe_branch (PcWriter *writer, const PcRoll *roll, guint index)
{
  PcRollKind kind = pc_roll_get_operand (roll, index)->kind;

  return describe_operand (
    writer, roll, index,
    kind == PC_ROLL_BRANCH || (kind == PC_ROLL_LET && roll->kind != PC_ROLL_LET) ? PC_LEVEL_ATOM
                                                                                 : PC_LEVEL_LET);
}

static char *
describe_branches (PcWriter *writer, const PcRoll *roll)
{
  char *text = roll->text != NULL
                 ? describe (writer, pc_roll_get_operand (roll, 0), AS_CLAUSE, PC_LEVEL_LET)
                 : pc_phrase_fill (_ ("throw %s"), describe_branch (writer, roll, 0), NULL);

  if (roll->text != NULL)
    text = pc_phrase_fill (_ ("if %s, take %s"), text, describe_branch (writer, roll, 1));
  for (guint i = 0; roll->text == NULL && i < roll->matches->len && writer->room > 0; i++)
    {
      char *match =
        pc_term_words_name_match (writer, roll, g_array_index (roll->matches, PcMatch, i));

      text =
        pc_phrase_fill (C_ ("branches", "%s; %s"), text,
                        pc_phrase_fill (i == 0 ? _ ("on %s take %s") : _ ("or else on %s take %s"),
                                        match, describe_branch (writer, roll, i + 1)));
    }
  return pc_phrase_fill (_ ("%s; otherwise take %s"), text,
                         describe_branch (writer, roll, pc_roll_count_operands (roll) - 1));
}

static char *
describe_let (PcWriter *writer, const PcRoll *roll)
{
  const PcRoll *body = pc_roll_get_operand (roll, 1);
  /* Translators: a roll, and the word that stands for what it showed. */
  char *text =
    pc_phrase_fill (_ ("throw %s once and call that %s"),
                    describe_operand (writer, roll, 0, PC_LEVEL_SUM), g_strdup (roll->text));
  gboolean is_step =
    body->word == NULL && (body->kind == PC_ROLL_LET || body->kind == PC_ROLL_BRANCH);
  char *rest = describe (writer, body, is_clause (body) ? AS_CLAUSE : AS_NUMBER, PC_LEVEL_LET);

  return pc_phrase_fill (
    C_ ("branches", "%s; %s"), text,
    is_step ? rest
            : pc_phrase_fill (is_clause (body) ? _ ("take 1 if %s, otherwise 0") : _ ("take %s"),
                              rest, NULL));
}

/* The phrase of a function has a place for each of its arguments. */
static char *
describe_call (PcWriter *writer, const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  const char *phrase = _ (operation->phrase);

  if (operation->takes_list)
    {
      for (guint i = 0; i < pc_roll_count_operands (roll); i++)
        g_ptr_array_add (parts, describe_operand (writer, roll, i, PC_LEVEL_ATOM));
      return pc_phrase_fill (phrase, pc_phrase_join (g_steal_pointer (&parts)), NULL);
    }
  for (const char *letter = operation->arguments; *letter != '\0'; letter++)
    g_ptr_array_add (
      parts, *letter == 'r' || *letter == 'o'
               ? describe_operand (writer, roll, *letter == 'o', PC_LEVEL_ATOM)
             : *letter == 'm' ? pc_term_words_name_match (writer, roll, pc_roll_get_match (roll))
             : *letter == 'd'
               ? pc_term_words_list_faces (writer, roll)
               : pc_term_words_name_number (writer, roll, roll->number, roll->number_hole));
  if (roll->kind == PC_ROLL_COUNT && pc_roll_matches_symbols (roll)
      && pc_roll_get_match (roll).comparison == PC_EQUAL)
    /* Translators: a pool, and a symbol. */
    phrase = _ ("how often %2$s shows on %1$s");
  if (roll->kind == PC_ROLL_NTH && roll->number < 0)
    return pc_phrase_fill (_ ("die %2$s from the bottom of %1$s"), g_strdup (parts->pdata[0]),
                           pc_format_integer (-roll->number));
  if (roll->kind == PC_ROLL_NTH && roll->number == 1)
    phrase = _ ("the highest die of %s");
  if (roll->kind == PC_ROLL_ALIKE && roll->number_hole == 0
      && (roll->number == 1 || roll->number == 2))
    phrase = roll->number == 1 ? _ ("the size of the largest set of equal dice in %s")
                               : _ ("the size of the second largest set of equal dice in %s");
  if (roll->kind == PC_ROLL_REPEAT)
    phrase = ngettext ("%s throw of %s", "the sum of %s separate throws of %s",
                       roll->number_hole > 0 ? 2 : roll->number);
  g_ptr_array_set_size (parts, 3);
  return g_strdup_printf (phrase, parts->pdata[0], parts->pdata[1], parts->pdata[2]);
}

static char *
describe_fold (PcWriter *writer, const PcRoll *roll)
{
  PcMatch match = pc_roll_get_match (roll);
  g_autofree char *run =
    pc_format_range ((PcRange){ match.number, (gint64) (match.number + match.span) });
  g_autofree char *body = describe_part (writer, pc_roll_get_operand (roll, 0));

  return g_strdup_printf (_ (pc_roll_get_operator (roll)->phrase), roll->text, run, body);
}

/* "f(a, b)", with so many operands. */
static char *
describe_arguments (PcWriter *writer, const char *name, const PcRoll *roll, guint length)
{
  GString *text = g_string_new (name);

  for (guint i = 0; i < length; i++)
    {
      g_autofree char *argument = describe_operand (writer, roll, i, PC_LEVEL_SUM);

      g_string_append_printf (text, "%s%s%s", i == 0 ? "(" : ", ", argument,
                              i + 1 == length ? ")" : "");
    }
  return g_string_free (text, FALSE);
}

char *
pc_notation_name_held (GPtrArray *held, GPtrArray *rolls)
{
  guint n_held = held->len, n_rolls = rolls->len;
  g_autofree char *first =
    pc_phrase_fill (ngettext ("%s is worked out once at each call, and held as a number",
                              "%s are worked out once at each call, and held as numbers", n_held),
                    pc_phrase_join (held), NULL);
  g_autofree char *second =
    pc_phrase_fill (ngettext ("%s stays a roll, thrown anew at each use",
                              "%s stay rolls, thrown anew at each use", n_rolls),
                    pc_phrase_join (rolls), NULL);

  return n_held > 0 && n_rolls > 0 ? g_strdup_printf (C_ ("branches", "%s; %s"), first, second)
         : n_held > 0              ? g_steal_pointer (&first)
         : n_rolls > 0             ? g_steal_pointer (&second)
                                   : NULL;
}

static char *
describe_game (PcWriter *writer, const PcRoll *game)
{
  const PcRoll *rule = pc_roll_get_operand (pc_roll_get_last (game), 0);
  g_auto (GStrv) names = g_strsplit (rule->word, ",", -1);
  GPtrArray *held = g_ptr_array_new (), *rolls = g_ptr_array_new ();
  char *text, *parameters;

  for (guint i = 0; i < pc_rule_count_parameters (rule); i++)
    g_ptr_array_add (held, pc_roll_get_operand (rule, i)->text);
  for (char **name = names; *name != NULL; name++)
    g_ptr_array_add (rolls, *name);
  /* Translators: a call such as "risk(3, 2)". */
  text =
    pc_phrase_fill (_ ("play %s to its end"),
                    describe_arguments (writer, rule->text, game, game->operands->len - 1), NULL);
  parameters = pc_notation_name_held (held, rolls);
  if (parameters != NULL)
    text = pc_phrase_fill (C_ ("branches", "%s; %s"), text, parameters);
  /* Translators: the head of a definition, and what it does. */
  return pc_phrase_fill (
    C_ ("branches", "%s; %s"), text,
    pc_phrase_fill (_ ("%s means: %s"),
                    describe_arguments (writer, rule->text, rule, pc_rule_count_parameters (rule)),
                    describe (writer, pc_roll_get_last (rule), AS_NUMBER, PC_LEVEL_LET)));
}

static char *
describe_term (PcWriter *writer, const PcRoll *roll, Role role)
{
  char *text = roll->kind == PC_ROLL_DICE ? pc_term_words_name_dice (writer, roll)
                                          : describe_call (writer, roll);
  gboolean is_bare = roll->kind == PC_ROLL_DICE && pc_term_is_standard (roll->term)
                     && pc_roll_get_choice (roll) == NULL;
  const PcTerm *term = roll->term;
  gboolean is_single = term->explode == PC_EXPLODE_INTO_DICE
                         ? pc_roll_get_operand (roll, 0)->facts.bounds.high < 2
                         : roll->facts.size.high < 2;

  text = pc_term_words_add_modifiers (writer, roll, text);
  return role == AS_POOL || term->counts || is_bare || is_single
           ? text
           : pc_phrase_add_clause (text, g_strdup (_ ("summed")));
}

static char *
describe_operation (PcWriter *writer, const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  Role role = operation->level < PC_LEVEL_TEST ? AS_CLAUSE : AS_NUMBER;
  /* "And" and "or" are not left to precedence, and neither is anything after a product. */
  PcLevel tighter = role == AS_CLAUSE ? PC_LEVEL_TEST : MIN (operation->level + 1, PC_LEVEL_ATOM);
  gboolean chains =
    pc_roll_get_operand (roll, 0)->kind == roll->kind || operation->level == PC_LEVEL_SUM;
  char *first = describe (writer, pc_roll_get_operand (roll, 0), role,
                          chains && !pc_roll_is_unary (roll) ? operation->level : tighter);
  char *second = pc_roll_is_unary (roll)
                   ? NULL
                   : describe (writer, pc_roll_get_operand (roll, 1), role, tighter);

  if (roll->kind == PC_ROLL_COMPARE)
    second = pc_phrase_fill (_ (pc_comparators[roll->comparison].phrase), second, NULL);
  return pc_phrase_fill (_ (operation->phrase), first, second);
}

static char *
spell_out (PcWriter *writer, const PcRoll *roll, Role role)
{
  const PcOperator *operation = pc_roll_get_operator (roll);

  if (roll->kind == PC_ROLL_NUMBER)
    return pc_format_integer (roll->number);
  if (roll->kind <= PC_ROLL_BOUND)
    return pc_phrase_fill (roll->kind == PC_ROLL_LABEL ? _ ("“%s”") : "%s", g_strdup (roll->text),
                           NULL);
  if (roll->kind == PC_ROLL_BRANCH && g_strcmp0 (roll->text, "") == 0)
    return pc_phrase_fill (_ ("the symbol on %s"),
                           spell_out (writer, pc_roll_get_operand (roll, 0), AS_POOL), NULL);
  if (roll->kind == PC_ROLL_CALL)
    return describe_arguments (writer, roll->text, roll, roll->operands->len);
  if (roll->kind == PC_ROLL_GAME || operation->folds != 0)
    return (roll->kind == PC_ROLL_GAME ? describe_game : describe_fold) (writer, roll);
  if (roll->kind == PC_ROLL_LET || roll->kind == PC_ROLL_BRANCH)
    return (roll->kind == PC_ROLL_LET ? describe_let : describe_branches) (writer, roll);
  if (roll->term != NULL)
    return describe_term (writer, roll, role);
  if (operation->arguments != NULL && !operation->divides)
    return describe_call (writer, roll);
  return pc_phrase_fill (
    operation->level <= PC_LEVEL_TEST && role != AS_CLAUSE ? _ ("1 if %s, otherwise 0") : "%s",
    describe_operation (writer, roll), NULL);
}

char *
pc_notation_describe (const PcRoll *roll)
{
  gboolean is_test = get_level (roll) > PC_LEVEL_LET && get_level (roll) <= PC_LEVEL_TEST;
  /* A roll that is just a word is explained, one level deep. */
  g_autofree char *text =
    spell_out (&(PcWriter){ describe_part, MOST_PARTS }, roll, is_test ? AS_CLAUSE : AS_NUMBER);
  const PcRoll *start = roll;
  char first[8] = { 0 };

  if (pc_roll_is_plain (roll) && pc_roll_get_dice (roll).dice != 1)
    return g_strdup_printf (_ ("The sum of %s"), text);
  if (roll->kind == PC_ROLL_NUMBER)
    return g_strdup_printf (_ ("Always %s"), text);
  if (is_test)
    return g_strdup_printf (_ ("Whether %s"), text);

  /* The user's own word keeps its case. */
  while (start->operands->len > 0 && (start == roll || start->word == NULL))
    start = pc_roll_get_operand (start, 0);
  if (start->word != NULL && start != roll && g_str_has_prefix (text, start->word))
    return g_steal_pointer (&text);
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (text)), first);
  return g_strconcat (first, g_utf8_next_char (text), NULL);
}

char *
pc_notation_name_dice (const PcRoll *roll)
{
  return pc_term_words_name_dice (&(PcWriter){ describe_part, MOST_PARTS }, roll);
}

char *
pc_notation_describe_named (const PcNamedRoll *named)
{
  return named->roll != NULL ? pc_notation_describe (named->roll) : g_strdup (named->notation);
}
