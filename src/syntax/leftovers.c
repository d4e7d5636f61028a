/* SPDX-License-Identifier: MIT */

#include "syntax/leftovers.h"

#include "syntax/integer.h"
#include "syntax/lookup.h"

#include <glib/gi18n.h>

/* "keep 3" and "drop the lowest". */
static void
refuse_keep (PcScanner *scanner, guint end_of_roll, guint start, gboolean keeps)
{
  gboolean highest, lowest;
  PcPlace dice = { 0, 0 };

  pc_scanner_take_keyword (scanner, "the");
  highest =
    pc_scanner_take_keyword (scanner, "highest") || pc_scanner_take_keyword (scanner, "high");
  lowest = pc_scanner_take_keyword (scanner, "lowest") || pc_scanner_take_keyword (scanner, "low");
  if (pc_integer_is_next (scanner))
    dice = pc_parse_integer (scanner)->place;
  pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                   _ ("Keeping and dropping dice is written in short."));
  pc_mistake_offer (&scanner->mistake, pc_scanner_since (scanner, end_of_roll), "$$@$",
                    keeps ? "k" : "d", highest || (keeps && !lowest) ? "h" : "l", dice,
                    dice.end == 0 ? "1" : "");
}

static void
refuse_words (PcScanner *scanner)
{
  PcPlace place = { scanner->position, scanner->length };
  g_autofree char *words = pc_scanner_copy (scanner, place);
  g_autofree char *roll = pc_scanner_copy (scanner, (PcPlace){ 0, scanner->end_of_last });

  pc_mistake_note (
    &scanner->mistake, place,
    _ ("Words after a roll are not understood. They can be its name, or a comment."));
  if (scanner->roll_start == 0)
    pc_mistake_offer (&scanner->mistake, (PcPlace){ 0, place.end }, "$: $", g_strchomp (words),
                      g_strchug (roll));
  pc_mistake_offer (&scanner->mistake, (PcPlace){ scanner->end_of_last, place.start }, " # ");
}

void
pc_leftovers_refuse (PcScanner *scanner)
{
  static GRegex *words;
  guint start = pc_scanner_find_start (scanner), end_of_roll = scanner->end_of_last;
  gboolean keeps = pc_scanner_take_keyword (scanner, "keep");
  PcPlace next = { start, start + 1 };

  if (keeps || pc_scanner_take_keyword (scanner, "drop"))
    refuse_keep (scanner, end_of_roll, start, keeps);
  else if (pc_scanner_at_one_of (scanner, ",;"))
    {
      pc_mistake_note (&scanner->mistake, next,
                       _ ("A line holds one roll. Give each a line of its own, or add them up."));
      pc_mistake_offer (&scanner->mistake, next, "+");
    }
  else if (pc_scanner_peek (scanner) == '#')
    {
      pc_mistake_note (&scanner->mistake, next, _ ("A comment needs a space before it."));
      pc_mistake_offer (&scanner->mistake, next, " #");
    }
  else if (!pc_lookup_knows_next (scanner)
           && pc_scanner_matches (scanner, 0, scanner->length - start, &words,
                                  "([a-z]{2}|[a-z]?L)[a-zL ]*$"))
    refuse_words (scanner);
  else
    pc_scanner_fail_here (scanner, _ ("an operator such as +, or nothing more"));
}
