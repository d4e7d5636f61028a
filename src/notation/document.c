/* SPDX-License-Identifier: MIT */

#include "notation/document.h"

#include "base/format.h"
#include "base/limits.h"
#include "notation/rows.h"
#include "syntax/mistake.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

#define BYTE_ORDER_MARK "\ufeff"

/* Among more changed lines than this, none is looked for in another place. */
#define MOST_MOVED 100

static PcDocument *
new_document (const char *text, gboolean has_byte_order_mark, const PcLanguage *language)
{
  static atomic_uint last_id;
  PcDocument head = { g_strdup (text), has_byte_order_mark, language,
                      language != NULL ? language->list_pieces (text) : NULL };
  g_autoptr (GArray) lines =
    language != NULL ? pc_rows_group_program (&head) : pc_rows_group (&head);
  PcDocument *self = g_atomic_rc_box_alloc (sizeof head + lines->len * sizeof (PcTypedLine));

  *self = head;
  for (; self->length < lines->len; self->length++)
    {
      self->lines[self->length] = g_array_index (lines, PcTypedLine, self->length);
      self->lines[self->length].id = ++last_id;
    }
  return self;
}

PcDocument *
pc_document_new (GBytes *bytes, const PcLanguage *language)
{
  gsize size = g_bytes_get_size (bytes), mark = strlen (BYTE_ORDER_MARK);
  const char *next = size > 0 ? g_bytes_get_data (bytes, NULL) : "", *end = next + size;
  gboolean has_mark = size >= mark && memcmp (next, BYTE_ORDER_MARK, mark) == 0;
  g_autoptr (GString) text = g_string_sized_new (size);

  for (next += has_mark ? mark : 0; next < end;)
    {
      gunichar character = g_utf8_get_char_validated (next, end - next);
      gboolean is_stray =
        !g_unichar_validate (character) || character == 0 || pc_is_stray_byte (next);

      g_string_append_unichar (text, is_stray ? PC_FIRST_STRAY_BYTE + (gunichar) (guchar) *next
                                              : character);
      next = is_stray ? next + 1 : g_utf8_next_char (next);
    }
  return new_document (text->str, has_mark, language);
}

PcDocument *
pc_document_new_from_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return pc_document_new (bytes, NULL);
}

GBytes *
pc_document_to_bytes (const PcDocument *self)
{
  GString *bytes = g_string_new (self->has_byte_order_mark ? BYTE_ORDER_MARK : "");

  for (const char *next = self->text; *next != '\0'; next++)
    if (pc_is_stray_byte (next))
      {
        g_string_append_c (bytes, (char) (g_utf8_get_char (next) - PC_FIRST_STRAY_BYTE));
        next += 3;
      }
    else
      g_string_append_c (bytes, *next);
  return g_string_free_to_bytes (bytes);
}

/* Of the lines that differ, each takes over from an equal one that has moved, or else from the next
 * that is left. */
static void
inherit (PcTypedLine *lines, guint length, const PcTypedLine *earlier, guint n_earlier)
{
  gboolean is_taken[MOST_MOVED] = { FALSE }, has_id[MOST_MOVED] = { FALSE };

  for (gboolean takes_any = FALSE; takes_any <= TRUE; takes_any++)
    for (guint i = 0; i < MIN (length, MOST_MOVED); i++)
      for (guint j = 0; j < MIN (n_earlier, MOST_MOVED) && !has_id[i]; j++)
        if (!is_taken[j] && (takes_any || g_str_equal (lines[i].text, earlier[j].text)))
          {
            lines[i].id = earlier[j].id;
            is_taken[j] = has_id[i] = TRUE;
          }
}

PcDocument *
pc_document_revise (const PcDocument *self, const char *text)
{
  PcDocument *other = new_document (text, self->has_byte_order_mark, self->language);
  guint head = 0, old_end = self->length, new_end = other->length;

  for (; head < MIN (old_end, new_end)
         && g_str_equal (self->lines[head].text, other->lines[head].text);
       head++)
    other->lines[head].id = self->lines[head].id;
  while (head < MIN (old_end, new_end)
         && g_str_equal (self->lines[old_end - 1].text, other->lines[new_end - 1].text))
    other->lines[--new_end].id = self->lines[--old_end].id;
  inherit (other->lines + head, new_end - head, self->lines + head, old_end - head);
  return other;
}

PcDocument *
pc_document_reread (const PcDocument *self, const PcLanguage *language)
{
  return new_document (self->text, self->has_byte_order_mark, language);
}

static void
clear (gpointer data)
{
  PcDocument *self = data;

  for (guint i = 0; i < self->length; i++)
    {
      g_ref_string_release (self->lines[i].text);
      g_clear_pointer (&self->lines[i].row_starts, g_array_unref);
    }
  g_clear_pointer (&self->pieces, g_array_unref);
  g_free (self->text);
}

PcDocument *
pc_document_ref (PcDocument *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
pc_document_unref (PcDocument *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
pc_document_check (const PcDocument *self, GError **error)
{
  g_autoptr (GBytes) bytes = pc_document_to_bytes (self);
  gboolean is_large = g_bytes_get_size (bytes) > PC_MAX_FILE_BYTES;
  g_autofree char *limit =
    is_large ? g_format_size (PC_MAX_FILE_BYTES) : pc_format_integer (PC_MAX_ROW);

  if (!is_large && self->longest_row <= PC_MAX_ROW)
    return TRUE;
  g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
               is_large ? _ ("The text is too large: the limit is %s.")
                        : _ ("A line is too long for the editor: the limit is %s characters."),
               limit);
  return FALSE;
}

guint
pc_document_find (const PcDocument *self, guint id)
{
  guint index = 0;

  while (index < self->length && self->lines[index].id != id)
    index++;
  return index;
}

guint
pc_document_find_at (const PcDocument *self, guint offset)
{
  guint index = 0;

  for (guint end = self->length; end - index > 1;)
    *(self->lines[(index + end) / 2].place.start <= offset ? &index : &end) = (index + end) / 2;
  return index;
}

guint
pc_typed_line_locate (const PcTypedLine *self, guint *character)
{
  guint rows = 0;

  while (self->row_starts != NULL && rows < self->row_starts->len
         && g_array_index (self->row_starts, guint, rows) <= *character)
    rows++;
  *character = rows > 0 ? *character - g_array_index (self->row_starts, guint, rows - 1)
                        : *character + self->column;
  return rows;
}

char *
pc_typed_line_flatten (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, PC_GAP, -1);
  GString *flat = g_string_new (NULL);

  for (char **part = parts; *part != NULL; part++)
    if (*(parts[1] != NULL ? g_strstrip (*part) : *part) != '\0')
      g_string_append_printf (flat, "%s%s", flat->len > 0 ? " " : "", *part);
  return g_string_free (flat, FALSE);
}

char *
pc_document_rewrite (const PcDocument *self, guint index, const char *text)
{
  const PcTypedLine *line = &self->lines[index];
  const char *typed = g_utf8_offset_to_pointer (self->text, line->place.start);
  g_auto (GStrv) parts = g_strsplit (text, PC_GAP, -1);
  g_autoptr (GString) whole = g_string_new (parts[0]);
  char **part = parts[0] != NULL ? parts + 1 : parts;

  /* Each gap gets back the character that it stood for. Any that are left over follow the text. */
  for (const char *read = line->text; *read != '\0';
       read = g_utf8_next_char (read), typed = g_utf8_next_char (typed))
    if (g_str_has_prefix (read, PC_GAP))
      g_string_append (g_string_append_unichar (whole, g_utf8_get_char (typed)),
                       *part != NULL ? *part++ : "");
  for (; *part != NULL; part++)
    g_string_append (whole, *part);
  return pc_text_replace (self->text, line->place, whole->str);
}

char *
pc_document_toggle_hidden (const PcDocument *self, guint first, guint last)
{
  const char *next = self->text;
  GString *text = g_string_new (NULL);
  gboolean hides = FALSE;
  guint offset = 0;

  for (guint i = first; i <= last; i++)
    hides |= self->lines[i].kind != PC_LINE_BLANK && !self->lines[i].hidden;
  for (const PcTypedLine *line = self->lines + first; line <= self->lines + last; line++)
    for (guint i = 0; line->kind != PC_LINE_BLANK && line->hidden != hides
                      && i <= (line->row_starts != NULL ? line->row_starts->len : 0);
         i++)
      {
        guint start =
          line->place.start + (i > 0 ? g_array_index (line->row_starts, guint, i - 1) : 0);
        const char *row = g_utf8_offset_to_pointer (next, start - offset);
        gsize mark = hides ? 0 : pc_row_measure_mark (row);

        g_string_append (g_string_append_len (text, next, row - next), hides ? PC_HIDING_MARK : "");
        next = row + mark;
        offset = start + mark;
      }
  return g_string_free (g_string_append (text, next), FALSE);
}
