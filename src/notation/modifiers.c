/* SPDX-License-Identifier: MIT */

#include "notation/modifiers.h"

#include "notation/integer.h"
#include "notation/lookup.h"
#include "notation/pasted.h"
#include "roll/die-facts.h"

#include <glib/gi18n.h>

static void
fail_repeated (PcReader *reader, guint start)
{
  pc_reader_fail (reader, pc_reader_since (reader, start),
                  _ ("These dice already have a modifier of this kind."));
}

static gboolean
at_bare_drop (PcReader *reader)
{
  return pc_reader_peek (reader) == 'd' && pc_reader_peek_ahead (reader, 1) != 'l'
         && pc_reader_peek_ahead (reader, 1) != 'h';
}

/* At the "d" of "2d6 d8" or "2d6 x d4". */
static void
fail_bare_drop (PcReader *reader, guint start, const char *sign, const char *explosion)
{
  PcPlace place = { start, reader->position + 1 };

  pc_reader_take (reader, "d");
  pc_reader_fail (reader, place, _ ("This could be another die, or dice to drop."));
  pc_reader_offer (reader, place, "%sd", sign);
  if (g_unichar_isdigit (reader->characters[place.end]))
    pc_reader_offer (reader, place, "%sdl", explosion);
}

static void
read_keep (PcDraft *draft, gboolean drops)
{
  PcReader *reader = draft->reader;
  gboolean highest = pc_reader_take (reader, "h"),
           lowest = !highest && pc_reader_take (reader, "l");
  PcKeep keep = { drops, highest || (!lowest && !drops), 1 };

  if (pc_integer_is_next (reader) || pc_reader_peek (reader) == '('
      || ((highest || lowest) && pc_lookup_before_modifiers (reader, 0) > 0))
    keep.dice = pc_draft_read_number (draft, TRUE, &keep.hole);
  g_array_append_val (draft->fields.term->keeps, keep);
}

/* Nobody drops every die, so "2d6d8" has lost a sign or its brackets. A sweep may pass through
 * such a roll. */
static void
read_bare_drop (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  PcPlace dice = { draft->start, reader->position };
  g_autofree char *typed = NULL;

  pc_reader_take (reader, "d");
  read_keep (draft, TRUE);
  if (reader->error != NULL || reader->pass->n_swept > draft->n_swept
      || draft->fields.kind != PC_ROLL_DICE
      || pc_term_count_kept (draft->fields.term,
                             pc_roll_get_operand (&draft->fields, 0)->facts.bounds)
             .high
           > 0)
    return;

  typed = pc_reader_copy (reader, dice);
  pc_reader_fail (
    reader, pc_reader_since (reader, dice.end),
    _ ("This would drop every die. It could be another die, or the dice that are thrown."));
  pc_reader_offer (reader, dice, "%s+", typed);
  pc_reader_offer (reader, dice, "(%s)", typed);
}

static void
read_reroll (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  PcTerm *term = draft->fields.term;
  guint start = reader->end_of_last - 1;
  gboolean once = pc_reader_take (reader, "o");
  PcMatch match;

  if (!once)
    pc_reader_take (reader, "r");
  match = pc_draft_read_match (draft, TRUE);
  if (term->rerolls->len > 0 && once != term->reroll_once)
    fail_repeated (reader, start);
  term->reroll_once = once;
  g_array_append_val (term->rerolls, match);
}

static gboolean
at_operator (PcReader *reader)
{
  return pc_reader_at_keyword (reader, "or") || pc_reader_at_keyword (reader, "and")
         || pc_reader_at_keyword (reader, "mod") || pc_reader_at_keyword (reader, "in");
}

static gboolean
at_comparison (const PcReader *reader)
{
  PcReader ahead = *reader;

  return pc_reader_take_comparison (&ahead, &(PcComparison){ 0 });
}

/* Reads on from the mark, which began at `mark`. */
static void
read_explosion (PcDraft *draft, PcExplode explode, guint mark)
{
  PcReader *reader = draft->reader;
  PcTerm *term = draft->fields.term;
  gboolean once = !at_operator (reader) && reader->position == reader->end_of_last
                  && pc_reader_take (reader, "o");
  PcPlace whole = pc_reader_since (reader, draft->start);
  g_autofree char *marked = pc_reader_copy (reader, whole);
  PcMatch match = { PC_EQUAL, term->faces.to, .hole = term->faces_hole };
  gboolean compares = at_comparison (reader);

  if (compares || pc_integer_is_next (reader))
    {
      match = pc_draft_read_match (draft, TRUE);
      if (match.hole == 0 && term->faces_hole == 0 && !reader->pass->is_trial
          && !pc_term_can_match (term, match))
        {
          pc_reader_fail (reader, pc_reader_since (reader, mark),
                          _ ("No face would explode. To test the total, use brackets."));
          pc_reader_offer (reader, whole, compares ? "(%s)" : "(%s)=", marked);
          if (explode == PC_EXPLODE_INTO_SAME)
            pc_reader_offer (reader, whole, "%scs", marked);
        }
    }
  else if (pc_reader_at_keyword (reader, "p"))
    pc_pasted_refuse_penetration (draft, mark);
  else if (draft->fields.operands->len > 1)
    pc_reader_fail_here (reader, _ ("the values that explode, such as “>=6”"));
  else if (pc_reader_peek (reader) == '-' && term->faces.from < 0
           && g_unichar_isdigit (pc_reader_peek_ahead (reader, 1)))
    {
      pc_reader_fail (reader, (PcPlace){ mark, reader->position + 2 },
                      _ ("This could name the face that explodes, or subtract from the total."));
      pc_reader_offer (reader, whole, "%s==", marked);
      pc_reader_offer (reader, whole, "(%s)", marked);
    }
  if (term->explode != PC_EXPLODE_NEVER)
    fail_repeated (reader, mark);
  term->explode = explode;
  term->explode_once = once;
  term->explode_on = match;
}

static gboolean
at_factor (PcReader *reader)
{
  static GRegex *regex;

  return pc_lookup_knows_next (reader)
         || pc_reader_matches (reader, (PcPlace){ reader->position, reader->position + 12 }, &regex,
                               "[({w]|(?![kd][hl]?\\(|or|and|mod)[a-z]+ *\\(");
}

/* At an "x". Returns FALSE, and takes nothing, if it means times. */
static gboolean
read_x (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  PcTerm *term = draft->fields.term;
  PcReader before = *reader;
  guint mark = reader->position;
  gboolean times = term->explode != PC_EXPLODE_NEVER;

  pc_reader_take (reader, "x");
  if (!times && pc_integer_is_next (reader))
    {
      PcPlace place = { before.end_of_last, reader->position };

      times =
        (place.start < mark && place.end > mark + 1)
        || (term->faces_hole == 0
            && !pc_term_can_match (term, (PcMatch){ PC_EQUAL, pc_integer_read_amount (reader) }));
      if (!times)
        {
          pc_reader_fail (reader, pc_reader_since (reader, mark),
                          _ ("“x” could mean exploding on that face, or times."));
          pc_reader_offer (reader, place, "e");
          pc_reader_offer (reader, place, "*");
        }
    }
  else if (times || at_factor (reader))
    times = TRUE;
  else if (at_bare_drop (reader))
    fail_bare_drop (reader, before.end_of_last, "*", "!!");
  else
    read_explosion (draft, PC_EXPLODE_INTO_DICE, mark);

  if (times && reader->error == NULL)
    *reader = before;
  return !times;
}

static void
fail_unequal (PcReader *reader, guint start)
{
  g_autofree char *dice = pc_reader_copy (reader, pc_reader_since (reader, start));
  PcPlace place = { start, reader->position + 2 };

  pc_reader_fail (reader, (PcPlace){ reader->position, place.end },
                  _ ("“!=” could mean exploding on that face, or “not equal to”."));
  pc_reader_offer (reader, place, "%se", dice);
  pc_reader_offer (reader, place, "(%s)!=", dice);
}

/* Those that need no number, and then perhaps one that does, or a product. */
#define MODIFIERS "([kd][hl]?|eo?)*(r[or]?|cs|f|min?|max?|df.*|x.*)?([^a-z]|$)"

/* "damage" and "keep" only start like modifiers. */
static gboolean
at_word (PcReader *reader)
{
  static GRegex *joined, *spaced, *keep;
  guint length = pc_reader_measure_word (reader, 0);
  PcPlace place = { reader->position, reader->position + length };

  if (length <= 2 || !g_unichar_isalpha (reader->characters[place.start + 1])
      || !g_unichar_isalpha (reader->characters[place.start + 2])
      || (pc_reader_matches (reader, place, &keep, "[kd][hl]")
          && pc_lookup_before_modifiers (reader, 2) > 0))
    return FALSE;
  return !(reader->position > reader->end_of_last
             ? pc_reader_matches (reader, place, &spaced, "(?!d[^hlf])" MODIFIERS)
             : pc_reader_matches (reader, place, &joined, MODIFIERS));
}

static void
read_count (PcDraft *draft, guint mark, gboolean *counts, PcMatch *match)
{
  *match = pc_draft_read_match (draft, TRUE);
  if (*counts)
    fail_repeated (draft->reader, mark);
  *counts = TRUE;
}

static void
read_clamp (PcDraft *draft, guint mark, gint64 *limit, gint64 none)
{
  gint64 number = pc_draft_read_number (draft, TRUE, NULL);

  if (*limit != none)
    fail_repeated (draft->reader, mark);
  *limit = number;
}

static gboolean
read_modifier_of_dice (PcDraft *draft, guint mark)
{
  PcReader *reader = draft->reader;
  PcTerm *term = draft->fields.term;

  if (pc_reader_peek (reader) == 'x')
    return read_x (draft);
  if (pc_reader_peek (reader) == '!' && pc_reader_peek_ahead (reader, 1) == '='
      && pc_reader_peek_ahead (reader, 2) != '=')
    {
      if (term->explode == PC_EXPLODE_NEVER)
        fail_unequal (reader, draft->start);
      return FALSE;
    }

  if (pc_reader_take (reader, "r"))
    read_reroll (draft);
  else if (pc_reader_take (reader, "!!"))
    read_explosion (draft, PC_EXPLODE_INTO_SAME, mark);
  else if (pc_reader_take (reader, "!") || pc_reader_take (reader, "e"))
    read_explosion (draft, PC_EXPLODE_INTO_DICE, mark);
  else if (pc_reader_take (reader, "min") || pc_reader_take (reader, "mi"))
    read_clamp (draft, mark, &term->clamp.from, G_MININT64);
  else if (pc_reader_take (reader, "max") || pc_reader_take (reader, "ma"))
    read_clamp (draft, mark, &term->clamp.to, G_MAXINT64);
  else
    return FALSE;
  return TRUE;
}

static gboolean
read_modifier (PcDraft *draft)
{
  PcReader *reader = draft->reader;
  PcTerm *term = draft->fields.term;
  gunichar next = pc_reader_peek (reader);
  guint mark = reader->position;

  if (pc_pasted_take_flavour (reader))
    return TRUE;
  if (at_operator (reader) || at_word (reader))
    return FALSE;
  /* "df" is Foundry's spelling. */
  if ((term->counts && pc_reader_take (reader, "df")) || pc_reader_take (reader, "f"))
    read_count (draft, mark, &term->fails, &term->fail_on);
  else if (mark > reader->end_of_last && at_bare_drop (reader))
    fail_bare_drop (reader, reader->end_of_last, "+", "");
  else if (at_bare_drop (reader))
    read_bare_drop (draft);
  else if (pc_reader_take (reader, "k") || pc_reader_take (reader, "d"))
    read_keep (draft, next == 'd');
  else if (pc_reader_take (reader, "cs"))
    read_count (draft, mark, &term->counts, &term->count_on);
  else
    return draft->fields.kind == PC_ROLL_DICE && read_modifier_of_dice (draft, mark);
  return TRUE;
}

void
pc_modifiers_read (PcDraft *draft)
{
  PcReader *reader = draft->reader;

  while (reader->error == NULL && read_modifier (draft))
    continue;
  if (draft->fields.term->fails && !draft->fields.term->counts)
    pc_reader_fail (reader, pc_reader_since (reader, draft->start),
                    _ ("Failures are taken from successes, so “f” needs “cs”, as in 4d10cs>=6f1."));
}
