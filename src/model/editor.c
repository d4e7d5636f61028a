/* SPDX-License-Identifier: MIT */

#include "model/editor.h"

#include "anydice/anydice.h"
#include "base/limits.h"
#include "notation/change.h"
#include "syntax/mistake.h"
#include "syntax/show.h"
#include "syntax/statement.h"

#include <glib/gi18n.h>

/* Longer than a held spin button waits before it repeats. */
#define PAUSE_MILLISECONDS 600

/* What is under way in a line: a PcFormField, or one of these. */
enum
{
  TYPING = PC_N_FORM_FIELDS,
  NOTHING
};

struct _PcEditor
{
  GObject parent_instance;

  PcDocument *document;
  guint cursor;
  guint current;
  PcForm form;
  guint gesture;
  guint gesture_id;
  guint timer;
  char *path;
  GHashTable *turns; /* The language of each text before and after a paste that changed that. */
  GHashTable *words;
  GHashTable *methods; /* From the id of a line to its PcMethod, if one was chosen. */
};

G_DEFINE_FINAL_TYPE (PcEditor, pc_editor, G_TYPE_OBJECT)

static guint changed_signal, rewritten_signal;

static PcForm
read_form (PcEditor *self, guint index)
{
  const PcTypedLine *line = &self->document->lines[index];

  return line->kind == PC_LINE_STATEMENT ? pc_form_read (line->text, self->words)
                                         : (PcForm){ FALSE };
}

static guint
find_current (PcEditor *self)
{
  guint index = pc_document_find_at (self->document, self->cursor);

  while (index > 0 && self->document->lines[index].kind == PC_LINE_BLANK)
    index--;
  return index;
}

static void
announce (PcEditor *self)
{
  self->current = find_current (self);
  self->form = read_form (self, self->current);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_pause (gpointer data)
{
  PcEditor *self = data;

  self->timer = 0;
  if (self->gesture != TYPING)
    self->gesture = NOTHING;
  g_signal_emit (self, changed_signal, 0);
}

static void
set_gesture (PcEditor *self, guint gesture, guint id)
{
  self->gesture = gesture;
  self->gesture_id = id;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (gesture != NOTHING)
    self->timer = g_timeout_add_once (PAUSE_MILLISECONDS, on_pause, self);
}

/* Takes the document. */
static void
set_document (PcEditor *self, PcDocument *document, guint cursor)
{
  pc_document_unref (self->document);
  self->document = document;
  self->cursor = cursor;
}

/* Takes the text. */
static void
apply (PcEditor *self, char *text, int cursor, guint gesture, guint id)
{
  g_autofree char *taken = text;
  gboolean goes_on = gesture != NOTHING && gesture == self->gesture && id == self->gesture_id;

  if (g_str_equal (taken, self->document->text))
    return;
  set_document (self, pc_document_revise (self->document, taken),
                cursor >= 0
                  ? (guint) cursor
                  : pc_change_move (pc_change_find (self->document->text, taken), self->cursor));
  set_gesture (self, gesture, id);
  g_signal_emit (self, rewritten_signal, 0, goes_on ? PC_REWRITING_GOES_ON : PC_REWRITING_STEPS);
  announce (self);
}

static guint
find_first_roll (const PcDocument *document)
{
  for (const PcTypedLine *line = document->lines; line < document->lines + document->length; line++)
    if (line->kind == PC_LINE_STATEMENT && !line->hidden && !pc_show_line_starts (line->text)
        && !pc_line_is_definition (line->text))
      return line->place.end;
  return 0;
}

void
pc_editor_start (PcEditor *self, PcDocument *document, int cursor)
{
  set_document (self, pc_document_ref (document),
                cursor >= 0 ? (guint) MIN (cursor, g_utf8_strlen (document->text, -1))
                            : find_first_roll (document));
  set_gesture (self, NOTHING, 0);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_hash_table_remove_all (self->turns);
  g_signal_emit (self, rewritten_signal, 0, PC_REWRITING_STARTS);
  announce (self);
}

void
pc_editor_load (PcEditor *self, const PcDocument *document)
{
  PcDocument *marked = pc_document_revise (self->document, self->document->text);

  marked->has_byte_order_mark = document->has_byte_order_mark;
  set_document (self, marked, self->cursor);
  apply (self, g_strdup (document->text), -1, NOTHING, 0);
  announce (self);
}

static gboolean
has_excess (const PcDocument *document)
{
  return document->lines[document->length - 1].kind == PC_LINE_EXCESS;
}

/* The id of the line that has the cursor, or 0 if that is past the last. */
static guint
find_cursor_id (PcEditor *self)
{
  const PcTypedLine *line =
    &self->document->lines[pc_document_find_at (self->document, self->cursor)];

  return self->cursor <= line->place.end ? line->id : 0;
}

static PcDocument *
revise (PcEditor *self, const char *text, const PcLanguage *language)
{
  g_autoptr (PcDocument) document = pc_document_revise (self->document, text);

  return language == document->language ? g_steal_pointer (&document)
                                        : pc_document_reread (document, language);
}

static gboolean
take_text (PcEditor *self, const char *text, const PcLanguage *language, guint cursor,
           GError **error)
{
  g_autoptr (PcDocument) document = revise (self, text, language);

  if (!pc_document_check (document, error))
    return FALSE;
  /* One line too many is only marked, like any other mistake. */
  if (has_excess (document) && document->n_rows > self->document->n_rows + 1)
    {
      g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                   _ ("There are too many lines: the limit is %d."), PC_MAX_LINES);
      return FALSE;
    }
  if (language != self->document->language)
    {
      g_hash_table_insert (self->turns, g_strdup (self->document->text),
                           (gpointer) self->document->language);
      g_hash_table_insert (self->turns, g_strdup (text), (gpointer) language);
    }
  set_document (self, g_steal_pointer (&document), cursor);
  set_gesture (self, TYPING, find_cursor_id (self));
  announce (self);
  return TRUE;
}

gboolean
pc_editor_type (PcEditor *self, const char *text, guint cursor, GError **error)
{
  return take_text (self, text, self->document->language, cursor, error);
}

gboolean
pc_editor_paste (PcEditor *self, const char *text, guint cursor, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return take_text (self, text, pc_language_guess (self->path, bytes), cursor, error);
}

void
pc_editor_recall (PcEditor *self, const char *text, guint cursor)
{
  gpointer language = (gpointer) self->document->language;

  g_hash_table_lookup_extended (self->turns, text, NULL, &language);
  set_document (self, revise (self, text, language), cursor);
  pc_editor_finish_typing (self);
}

void
pc_editor_set_language (PcEditor *self, const PcLanguage *language)
{
  if (language == self->document->language)
    return;
  g_hash_table_remove_all (self->turns);
  set_document (self, pc_document_reread (self->document, language), self->cursor);
  pc_editor_finish_typing (self);
}

void
pc_editor_set_path (PcEditor *self, const char *path)
{
  g_free (self->path);
  self->path = g_strdup (path);
}

void
pc_editor_finish_typing (PcEditor *self)
{
  set_gesture (self, NOTHING, 0);
  announce (self);
}

gboolean
pc_editor_is_typing (PcEditor *self)
{
  return self->gesture == TYPING && self->timer != 0;
}

gboolean
pc_editor_is_mending (PcEditor *self, guint id)
{
  return self->gesture == TYPING && id == self->gesture_id;
}

guint
pc_editor_get_cursor (PcEditor *self)
{
  return self->cursor;
}

void
pc_editor_set_cursor (PcEditor *self, guint cursor)
{
  guint before = find_cursor_id (self);

  self->cursor = cursor;
  if (find_cursor_id (self) != before)
    pc_editor_finish_typing (self);
}

guint
pc_editor_get_current (PcEditor *self)
{
  return self->current;
}

PcDocument *
pc_editor_get_document (PcEditor *self)
{
  return self->document;
}

const PcTypedLine *
pc_editor_get_line (PcEditor *self)
{
  return &self->document->lines[MIN (self->current, self->document->length - 1)];
}

const PcMethod *
pc_editor_get_method (PcEditor *self, guint id)
{
  const PcMethod *method = g_hash_table_lookup (self->methods, GUINT_TO_POINTER (id));

  return method != NULL ? method : &pc_method_automatic;
}

void
pc_editor_set_method (PcEditor *self, const PcMethod *method)
{
  g_hash_table_insert (self->methods, GUINT_TO_POINTER (pc_editor_get_line (self)->id),
                       (gpointer) method);
  pc_editor_finish_typing (self);
}

void
pc_editor_set_words (PcEditor *self, GHashTable *words)
{
  if (words == self->words)
    return;
  g_clear_pointer (&self->words, g_hash_table_unref);
  self->words = g_hash_table_ref (words);
  if (read_form (self, self->current).fits != self->form.fits)
    announce (self);
}

PcForm
pc_editor_get_form (PcEditor *self)
{
  return self->form;
}

gboolean
pc_editor_has_form (PcEditor *self)
{
  for (guint i = 0; i < self->document->length; i++)
    if (read_form (self, i).fits)
      return TRUE;
  return FALSE;
}

void
pc_editor_set_field (PcEditor *self, guint index, PcFormField field, gint64 value)
{
  const PcTypedLine *line = &self->document->lines[index];
  PcForm form = read_form (self, index);
  g_autofree char *text = NULL;

  if ((!form.fits && !form.known[field]) || (form.known[field] && form.values[field] == value))
    return;
  text = pc_form_write (line->text, self->words, field, value);
  apply (self, pc_document_rewrite (self->document, index, text), -1, field, line->id);
}

void
pc_editor_rewrite (PcEditor *self, guint index, const char *text)
{
  apply (self, pc_document_rewrite (self->document, index, text), -1, NOTHING, 0);
}

void
pc_editor_toggle_hidden (PcEditor *self, guint first, guint last)
{
  if (self->document->language == NULL)
    apply (self, pc_document_toggle_hidden (self->document, first, last), -1, NOTHING, 0);
}

/* New rows end as the document's first does. */
static void
insert (PcEditor *self, guint index, gboolean is_after, const char *rows, gboolean moves_cursor)
{
  const PcTypedLine *line = &self->document->lines[index];
  const char *first_end = strpbrk (self->document->text, "\r\n");
  guint offset = is_after ? line->place.end : line->place.start;
  g_autoptr (GString) text = g_string_new (rows);

  if (*line->text != '\0')
    g_string_insert_c (text, is_after ? 0 : -1, '\n');
  if (first_end != NULL && *first_end == '\r')
    g_string_replace (text, "\n", first_end[1] == '\n' ? "\r\n" : "\r", 0);
  apply (self, pc_text_replace (self->document->text, (PcPlace){ offset, offset }, text->str),
         moves_cursor ? (int) (offset + g_utf8_strlen (text->str, -1)) : -1, NOTHING, 0);
}

void
pc_editor_insert (PcEditor *self, guint index, gboolean is_after, const char *row)
{
  insert (self, index, is_after, row, FALSE);
}

static gboolean
has_line (const PcDocument *document, const char *text)
{
  for (guint i = 0; i < document->length; i++)
    if (g_str_has_suffix (document->lines[i].text, text))
      return TRUE;
  return FALSE;
}

/* The current roll with one die more, or else 3d6. */
static char *
invent_roll (PcEditor *self)
{
  PcPlace place = pc_line_find_roll (pc_editor_get_line (self)->text);
  g_autofree char *typed =
    g_utf8_substring (pc_editor_get_line (self)->text, place.start, place.end);
  char *roll = self->form.known[PC_FORM_DICE] && self->form.values[PC_FORM_DICE] <= G_MAXINT32
                 ? pc_typed_line_flatten (typed)
                 : g_strdup ("3d6");

  for (gboolean taken = has_line (self->document, roll) || !g_str_equal (roll, "3d6"); taken;
       taken = has_line (self->document, roll))
    {
      g_autofree char *fewer = roll;

      roll = pc_form_write (fewer, self->words, PC_FORM_DICE,
                            pc_form_read (fewer, self->words).values[PC_FORM_DICE] + 1);
    }
  return roll;
}

void
pc_editor_append (PcEditor *self, const char *text)
{
  g_autofree char *rows = text != NULL ? g_strdup (text) : invent_roll (self);
  guint last = self->current;

  for (guint i = last + 1;
       i < self->document->length && self->document->lines[i].kind != PC_LINE_HEADING; i++)
    last = self->document->lines[i].kind != PC_LINE_BLANK ? i : last;
  insert (self, last, TRUE, rows, TRUE);
}

static void
finalize (GObject *object)
{
  PcEditor *self = PC_EDITOR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  pc_document_unref (self->document);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_hash_table_unref (self->methods);
  g_hash_table_unref (self->turns);
  g_free (self->path);
  G_OBJECT_CLASS (pc_editor_parent_class)->finalize (object);
}

static void
pc_editor_class_init (PcEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  rewritten_signal = g_signal_new ("rewritten", PC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
pc_editor_init (PcEditor *self)
{
  self->document = pc_document_new_from_text (PC_FIRST_TEXT);
  self->cursor = self->document->lines[0].place.end;
  self->gesture = NOTHING;
  self->methods = g_hash_table_new (NULL, NULL);
  self->turns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->form = read_form (self, 0);
}

PcEditor *
pc_editor_new (void)
{
  return g_object_new (PC_TYPE_EDITOR, NULL);
}
