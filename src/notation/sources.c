/* SPDX-License-Identifier: MIT */

#include "notation/sources.h"

#include "base/file.h"
#include "base/format.h"
#include "base/limits.h"
#include "base/typed.h"
#include "syntax/statement.h"

#include <glib/gi18n.h>

typedef struct
{
  guint first_line;
  gboolean is_file;
  char *name;
} Source;

struct _PcSources
{
  GString *text;
  guint n_lines;
  GArray *sources;
};

PcSources *
pc_sources_new (void)
{
  PcSources *self = g_new (PcSources, 1);

  *self = (PcSources){ g_string_new (NULL), 0, g_array_new (FALSE, FALSE, sizeof (Source)) };
  return self;
}

void
pc_sources_free (PcSources *self)
{
  for (guint i = 0; i < self->sources->len; i++)
    g_free (g_array_index (self->sources, Source, i).name);
  g_array_unref (self->sources);
  g_string_free (self->text, TRUE);
  g_free (self);
}

static void
add_line (PcSources *self, const char *bytes, gsize length)
{
  g_string_append_c (g_string_append_len (self->text, bytes, (gssize) length), '\n');
  self->n_lines++;
}

gboolean
pc_sources_add_file (PcSources *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pc_file_read (path, PC_MAX_FILE_BYTES, error);
  g_autoptr (PcDocument) document = bytes != NULL ? pc_document_new (bytes) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  gboolean is_blank = TRUE;

  if (document == NULL)
    return FALSE;
  g_array_append_vals (self->sources, &(Source){ self->n_lines, TRUE, g_strdup (name) }, 1);
  for (guint i = 0; i < document->length; i++)
    {
      GRefString *line =
        document->lines[i].damaged != NULL ? document->lines[i].damaged : document->lines[i].text;

      add_line (self, line, g_ref_string_length (line));
      is_blank &= pc_line_is_blank (document->lines[i].text);
    }
  if (!is_blank)
    return TRUE;
  g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, _ ("There is no roll in the file."));
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

void
pc_sources_add_argument (PcSources *self, const char *argument)
{
  g_autofree char *typed = g_strdelimit (g_strdup (argument), "\r\n", ' ');
  g_autofree char *line = NULL;
  gint64 dice;

  if (pc_typed_read_integer (typed, &dice, NULL))
    line = g_strdup_printf (dice < 0 ? "(%" G_GINT64_FORMAT ")d6" : "%" G_GINT64_FORMAT "d6", dice);
  /* In a file it would be a comment. */
  else if (typed[0] == '#' && g_ascii_isdigit (typed[1]) && g_utf8_validate (typed, -1, NULL))
    line = pc_line_protect_name (typed);
  else
    line = g_steal_pointer (&typed);
  g_array_append_vals (self->sources,
                       &(Source){ self->n_lines, FALSE, pc_format_excerpt (argument) }, 1);
  add_line (self, line, strlen (line));
}

void
pc_sources_blame (const PcSources *self, guint line, GError **error)
{
  const Source *source = &g_array_index (self->sources, Source, self->sources->len - 1);

  while (source->first_line > line)
    source--;
  pc_error_spell_out (error);
  if (source->is_file)
    g_prefix_error (error, _ ("Line %u: "), line - source->first_line + 1);
  g_prefix_error (error, source->is_file ? "%s: " : _ ("“%s”: "), source->name);
}

PcResolved *
pc_sources_resolve (PcSources *self)
{
  g_autoptr (GBytes) bytes = g_bytes_new (self->text->str, self->text->len);
  g_autoptr (PcDocument) document = pc_document_new (bytes);
  g_autofree guint *numbers = g_new0 (guint, document->length);

  /* An argument is called by its place among the arguments. */
  for (guint i = 0, next = 0; i < document->length; i++)
    {
      const Source *source = &g_array_index (self->sources, Source, next);
      gboolean starts = next < self->sources->len && source->first_line == i;

      numbers[i] =
        i == 0 || (starts && (source->is_file || source[-1].is_file)) ? 1 : numbers[i - 1] + 1;
      next += starts;
    }
  return pc_resolve_numbered (document, numbers, NULL);
}

gboolean
pc_sources_check (const PcSources *self, const PcResolved *resolved, GError **error)
{
  for (guint i = 0; i < resolved->document->length; i++)
    if (resolved->lines[i].mistake != NULL)
      {
        g_propagate_error (error, g_error_copy (resolved->lines[i].mistake));
        pc_sources_blame (self, i, error);
        return FALSE;
      }
  return TRUE;
}
