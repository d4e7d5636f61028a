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
  guint first_row;
  gboolean is_file;
  gboolean has_rows; /* More than one. */
  guint n_arguments; /* Up to here. */
  char *name;
} Source;

struct _PcSources
{
  GString *text;
  guint n_rows;
  guint n_arguments;
  GArray *sources;
};

PcSources *
pc_sources_new (void)
{
  PcSources *self = g_new (PcSources, 1);

  *self = (PcSources){ g_string_new (NULL), 0, 0, g_array_new (FALSE, FALSE, sizeof (Source)) };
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

/* Takes the name. Returns whether there is more than comments. */
static gboolean
add_source (PcSources *self, GBytes *bytes, gboolean is_file, char *name)
{
  g_autoptr (PcDocument) document = pc_document_new (bytes, NULL);
  gsize size = g_bytes_get_size (bytes),
        mark = document->has_byte_order_mark ? strlen ("\ufeff") : 0;
  const char *text = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gboolean has_any = FALSE;

  self->n_arguments += !is_file;
  g_array_append_vals (
    self->sources,
    &(Source){ self->n_rows, is_file, document->n_rows > 1, self->n_arguments, name }, 1);
  g_string_append_len (self->text, text + mark, (gssize) (size - mark));
  if (size == 0 || text[size - 1] != '\n')
    g_string_append_c (self->text, '\n');
  self->n_rows += document->n_rows;
  for (guint i = 0; i < document->length; i++)
    has_any |= document->lines[i].kind != PC_LINE_BLANK;
  return has_any;
}

gboolean
pc_sources_add_file (PcSources *self, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pc_file_read (path, PC_MAX_FILE_BYTES, error);
  g_autofree char *name = g_filename_display_name (path);

  if (bytes == NULL || add_source (self, bytes, TRUE, g_strdup (name)))
    return bytes != NULL;
  g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, _ ("There is no roll in the file."));
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

void
pc_sources_add_argument (PcSources *self, const char *argument)
{
  g_autoptr (GBytes) bytes = NULL;
  char *text;
  gint64 dice;

  if (pc_typed_read_integer (argument, &dice, NULL))
    text = g_strdup_printf (dice < 0 ? "(%" G_GINT64_FORMAT ")d6" : "%" G_GINT64_FORMAT "d6", dice);
  /* In a file it would be a comment. */
  else if (argument[0] == '#' && g_ascii_isdigit (argument[1])
           && g_utf8_validate (argument, -1, NULL) && strpbrk (argument, "\r\n") == NULL)
    text = pc_line_protect_name (argument);
  else
    text = g_strdup (argument);
  bytes = g_bytes_new_take (text, strlen (text));
  add_source (self, bytes, FALSE, pc_format_excerpt (argument));
}

static const Source *
find_source (const PcSources *self, guint row)
{
  guint low = 0;

  for (guint high = self->sources->len; high - low > 1;)
    *(g_array_index (self->sources, Source, (low + high) / 2).first_row <= row ? &low : &high) =
      (low + high) / 2;
  return &g_array_index (self->sources, Source, low);
}

void
pc_sources_blame (const PcSources *self, const PcTypedLine *line, GError **error)
{
  PcErrorPrivate *details = pc_error_get_details (*error);
  guint row =
    line->row + (details != NULL ? pc_typed_line_locate (line, &details->place.start) : 0);
  const Source *source = find_source (self, row);

  for (guint i = 0; details != NULL && details->offers[i] != NULL; i++)
    {
      g_autofree char *offer = details->offers[i];

      details->offers[i] = pc_typed_line_flatten (offer);
    }
  pc_error_spell_out (error);
  if (source->is_file || source->has_rows)
    g_prefix_error (error, _ ("Line %u: "), row - source->first_row + 1);
  g_prefix_error (error, source->is_file ? "%s: " : _ ("“%s”: "), source->name);
}

GBytes *
pc_sources_get_bytes (const PcSources *self)
{
  return g_bytes_new (self->text->str, self->text->len);
}

PcResolved *
pc_sources_resolve (PcSources *self, const PcLanguage *language, PcJob *job)
{
  g_autoptr (GBytes) bytes = pc_sources_get_bytes (self);
  g_autoptr (PcDocument) document = pc_document_new (bytes, language);
  g_autofree guint *numbers = g_new0 (guint, document->length);

  /* An argument of one row is called by its place among the arguments. */
  for (guint i = 0; i < document->length && self->sources->len > 0; i++)
    {
      const Source *source = find_source (self, document->lines[i].row);

      numbers[i] = source->is_file || source->has_rows
                     ? document->lines[i].row - source->first_row + 1
                     : source->n_arguments;
    }
  return pc_resolve_numbered (document, numbers, job);
}

gboolean
pc_sources_check (const PcSources *self, const PcResolved *resolved, const PcSection *section,
                  GError **error)
{
  for (guint i = section != NULL ? section->first : 0;
       i < (section != NULL ? section->end : resolved->document->length); i++)
    if (resolved->lines[i].mistake != NULL)
      {
        g_propagate_error (error, g_error_copy (resolved->lines[i].mistake));
        pc_sources_blame (self, &resolved->document->lines[i], error);
        return FALSE;
      }
  return TRUE;
}
