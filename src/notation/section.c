/* SPDX-License-Identifier: MIT */

#include "notation/section.h"

#include "base/format.h"
#include "base/limits.h"
#include "syntax/layout.h"
#include "syntax/show.h"

#include <glib/gi18n.h>

#define MOST_NUMBERS_NAMED 6

PcSection
pc_section_start (const PcDocument *document, guint first, GError **error)
{
  const PcTypedLine *line = &document->lines[first];
  g_autofree char *title =
    line->kind == PC_LINE_HEADING ? pc_layout_read_heading (line->text) : NULL;
  PcSection self = { PC_OPENING_USUAL, first, .show_line = -1,
                     g_array_new (FALSE, FALSE, sizeof (guint)) };

  self.opening.id = title != NULL ? line->id : 0;
  if (title != NULL && g_utf8_strlen (title, -1) > PC_MAX_TITLE)
    g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("The title is too long: the limit is %d characters."), PC_MAX_TITLE);
  else if (title != NULL && *title != '\0')
    self.opening.title = g_ref_string_new (title);
  return self;
}

void
pc_section_clear (gpointer section)
{
  PcSection *self = section;

  pc_opening_clear (&self->opening);
  g_array_unref (self->defined);
  g_free (self->numbers);
}

void
pc_section_show (PcSection *self, const PcDocument *document, guint index, GError **error)
{
  const PcTypedLine *line = &document->lines[index];

  if (self->show_line >= 0)
    {
      pc_error_set_at (error, PC_ERROR_INVALID, (PcPlace){ 0, line->place.end - line->place.start },
                       _ ("This section has a “show” line already. Put all items into one."));
      return;
    }
  self->show_line = (int) index;
  pc_show_line_parse (line->text, &self->opening, error);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return (int) ((const PcWord *) a)->line - (int) ((const PcWord *) b)->line;
}

void
pc_section_finish (PcSection *self, guint end, const PcGlossary *glossary, GHashTable *used)
{
  g_autoptr (GList) words = g_list_sort (g_hash_table_get_keys (used), compare_words);
  GString *list = g_string_new (NULL);

  for (const GList *link = words; link != NULL; link = link->next)
    {
      const PcWord *word = link->data;
      g_autofree char *number = NULL;
      gint64 value;

      if (!pc_statement_get_number (glossary->statements->pdata[word->line], &value))
        continue;
      number = pc_format_integer (value);
      if (g_array_append_val (self->defined, word->line)->len <= MOST_NUMBERS_NAMED)
        g_string_append_printf (list, "%s%s %s", list->len > 0 ? " · " : "", word->text, number);
    }
  self->end = end;
  self->numbers = g_string_free (list, FALSE);
}
