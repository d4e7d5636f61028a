/* SPDX-License-Identifier: MIT */

#include "notation/grammar.h"

#include "notation/calls.h"
#include "notation/faces.h"
#include "notation/integer.h"
#include "notation/leftovers.h"
#include "notation/lookup.h"
#include "notation/modifiers.h"
#include "notation/pasted.h"
#include "notation/use.h"
#include "roll/build.h"
#include "roll/die-facts.h"
#include "roll/labels.h"

#include <glib/gi18n.h>

static PcRoll *read_level (PcReader *reader, PcLevel level);

static PcRoll *
make_number (PcReader *reader, guint start, gint64 number)
{
  return pc_draft_make (reader, start, (PcRoll){ PC_ROLL_NUMBER, .number = number });
}

static PcRoll *
make_operation (PcReader *reader, guint start, PcRollKind kind, PcRoll *first, PcRoll *second)
{
  return pc_draft_make (reader, start, (PcRoll){ kind, pc_operands_new (first, second) });
}

/* Takes an operator of this level, if one comes next. */
static gboolean
take_operator (PcReader *reader, PcLevel level, PcRollKind *kind)
{
  for (*kind = PC_ROLL_ADD; *kind < PC_N_ROLL_KINDS; (*kind)++)
    {
      const char *spelling = pc_operators[*kind].spelling;

      if (spelling != NULL && pc_operators[*kind].level == level
          && (g_ascii_isalpha (*spelling) ? pc_reader_take_keyword : pc_reader_take) (reader,
                                                                                      spelling))
        return TRUE;
    }
  *kind = pc_reader_peek (reader) == '%' ? PC_ROLL_MODULO : PC_ROLL_MULTIPLY;
  return level == PC_LEVEL_PRODUCT
         && (pc_reader_take (reader, "x") || pc_reader_take (reader, "%"));
}

static PcRoll *
read_label (PcReader *reader, guint end)
{
  guint start = reader->position;
  g_autofree char *text = g_strstrip (pc_reader_copy (reader, (PcPlace){ start + 1, end - 1 }));

  pc_reader_skip (reader, end - start);
  if (*text == '\0')
    pc_reader_fail (reader, pc_reader_since (reader, start), _ ("A label needs some text."));
  for (char *next = text; *next != '\0'; next++)
    if (g_ascii_iscntrl (*next))
      *next = ' ';
  return pc_draft_make (reader, start, (PcRoll){ PC_ROLL_LABEL, .text = g_ref_string_new (text) });
}

/* Returns NULL if the word is the "d" of a dice term. */
static PcRoll *
read_word (PcReader *reader)
{
  guint length = pc_reader_measure_word (reader, 0);
  g_autofree char *key = NULL;

  if (pc_lookup_knows_next (reader))
    return pc_use_read (reader, length);
  if (!pc_lookup_is_die (reader, 0))
    key = pc_definition_copy_key (reader, (PcPlace){ reader->position, reader->position + length });
  if (key != NULL && pc_definition_is_reserved (key))
    pc_reader_fail_here (reader, _ ("a number or dice such as 3d6"));
  length = pc_lookup_before_die (reader);
  return length > 0 && reader->error == NULL ? pc_use_read (reader, length) : NULL;
}

/* What can give the number of dice. Returns NULL if they come without one. */
static PcRoll *
read_count (PcReader *reader)
{
  guint start = pc_reader_find_start (reader);
  gint64 number;

  if (pc_reader_peek (reader) == '(')
    return pc_reader_read_between (reader, "(", ")");
  if (pc_reader_peek (reader) == '[' && pc_reader_peek_ahead (reader, 1) == '[')
    return pc_reader_read_between (reader, "[[", "]]");
  if (pc_reader_measure_word (reader, 0) > 0)
    return read_word (reader);
  if (!pc_integer_is_next (reader))
    pc_reader_fail_here (reader, _ ("a number or dice such as 3d6"));
  number = reader->in_faces ? pc_integer_read (reader) : pc_integer_read_amount (reader);
  return pc_reader_peek (reader) == '(' ? pc_pasted_read_stat_block (reader, start, number)
                                        : make_number (reader, start, number);
}

/* Straight after a number, "dS" must be dice even if S is not known. */
static gboolean
at_dice (PcReader *reader)
{
  return (pc_reader_peek (reader) == 'd' || pc_reader_peek (reader) == 'w')
         && (reader->position == reader->end_of_last
             || (!pc_lookup_knows_next (reader) && pc_lookup_is_die (reader, 0)));
}

static PcRoll *
read_dice_or_number (PcReader *reader)
{
  guint start = pc_reader_find_start (reader), n_swept = reader->pass->n_swept;
  gsize n_read = reader->pass->n_read;
  PcRoll *count = read_count (reader);
  PcDraft draft;

  if (count != NULL && !at_dice (reader))
    return count;
  draft = pc_draft_begin (reader, PC_ROLL_DICE);
  draft.start = start;
  draft.n_swept = n_swept;
  /* So that (N+1)d6 is plain dice. */
  if (count != NULL && count->facts.is_constant
      && (reader->user != NULL || reader->pass->n_read > n_read))
    count = make_number (reader, start, pc_draft_take_number (&draft, start, count, NULL));
  g_ptr_array_add (draft.fields.operands, count != NULL ? count : pc_roll_new_number (1));
  reader->has_dice = TRUE;
  if (!pc_reader_take (reader, "d"))
    pc_reader_take (reader, "w");
  pc_faces_read (&draft);
  pc_modifiers_read (&draft);
  reader->last_dice = pc_reader_since (reader, start);
  return pc_draft_finish (&draft);
}

static PcRoll *
read_power (PcReader *reader)
{
  guint start = pc_reader_find_start (reader), label_end = pc_reader_find_label_end (reader, start);
  PcRoll *roll = label_end > 0 ? read_label (reader, label_end) : pc_calls_read (reader);

  if (roll == NULL)
    roll = read_dice_or_number (reader);
  pc_pasted_take_flavour (reader);
  return pc_reader_take (reader, "^") ? make_operation (
           reader, start, PC_ROLL_POWER, roll, pc_reader_read_chained (reader, PC_LEVEL_UNARY))
                                      : roll;
}

static PcRoll *
read_unary (PcReader *reader)
{
  guint start = pc_reader_find_start (reader);
  gboolean negative = FALSE;
  g_autoptr (PcRoll) roll = NULL;

  for (;;)
    if (pc_reader_take (reader, "-"))
      negative = !negative;
    else if (!pc_reader_take (reader, "+"))
      break;

  roll = read_power (reader);
  if (!negative)
    return g_steal_pointer (&roll);
  if (roll->kind == PC_ROLL_NUMBER)
    return make_number (reader, start, -roll->number);
  if (roll->kind == PC_ROLL_NEGATE)
    return pc_roll_ref (roll->operands->pdata[0]);
  return make_operation (reader, start, PC_ROLL_NEGATE, g_steal_pointer (&roll), NULL);
}

static PcRoll *
read_test (PcReader *reader)
{
  guint start = pc_reader_find_start (reader), sign;
  PcRoll *left = read_level (reader, PC_LEVEL_SUM), *right;
  PcPlace place = pc_reader_since (reader, start);
  gboolean is_bare = reader->last_dice.start == start && reader->last_dice.end == place.end;
  PcComparison comparison;

  sign = pc_reader_find_start (reader);
  if (!pc_reader_take_comparison (reader, &comparison))
    return left;
  right = read_level (reader, PC_LEVEL_SUM);
  if (reader->error == NULL && is_bare && right->kind == PC_ROLL_NUMBER
      && pc_roll_might_count (left, (PcMatch){ comparison, right->number }))
    {
      g_autofree char *dice = pc_reader_copy (reader, place);

      pc_reader_fail (reader, pc_reader_since (reader, start),
                      _ ("This could count the dice that pass, or test their total."));
      pc_reader_offer (reader, (PcPlace){ start, sign }, "%scs", dice);
      pc_reader_offer (reader, (PcPlace){ start, sign }, "(%s)", dice);
    }
  return pc_draft_make (
    reader, start,
    (PcRoll){ PC_ROLL_COMPARE, pc_operands_new (left, right), .comparison = comparison });
}

/* Reads operators of this level from left to right, with whatever binds more tightly between. */
static PcRoll *
read_level (PcReader *reader, PcLevel level)
{
  guint start = pc_reader_find_start (reader);
  PcRollKind kind;
  PcRoll *roll;

  if (level == PC_LEVEL_UNARY)
    return read_unary (reader);
  if (level == PC_LEVEL_NOT)
    return pc_reader_measure_word (reader, 0) == strlen ("not") && pc_reader_take (reader, "not")
             ? make_operation (reader, start, PC_ROLL_NOT, pc_reader_read_chained (reader, level),
                               NULL)
             : read_test (reader);

  for (roll = read_level (reader, level + 1); take_operator (reader, level, &kind);)
    roll = make_operation (reader, start, kind, roll, read_level (reader, level + 1));
  return roll;
}

PcRoll *
pc_grammar_read_roll (PcReader *reader)
{
  g_autoptr (PcRoll) roll = NULL;

  reader->read = read_level;
  reader->roll_start = reader->end_of_last;
  pc_pasted_take_command (reader);
  roll = pc_pasted_take_advantage (reader, read_level (reader, PC_LEVEL_LET));
  if (pc_reader_peek (reader) != 0)
    pc_leftovers_refuse (reader);
  if (roll->kind == PC_ROLL_LABEL)
    pc_reader_fail (reader, roll->place,
                    _ ("A label is no number: it can only be the result of “on” or “if”."));
  return reader->error == NULL ? pc_labels_number (roll) : g_steal_pointer (&roll);
}

void
pc_grammar_check_definition (PcReader *reader, const PcDefinition *definition)
{
  const PcDefinition *first = pc_lookup_definition (reader, definition->place);
  g_autoptr (GPtrArray) arguments = pc_operands_new (NULL, NULL);
  g_autoptr (PcRoll) any = pc_roll_new_plain (2, 6);

  pc_definition_check_word (reader, definition->place);
  if (first != NULL && first->reader.line != reader->line)
    pc_reader_fail (reader, definition->place, _ ("“%s” is defined twice."), definition->word);
  if (reader->error != NULL)
    pc_reader_offer (reader, (PcPlace){ definition->sign, definition->sign + 1 }, "==");
  while (arguments->len < definition->parameters->len)
    g_ptr_array_add (arguments, pc_rewrite_new_bound (any, "p"));
  reader->read = read_level;
  reader->pass->is_trial = arguments->len > 0;
  pc_roll_unref (pc_use_read_definition (reader, definition, arguments));
}
