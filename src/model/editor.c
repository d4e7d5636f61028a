/* SPDX-License-Identifier: MIT */

#include "model/editor.h"

#include "syntax/statement.h"

/* Longer than a held spin button waits before it repeats. */
#define PAUSE_MILLISECONDS 600

struct _PcLineId
{
  GObject parent_instance;

  guint id;
};

G_DEFINE_FINAL_TYPE (PcLineId, pc_line_id, G_TYPE_OBJECT)

static void
pc_line_id_class_init (PcLineIdClass *class)
{
}

static void
pc_line_id_init (PcLineId *self)
{
}

guint
pc_line_id_get (PcLineId *self)
{
  return self->id;
}

typedef struct
{
  PcDocument *document;
  guint current;
} Step;

/* What the next edit must be to join the last step: a PcFormField, or one of these. */
enum
{
  TYPING = PC_N_FORM_FIELDS,
  NOTHING
};

struct _PcEditor
{
  GObject parent_instance;

  Step now;
  GArray *stacks[2]; /* Steps to undo, and to redo. */
  guint gesture;
  guint timer;
  GHashTable *words;
};

static guint changed_signal;

static GType
get_item_type (GListModel *model)
{
  return PC_TYPE_LINE_ID;
}

static guint
get_n_items (GListModel *model)
{
  return PC_EDITOR (model)->now.document->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  PcLineId *item;

  if (position >= get_n_items (model))
    return NULL;
  item = g_object_new (PC_TYPE_LINE_ID, NULL);
  item->id = PC_EDITOR (model)->now.document->lines[position].id;
  return item;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (PcEditor, pc_editor, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
clear_step (gpointer step)
{
  g_clear_pointer (&((Step *) step)->document, pc_document_unref);
}

static void
end_gesture (PcEditor *self)
{
  self->gesture = NOTHING;
  g_clear_handle_id (&self->timer, g_source_remove);
}

/* Takes the step's document. */
static void
go_to (PcEditor *self, Step step)
{
  g_autoptr (PcDocument) before = self->now.document;
  const PcDocument *after = step.document;
  guint shorter = MIN (before->length, after->length), head = 0, tail = 0;

  self->now = (Step){ step.document, MIN (step.current, after->length - 1) };
  while (head < shorter && before->lines[head].id == after->lines[head].id)
    head++;
  while (head + tail < shorter
         && before->lines[before->length - 1 - tail].id
              == after->lines[after->length - 1 - tail].id)
    tail++;
  if (head + tail < MAX (before->length, after->length))
    g_list_model_items_changed (G_LIST_MODEL (self), head, before->length - head - tail,
                                after->length - head - tail);
  g_signal_emit (self, changed_signal, 0);
}

static void
push (PcEditor *self, gboolean redo)
{
  g_array_append_vals (self->stacks[redo],
                       &(Step){ pc_document_ref (self->now.document), self->now.current }, 1);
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
edit (PcEditor *self, Step step, guint gesture)
{
  if (gesture == NOTHING || gesture != self->gesture)
    push (self, FALSE);
  g_array_set_size (self->stacks[TRUE], 0);
  end_gesture (self);
  self->gesture = gesture;
  if (gesture != NOTHING)
    self->timer = g_timeout_add_once (PAUSE_MILLISECONDS, on_pause, self);
  go_to (self, step);
}

void
pc_editor_apply (PcEditor *self, PcDocument *document, guint current)
{
  edit (self, (Step){ document, current }, NOTHING);
}

void
pc_editor_start (PcEditor *self, PcDocument *document, guint current)
{
  g_array_set_size (self->stacks[FALSE], 0);
  g_array_set_size (self->stacks[TRUE], 0);
  end_gesture (self);
  go_to (self, (Step){ pc_document_ref (document), current });
}

static void
replace_line (PcEditor *self, const char *text, guint gesture)
{
  if (!g_str_equal (text, pc_editor_get_line (self)->text))
    edit (self,
          (Step){ pc_document_set_text (self->now.document, self->now.current, text),
                  self->now.current },
          gesture);
}

void
pc_editor_type (PcEditor *self, const char *text)
{
  replace_line (self, text, TYPING);
}

void
pc_editor_finish_typing (PcEditor *self)
{
  end_gesture (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pc_editor_is_typing (PcEditor *self)
{
  return self->gesture == TYPING && self->timer != 0;
}

PcForm
pc_editor_get_form (PcEditor *self)
{
  return pc_form_read (pc_editor_get_line (self)->text, self->words);
}

void
pc_editor_set_words (PcEditor *self, GHashTable *words)
{
  gboolean fitted = pc_editor_get_form (self).fits;

  g_clear_pointer (&self->words, g_hash_table_unref);
  self->words = g_hash_table_ref (words);
  if (pc_editor_get_form (self).fits != fitted)
    g_signal_emit (self, changed_signal, 0);
}

void
pc_editor_set_field (PcEditor *self, PcFormField field, gint64 value)
{
  PcForm form = pc_editor_get_form (self);
  g_autofree char *text = NULL;

  if ((!form.fits && !form.known[field]) || (form.known[field] && form.values[field] == value))
    return;
  text = pc_form_write (pc_editor_get_line (self)->text, self->words, field, value);
  replace_line (self, text, field);
}

static char *
copy_roll (const char *line)
{
  PcPlace place = pc_line_find_roll (line);

  return g_utf8_substring (line, place.start, place.end);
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
  char *roll = copy_roll (pc_editor_get_line (self)->text);

  if (!pc_form_read (roll, self->words).known[PC_FORM_DICE]
      || pc_form_read (roll, self->words).values[PC_FORM_DICE] > G_MAXINT32)
    {
      g_free (roll);
      roll = g_strdup ("3d6");
    }
  for (gboolean taken = has_line (self->now.document, roll) || !g_str_equal (roll, "3d6"); taken;
       taken = has_line (self->now.document, roll))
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
  g_autofree char *line = text != NULL ? g_strdup (text) : invent_roll (self);
  const PcDocument *document = self->now.document;
  guint last = document->length - 1;
  gboolean fills = *document->lines[last].text == '\0';
  g_autoptr (PcDocument) longer = fills ? NULL : pc_document_insert (document, last + 1, "");
  PcDocument *next = pc_document_set_text (fills ? document : longer, last + !fills, line);

  pc_editor_apply (self, next, next->length - 1);
}

gboolean
pc_editor_can_undo (PcEditor *self, gboolean redo)
{
  return self->stacks[redo]->len > 0;
}

void
pc_editor_undo (PcEditor *self, gboolean redo)
{
  GArray *stack = self->stacks[redo];
  Step step;

  if (stack->len == 0)
    return;
  step = g_array_index (stack, Step, stack->len - 1);
  pc_document_ref (step.document);
  g_array_set_size (stack, stack->len - 1);
  push (self, !redo);
  end_gesture (self);
  go_to (self, step);
}

PcDocument *
pc_editor_get_document (PcEditor *self)
{
  return self->now.document;
}

const PcTypedLine *
pc_editor_get_line (PcEditor *self)
{
  return &self->now.document->lines[self->now.current];
}

guint
pc_editor_get_current (PcEditor *self)
{
  return self->now.current;
}

void
pc_editor_set_current (PcEditor *self, guint index)
{
  if (index == self->now.current || index >= self->now.document->length)
    return;
  self->now.current = index;
  pc_editor_finish_typing (self);
}

static void
finalize (GObject *object)
{
  PcEditor *self = PC_EDITOR (object);

  end_gesture (self);
  clear_step (&self->now);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_array_unref (self->stacks[FALSE]);
  g_array_unref (self->stacks[TRUE]);
  G_OBJECT_CLASS (pc_editor_parent_class)->finalize (object);
}

static void
pc_editor_class_init (PcEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pc_editor_init (PcEditor *self)
{
  self->now.document = pc_document_new_from_text ("3d6\n");
  self->gesture = NOTHING;
  for (guint i = 0; i < G_N_ELEMENTS (self->stacks); i++)
    {
      self->stacks[i] = g_array_new (FALSE, FALSE, sizeof (Step));
      g_array_set_clear_func (self->stacks[i], clear_step);
    }
}

PcEditor *
pc_editor_new (void)
{
  return g_object_new (PC_TYPE_EDITOR, NULL);
}
