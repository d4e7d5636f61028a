/* SPDX-License-Identifier: MIT */

#include "syntax/calls.h"

#include "syntax/bindings.h"
#include "syntax/dice.h"
#include "syntax/expression.h"
#include "syntax/lookup.h"
#include "syntax/modifiers.h"

#include <glib/gi18n.h>

/* A match starts like a roll, and only the colon after it tells them apart. */
static gboolean
at_branch (PcScanner *scanner)
{
  guint at = scanner->position;

  for (int depth = 0; depth >= 0 && at < scanner->length;)
    {
      if (depth == 0 && (scanner->characters[at] == ',' || scanner->characters[at] == ':'))
        break;
      at = pc_scanner_step (scanner, at, &depth);
      if (depth < 0)
        return pc_scanner_at_one_of (scanner, "<>");
    }
  return scanner->mistake.error == NULL
         && (scanner->characters[at] == ':' || pc_scanner_at_one_of (scanner, "<>"));
}

/* branches: {match ":" expression ","} expression */
static void
parse_branches (PcScanner *scanner, PcNode *call)
{
  while (at_branch (scanner))
    {
      pc_node_add (call, pc_parse_match (scanner, FALSE));
      pc_scanner_expect (scanner, ":");
      pc_node_add (call, pc_parse_expression (scanner, PC_LEVEL_LET));
      if (!pc_scanner_take (scanner, ","))
        pc_scanner_fail_here (scanner, _ ("a last branch for when nothing matches, such as “, 0”"));
    }
  pc_node_add (call, pc_parse_expression (scanner, PC_LEVEL_LET));
}

/* quotient: a product whose last step, and no other, divides. Any other division would be rounded
 * down before this one is rounded as asked. */
static PcNode *
parse_quotient (PcScanner *scanner)
{
  PcNode *quotient = pc_parse_expression (scanner, PC_LEVEL_LET);
  gboolean is_one = quotient->kind == PC_NODE_CHAIN;

  PC_FOR_CHILDREN (step, quotient)
    is_one &= step->kind != PC_NODE_STEP
              || (step->operation.kind == PC_ROLL_DIVIDE) == (step->next == NULL);
  if (!is_one)
    pc_mistake_note (
      &scanner->mistake, quotient->place,
      _ (
        "Only one quotient can be rounded, as in ceil((d6+1)/2). Put the rest in brackets, or outside."));
  return quotient;
}

/* arguments: what each letter stands for (see PcOperator), with commas between */
static void
parse_arguments (PcScanner *scanner, PcNode *call, const char *letters)
{
  for (const char *letter = letters;
       *letter != '\0' && (*letter != 'k' || pc_scanner_peek (scanner) == ','); letter++)
    {
      if (letter > letters)
        pc_scanner_expect (scanner, ",");
      if (*letter == 'b')
        parse_branches (scanner, call);
      else
        pc_node_add (call, *letter == 'm'   ? pc_parse_match (scanner, FALSE)
                           : *letter == 'd' ? pc_parse_list (scanner)
                           : *letter == 'q' ? parse_quotient (scanner)
                                            : pc_parse_expression (scanner, PC_LEVEL_LET));
    }
  while (pc_operators[call->operation.kind].takes_list && pc_scanner_take (scanner, ","))
    pc_node_add (call, pc_parse_expression (scanner, PC_LEVEL_LET));
}

/* Roll20 takes the dice of {3d6+2d8} one by one. */
static void
refuse_lone_group (PcScanner *scanner, const PcNode *sum, PcPlace braces)
{
  g_autoptr (GString) parts = g_string_new (NULL);
  guint start = sum->place.start;

  PC_FOR_CHILDREN (step, sum)
    if (sum->kind == PC_NODE_CHAIN && step->kind == PC_NODE_STEP
        && step->operation.kind == PC_ROLL_ADD)
      {
        g_autofree char *part = pc_scanner_copy (scanner, (PcPlace){ start, step->place.start });

        g_string_append_printf (parts, "%s,", g_strchomp (part));
        start = step->first->place.start;
      }
  pc_mistake_note (
    &scanner->mistake, braces,
    _ (
      "In braces, each roll is one die that shows its total. To choose among the dice themselves, put them in a pool."));
  pc_mistake_offer (&scanner->mistake, braces, "pool($@)", parts->str,
                    (PcPlace){ start, sum->place.end });
}

/* function: name "(" arguments ")" {modifier} | "{" arguments "}" {modifier} */
static PcNode *
parse_function (PcScanner *scanner, PcRollKind kind, const char *name, const char *letters)
{
  PcNode *call = pc_scanner_begin (scanner, PC_NODE_CALL, NULL);
  gboolean is_group = kind == PC_ROLL_GROUP, is_lone;
  PcPlace unmodified;

  call->operation.kind = kind;
  call->text = g_str_equal (name, "if") ? g_strdup (name) : NULL;
  pc_scanner_take (scanner, name);
  pc_scanner_mark (scanner, call, call->place.start);
  pc_scanner_open (scanner, is_group ? "{" : "(");
  is_lone = is_group && pc_scanner_peek (scanner) != '(';
  parse_arguments (scanner, call, letters);
  pc_scanner_close (scanner, is_group ? "}" : ")");
  is_lone &= call->first == call->last;
  unmodified = pc_scanner_since (scanner, call->place.start);

  if (kind >= PC_ROLL_GROUP && kind <= PC_ROLL_DRAW)
    pc_parse_modifiers (scanner, call);
  if (is_lone && pc_node_find_modifier (call, PC_MODIFIER_KEEP_HIGHEST, PC_MODIFIER_COUNT) != NULL)
    refuse_lone_group (scanner, call->first, unmodified);
  return pc_scanner_end (scanner, call);
}

static gboolean
at_name (PcScanner *scanner, guint length, const char *name)
{
  return name != NULL && strlen (name) == length && pc_scanner_at_keyword (scanner, name);
}

/* The document's own word wins over a function, but only one with parameters can be called. */
static gboolean
is_hidden (PcScanner *scanner, guint length)
{
  const PcWord *word = pc_lookup_word (scanner, length);
  const PcNode *local = pc_lookup_scope (scanner, length);
  guint after = length;

  while (pc_scanner_peek_ahead (scanner, after) == ' ')
    after++;
  if (pc_scanner_peek_ahead (scanner, after) == '(')
    return word != NULL ? word->n_parameters > 0 : local != NULL && local->kind == PC_NODE_HEAD;
  return word != NULL || local != NULL || scanner->vocabulary.has_names;
}

PcNode *
pc_parse_call (PcScanner *scanner)
{
  guint start = pc_scanner_find_start (scanner), length = pc_scanner_measure_word (scanner, 0);

  if (pc_scanner_peek (scanner) == '{')
    return parse_function (scanner, PC_ROLL_GROUP, "", "r");
  if (at_name (scanner, length, "let") && pc_scanner_take (scanner, "let"))
    return pc_parse_let (scanner, start);
  if (length == 0 || is_hidden (scanner, length))
    return NULL;
  if (at_name (scanner, length, "if"))
    return parse_function (scanner, PC_ROLL_BRANCH, "if", "rrr");
  if (at_name (scanner, length, "on"))
    return parse_function (scanner, PC_ROLL_BRANCH, "on", "rb");
  if (at_name (scanner, length, "floor"))
    return parse_function (scanner, PC_ROLL_DIVIDE, "floor", "q");
  for (PcRollKind kind = 0; kind < PC_N_ROLL_KINDS; kind++)
    if (pc_operators[kind].level != PC_LEVEL_ATOM
        || !at_name (scanner, length, pc_operators[kind].spelling))
      continue;
    else if (pc_operators[kind].folds == 0)
      return parse_function (scanner, kind, pc_operators[kind].spelling,
                             pc_operators[kind].arguments);
    else if (pc_fold_is_next (scanner, length)
             || (kind == PC_ROLL_SUM_OVER && pc_scanner_peek_ahead (scanner, length) == '('))
      return pc_parse_fold (scanner, kind);
  return NULL;
}
