/* SPDX-License-Identifier: MIT */

#include "notation/use.h"

#include "base/typed.h"
#include "notation/leftovers.h"
#include "notation/lookup.h"
#include "roll/build.h"
#include "roll/print.h"

#include <glib/gi18n.h>

/* A longer argument makes no phrase of its word. */
#define LONGEST_SPELLED 30
/* Arguments that are never used leave no trace in the roll, but they too must be read. */
#define MOST_READ (10 * (gsize) PC_MAX_LENGTH)

PcRoll *
pc_use_read_definition (PcReader *reader, const PcDefinition *definition,
                        const GPtrArray *arguments)
{
  g_autofree PcBinding *bindings = g_new (PcBinding, arguments->len);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  PcRoll *roll;

  for (guint i = 0; i < arguments->len; i++)
    {
      PcPlace place = g_array_index (definition->parameters, PcPlace, i);
      char *word = pc_reader_copy (reader, place), *key = pc_typed_get_key (word);

      pc_definition_check_word (reader, place);
      if (pc_lookup_binding (reader, place) != NULL)
        pc_reader_fail (reader, place, _ ("“%s” is defined twice."), word);
      g_ptr_array_add (texts, word);
      g_ptr_array_add (texts, key);
      bindings[i] = (PcBinding){ word, key, arguments->pdata[i], reader->bindings };
      reader->bindings = &bindings[i];
    }
  roll = pc_reader_read_chained (reader, PC_LEVEL_LET);
  if (pc_reader_peek (reader) != 0)
    pc_leftovers_refuse (reader);
  reader->bindings = NULL;
  return roll;
}

static GPtrArray *
read_arguments (PcReader *reader, const PcDefinition *definition, guint start)
{
  GPtrArray *arguments = pc_operands_new (NULL, NULL);
  guint n_wanted = definition->parameters->len;

  if (n_wanted > 0 && pc_reader_peek (reader) == '(')
    {
      pc_reader_open (reader, "(");
      do
        g_ptr_array_add (arguments, reader->read (reader, PC_LEVEL_LET));
      while (pc_reader_take (reader, ","));
      pc_reader_close (reader, ")");
    }
  if (arguments->len != n_wanted)
    pc_reader_fail (reader, pc_reader_since (reader, start),
                    ngettext ("“%s” needs %u roll in brackets after it.",
                              "“%s” needs %u rolls in brackets after it.", n_wanted),
                    definition->word, n_wanted);
  return arguments;
}

/* Returns (transfer full) "hit(1d20, 1d12)", or NULL if that is long. */
static GRefString *
spell (const PcDefinition *definition, const GPtrArray *arguments)
{
  g_autoptr (GString) text = g_string_new (definition->word);

  for (guint i = 0; i < arguments->len; i++)
    {
      const PcRoll *argument = arguments->pdata[i];
      g_autofree char *notation = NULL;

      if (argument->facts.length > LONGEST_SPELLED || text->len > 4 * (gsize) LONGEST_SPELLED)
        return NULL;
      notation = argument->word != NULL ? g_strdup (argument->word) : pc_roll_to_string (argument);
      g_string_append_printf (text, "%s%s%s", i == 0 ? "(" : ", ", notation,
                              i + 1 == arguments->len ? ")" : "");
    }
  return g_ref_string_new (text->str);
}

static void
check_use (PcReader *reader, const PcDefinition *definition, PcPlace place)
{
  for (const PcReader *user = reader; user != NULL; user = user->user)
    if (user->word != NULL && user->line == definition->reader.line)
      pc_reader_fail (reader, place, _ ("“%s” is defined in a circle: it needs itself."),
                      definition->word);
  reader->pass->has_words = TRUE;
  reader->pass->n_read += definition->reader.length;
  if (reader->pass->n_read > MOST_READ)
    pc_reader_fail_too_long (reader, place);
}

/* The error of a definition moves to where its word is used. */
static void
take_error (PcReader *reader, PcReader *inner, PcPlace place)
{
  g_autoptr (GError) error = inner->error;

  if (!reader->pass->is_blamed)
    pc_error_blame_definition (&error, inner->word, inner->number,
                               pc_error_get_details (error)->place.start);
  reader->pass->is_blamed = TRUE;
  pc_reader_fail (reader, place, "%s", error->message);
}

static PcRoll *
read_defined (PcReader *reader, const PcDefinition *definition, guint start)
{
  g_autoptr (GPtrArray) arguments = read_arguments (reader, definition, start);
  PcPlace place = pc_reader_since (reader, start);
  PcReader inner = definition->reader;
  g_autoptr (PcRoll) roll = NULL;
  PcRoll fields;

  check_use (reader, definition, place);
  if (reader->error != NULL)
    return pc_roll_new_number (0);
  inner.pass = reader->pass;
  inner.read = reader->read;
  inner.user = reader;
  inner.use = reader->user != NULL ? reader->use : place;
  roll = pc_use_read_definition (&inner, definition, arguments);
  if (inner.error != NULL)
    take_error (reader, &inner, place);
  reader->has_dice |= inner.has_dice;

  fields = pc_roll_copy_fields (roll);
  g_clear_pointer (&fields.word, g_ref_string_release);
  fields.word = spell (definition, arguments);
  return pc_roll_new (fields);
}

PcRoll *
pc_use_read (PcReader *reader, guint length)
{
  PcPlace place = { pc_reader_find_start (reader), reader->position + length };
  const PcBinding *binding = pc_lookup_binding (reader, place);
  PcRoll fields;

  pc_reader_skip (reader, length);
  if (binding == NULL)
    return read_defined (reader, pc_lookup_definition (reader, place), place.start);
  if (binding->roll->kind != PC_ROLL_BOUND || reader->user != NULL)
    return pc_roll_ref (binding->roll);
  fields = pc_roll_copy_fields (binding->roll);
  fields.place = place;
  return pc_roll_new (fields);
}
