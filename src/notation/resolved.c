/* SPDX-License-Identifier: MIT */

#include "notation/resolved.h"

#include "base/discard.h"
#include "notation/meaning.h"
#include "syntax/show.h"

#include <glib/gi18n.h>

static void
free_statement (gpointer statement)
{
  if (statement != NULL)
    pc_statement_free (statement);
}

static void
fail_damaged (GError **mistake)
{
  g_clear_error (mistake);
  g_set_error_literal (mistake, PC_ERROR, PC_ERROR_INVALID,
                       _ ("The text is not UTF-8. Save it in that encoding."));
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

/* With a word of the document in its brackets, "alike(hand)=3" is a test that has lost an "=".
 * People define some functions for themselves, though. */
static gboolean
may_be_test (GHashTable *words, const PcStatement *statement)
{
  const PcNode *head = statement->head;
  gboolean is_function =
    g_strv_contains ((const char *const[]){ "beats", "given", "sum", NULL }, head->key)
      ? statement->roll != NULL && statement->roll->kind == PC_NODE_NUMBER
      : pc_operators_have_function (head->key);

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
                      g_new0 (guint, document->length), document->lines };
  g_autoptr (GPtrArray) functions = g_ptr_array_new ();

  g_ptr_array_set_size (self.statements, (int) document->length);
  for (guint i = 0; i < document->length; i++)
    if (document->lines[i].kind == PC_LINE_STATEMENT)
      {
        PcStatement *statement = pc_meaning_parse (&self, document->lines[i].text, i, FALSE, quota);

        self.statements->pdata[i] = statement;
        if (!statement->can_define)
          add_name (self.words, statement);
        else if (document->lines[i].hidden)
          continue;
        else if (statement->head->first == NULL)
          add_definition (self.words, statement);
        else
          g_ptr_array_add (functions, statement);
      }
  for (guint i = 0; i < functions->len; i++)
    if (!may_be_test (self.words, functions->pdata[i]))
      add_definition (self.words, functions->pdata[i]);
  return self;
}

static const PcNode *
find_head (gconstpointer data, const char *key)
{
  const PcGlossary *glossary = data;
  const PcWord *word = g_hash_table_lookup (glossary->words, key);

  return word != NULL && !word->is_name
           ? ((const PcStatement *) glossary->statements->pdata[word->line])->head
           : NULL;
}

static GHashTable *
find_circles (const PcGlossary *glossary)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();

  for (guint i = 0; i < glossary->statements->len; i++)
    {
      const PcStatement *statement = glossary->statements->pdata[i];

      if (statement != NULL && statement->head != NULL && statement->roll != NULL)
        {
          g_ptr_array_add (nodes, (gpointer) statement->head);
          g_ptr_array_add (nodes, (gpointer) statement->roll);
        }
    }
  return pc_circles_find (nodes, find_head, glossary);
}

static void
parse_lines (PcResolved *self, gboolean defines, PcQuota *quota)
{
  GPtrArray *statements = self->glossary.statements;

  for (guint i = 0; i < statements->len; i++)
    {
      PcStatement *first = statements->pdata[i], *second;

      if (first == NULL || (first->head != NULL) != defines)
        continue;
      statements->pdata[i] = second =
        pc_meaning_parse (&self->glossary, self->document->lines[i].text, i, TRUE, quota);
      pc_statement_free (first);
      if (self->document->lines[i].is_damaged)
        fail_damaged (&second->mistake);
    }
}

/* Definitions go first, since other lines may need them resolved to tell a name from a comment. */
static void
parse_with_words (PcResolved *self, PcQuota *quota)
{
  g_clear_pointer (&self->glossary.circles, g_hash_table_unref);
  parse_lines (self, TRUE, quota);
  self->glossary.circles = find_circles (&self->glossary);
  parse_lines (self, FALSE, quota);
}

/* A hidden line that is no roll is a comment, so it shares its name with no other. Returns whether
 * that has freed any name. */
static gboolean
free_names (const PcGlossary *glossary)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) again = g_hash_table_new (NULL, NULL);
  g_autoptr (GList) words = NULL;

  for (guint i = 0; i < glossary->statements->len; i++)
    {
      const PcStatement *statement = glossary->statements->pdata[i];
      g_autofree char *key =
        statement != NULL && (!glossary->lines[i].hidden || statement->mistake == NULL)
          ? pc_statement_get_name_key (statement)
          : NULL;
      PcWord *word = key != NULL ? g_hash_table_lookup (glossary->words, key) : NULL;

      if (word == NULL || !word->is_shared)
        continue;
      if (g_hash_table_add (seen, word))
        word->line = i;
      else
        g_hash_table_add (again, word);
    }
  words = g_hash_table_get_keys (seen);
  for (const GList *link = words; link != NULL; link = link->next)
    ((PcWord *) link->data)->is_shared = g_hash_table_contains (again, link->data);
  return g_hash_table_size (seen) > g_hash_table_size (again);
}

static GPtrArray *
find_rolls (PcResolved *self, guint index, PcQuota *quota, GError **error)
{
  GPtrArray *rolls =
    pc_meaning_find (&self->glossary, self->glossary.statements->pdata[index], quota, error);

  if (rolls != NULL && rolls->len == 0)
    g_clear_pointer (&rolls, g_ptr_array_unref);
  return rolls;
}

/* Hidden lines have a quota of their own, the second, since they might as well be comments. */
static void
read_line (PcResolved *self, PcSection *section, guint index, PcQuota quotas[2], GHashTable *used)
{
  const PcTypedLine *typed = &self->document->lines[index];
  PcMeaning *meaning = &self->lines[index];
  const PcStatement *statement = self->glossary.statements->pdata[index];

  if (meaning->mistake != NULL)
    return;
  quotas[0].used = statement != NULL && statement->head == NULL ? used : NULL;
  if (typed->kind == PC_LINE_EXCESS)
    g_set_error (&meaning->mistake, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("There are too many lines: the limit is %d."), PC_MAX_LINES);
  else if (typed->is_damaged)
    fail_damaged (&meaning->mistake);
  else if (statement != NULL && typed->hidden)
    meaning->hidden_rolls = find_rolls (self, index, &quotas[1], NULL);
  else if (statement != NULL)
    meaning->rolls = find_rolls (self, index, &quotas[0], &meaning->mistake);

  meaning->is_show_line = statement != NULL && !typed->is_damaged && meaning->mistake != NULL
                          && pc_show_line_starts (typed->text);
  if (!meaning->is_show_line)
    return;
  g_clear_error (&meaning->mistake);
  pc_section_show (section, self->document, index, &meaning->mistake);
}

/* The `title` is NULL in a document without headings. */
static void
name_rolls (PcResolved *self, const PcSection *section, GRefString *title)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = section->first; i < section->end; i++)
    {
      char *name =
        self->lines[i].rolls != NULL ? pc_rolls_get (self->lines[i].rolls, 0)->name : NULL;

      if (name != NULL && !g_hash_table_add (seen, name))
        g_hash_table_add (shared, name);
    }
  for (guint i = section->first; i < section->end; i++)
    for (guint j = 0; self->lines[i].rolls != NULL && j < self->lines[i].rolls->len; j++)
      {
        PcNamedRoll *named = self->lines[i].rolls->pdata[j];

        named->shares_name = g_hash_table_contains (shared, named->name);
        named->section = title != NULL ? g_ref_string_acquire (title) : NULL;
      }
}

/* What comes before the first heading is a section only if it has a roll. Otherwise it belongs to
 * the next, with any `show` line. */
static void
read_sections (PcResolved *self, PcQuota quota, PcJob *job)
{
  const PcDocument *document = self->document;
  PcQuota quotas[] = { quota, PC_QUOTA_ALL };
  int early_show_line = -1;

  for (guint first = 0, end; first < document->length; first = end)
    {
      PcSection section = pc_section_start (document, first, &self->lines[first].mistake);
      g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
      g_autoptr (GRefString) untitled = g_ref_string_new ("");
      gboolean has_rolls = FALSE;

      for (end = first;
           end < document->length && (end == first || document->lines[end].kind != PC_LINE_HEADING);
           end++)
        {
          if (job == NULL || pc_job_continue (job, (double) end / document->length))
            read_line (self, &section, end, quotas, used);
          has_rolls |= self->lines[end].rolls != NULL || self->lines[end].hidden_rolls != NULL;
        }
      if (early_show_line >= 0 && self->lines[early_show_line].mistake == NULL)
        pc_section_show (&section, document, early_show_line,
                         &self->lines[early_show_line].mistake);
      early_show_line = -1;
      pc_section_finish (&section, end, &self->glossary, used);
      name_rolls (self, &section,
                  section.opening.title != NULL                       ? section.opening.title
                  : section.opening.id != 0 || end < document->length ? untitled
                                                                      : NULL);
      section.first = self->sections->len > 0 ? first : 0;
      section.opening.number = self->sections->len + 1;
      if (has_rolls || section.opening.id != 0 || end == document->length)
        g_array_append_val (self->sections, section);
      else
        {
          early_show_line = section.show_line;
          pc_section_clear (&section);
        }
    }
  for (guint i = 0; i < self->sections->len; i++)
    g_array_index (self->sections, PcSection, i).opening.n_sections = self->sections->len;
}

static GHashTable *
list_symbols (const PcGlossary *glossary)
{
  GHashTable *symbols = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < glossary->statements->len; i++)
    if (glossary->statements->pdata[i] != NULL)
      pc_statement_list_labels (glossary->statements->pdata[i], FALSE, labels);
  for (guint i = labels->len; i-- > 0;)
    {
      PcSymbol symbol = pc_symbol_new (((const PcNode *) labels->pdata[i])->text);

      g_hash_table_insert (symbols, (gpointer) symbol.key, (gpointer) symbol.text);
    }
  return symbols;
}

static PcResolved *
read_notation (PcDocument *document, const guint *numbers, PcJob *job)
{
  PcResolved *self =
    g_atomic_rc_box_alloc0 (sizeof (PcResolved) + document->length * sizeof (PcMeaning));
  PcQuota quota = PC_QUOTA_ALL;

  self->document = pc_document_ref (document);
  self->sections = g_array_new (FALSE, FALSE, sizeof (PcSection));
  g_array_set_clear_func (self->sections, pc_section_clear);
  self->glossary = find_words (document, &quota);
  for (guint i = 0; i < document->length; i++)
    self->glossary.numbers[i] = numbers != NULL ? numbers[i] : document->lines[i].row + 1;
  if (g_hash_table_size (self->glossary.words) > 0)
    parse_with_words (self, &quota);
  if (free_names (&self->glossary))
    parse_with_words (self, &quota);
  self->symbols = list_symbols (&self->glossary);
  read_sections (self, quota, job);
  return self;
}

PcResolved *
pc_resolve_numbered (PcDocument *document, const guint *numbers, PcJob *job)
{
  PcResolved *self = read_notation (document, numbers, document->language == NULL ? job : NULL);

  if (document->language != NULL)
    document->language->run (self, job);
  return self;
}

PcResolved *
pc_resolve_as_cancelled (PcDocument *document)
{
  PcResolved *self = read_notation (document, NULL, NULL);

  self->lines->mistake = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");
  return self;
}

int
pc_resolved_find_halt (const PcResolved *self)
{
  for (guint i = 0; self->document->language != NULL && i < self->document->length; i++)
    if (self->lines[i].mistake != NULL)
      return (int) i;
  return -1;
}

const PcSection *
pc_resolved_get_section (const PcResolved *self, guint index)
{
  return &g_array_index (self->sections, PcSection, index);
}

const PcSection *
pc_resolved_find_section (const PcResolved *self, guint line)
{
  const PcSection *section = pc_resolved_get_section (self, self->sections->len - 1);

  while (section->first > line)
    section--;
  return section;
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
      pc_discard_array (self->lines[i].hidden_rolls);
      pc_discard_array (self->lines[i].results);
      g_free (self->lines[i].figure);
      g_clear_error (&self->lines[i].mistake);
    }
  g_hash_table_unref (self->glossary.words);
  g_clear_pointer (&self->glossary.circles, g_hash_table_unref);
  pc_discard_array (self->glossary.statements);
  g_free (self->glossary.numbers);
  g_hash_table_unref (self->symbols);
  g_array_unref (self->sections);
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
