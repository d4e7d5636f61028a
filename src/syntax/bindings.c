/* SPDX-License-Identifier: MIT */

#include "syntax/bindings.h"

#include "syntax/dice.h"
#include "syntax/expression.h"
#include "syntax/lookup.h"

#include <glib/gi18n.h>

static void
bind (PcScanner *scanner, const PcNode *word, PcScope *scopes, guint index)
{
  pc_lookup_check_new (scanner, word);
  for (guint i = 0; i < index && scanner->mistake.error == NULL; i++)
    if (g_str_equal (scopes[i].word->key, word->key))
      pc_mistake_note (&scanner->mistake, word->mark, _ ("“%s” is defined twice."), word->text);
  scopes[index] = (PcScope){ word, scanner->scope };
  scanner->scope = &scopes[index];
}

void
pc_parse_bind_parameters (PcScanner *scanner, const PcNode *head, PcScope *scopes)
{
  guint index = 0;

  PC_FOR_CHILDREN (parameter, head)
    bind (scanner, parameter, scopes, index++);
}

/* rest: "," let | "in" expression */
static PcNode *
parse_rest (PcScanner *scanner, guint start)
{
  PcNode *rest;

  scanner->chain++;
  if (pc_scanner_take (scanner, ","))
    rest = pc_parse_let (scanner, start);
  else
    {
      if (!pc_scanner_take_keyword (scanner, "in"))
        pc_scanner_fail_here (scanner, _ ("“in”, and what to make of the throw"));
      rest = pc_parse_expression (scanner, PC_LEVEL_LET);
    }
  scanner->chain--;
  return rest;
}

static guint
skip_spaces (PcScanner *scanner, guint distance)
{
  while (pc_scanner_peek_ahead (scanner, distance) == ' ')
    distance++;
  return distance;
}

static gboolean
at_head (PcScanner *scanner)
{
  guint length = pc_scanner_measure_word (scanner, 0);

  return length > 0 && pc_scanner_peek_ahead (scanner, skip_spaces (scanner, length)) == '(';
}

/* head: word "(" [word {"," word}] ")" "=" */
static PcNode *
parse_head (PcScanner *scanner)
{
  PcNode *head = pc_parse_word (scanner);

  head->kind = PC_NODE_HEAD;
  pc_scanner_expect (scanner, "(");
  for (; head->number == 0 ? pc_scanner_peek (scanner) != ')' : pc_scanner_take (scanner, ",");
       head->number++)
    pc_node_add (head, pc_parse_word (scanner));
  pc_scanner_expect (scanner, ")");
  pc_scanner_expect (scanner, "=");
  return pc_scanner_end (scanner, head);
}

/* Passes over a roll without reading it. Returns whether another head follows. */
static gboolean
skip_to_head (PcScanner *scanner)
{
  for (int depth = 0, n_lets = 0; depth >= 0 && n_lets >= 0 && pc_scanner_peek (scanner) != 0;)
    {
      guint length = pc_scanner_measure_word (scanner, 0);

      if (depth == 0 && n_lets == 0 && pc_scanner_take (scanner, ","))
        return at_head (scanner);
      if (depth == 0)
        n_lets += (length == 3 && pc_scanner_at_keyword (scanner, "let"))
                  - (length == 2 && pc_scanner_at_keyword (scanner, "in"));
      scanner->position = length > 0 ? scanner->position + length
                                     : pc_scanner_step (scanner, scanner->position, &depth);
    }
  return FALSE;
}

/* definitions: head expression {"," head expression} rest. Each may use a later one, so all heads
 * are read first. */
static PcNode *
parse_definitions (PcScanner *scanner, guint start)
{
  PcNode *all = pc_scanner_begin (scanner, PC_NODE_DEFINITIONS, NULL);
  g_autoptr (GPtrArray) heads = g_ptr_array_new ();
  g_autofree PcScope *scopes = NULL;
  const PcScope *outer = scanner->scope;

  all->place.start = start;
  do
    g_ptr_array_add (heads, parse_head (scanner));
  while (skip_to_head (scanner));
  scopes = g_new (PcScope, heads->len);
  for (guint i = 0; i < heads->len; i++)
    bind (scanner, heads->pdata[i], scopes, i);
  for (guint i = 0; i < heads->len; i++)
    {
      PcNode *head = heads->pdata[i];
      g_autofree PcScope *parameters = g_new (PcScope, head->number);

      if (i > 0
          && (!pc_scanner_take (scanner, ",")
              || pc_scanner_find_start (scanner) != head->place.start))
        pc_scanner_fail_here (scanner, _ ("an operator such as +, or nothing more"));
      scanner->position = scanner->end_of_last = head->place.end;
      pc_parse_bind_parameters (scanner, head, parameters);
      pc_node_add (all, head);
      pc_node_add (all, pc_parse_chained (scanner, PC_LEVEL_LET));
      scanner->scope = &scopes[heads->len - 1];
    }
  pc_node_add (all, parse_rest (scanner, start));
  scanner->scope = outer;
  return pc_scanner_end (scanner, all);
}

/* let: word "=" expression rest | definitions */
PcNode *
pc_parse_let (PcScanner *scanner, guint start)
{
  PcNode *let;
  PcScope scope;

  if (at_head (scanner))
    return parse_definitions (scanner, start);
  let = pc_parse_word (scanner);
  pc_lookup_check_new (scanner, let);
  let->kind = PC_NODE_LET;
  let->place.start = start;
  pc_scanner_expect (scanner, "=");
  pc_node_add (let, pc_parse_chained (scanner, PC_LEVEL_LET));
  bind (scanner, let, &scope, 0);
  pc_node_add (let, parse_rest (scanner, start));
  scanner->scope = scope.outer;
  return pc_scanner_end (scanner, let);
}

gboolean
pc_fold_is_next (PcScanner *scanner, guint length)
{
  guint at = skip_spaces (scanner, length), word;

  if (pc_scanner_peek_ahead (scanner, at) != '(')
    return FALSE;
  at = skip_spaces (scanner, at + 1);
  word = pc_scanner_measure_word (scanner, at);
  at = skip_spaces (scanner, at + word);
  return word > 0 && pc_scanner_peek_ahead (scanner, at) == 'i'
         && pc_scanner_peek_ahead (scanner, at + 1) == 'n'
         && !g_unichar_isalpha (pc_scanner_peek_ahead (scanner, at + 2));
}

/* fold: name "(" word "in" run ":" expression ")" */
PcNode *
pc_parse_fold (PcScanner *scanner, PcRollKind kind)
{
  PcNode *fold = pc_scanner_begin (scanner, PC_NODE_FOLD, NULL);
  gboolean is_whole = pc_fold_is_next (scanner, strlen (pc_operators[kind].spelling));
  PcScope scope;

  fold->operation.kind = kind;
  pc_scanner_take (scanner, pc_operators[kind].spelling);
  pc_scanner_mark (scanner, fold, fold->place.start);
  if (!is_whole)
    pc_mistake_note (
      &scanner->mistake, fold->mark,
      _ (
        "Dice are added up anyway. “sum” takes a roll once for each value of a run, as in sum(f in 1..6: f*d4)."));
  pc_scanner_open (scanner, "(");
  pc_node_add (fold, pc_parse_word (scanner));
  pc_scanner_take_keyword (scanner, "in");
  pc_node_add (fold, pc_parse_match (scanner, FALSE));
  pc_scanner_expect (scanner, ":");
  bind (scanner, fold->first, &scope, 0);
  pc_node_add (fold, pc_parse_expression (scanner, PC_LEVEL_LET));
  scanner->scope = scope.outer;
  pc_scanner_close (scanner, ")");
  return pc_scanner_end (scanner, fold);
}
