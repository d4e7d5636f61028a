/* SPDX-License-Identifier: MIT */

#include "syntax/dice.h"

#include "syntax/expression.h"
#include "syntax/integer.h"
#include "syntax/lookup.h"
#include "syntax/modifiers.h"

#include <glib/gi18n.h>

PcNode *
pc_parse_number (PcScanner *scanner, gboolean in_modifier)
{
  if (!in_modifier)
    return pc_parse_expression (scanner, PC_LEVEL_SUM);
  if (pc_scanner_measure_word (scanner, 0) > 0)
    return pc_parse_use (scanner, pc_lookup_number (scanner));
  return pc_scanner_peek (scanner) == '(' ? pc_parse_brackets (scanner)
                                          : pc_parse_integer (scanner);
}

/* run: first [".." number] */
static PcNode *
parse_run (PcScanner *scanner, PcNode *first, gboolean in_modifier)
{
  PcNode *run;

  if (!pc_scanner_take (scanner, ".."))
    return first;
  run = pc_scanner_begin (scanner, PC_NODE_RUN, first);
  pc_node_add (run, pc_parse_number (scanner, in_modifier));
  return pc_scanner_end (scanner, run);
}

/* Rulebooks print a run as "7-9". */
static void
refuse_dash (PcScanner *scanner, const PcNode *value)
{
  const PcNode *step = value->last;

  if (value->kind != PC_NODE_CHAIN || value->first->kind != PC_NODE_NUMBER
      || value->first->next != step || step->operation.kind != PC_ROLL_SUBTRACT
      || step->first->kind != PC_NODE_NUMBER || step->first->number <= value->first->number)
    return;
  pc_mistake_note (&scanner->mistake, value->place,
                   _ ("This could be a run of values, or a difference."));
  pc_mistake_offer (&scanner->mistake, step->mark, "..");
  pc_mistake_offer (&scanner->mistake, value->place, "=@", value->place);
}

PcNode *
pc_parse_match (PcScanner *scanner, gboolean in_modifier)
{
  PcNode *match = pc_scanner_begin (scanner, PC_NODE_MATCH, NULL), *value;
  gboolean compares = pc_scanner_take_comparison (scanner, &match->operation.comparison);

  if (compares)
    pc_scanner_mark (scanner, match, match->place.start);
  value = pc_label_is_next (scanner) && in_modifier ? pc_parse_label (scanner)
          : compares || !in_modifier                ? pc_parse_number (scanner, in_modifier)
                                                    : pc_parse_integer (scanner);
  if (!compares)
    refuse_dash (scanner, value);
  pc_node_add (match, parse_run (scanner, value, in_modifier));
  return pc_scanner_end (scanner, match);
}

/* face: run [":" number] */
static PcNode *
parse_face (PcScanner *scanner)
{
  PcNode *face = pc_scanner_begin (scanner, PC_NODE_FACE, NULL);

  pc_node_add (face, parse_run (scanner, pc_parse_expression (scanner, PC_LEVEL_LET), FALSE));
  if (pc_scanner_take (scanner, ":"))
    pc_node_add (face, pc_parse_number (scanner, FALSE));
  return pc_scanner_end (scanner, face);
}

PcNode *
pc_parse_list (PcScanner *scanner)
{
  PcNode *list = pc_scanner_begin (scanner, PC_NODE_LIST, NULL);
  gboolean was_in_faces = scanner->in_faces;

  pc_scanner_open (scanner, "{");
  scanner->in_faces = TRUE;
  if (pc_scanner_peek (scanner) == '}')
    pc_mistake_note (&scanner->mistake, (PcPlace){ list->place.start, scanner->position + 1 },
                     _ ("A die needs at least one face."));
  do
    pc_node_add (list, parse_face (scanner));
  while (pc_scanner_take (scanner, ","));
  scanner->in_faces = was_in_faces;
  pc_scanner_close (scanner, "}");
  return pc_scanner_end (scanner, list);
}

/* fate: "f" */
static PcNode *
parse_fate (PcScanner *scanner)
{
  PcNode *fate = pc_scanner_begin (scanner, PC_NODE_FATE, NULL);
  const PcNode *local = pc_lookup_scope (scanner, 1);
  const PcWord *word = pc_lookup_word (scanner, 1);

  pc_scanner_skip (scanner, 1);
  pc_scanner_end (scanner, fate);
  /* Canonical notation may have both, so a word that a line binds is let off: by a `let`, or for a
   * capital F. */
  if (local != NULL ? local->kind == PC_NODE_WORD
                        && (*local->text == 'F'
                            || scanner->mistake.text[scanner->offsets[fate->place.start]] != 'F')
                    : word != NULL && word->n_parameters == 0)
    {
      pc_mistake_note (&scanner->mistake, fate->place,
                       _ ("This could be Fate dice, or dice with f faces."));
      pc_mistake_offer (&scanner->mistake, fate->place, "(f)");
      pc_mistake_offer (&scanner->mistake, fate->place, "{-1..1}");
    }
  return fate;
}

/* faces: list | fate | "%" | "00" | number */
static PcNode *
parse_faces (PcScanner *scanner)
{
  static GRegex *fate;
  guint word = pc_scanner_measure_word (scanner, 0);
  PcNode *hundred = pc_scanner_begin (scanner, PC_NODE_NUMBER, NULL);

  hundred->number = 100;
  if (pc_scanner_peek (scanner) == '{')
    return pc_parse_list (scanner);
  if (pc_scanner_peek (scanner) == 'f'
      && (pc_scanner_matches (scanner, 0, word, &fate, "f" PC_MODIFIERS "$")
          || pc_lookup_before_modifiers (scanner, 0) <= 1))
    return parse_fate (scanner);
  if (pc_scanner_take (scanner, "%")
      || (!g_unichar_isdigit (pc_scanner_peek_ahead (scanner, 2))
          && pc_scanner_take (scanner, "00")))
    return pc_scanner_end (scanner, hundred);
  if (word == 0 && !pc_integer_is_next (scanner) && pc_scanner_peek (scanner) != '(')
    pc_scanner_fail_here (scanner, _ ("the number of faces"));
  return pc_parse_number (scanner, TRUE);
}

/* Straight after a number, "dS" must be dice even if S is not known. */
gboolean
pc_dice_are_next (PcScanner *scanner)
{
  return pc_scanner_at_one_of (scanner, "dw")
         && (scanner->position == scanner->end_of_last
             || (!pc_lookup_knows_next (scanner) && pc_lookup_is_die (scanner, 0)));
}

PcNode *
pc_parse_dice (PcScanner *scanner, PcNode *count)
{
  PcNode *dice;

  if (count == NULL)
    {
      count = pc_scanner_begin (scanner, PC_NODE_NUMBER, NULL);
      count->number = 1;
    }
  dice = pc_scanner_begin (scanner, PC_NODE_DICE, count);
  scanner->has_dice = TRUE;
  if (pc_scanner_at_one_of (scanner, "dw"))
    pc_scanner_skip (scanner, 1);
  pc_scanner_mark (scanner, dice, MAX (1, scanner->position) - 1);
  pc_node_add (dice, parse_faces (scanner));
  pc_parse_modifiers (scanner, dice);
  return pc_scanner_end (scanner, dice);
}
