/* SPDX-License-Identifier: MIT */

#include "syntax/expression.h"

#include "base/typed.h"
#include "syntax/calls.h"
#include "syntax/dice.h"
#include "syntax/integer.h"
#include "syntax/leftovers.h"
#include "syntax/lookup.h"
#include "syntax/modifiers.h"

#include <glib/gi18n.h>

static PcNode *
take_word (PcScanner *scanner, guint length)
{
  PcNode *word = pc_scanner_begin (scanner, PC_NODE_WORD, NULL);

  pc_scanner_skip (scanner, length);
  pc_scanner_mark (scanner, word, word->place.start);
  word->text = pc_scanner_copy (scanner, word->mark);
  word->key = pc_typed_get_key (word->text);
  return pc_scanner_end (scanner, word);
}

PcNode *
pc_parse_word (PcScanner *scanner)
{
  guint length = 0;

  for (guint more; (more = pc_scanner_measure_word (scanner, length)) > 0;)
    length += more;
  if (length == 0)
    pc_scanner_fail_here (scanner, _ ("a word"));
  return take_word (scanner, length);
}

PcNode *
pc_parse_use (PcScanner *scanner, guint length)
{
  const PcWord *known = pc_lookup_word (scanner, length);
  const PcNode *local = pc_lookup_scope (scanner, length);
  PcNode *word = take_word (scanner, length);
  gboolean has_head = local != NULL && local->kind == PC_NODE_HEAD;
  guint n_wanted = has_head        ? (guint) local->number
                   : known != NULL ? known->n_parameters
                                   : 0,
        n_given = 0;

  word->local = local;
  pc_lookup_check_case (scanner, word);
  if ((n_wanted > 0 || has_head) && pc_scanner_peek (scanner) == '(')
    {
      pc_scanner_open (scanner, "(");
      for (; n_given == 0 ? n_wanted > 0 : pc_scanner_take (scanner, ","); n_given++)
        pc_node_add (word, pc_parse_expression (scanner, PC_LEVEL_LET));
      pc_scanner_close (scanner, ")");
    }
  pc_scanner_end (scanner, word);
  if (n_given != n_wanted)
    pc_mistake_note (&scanner->mistake, word->place,
                     ngettext ("“%s” needs %u roll in brackets after it.",
                               "“%s” needs %u rolls in brackets after it.", n_wanted),
                     known != NULL ? known->text : word->text, n_wanted);
  return word;
}

/* label: a text in double quotes, in which a straight one is doubled */
PcNode *
pc_parse_label (PcScanner *scanner)
{
  PcNode *label = pc_scanner_begin (scanner, PC_NODE_LABEL, NULL);
  guint end = pc_scanner_find_label_end (scanner, label->place.start);
  g_autofree char *inner = pc_scanner_copy (scanner, (PcPlace){ label->place.start + 1, end - 1 });
  GString *text = g_string_new (inner);

  g_string_replace (text, "\"\"", "\"", 0);
  label->text = g_string_free (text, FALSE);
  for (char *next = label->text; *next != '\0'; next++)
    if (g_ascii_iscntrl (*next))
      *next = ' ';
  g_strstrip (label->text);
  pc_scanner_skip (scanner, end - label->place.start);
  pc_scanner_end (scanner, label);
  return label;
}

/* Chat bots write a group as (1d6,1d8) or (1d6 1d8). */
static void
refuse_group (PcScanner *scanner, const PcNode *brackets)
{
  g_autofree char *first = pc_scanner_copy (scanner, brackets->first->place);
  g_autoptr (GString) rolls = g_string_new (first);

  while (pc_scanner_take (scanner, ",") || g_unichar_isalnum (pc_scanner_peek (scanner)))
    {
      g_autofree char *next =
        pc_scanner_copy (scanner, pc_parse_expression (scanner, PC_LEVEL_LET)->place);

      g_string_append_printf (rolls, ",%s", next);
    }
  pc_scanner_expect (scanner, ")");
  pc_mistake_note (
    &scanner->mistake, pc_scanner_since (scanner, brackets->place.start),
    _ ("Brackets hold one roll. Several rolls, which are a die each, stand in braces."));
  pc_mistake_offer (&scanner->mistake, pc_scanner_since (scanner, brackets->place.start), "{$}",
                    rolls->str);
}

PcNode *
pc_parse_brackets (PcScanner *scanner)
{
  static GRegex *dice;
  PcNode *brackets = pc_scanner_begin (scanner, PC_NODE_BRACKETS, NULL);
  gboolean is_round = pc_scanner_peek (scanner) == '(';

  pc_scanner_open (scanner, is_round ? "(" : "[[");
  pc_node_add (brackets, pc_parse_expression (scanner, PC_LEVEL_LET));
  if (is_round && pc_scanner_peek (scanner) != ')'
      && pc_scanner_matches (scanner, 0, 12, &dice, ",|\\d+[dw]"))
    refuse_group (scanner, brackets);
  pc_scanner_close (scanner, is_round ? ")" : "]]");
  return pc_scanner_end (scanner, brackets);
}

/* count: brackets | use | amount [brackets]. Returns NULL if dice come without one. */
static PcNode *
parse_count (PcScanner *scanner)
{
  PcNode *number, *block;
  guint length;

  if (pc_scanner_peek (scanner) == '('
      || (pc_scanner_peek (scanner) == '[' && pc_scanner_peek_ahead (scanner, 1) == '['))
    return pc_parse_brackets (scanner);
  if (pc_scanner_measure_word (scanner, 0) > 0)
    {
      length = pc_lookup_operand (scanner);
      return length > 0 ? pc_parse_use (scanner, length) : NULL;
    }
  if (!pc_integer_is_next (scanner))
    pc_scanner_fail_here (scanner, _ ("a number or dice such as 3d6"));
  number = scanner->in_faces ? pc_parse_integer (scanner) : pc_parse_amount (scanner);
  if (pc_scanner_peek (scanner) != '(')
    return number;
  block = pc_scanner_begin (scanner, PC_NODE_STAT_BLOCK, number);
  pc_node_add (block, pc_parse_brackets (scanner));
  return pc_scanner_end (scanner, block);
}

/* atom: label | call | [count] dice | count */
static PcNode *
parse_atom (PcScanner *scanner)
{
  static GRegex *reroll;
  PcNode *atom = pc_label_is_next (scanner) ? pc_parse_label (scanner) : pc_parse_call (scanner);

  if (atom != NULL)
    return atom;
  atom = parse_count (scanner);
  if (atom == NULL || pc_dice_are_next (scanner))
    return pc_parse_dice (scanner, atom);
  if (atom->kind == PC_NODE_BRACKETS && pc_scanner_peek (scanner) == 'r'
      && pc_scanner_matches (scanner, 0, 3, &reroll, "r[or]?[^a-zL]"))
    {
      pc_mistake_note (
        &scanner->mistake, (PcPlace){ scanner->position, scanner->position + 1 },
        _ ("Only dice can be rerolled. To reroll a total, make it the face of a die."));
      pc_mistake_offer (&scanner->mistake, atom->place, "d{@}", atom->first->place);
    }
  return atom;
}

/* Takes an operator of this level, if one comes next. */
static gboolean
take_operator (PcScanner *scanner, PcLevel level, PcOperation *operation)
{
  if (level == PC_LEVEL_TEST)
    {
      operation->kind = PC_ROLL_COMPARE;
      return pc_scanner_take_comparison (scanner, &operation->comparison);
    }
  for (operation->kind = PC_ROLL_ADD; operation->kind < PC_N_ROLL_KINDS; operation->kind++)
    {
      const char *spelling = pc_operators[operation->kind].spelling;

      if (pc_operators[operation->kind].level == level
          && (g_ascii_isalpha (*spelling) ? pc_scanner_take_keyword : pc_scanner_take) (scanner,
                                                                                        spelling))
        return TRUE;
    }
  operation->kind = pc_scanner_peek (scanner) == '%' ? PC_ROLL_MODULO : PC_ROLL_MULTIPLY;
  return level == PC_LEVEL_PRODUCT
         && (pc_scanner_take (scanner, "x") || pc_scanner_take (scanner, "%"));
}

/* step: operator expression. Returns NULL, and takes nothing, if none of this level comes next. */
static PcNode *
parse_step (PcScanner *scanner, PcLevel level)
{
  guint start = pc_scanner_find_start (scanner), before = scanner->end_of_last;
  gboolean is_x = pc_scanner_peek (scanner) == 'x';
  PcOperation operation = { 0 };
  PcNode *step;

  if (!take_operator (scanner, level, &operation))
    return NULL;
  step = pc_scanner_begin (scanner, PC_NODE_STEP, NULL);
  step->operation = operation;
  step->place.start = before;
  pc_scanner_mark (scanner, step, start);
  /* With a space on either side, it is surely times. */
  step->hangs_on_faces =
    is_x && pc_integer_is_next (scanner) && (before == start || scanner->position == start + 1);
  pc_node_add (step, level == PC_LEVEL_POWER ? pc_parse_chained (scanner, PC_LEVEL_UNARY)
                                             : pc_parse_expression (scanner, level + 1));
  return pc_scanner_end (scanner, step);
}

/* chain: first {step}. A test and a power have one step at most. */
static PcNode *
parse_chain (PcScanner *scanner, PcLevel level, PcNode *first)
{
  PcNode *step = parse_step (scanner, level), *chain;

  if (step == NULL)
    return first;
  chain = pc_scanner_begin (scanner, PC_NODE_CHAIN, first);
  do
    pc_node_add (chain, step);
  while (level != PC_LEVEL_TEST && level != PC_LEVEL_POWER
         && (step = parse_step (scanner, level)) != NULL);
  return pc_scanner_end (scanner, chain);
}

/* power: atom [remark] ["^" signed] */
static PcNode *
parse_power (PcScanner *scanner)
{
  PcNode *atom = parse_atom (scanner);

  pc_parse_remark (scanner);
  return parse_chain (scanner, PC_LEVEL_POWER, atom);
}

/* signed: {"-" | "+"} power */
static PcNode *
parse_signed (PcScanner *scanner)
{
  gboolean negative = FALSE;
  PcNode *prefix;

  if (!pc_scanner_at_one_of (scanner, "-+"))
    return parse_power (scanner);
  prefix = pc_scanner_begin (scanner, PC_NODE_PREFIX, NULL);
  for (; pc_scanner_at_one_of (scanner, "-+"); pc_scanner_skip (scanner, 1))
    negative ^= pc_scanner_peek (scanner) == '-';
  pc_scanner_mark (scanner, prefix, prefix->place.start);
  prefix->operation.kind = negative ? PC_ROLL_NEGATE : PC_ROLL_ADD;
  pc_node_add (prefix, parse_power (scanner));
  return pc_scanner_end (scanner, prefix);
}

/* negation: "not" negation | test */
static PcNode *
parse_negation (PcScanner *scanner)
{
  PcNode *prefix;

  if (pc_scanner_measure_word (scanner, 0) != strlen ("not")
      || !pc_scanner_at_keyword (scanner, "not"))
    return pc_parse_expression (scanner, PC_LEVEL_TEST);
  prefix = pc_scanner_begin (scanner, PC_NODE_PREFIX, NULL);
  pc_scanner_take (scanner, "not");
  pc_scanner_mark (scanner, prefix, prefix->place.start);
  prefix->operation.kind = PC_ROLL_NOT;
  pc_node_add (prefix, pc_parse_chained (scanner, PC_LEVEL_NOT));
  return pc_scanner_end (scanner, prefix);
}

PcNode *
pc_parse_expression (PcScanner *scanner, PcLevel level)
{
  level = MAX (level, PC_LEVEL_OR);
  return level == PC_LEVEL_UNARY ? parse_signed (scanner)
         : level == PC_LEVEL_NOT
           ? parse_negation (scanner)
           : parse_chain (scanner, level, pc_parse_expression (scanner, level + 1));
}

PcNode *
pc_parse_chained (PcScanner *scanner, PcLevel level)
{
  PcNode *node;

  if (++scanner->chain > PC_MAX_CHAIN)
    pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, pc_scanner_find_start (scanner)),
                     _ ("The roll is nested too deeply: the limit is %d levels."), PC_MAX_CHAIN);
  node = pc_parse_expression (scanner, level);
  scanner->chain--;
  return node;
}

/* chat command: "/roll" | "!r" | … */
static void
parse_command (PcScanner *scanner)
{
  static const char *const commands[] = { "/gmroll", "/roll", "/r", "!roll", "!r", ".roll", ".r" };
  guint start = pc_scanner_find_start (scanner);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (pc_scanner_take (scanner, commands[i]))
      return;
  if (pc_scanner_at_keyword (scanner, "output") && !pc_lookup_knows_next (scanner))
    {
      pc_scanner_take (scanner, "output");
      pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                       _ ("Every roll is shown, so it needs no “output”."));
      pc_mistake_offer (&scanner->mistake, (PcPlace){ start, pc_scanner_find_start (scanner) }, "");
    }
}

PcNode *
pc_parse_roll (PcScanner *scanner)
{
  PcNode *roll;
  guint start;
  gboolean highest;

  scanner->roll_start = scanner->end_of_last;
  parse_command (scanner);
  roll = pc_parse_expression (scanner, PC_LEVEL_LET);
  start = pc_scanner_find_start (scanner);
  highest =
    pc_scanner_take_keyword (scanner, "adv") || pc_scanner_take_keyword (scanner, "advantage");
  if (highest || pc_scanner_take_keyword (scanner, "dis")
      || pc_scanner_take_keyword (scanner, "disadvantage"))
    {
      roll = pc_scanner_end (scanner, pc_scanner_begin (scanner, PC_NODE_ADVANTAGE, roll));
      roll->modifier = highest ? PC_MODIFIER_KEEP_HIGHEST : PC_MODIFIER_KEEP_LOWEST;
      pc_scanner_mark (scanner, roll, start);
    }
  if (pc_scanner_peek (scanner) != 0)
    pc_leftovers_refuse (scanner);
  return roll;
}
