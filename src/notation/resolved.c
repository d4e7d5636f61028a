/* SPDX-License-Identifier: MIT */

#include "notation/resolved.h"

#include "base/discard.h"
#include "base/format.h"
#include "notation/meaning.h"

#include <glib/gi18n.h>

static gboolean
is_blank (const PcTypedLine *line)
{
  return line->damaged == NULL && pc_line_is_blank (line->text);
}

static void
free_statement (gpointer statement)
{
  if (statement != NULL)
    pc_statement_free (statement);
}

static void
free_word (gpointer word)
{
  g_free (((PcWord *) word)->text);
  g_free (word);
}

static void
add_word (GHashTable *words, const char *key, PcWord word)
{
  word.text = g_strdup (word.text);
  g_hash_table_insert (words, g_strdup (key), g_memdup2 (&word, sizeof word));
}

static void
add_name (GHashTable *words, const PcStatement *statement)
{
  g_autofree char *key = pc_statement_get_name_key (statement);
  PcWord *first = key != NULL ? g_hash_table_lookup (words, key) : NULL;

  if (first != NULL)
    first->is_shared = first->is_name;
  else if (key != NULL)
    add_word (words, key, (PcWord){ statement->name, statement->line, .is_name = TRUE });
}

/* Only the first definition of a word counts. It wins over a name. */
static void
add_definition (GHashTable *words, const PcStatement *statement)
{
  const PcWord *first = g_hash_table_lookup (words, statement->head->key);
  PcWord word = { statement->head->text, statement->line };

  PC_FOR_CHILDREN (parameter, statement->head)
    word.n_parameters++;
  if (first == NULL || first->is_name)
    add_word (words, statement->head->key, word);
}

/* With a word of the document in its brackets, "alike(hand)=3" is a test that has lost an "=". */
static gboolean
may_be_test (GHashTable *words, const PcNode *head)
{
  gboolean is_function = g_strv_contains ((const char *const[]){ "if", "floor", NULL }, head->key);

  for (PcRollKind kind = 0; kind < PC_N_ROLL_KINDS; kind++)
    is_function |= g_strcmp0 (pc_operators[kind].spelling, head->key) == 0;
  PC_FOR_CHILDREN (parameter, head)
    if (is_function && g_hash_table_contains (words, parameter->key))
      return TRUE;
  return FALSE;
}

/* Parses each line as if there were no words, which is enough to find them. */
static PcGlossary
find_words (const PcDocument *document, PcQuota *quota)
{
  PcGlossary self = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_word),
                      g_ptr_array_new_with_free_func (free_statement),
                      g_new0 (guint, document->length) };
  g_autoptr (GPtrArray) functions = g_ptr_array_new ();

  g_ptr_array_set_size (self.statements, (int) document->length);
  for (guint i = 0, n_parsed = 0; i < document->length && n_parsed < PC_MAX_LINES; i++)
    if (!is_blank (&document->lines[i]))
      {
        PcStatement *statement = pc_meaning_parse (&self, document->lines[i].text, i, FALSE, quota);

        self.statements->pdata[i] = statement;
        n_parsed++;
        if (!statement->can_define)
          add_name (self.words, statement);
        else if (statement->head->first == NULL)
          add_definition (self.words, statement);
        else
          g_ptr_array_add (functions, statement);
      }
  for (guint i = 0; i < functions->len; i++)
    if (!may_be_test (self.words, ((PcStatement *) functions->pdata[i])->head))
      add_definition (self.words, functions->pdata[i]);
  return self;
}

/* Definitions go first, since other lines may need them resolved to tell a name from a comment. */
static void
parse_with_words (PcResolved *self, PcQuota *quota)
{
  GPtrArray *statements = self->glossary.statements;

  for (gboolean defines = TRUE; defines >= FALSE; defines--)
    for (guint i = 0; i < statements->len; i++)
      {
        PcStatement *first = statements->pdata[i];

        if (first == NULL || (first->head != NULL) != defines)
          continue;
        statements->pdata[i] =
          pc_meaning_parse (&self->glossary, self->document->lines[i].text, i, TRUE, quota);
        pc_statement_free (first);
      }
}

static void
read_line (PcResolved *self, guint index, PcQuota *quota)
{
  const PcTypedLine *typed = &self->document->lines[index];
  PcMeaning *meaning = &self->lines[index];
  const PcStatement *statement = self->glossary.statements->pdata[index];

  if (statement == NULL)
    g_set_error (&meaning->mistake, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("There are too many lines: the limit is %d."), PC_MAX_LINES);
  else if (typed->damaged != NULL)
    g_set_error_literal (&meaning->mistake, PC_ERROR, PC_ERROR_INVALID,
                         _ ("The text is not UTF-8. Save it in that encoding."));
  else
    meaning->rolls = pc_meaning_find (&self->glossary, statement, quota, &meaning->mistake);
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
list_numbers (const GPtrArray *statements)
{
  const guint most = 6;
  GString *list = g_string_new (NULL);

  for (guint i = 0, n_listed = 0; i < statements->len && n_listed < most; i++)
    {
      const PcStatement *statement = statements->pdata[i];
      g_autofree char *number = NULL;
      gint64 value;

      if (statement == NULL || !pc_statement_get_number (statement, &value))
        continue;
      number = pc_format_integer (value);
      g_string_append_printf (list, "%s%s %s", n_listed++ > 0 ? " · " : "", statement->head->text,
                              number);
    }
  return g_string_free (list, FALSE);
}

PcResolved *
pc_resolve_numbered (PcDocument *document, const guint *numbers, PcJob *job)
{
  PcResolved *self =
    g_atomic_rc_box_alloc0 (sizeof (PcResolved) + document->length * sizeof (PcMeaning));
  PcQuota quota = PC_QUOTA_ALL;

  self->document = pc_document_ref (document);
  self->glossary = find_words (document, &quota);
  for (guint i = 0; i < document->length; i++)
    self->glossary.numbers[i] = numbers != NULL ? numbers[i] : i + 1;
  if (g_hash_table_size (self->glossary.words) > 0)
    parse_with_words (self, &quota);
  for (guint i = 0; i < document->length
                    && (job == NULL || pc_job_continue (job, (double) i / document->length));
       i++)
    if (!is_blank (&document->lines[i]))
      read_line (self, i, &quota);
  note_shared_names (self);
  self->numbers = list_numbers (self->glossary.statements);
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
  g_hash_table_unref (self->glossary.words);
  pc_discard_array (self->glossary.statements);
  g_free (self->glossary.numbers);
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
