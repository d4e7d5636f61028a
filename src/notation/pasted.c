/* SPDX-License-Identifier: MIT */

#include "notation/pasted.h"

#include "notation/integer.h"
#include "notation/lookup.h"
#include "roll/build.h"

#include <glib/gi18n.h>

void
pc_pasted_take_command (PcReader *reader)
{
  static const char *const commands[] = { "/gmroll", "/roll", "/r", "!roll", "!r", ".roll", ".r" };
  guint start = pc_reader_find_start (reader);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (pc_reader_take (reader, commands[i]))
      return;
  if (!pc_lookup_knows_next (reader) && pc_reader_take_keyword (reader, "output"))
    {
      pc_reader_fail (reader, pc_reader_since (reader, start),
                      _ ("Every roll is shown, so it needs no “output”."));
      pc_reader_offer (reader, (PcPlace){ start, pc_reader_find_start (reader) }, "%s", "");
    }
}

gboolean
pc_pasted_take_flavour (PcReader *reader)
{
  guint length = 1;

  if (pc_reader_peek (reader) != '[' || pc_integer_is_next (reader))
    return FALSE;
  while (pc_reader_peek_ahead (reader, length) != ']'
         && pc_reader_peek_ahead (reader, length) != '['
         && pc_reader_peek_ahead (reader, length) != 0)
    length++;
  if (pc_reader_peek_ahead (reader, length) != ']')
    return FALSE;
  pc_reader_skip (reader, length + 1);
  return TRUE;
}

PcRoll *
pc_pasted_read_stat_block (PcReader *reader, guint start, gint64 mean)
{
  PcPlace gap = { reader->end_of_last, pc_reader_find_start (reader) };
  PcRoll *roll = pc_reader_read_between (reader, "(", ")");
  PcBounds bounds = roll->facts.bounds;

  /* The mean of a standard sum lies half way between its ends. */
  if (gap.start < gap.end && !roll->facts.is_constant && pc_roll_is_standard_sum (roll)
      && floorl ((bounds.low + bounds.high) / 2) == mean)
    return roll;
  pc_reader_fail (
    reader, pc_reader_since (reader, start),
    _ ("A number before a roll in brackets must be its mean, with a space, as in a stat block."));
  pc_reader_offer (reader, gap, "*");
  pc_reader_offer (reader, (PcPlace){ start, gap.end }, "%s", "");
  return roll;
}

typedef struct
{
  gboolean highest;
  guint n_found;
} Advantage;

static PcRoll *
throw_twice (const PcRoll *roll, gpointer data)
{
  Advantage *advantage = data;
  PcTerm *term;

  if (roll->word != NULL)
    return pc_roll_ref (roll);
  if (roll->kind != PC_ROLL_DICE || roll->term->faces.to != 20)
    return pc_rewrite_operands (roll, throw_twice, data);
  advantage->n_found += pc_roll_is_plain (roll) && pc_roll_get_dice (roll).dice == 1 ? 1 : 2;
  term = pc_term_new ((PcRange){ 1, 20 });
  g_array_append_vals (term->keeps, &(PcKeep){ FALSE, advantage->highest, 1 }, 1);
  return pc_roll_new ((PcRoll){ PC_ROLL_DICE, pc_operands_new (pc_roll_new_number (2), NULL),
                                .term = term, .place = roll->place });
}

PcRoll *
pc_pasted_take_advantage (PcReader *reader, PcRoll *roll)
{
  guint start = pc_reader_find_start (reader);
  Advantage advantage = { pc_reader_take_keyword (reader, "adv")
                          || pc_reader_take_keyword (reader, "advantage") };
  g_autoptr (PcRoll) plain = roll;

  if (!advantage.highest && !pc_reader_take_keyword (reader, "dis")
      && !pc_reader_take_keyword (reader, "disadvantage"))
    return g_steal_pointer (&plain);
  roll = throw_twice (plain, &advantage);
  if (advantage.n_found != 1)
    pc_reader_fail (
      reader, pc_reader_since (reader, start),
      _ (
        "This needs a roll with just one d20. Write 2d20kh1 for advantage, and 2d20kl1 for disadvantage."));
  return roll;
}

/* Each throw counts one less, except for the first of each die. */
void
pc_pasted_refuse_penetration (PcDraft *draft, guint mark)
{
  PcReader *reader = draft->reader;
  const PcRoll *count = pc_roll_get_operand (&draft->fields, 0);
  const PcTerm *term = draft->fields.term;
  gboolean is_plain = count->kind == PC_ROLL_NUMBER && count->word == NULL && draft->holes->len == 0
                      && draft->fields.operands->len == 1 && pc_term_is_standard (term)
                      && term->faces.from == 1 && reader->pass->n_swept == draft->n_swept;

  pc_reader_take (reader, "p");
  pc_reader_fail (
    reader, pc_reader_since (reader, mark),
    _ ("Penetrating dice, whose extra throws count one less, have no modifier here."));
  if (is_plain && strchr ("+- )", (int) MIN (127, reader->characters[reader->position])) != NULL)
    pc_reader_offer (reader, pc_reader_since (reader, draft->start),
                     "(%" G_GINT64_FORMAT "d{0..%" G_GINT64_FORMAT "}!+%" G_GINT64_FORMAT ")",
                     count->number, term->faces.to - 1, count->number);
}
