/* SPDX-License-Identifier: MIT */

#include "ui/widgets/field.h"

#define FIELD_KEY "field"
#define READ_MILLISECONDS 220
/* Half-typed text is often wrong, so a complaint waits longer. */
#define COMPLAIN_MILLISECONDS 600

struct _PcField
{
  GObject parent_instance;
  GtkEditable *editable;
  PcReadFunc read;
  gpointer data;
  GError *problem;
  guint timer;
  gboolean reading;
  gboolean writing;
};

G_DEFINE_FINAL_TYPE (PcField, pc_field, G_TYPE_OBJECT)

static guint problem_signal;

static void
take_problem (PcField *self, GError *problem)
{
  if (problem == NULL && self->problem == NULL)
    return;
  g_clear_error (&self->problem);
  self->problem = problem;
  pc_widget_set_class (self->editable, "error", problem != NULL);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->editable), GTK_ACCESSIBLE_STATE_INVALID,
    problem != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  g_signal_emit (self, problem_signal, 0);
}

static GError *
read_text (PcField *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->editable));
  GError *problem = NULL;

  self->reading = TRUE;
  self->read (self->data, text, &problem);
  self->reading = FALSE;
  return problem;
}

void
pc_field_commit (PcField *self)
{
  if (self->timer == 0)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  take_problem (self, read_text (self));
}

void
pc_field_commit_focused (GtkWidget *window)
{
  for (GtkWidget *widget = gtk_root_get_focus (GTK_ROOT (window)); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (g_object_get_data (G_OBJECT (widget), FIELD_KEY) != NULL)
      pc_field_commit (g_object_get_data (G_OBJECT (widget), FIELD_KEY));
}

static void
on_long_pause (gpointer data)
{
  pc_field_commit (data);
}

static void
on_pause (gpointer data)
{
  PcField *self = data;
  g_autoptr (GError) problem = NULL;

  self->timer = 0;
  problem = read_text (self);
  if (problem != NULL)
    self->timer = g_timeout_add_once (COMPLAIN_MILLISECONDS, on_long_pause, self);
  else
    take_problem (self, NULL);
}

static void
on_changed (PcField *self)
{
  if (self->writing)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (READ_MILLISECONDS, on_pause, self);
}

void
pc_field_set_text (PcField *self, const char *text)
{
  if (self->reading)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->writing = TRUE;
  if (!g_str_equal (text, gtk_editable_get_text (self->editable)))
    gtk_editable_set_text (self->editable, text);
  self->writing = FALSE;
  take_problem (self, NULL);
}

const GError *
pc_field_get_problem (PcField *self)
{
  return self->problem;
}

/* The spin button asks this before it steps, so the step starts from what was typed. */
static int
on_spin_input (PcField *self, double *value, GtkSpinButton *spin)
{
  pc_field_commit (self);
  *value = gtk_spin_button_get_value (spin);
  return TRUE;
}

static gboolean
on_spin_output (PcField *self)
{
  return TRUE;
}

static void
finalize (GObject *object)
{
  PcField *self = PC_FIELD (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_error (&self->problem);
  g_object_set_data (G_OBJECT (self->editable), FIELD_KEY, NULL);
  g_object_unref (self->editable);
  G_OBJECT_CLASS (pc_field_parent_class)->finalize (object);
}

static void
pc_field_class_init (PcFieldClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  problem_signal = g_signal_new ("problem-changed", PC_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pc_field_init (PcField *self)
{
}

PcField *
pc_field_new (gpointer editable, PcReadFunc read, gpointer data)
{
  PcField *self = g_object_new (PC_TYPE_FIELD, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->editable = g_object_ref (editable);
  self->read = read;
  g_object_set_data (editable, FIELD_KEY, self);
  self->data = data;
  /* Undo is the document's. A field's own history would only grow with every text that is set. */
  gtk_editable_set_enable_undo (editable, FALSE);
  PC_LISTEN (editable, "changed", on_changed, self);
  PC_LISTEN (gtk_editable_get_delegate (editable), "activate", pc_field_commit, self);
  PC_LISTEN (focus, "leave", pc_field_commit, self);
  gtk_widget_add_controller (editable, focus);
  if (GTK_IS_SPIN_BUTTON (editable))
    {
      PC_LISTEN (editable, "input", on_spin_input, self);
      PC_LISTEN (editable, "output", on_spin_output, self);
    }
  return self;
}
