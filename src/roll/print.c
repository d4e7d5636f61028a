/* SPDX-License-Identifier: MIT */

#include "roll/print.h"

#include "base/format.h"
#include "base/typed.h"
#include "roll/die-facts.h"
#include "roll/game.h"

#define IN_BRACKETS (PC_LEVEL_ATOM + 1)

typedef struct
{
  GString *text;
  GHashTable *names; /* From the number of each word that is bound here to what it is called. */
  GHashTable *taken; /* The keys of those names. */
  GStrv rules;       /* What those of the nearest game are called, or NULL. */
  gboolean folds_signs;
  gboolean is_key;
} Printer;

static void print (Printer *self, const PcRoll *roll, PcLevel least);

static void
print_number (Printer *self, const char *before, gint64 number)
{
  g_string_append_printf (self->text, "%s%" G_GINT64_FORMAT, before, number);
}

/* A number of `roll`, or what is thrown for it. */
static void
print_slot (Printer *self, const PcRoll *roll, const char *before, gint64 number, guint hole)
{
  g_string_append (self->text, before);
  if (hole > 0)
    print (self, pc_roll_get_hole (roll, hole), roll->term != NULL ? IN_BRACKETS : PC_LEVEL_SUM);
  else
    print_number (self, "", number);
}

static void
print_match (Printer *self, const PcRoll *roll, const char *before, PcMatch match)
{
  gboolean is_bare = match.comparison == PC_EQUAL && match.number >= 0 && match.hole == 0;

  g_string_append (self->text, before);
  if (match.symbol.key != NULL)
    pc_typed_append_quoted (g_string_append (self->text, match.comparison == PC_EQUAL ? "" : "!="),
                            match.symbol.text);
  else
    print_slot (self, roll, is_bare ? "" : pc_comparators[match.comparison].spelling, match.number,
                match.hole);
  if (match.span > 0)
    print_number (self, "..", (gint64) (match.number + match.span));
}

static void
print_symbols (Printer *self, const PcMark *mark)
{
  for (guint i = 0; i < pc_mark_count_prints (mark); i++)
    {
      PcPrint print = pc_mark_get_print (mark, i);

      g_string_append (self->text, i > 0 || mark->has_number ? "+" : "");
      if (print.times > 1)
        g_string_append_printf (self->text, "%" G_GINT64_FORMAT "*", print.times);
      pc_typed_append_quoted (self->text, print.symbol.text);
    }
}

/* Those of a die or a deck, or the rolls of a PC_ROLL_CHOICE. */
static void
print_faces (Printer *self, const PcRoll *roll)
{
  const PcTerm *term = roll->term;

  for (guint i = 0; i < term->custom->len; i++)
    {
      PcFace face = pc_term_get_face (term, i);
      PcMark mark = pc_term_get_mark (term, face.value);

      g_string_append_c (self->text, i == 0 ? '{' : ',');
      if (roll->kind == PC_ROLL_CHOICE)
        print (self, pc_roll_get_operand (roll, i), PC_LEVEL_OR);
      else if (mark.has_number)
        print_number (self, "", mark.number);
      while (i + 1 < term->custom->len && pc_term_get_face (term, i + 1).continues)
        i++;
      if (pc_term_get_face (term, i).continues)
        print_number (self, "..", pc_term_get_mark (term, pc_term_get_face (term, i).value).number);
      print_symbols (self, &mark);
      if (face.weight != 1)
        print_number (self, ":", face.weight);
    }
  g_string_append_c (self->text, '}');
}

static void
print_die (Printer *self, const PcRoll *roll)
{
  const PcRoll *count = pc_roll_get_operand (roll, 0), *choice = pc_roll_get_choice (roll);
  const PcTerm *term = roll->term;

  print (self, count, count->kind == PC_ROLL_NUMBER ? PC_LEVEL_ATOM : IN_BRACKETS);
  g_string_append_c (self->text, 'd');
  if (choice != NULL || term->custom != NULL)
    print_faces (self, choice != NULL ? choice : roll);
  else if (term->faces.from == 1)
    print_slot (self, roll, "", term->faces.to, term->faces_hole);
  else if (term->faces.from == -1 && term->faces.to == 1)
    g_string_append_c (self->text, 'F');
  else
    g_string_append_printf (self->text, "{%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT "}",
                            term->faces.from, term->faces.to);
}

static void
print_explosion (Printer *self, const PcRoll *roll)
{
  const PcTerm *term = roll->term;
  PcMatch match = term->explode_on;
  /* On a die with negative faces, a bare mark before "-1" would be ambiguous. */
  gboolean is_bare =
    pc_roll_get_choice (roll) == NULL && term->marks == NULL && match.comparison == PC_EQUAL
    && match.span == 0 && match.hole == term->faces_hole
    && (match.hole > 0 || (match.number == term->faces.to && term->faces.from > 0));

  g_string_append (self->text, term->explode == PC_EXPLODE_INTO_SAME ? "!!"
                               : is_bare || match.comparison > PC_UNEQUAL
                                   || (match.symbol.key != NULL && match.comparison == PC_EQUAL)
                                   || term->explode_once
                                 ? "!"
                                 : "e");
  g_string_append (self->text, term->explode_once ? "o" : "");

  if (!is_bare)
    print_match (self, roll, "", match);
}

static void
print_modifiers (Printer *self, const PcRoll *roll)
{
  const PcTerm *term = roll->term;

  for (guint i = 0; i < term->rerolls->len; i++)
    print_match (self, roll, term->reroll_once ? "ro" : "r",
                 g_array_index (term->rerolls, PcMatch, i));
  if (term->explode != PC_EXPLODE_NEVER)
    print_explosion (self, roll);
  if (term->clamp.from > G_MININT64)
    print_number (self, "min", term->clamp.from);
  if (term->clamp.to < G_MAXINT64)
    print_number (self, "max", term->clamp.to);
  for (guint i = 0; i < term->keeps->len; i++)
    {
      PcKeep keep = g_array_index (term->keeps, PcKeep, i);

      g_string_append_c (self->text, keep.drops ? 'd' : 'k');
      print_slot (self, roll, keep.highest ? "h" : "l", keep.dice, keep.hole);
    }
  if (term->counts)
    print_match (self, roll, "cs", term->count_on);
  if (term->fails)
    print_match (self, roll, "f", term->fail_on);
}

static const PcRoll *
find_last_atom (const PcRoll *roll)
{
  while (pc_roll_get_operator (roll)->level < PC_LEVEL_ATOM)
    roll = pc_roll_get_operand (roll, roll->operands->len - 1);
  return roll;
}

/* Straight after dice, a comparison may be taken for a modifier. */
static void
print_comparison (Printer *self, const PcRoll *roll)
{
  const PcRoll *left = pc_roll_get_operand (roll, 0), *right = pc_roll_get_operand (roll, 1);
  const PcRoll *last = find_last_atom (left);
  gboolean unclear = last->kind == PC_ROLL_DICE
                     && (last->term->explode != PC_EXPLODE_NEVER || roll->comparison == PC_UNEQUAL);

  unclear |= right->kind == PC_ROLL_NUMBER
             && pc_roll_might_count (left, (PcMatch){ roll->comparison, right->number });
  print (self, left, unclear ? IN_BRACKETS : PC_LEVEL_SUM);
  g_string_append (self->text, pc_comparators[roll->comparison].spelling);
  print (self, right, PC_LEVEL_SUM);
}

static void
print_argument (Printer *self, const PcRoll *roll, char letter)
{
  const PcRoll *first = pc_roll_get_operand (roll, 0);

  if (letter == 'm')
    print_match (self, roll, "", pc_roll_get_match (roll));
  else if (letter == 'd')
    print_faces (self, roll);
  else if (letter == 'q')
    {
      print (self, first, PC_LEVEL_UNARY);
      g_string_append_c (self->text, '/');
      print (self, pc_roll_get_operand (roll, 1), PC_LEVEL_UNARY);
    }
  else if (letter != 'r')
    print_slot (self, roll, "", roll->number, roll->number_hole);
  else
    /* Alone in braces, dice may be meant one by one. */
    print (self, first,
           roll->kind == PC_ROLL_GROUP && pc_roll_count_operands (roll) == 1
               && pc_term_selects (roll->term)
             ? IN_BRACKETS
             : PC_LEVEL_OR);
}

static void
print_call (Printer *self, const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  gboolean is_if = roll->text != NULL, is_group = roll->kind == PC_ROLL_GROUP;

  g_string_append (self->text, is_if ? roll->text : is_group ? "" : operation->spelling);
  for (const char *letter = operation->arguments; *letter != '\0'; letter++)
    if (*letter != 'o' && (*letter != 'k' || roll->number != 1 || roll->number_hole > 0))
      {
        g_string_append (self->text, letter > operation->arguments ? "," : is_group ? "{" : "(");
        print_argument (self, roll, *letter);
      }
  for (guint i = 1; i < pc_roll_count_operands (roll) && !operation->divides; i++)
    {
      g_string_append_c (self->text, ',');
      if (roll->kind == PC_ROLL_BRANCH && !is_if && i <= roll->matches->len)
        {
          print_match (self, roll, "", g_array_index (roll->matches, PcMatch, i - 1));
          g_string_append_c (self->text, ':');
        }
      print (self, pc_roll_get_operand (roll, i), PC_LEVEL_OR);
    }
  g_string_append_c (self->text, is_group ? '}' : ')');
}

/* Returns (transfer full) what a word is called until it is let go. One that is already bound here
 * would be hidden, and so would a function by a rule or Fate dice by an F, so then it gets a
 * number. */
static char *
take_name (Printer *self, const PcRoll *roll)
{
  char *name = g_strdup (roll->text), *key = pc_typed_get_key (name);

  for (guint i = MAX (2, g_hash_table_size (self->taken));
       g_hash_table_contains (self->taken, key)
       || (roll->kind == PC_ROLL_RULE && pc_operators_have_function (key))
       || (roll->kind != PC_ROLL_LET && g_str_equal (name, "F"));
       i++)
    {
      g_free (name);
      g_free (key);
      name = g_strdup_printf ("%s_%u", roll->text, i);
      key = pc_typed_get_key (name);
    }
  g_hash_table_add (self->taken, key);
  return name;
}

static void
let_go (Printer *self, const char *name)
{
  g_autofree char *key = pc_typed_get_key (name);

  g_hash_table_remove (self->taken, key);
}

/* Prints the word of the roll's number. */
static void
bind_word (Printer *self, const PcRoll *roll)
{
  char *name = take_name (self, roll);

  g_string_append (self->text, name);
  g_hash_table_insert (self->names, GSIZE_TO_POINTER (roll->number), name);
}

static void
unbind_word (Printer *self, const PcRoll *roll)
{
  const char *name = g_hash_table_lookup (self->names, GSIZE_TO_POINTER (roll->number));

  if (name != NULL)
    let_go (self, name);
  g_hash_table_remove (self->names, GSIZE_TO_POINTER (roll->number));
}

static void
print_let (Printer *self, const PcRoll *roll, const char *keyword)
{
  const PcRoll *body = pc_roll_get_operand (roll, 1);
  g_autofree char *name = take_name (self, roll);

  let_go (self, name);
  g_string_append_printf (self->text, "%s%s=", keyword, name);
  print (self, pc_roll_get_operand (roll, 0), PC_LEVEL_OR);
  g_hash_table_insert (self->names, GSIZE_TO_POINTER (roll->number), take_name (self, roll));
  if (body->kind == PC_ROLL_LET)
    print_let (self, body, ",");
  else
    {
      g_string_append (self->text, " in ");
      print (self, body, PC_LEVEL_OR);
    }
  unbind_word (self, roll);
}

static void
print_fold (Printer *self, const PcRoll *roll)
{
  PcMatch run = pc_roll_get_match (roll);

  g_string_append_printf (self->text, "%s(", pc_roll_get_operator (roll)->spelling);
  bind_word (self, roll);
  print_number (self, " in ", run.number);
  print_number (self, "..", (gint64) (run.number + run.span));
  g_string_append_c (self->text, ':');
  print (self, pc_roll_get_operand (roll, 0), PC_LEVEL_OR);
  g_string_append_c (self->text, ')');
  unbind_word (self, roll);
}

static void
print_arguments (Printer *self, const char *name, const PcRoll *roll, guint length)
{
  g_string_append_printf (self->text, "%s(", name);
  for (guint i = 0; i < length; i++)
    {
      g_string_append (self->text, i > 0 ? "," : "");
      print (self, pc_roll_get_operand (roll, i), PC_LEVEL_OR);
    }
  g_string_append_c (self->text, ')');
}

static void
print_rule (Printer *self, const char *name, const PcRoll *rule)
{
  g_string_append_printf (self->text, "%s(", name);
  for (guint i = 0; i < pc_rule_count_parameters (rule); i++)
    {
      g_string_append (self->text, i > 0 ? "," : "");
      bind_word (self, pc_roll_get_operand (rule, i));
    }
  g_string_append (self->text, ")=");
  print (self, pc_roll_get_last (rule), PC_LEVEL_OR);
  for (guint i = 0; i < pc_rule_count_parameters (rule); i++)
    unbind_word (self, pc_roll_get_operand (rule, i));
}

static void
print_game (Printer *self, const PcRoll *game)
{
  const PcRoll *rules = pc_roll_get_last (game);
  g_auto (GStrv) names = g_new0 (char *, rules->operands->len + 1);
  GStrv outer = self->rules;

  for (guint i = 0; i < rules->operands->len; i++)
    names[i] = take_name (self, pc_roll_get_operand (rules, i));
  self->rules = names;
  for (guint i = 0; i < rules->operands->len; i++)
    {
      g_string_append (self->text, i > 0 ? "," : "let ");
      print_rule (self, names[i], pc_roll_get_operand (rules, i));
    }
  self->rules = outer;
  g_string_append (self->text, " in ");
  print_arguments (self, names[0], game, game->operands->len - 1);
  for (guint i = 0; i < rules->operands->len; i++)
    let_go (self, names[i]);
}

/* What stands only in a part of a roll, or in a simplified one, and so is never read again. */
static void
print_inner (Printer *self, const PcRoll *roll)
{
  g_string_append (self->text, roll->text != NULL ? roll->text : "?");
  if (self->is_key)
    print_number (self, "#", roll->number);
  for (guint i = 0; roll->matches != NULL && i < roll->matches->len; i++)
    print_match (self, roll, ":", g_array_index (roll->matches, PcMatch, i));
  if (roll->kind != PC_ROLL_BOUND)
    print_arguments (self, "", roll, roll->operands->len);
}

static void
print_operation (Printer *self, const PcRoll *roll)
{
  const PcOperator *operation = pc_roll_get_operator (roll);
  gboolean is_word = g_ascii_isalpha (*operation->spelling), is_unary = pc_roll_is_unary (roll);
  const PcRoll *last = pc_roll_get_operand (roll, !is_unary);

  if (!is_unary)
    print (self, pc_roll_get_operand (roll, 0), operation->level + (roll->kind == PC_ROLL_POWER));
  if (self->folds_signs && operation->level == PC_LEVEL_SUM && last->kind == PC_ROLL_NUMBER
      && last->number < 0)
    {
      print_number (self, roll->kind == PC_ROLL_ADD ? "-" : "+", -last->number);
      return;
    }
  g_string_append_printf (self->text, "%s%s%s", is_word && !is_unary ? " " : "",
                          operation->spelling, is_word ? " " : "");
  print (self, last, MIN (operation->level + !is_unary, PC_LEVEL_UNARY));
}

static void
print_atom (Printer *self, const PcRoll *roll)
{
  const char *name = g_hash_table_lookup (self->names, GSIZE_TO_POINTER (roll->number));

  if (roll->kind == PC_ROLL_NUMBER)
    print_number (self, "", roll->number);
  else if (roll->kind == PC_ROLL_BOUND && name != NULL)
    g_string_append (self->text, name);
  else if (roll->kind == PC_ROLL_CALL && self->rules != NULL)
    print_arguments (self, self->rules[roll->number], roll, roll->operands->len);
  else if (roll->kind == PC_ROLL_BRANCH && g_strcmp0 (roll->text, "") == 0)
    print (self, pc_roll_get_operand (roll, 0), PC_LEVEL_ATOM);
  else if (roll->kind == PC_ROLL_LABEL)
    pc_typed_append_quoted (self->text, roll->text);
  else
    (roll->kind == PC_ROLL_DICE                       ? print_die
     : roll->kind == PC_ROLL_CHOICE                   ? print_faces
     : pc_roll_get_operator (roll)->folds != 0        ? print_fold
     : pc_roll_get_operator (roll)->arguments != NULL ? print_call
                                                      : print_inner) (self, roll);
  if (roll->term != NULL)
    print_modifiers (self, roll);
}

/* In brackets, unless it binds at least as tightly as `least`. */
static void
print (Printer *self, const PcRoll *roll, PcLevel least)
{
  PcLevel level = roll->kind == PC_ROLL_GAME ? PC_LEVEL_LET : pc_roll_get_operator (roll)->level;
  gboolean in_brackets =
    (roll->kind == PC_ROLL_NUMBER && roll->number < 0 ? PC_LEVEL_UNARY : level) < least;

  g_string_append (self->text, in_brackets ? "(" : "");
  if (roll->kind == PC_ROLL_LET)
    print_let (self, roll, "let ");
  else
    (level == PC_LEVEL_LET    ? print_game
     : level == PC_LEVEL_ATOM ? print_atom
     : level == PC_LEVEL_TEST ? print_comparison
                              : print_operation) (self, roll);
  g_string_append (self->text, in_brackets ? ")" : "");
}

static char *
write_roll (const PcRoll *roll, Printer printer)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  printer.text = g_string_new (NULL);
  printer.names = names;
  printer.taken = taken;
  print (&printer, roll, PC_LEVEL_LET);
  return g_string_free (printer.text, FALSE);
}

char *
pc_roll_to_string (const PcRoll *self)
{
  return write_roll (self, (Printer){ NULL });
}

char *
pc_roll_to_shown (const PcRoll *self)
{
  return write_roll (self, (Printer){ .folds_signs = TRUE });
}

char *
pc_roll_to_key (const PcRoll *self)
{
  return write_roll (self, (Printer){ .is_key = TRUE });
}

char *
pc_roll_to_excerpt (const PcRoll *roll)
{
  g_autofree char *notation = pc_roll_to_shown (roll);

  return pc_format_excerpt (notation);
}
