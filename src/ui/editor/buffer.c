/* SPDX-License-Identifier: MIT */

#include "ui/editor/buffer.h"

#include "base/limits.h"
#include "model/worker.h"
#include "notation/change.h"
#include "syntax/layout.h"

struct _PcBuffer
{
  GtkSourceBuffer parent_instance;

  PcEditor *editor;
  guint depth;        /* Of what is under way, and makes one change together. */
  gboolean is_ahead;  /* Of the editor. */
  gboolean is_pasted; /* All of the text came at once. */
  GError *refusal;
  guint idle;
};

/* After Return in a statement that is incomplete. The editor still has the text from before. */
static void
indent (GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *place)
{
  const PcDocument *document = pc_editor_get_document (PC_BUFFER (indenter)->editor);
  guint end = gtk_text_iter_get_offset (place) - 1;
  const PcTypedLine *line = &document->lines[pc_document_find_at (document, end)];
  g_autofree char *before =
    g_utf8_substring (line->text, 0, MIN (end, line->place.end) - line->place.start);

  if (line->kind == PC_LINE_STATEMENT && !line->hidden
      && pc_layout_goes_on (before, &(int){ 0 }, &end))
    gtk_text_buffer_insert (GTK_TEXT_BUFFER (indenter), place, "    ", -1);
}

static void
init_indenter (GtkSourceIndenterInterface *interface)
{
  interface->indent = indent;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (PcBuffer, pc_buffer, GTK_SOURCE_TYPE_BUFFER,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER, init_indenter))

#define PARENT GTK_TEXT_BUFFER_CLASS (pc_buffer_parent_class)

static char *
get_text (PcBuffer *self)
{
  char *text;

  g_object_get (self, "text", &text, NULL);
  return text;
}

static guint
get_cursor (PcBuffer *self)
{
  int cursor;

  g_object_get (self, "cursor-position", &cursor, NULL);
  return cursor;
}

static void
catch_up (PcBuffer *self, PcRewriting rewriting)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  const char *wanted = pc_editor_get_document (self->editor)->text;
  g_autofree char *text = NULL;
  GtkTextIter start, end;
  PcChange change;

  self->depth++;
  if (rewriting == PC_REWRITING_STARTS)
    {
      gtk_text_buffer_begin_irreversible_action (buffer);
      gtk_text_buffer_set_text (buffer, wanted, -1);
      gtk_text_buffer_end_irreversible_action (buffer);
    }
  else if (rewriting == PC_REWRITING_GOES_ON)
    PARENT->undo (buffer);
  text = get_text (self);
  if (!g_str_equal (text, wanted))
    {
      change = pc_change_find (text, wanted);
      gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) change.place.start);
      gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) change.place.end);
      gtk_text_buffer_begin_user_action (buffer);
      gtk_text_buffer_delete (buffer, &start, &end);
      gtk_text_buffer_insert (buffer, &start, change.start, (int) change.size);
      gtk_text_buffer_end_user_action (buffer);
    }
  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) pc_editor_get_cursor (self->editor));
  gtk_text_buffer_place_cursor (buffer, &start);
  self->depth--;
  self->is_ahead = self->is_pasted = FALSE;
}

/* The history cannot be used until the edit that was refused is over. */
static gboolean
take_back (gpointer data)
{
  PcBuffer *self = data;
  g_autoptr (GError) refusal = g_steal_pointer (&self->refusal);

  self->idle = 0;
  if (self->is_ahead)
    catch_up (self, PC_REWRITING_GOES_ON);
  g_signal_emit_by_name (self, "refused", refusal);
  return G_SOURCE_REMOVE;
}

static void
pass_on (PcBuffer *self)
{
  g_autofree char *text = NULL;

  if (self->depth > 0)
    return;
  text = self->is_ahead && self->refusal == NULL ? get_text (self) : NULL;
  if (text != NULL)
    self->is_ahead = !(self->is_pasted ? pc_editor_paste : pc_editor_type) (
      self->editor, text, get_cursor (self), &self->refusal);
  self->is_pasted = FALSE;
  if (self->refusal != NULL && self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, take_back, self, NULL);
}

static gboolean
is_no_space (gunichar character, gpointer data)
{
  return !g_unichar_isspace (character);
}

static gboolean
is_blank (GtkTextBuffer *buffer)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  return !gtk_text_iter_backward_find_char (&end, is_no_space, NULL, NULL);
}

/* GTK would take seconds over a text that is far too long. */
static void
insert_text (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int size)
{
  PcBuffer *self = PC_BUFFER (buffer);
  gboolean is_large = size > PC_MAX_ROW;
  g_autoptr (GBytes) bytes =
    is_large ? g_bytes_new_static (text, MIN (size, PC_MAX_FILE_BYTES + 1)) : NULL;
  g_autoptr (PcDocument) alone = is_large ? pc_document_new (bytes, NULL) : NULL;

  self->is_pasted = g_utf8_strlen (text, size) > 1 && is_blank (buffer);
  if (self->refusal == NULL && (alone == NULL || pc_document_check (alone, &self->refusal)))
    PARENT->insert_text (buffer, place, text, size);
  pass_on (self);
}

static void
on_changed (PcBuffer *self)
{
  self->is_ahead = TRUE;
  pass_on (self);
}

static void
on_cursor (PcBuffer *self)
{
  if (self->depth == 0 && !self->is_ahead)
    pc_editor_set_cursor (self->editor, get_cursor (self));
}

static void
begin_action (PcBuffer *self)
{
  self->depth++;
}

static void
end_action (PcBuffer *self)
{
  self->depth--;
  pass_on (self);
  on_cursor (self);
}

static void
recall (GtkTextBuffer *buffer, void (*step) (GtkTextBuffer *))
{
  PcBuffer *self = PC_BUFFER (buffer);
  g_autofree char *text = NULL;

  self->depth++;
  step (buffer);
  self->depth--;
  self->is_ahead = self->is_pasted = FALSE;
  text = get_text (self);
  pc_editor_recall (self->editor, text, get_cursor (self));
}

static void
undo (GtkTextBuffer *buffer)
{
  recall (buffer, PARENT->undo);
}

static void
redo (GtkTextBuffer *buffer)
{
  recall (buffer, PARENT->redo);
}

static void
finalize (GObject *object)
{
  PcBuffer *self = PC_BUFFER (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_error (&self->refusal);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (pc_buffer_parent_class)->finalize (object);
}

static void
pc_buffer_class_init (PcBufferClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_TEXT_BUFFER_CLASS (class)->insert_text = insert_text;
  GTK_TEXT_BUFFER_CLASS (class)->undo = undo;
  GTK_TEXT_BUFFER_CLASS (class)->redo = redo;
  g_signal_new ("refused", PC_TYPE_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
pc_buffer_init (PcBuffer *self)
{
}

PcBuffer *
pc_buffer_new (PcEditor *editor)
{
  PcBuffer *self = g_object_new (PC_TYPE_BUFFER, "highlight-syntax", FALSE,
                                 "implicit-trailing-newline", FALSE, NULL);

  self->editor = g_object_ref (editor);
  gtk_text_buffer_set_max_undo_levels (GTK_TEXT_BUFFER (self), 0);
  catch_up (self, PC_REWRITING_STARTS);
  PC_LISTEN (editor, "rewritten", catch_up, self);
  g_signal_connect (self, "begin-user-action", G_CALLBACK (begin_action), NULL);
  g_signal_connect (self, "end-user-action", G_CALLBACK (end_action), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect (self, "cursor-moved", G_CALLBACK (on_cursor), NULL);
  return self;
}
