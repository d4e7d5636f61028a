/* SPDX-License-Identifier: MIT */

#include "notation/draft.h"

#include "notation/integer.h"
#include "notation/lookup.h"
#include "notation/use.h"
#include "roll/build.h"
#include "roll/sense.h"
#include "roll/throw.h"

#include <glib/gi18n.h>

PcDraft
pc_draft_begin (PcReader *reader, PcRollKind kind)
{
  return (PcDraft){ reader,
                    pc_reader_find_start (reader),
                    reader->pass->n_swept,
                    { kind, pc_operands_new (NULL, NULL) },
                    pc_operands_new (NULL, NULL) };
}

void
pc_draft_read_operand (PcDraft *self)
{
  g_ptr_array_add (self->fields.operands, self->reader->read (self->reader, PC_LEVEL_LET));
}

PcRoll *
pc_draft_finish (PcDraft *self)
{
  self->fields.n_holes = self->holes->len;
  g_ptr_array_extend_and_steal (self->fields.operands, self->holes);
  return pc_draft_make (self->reader, self->start, self->fields);
}

static const char *
check_labels (const PcRoll *fields)
{
  gboolean passes_on = fields->kind == PC_ROLL_BRANCH || fields->kind == PC_ROLL_LET;

  for (guint i = 0; fields->operands != NULL && i < fields->operands->len; i++)
    {
      gboolean is_labelled = pc_roll_get_operand (fields, i)->facts.is_labelled;
      gboolean is_result = passes_on && i > 0 && i < pc_roll_count_operands (fields);

      if (is_labelled && !is_result)
        return _ ("A label is no number: it can only be the result of “on” or “if”.");
      if (is_result && is_labelled != pc_roll_get_operand (fields, 1)->facts.is_labelled)
        return _ ("If one result is a label, all must be.");
    }
  return NULL;
}

PcRoll *
pc_draft_make (PcReader *reader, guint start, PcRoll fields)
{
  PcPlace place = pc_reader_since (reader, start);
  const char *nonsense =
    reader->error == NULL && !reader->pass->is_trial ? check_labels (&fields) : NULL;
  PcRoll *roll;

  if (nonsense == NULL && reader->error == NULL)
    nonsense = pc_sense_check (&fields);
  if (nonsense != NULL && !reader->pass->is_trial)
    pc_reader_fail (reader, place, "%s", nonsense);
  if (nonsense != NULL || reader->error != NULL)
    {
      pc_roll_clear (&fields);
      fields = (PcRoll){ PC_ROLL_NUMBER, .number = 1 };
    }
  fields.place = reader->user != NULL ? reader->use : place;
  if (reader->user != NULL)
    {
      fields.definition = g_ref_string_new (reader->word);
      fields.line_of_definition = reader->number;
      fields.place_in_definition = start;
    }
  roll = pc_roll_new (fields);
  if (roll->facts.length > PC_MAX_LENGTH)
    pc_reader_fail_too_long (reader, place);
  return roll;
}

gint64
pc_draft_take_number (PcDraft *self, guint start, PcRoll *roll, guint *hole)
{
  PcReader *reader = self->reader;
  g_autoptr (PcRoll) taken = roll;
  gint64 number = 0;

  if (reader->error != NULL)
    return 0;
  if (roll->facts.is_constant && !roll->facts.is_labelled)
    {
      reader->pass->is_blamed = !pc_throw (roll, NULL, &number, &reader->error);
      reader->n_failures += reader->pass->is_blamed;
    }
  else if (hole != NULL)
    {
      g_ptr_array_add (self->holes, g_steal_pointer (&taken));
      *hole = self->holes->len;
    }
  else if (reader->pass->is_trial)
    return 1;
  else
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    _ ("This must be a fixed number, not one that is thrown."));
  return number;
}

gint64
pc_draft_read_number (PcDraft *self, gboolean in_modifier, guint *hole)
{
  PcReader *reader = self->reader;
  guint start = pc_reader_find_start (reader);
  guint length = in_modifier ? pc_lookup_before_modifiers (reader, 0) : 0;

  if (in_modifier && length == 0 && pc_reader_peek (reader) != '(')
    {
      if (pc_reader_measure_word (reader, 0) > 0)
        pc_lookup_fail (reader);
      return pc_integer_read_signed (reader);
    }
  return pc_draft_take_number (self, start,
                               !in_modifier ? reader->read (reader, PC_LEVEL_SUM)
                               : length > 0 ? pc_use_read (reader, length)
                                            : pc_reader_read_between (reader, "(", ")"),
                               hole);
}

/* Rulebooks print a run as "7-9". */
static void
refuse_dash (PcReader *reader, PcPlace place)
{
  static GRegex *regex;
  guint dash = place.start;

  if (!pc_reader_matches (reader, place, &regex, "\\d+ *- *\\d+ *$"))
    return;
  while (reader->characters[dash] != '-')
    dash++;
  pc_reader_fail (reader, place, _ ("This could be a run of values, or a difference."));
  pc_reader_offer (reader, (PcPlace){ dash, dash + 1 }, "..");
  pc_reader_offer (reader, (PcPlace){ place.start, place.start }, "=");
}

PcMatch
pc_draft_read_match (PcDraft *self, gboolean in_modifier)
{
  PcReader *reader = self->reader;
  guint start = pc_reader_find_start (reader);
  PcMatch match = { PC_EQUAL };
  gint64 last;

  match.number = pc_reader_take_comparison (reader, &match.comparison) || !in_modifier
                   ? pc_draft_read_number (self, in_modifier, &match.hole)
                   : pc_integer_read_signed (reader);
  if (match.number < 0)
    refuse_dash (reader, pc_reader_since (reader, start));
  if (!pc_reader_take (reader, ".."))
    return match;
  last = pc_draft_read_number (self, in_modifier, NULL);
  if (reader->pass->is_trial)
    return match;
  if (match.hole > 0 || match.comparison > PC_UNEQUAL || last < match.number)
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    _ ("A run goes from one fixed number up to another, such as 7..9."));
  match.span = (guint64) last - (guint64) match.number;
  return match;
}
