/* SPDX-License-Identifier: MIT */

#include "notation/resolved.h"

#include "base/discard.h"
#include "base/format.h"
#include "notation/form.h"
#include "notation/meaning.h"

#include <glib/gi18n.h>

static gboolean
is_blank (const PcTypedLine *line)
{
  return line->damaged == NULL && pc_line_is_blank (line->text);
}

/* Only the first definition of a word counts, and only that of a word which can have one. */
static void
add_definition (PcResolved *self, guint index, guint number)
{
  g_autoptr (PcDefinition) definition = pc_line_find_definition (self->document->lines[index].text);

  if (definition == NULL || g_hash_table_contains (self->definitions, definition->key))
    return;
  pc_definition_check_word (&definition->reader, definition->place);
  if (definition->reader.error != NULL)
    return;
  definition->reader.line = index;
  definition->reader.number = number;
  g_hash_table_insert (self->definitions, definition->key, definition);
  definition = NULL;
}

static void
read_line (PcResolved *self, guint index, guint n_before, PcRoom *room)
{
  const PcTypedLine *typed = &self->document->lines[index];
  PcMeaning *meaning = &self->lines[index];

  if (n_before >= PC_MAX_LINES)
    g_set_error (&meaning->mistake, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("There are too many lines: the limit is %d."), PC_MAX_LINES);
  else if (typed->damaged != NULL)
    g_set_error_literal (&meaning->mistake, PC_ERROR, PC_ERROR_INVALID,
                         _ ("The text is not UTF-8. Save it in that encoding."));
  else
    meaning->rolls =
      pc_meaning_read (typed->text, self->definitions, index, room, &meaning->mistake);
  if (meaning->rolls != NULL && meaning->rolls->len == 0)
    g_clear_pointer (&meaning->rolls, g_ptr_array_unref);
}

static void
note_shared_names (PcResolved *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->document->length; i++)
    {
      char *name =
        self->lines[i].rolls != NULL ? pc_rolls_get (self->lines[i].rolls, 0)->name : NULL;

      if (name != NULL && !g_hash_table_add (seen, name))
        g_hash_table_add (shared, name);
    }
  for (guint i = 0; i < self->document->length; i++)
    for (guint j = 0; self->lines[i].rolls != NULL && j < self->lines[i].rolls->len; j++)
      {
        PcNamedRoll *named = self->lines[i].rolls->pdata[j];

        named->shares_name = g_hash_table_contains (shared, named->name);
      }
}

static char *
list_numbers (const PcDocument *document)
{
  const guint most = 6;
  GString *list = g_string_new (NULL);

  for (guint i = 0, n_listed = 0; i < MIN (document->length, PC_MAX_LINES) && n_listed < most; i++)
    {
      g_autoptr (PcDefinition) definition = pc_line_find_definition (document->lines[i].text);
      PcForm form = definition != NULL ? pc_form_read (document->lines[i].text) : (PcForm){ FALSE };
      g_autofree char *number = pc_format_integer (form.values[PC_FORM_DEFINED]);

      if (definition != NULL && form.known[PC_FORM_DEFINED])
        g_string_append_printf (list, "%s%s %s", n_listed++ > 0 ? " · " : "", definition->word,
                                number);
    }
  return g_string_free (list, FALSE);
}

PcResolved *
pc_resolve_numbered (PcDocument *document, const guint *numbers, PcJob *job)
{
  PcResolved *self =
    g_atomic_rc_box_alloc0 (sizeof (PcResolved) + document->length * sizeof (PcMeaning));
  PcRoom room = PC_ROOM_ALL;

  self->document = pc_document_ref (document);
  self->definitions =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) pc_definition_free);
  for (guint i = 0, n_before = 0; i < document->length && n_before < PC_MAX_LINES; i++)
    if (!is_blank (&document->lines[i]))
      {
        add_definition (self, i, numbers != NULL ? numbers[i] : i + 1);
        n_before++;
      }
  for (guint i = 0, n_before = 0;
       i < document->length
       && (job == NULL || pc_job_continue (job, (double) i / document->length));
       i++)
    if (!is_blank (&document->lines[i]))
      read_line (self, i, n_before++, &room);
  note_shared_names (self);
  self->numbers = list_numbers (document);
  return self;
}

PcResolved *
pc_resolve (PcDocument *document, PcJob *job)
{
  return pc_resolve_numbered (document, NULL, job);
}

static void
clear (gpointer data)
{
  PcResolved *self = data;

  for (guint i = 0; i < self->document->length; i++)
    {
      pc_discard_array (self->lines[i].rolls);
      g_clear_error (&self->lines[i].mistake);
    }
  g_hash_table_unref (self->definitions);
  g_free (self->numbers);
  pc_document_unref (self->document);
}

PcResolved *
pc_resolved_ref (PcResolved *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_resolved_unref (PcResolved *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
