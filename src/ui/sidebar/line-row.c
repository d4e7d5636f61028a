/* SPDX-License-Identifier: MIT */

#include "ui/sidebar/line-row.h"

#include "base/format.h"
#include "base/limits.h"
#include "paint/style.h"
#include "syntax/statement.h"
#include "ui/messages.h"
#include "ui/sidebar/dial.h"
#include "ui/sidebar/remarks.h"
#include "ui/widgets/canvas.h"

#include <glib/gi18n.h>

/* A text view would take seconds over a line of a megabyte. */
#define MOST_BYTES_SHOWN (10 * (gsize) PC_MAX_LENGTH)

struct _PcLineRow
{
  GtkListBoxRow parent_instance;

  GtkDrawingArea *swatch;
  GtkLabel *ruler; /* Unseen. A text view learns its height only after it is laid out. */
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkMenuButton *menu;
  PcRemarks *remarks;
  GtkWidget *dial; /* Made when the line first defines a number. */
  GtkEventController *keys;
  PcSession *session;
  guint id;
  guint style;
  GRefString *styled; /* The text whose name and comment are marked. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PcLineRow, pc_line_row, GTK_TYPE_LIST_BOX_ROW)

static PcDocument *
get_document (PcLineRow *self)
{
  return pc_editor_get_document (self->session->editor);
}

static guint
get_index (PcLineRow *self)
{
  return pc_document_find (get_document (self), self->id);
}

static char *
get_text (PcLineRow *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
paint_swatch (PcCanvas *canvas, gconstpointer style)
{
  pc_style_mark (canvas, *(const guint *) style, canvas->width / 2, canvas->height / 2, 1.9);
}

static void
mark (PcLineRow *self, const char *tag, PcPlace place)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name (self->buffer, tag, &start, &end);
  gtk_text_iter_set_offset (&start, (int) place.start);
  gtk_text_iter_set_offset (&end, (int) place.end);
  gtk_text_buffer_apply_tag_by_name (self->buffer, tag, &start, &end);
}

static void
show_text (PcLineRow *self, GRefString *text)
{
  gboolean fits = strlen (text) <= MOST_BYTES_SHOWN;
  g_autofree char *shown = get_text (self);
  g_autofree char *wanted = fits ? g_strdup (text) : pc_format_excerpt (text);
  PcPlace roll = pc_line_find_roll (text);

  g_clear_pointer (&self->styled, g_ref_string_release);
  self->styled = g_ref_string_acquire (text);
  self->showing = TRUE;
  if (!g_str_equal (shown, wanted))
    gtk_text_buffer_set_text (self->buffer, wanted, -1);
  self->showing = FALSE;
  gtk_label_set_text (self->ruler, wanted);
  gtk_text_view_set_editable (self->view, fits);
  pc_widget_set_class (self, "comment", *text != '\0' && pc_line_is_blank (text));
  if (self->dial == NULL && fits && pc_form_read (text, NULL).known[PC_FORM_DEFINED])
    {
      self->dial = pc_dial_new_for_definition (self->session, self->id);
      gtk_widget_insert_before (self->dial, gtk_widget_get_parent (GTK_WIDGET (self->menu)),
                                GTK_WIDGET (self->menu));
    }
  mark (self, "name", (PcPlace){ 0, roll.start });
  mark (self, "comment",
        (PcPlace){ roll.end, roll.end > 0 || pc_line_is_blank (text) ? G_MAXINT : 0 });
}

static void
show (PcLineRow *self)
{
  guint index = get_index (self);
  const PcLineState *state = pc_results_get_line (self->session->results, self->id);
  gboolean is_current = index == pc_editor_get_current (self->session->editor);
  const GError *problem =
    state != NULL && !(is_current && pc_editor_is_typing (self->session->editor))
      ? pc_line_state_get_problem (state)
      : NULL;
  PcErrorPrivate *details = problem != NULL ? pc_error_get_details (problem) : NULL;
  g_autofree char *name =
    index == 0 ? g_strdup (_ ("Roll")) : g_strdup_printf (_ ("Roll %u"), index + 1);
  const PcTypedLine *line;

  if (index == get_document (self)->length)
    return;
  line = &get_document (self)->lines[index];
  if (line->text != self->styled)
    show_text (self, line->text);
  mark (self, "mistake", details != NULL ? details->place : (PcPlace){ 0, 0 });

  self->style = state != NULL ? state->style : 0;
  pc_drawing_area_show (
    self->swatch, paint_swatch,
    state != NULL && state->last.results != NULL && !line->hidden ? &self->style : NULL, "");
  pc_widget_set_class (self, "current", is_current);
  pc_widget_set_class (self->view, "hidden-line", line->hidden);
  pc_widget_set_accessible_name (self->view, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  details != NULL ? problem->message
                                  : line->hidden  ? _ ("Hidden")
                                                  : "",
                                  -1);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_STATE_INVALID,
    details != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  gtk_widget_set_can_focus (GTK_WIDGET (self->menu), is_current);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.hide", !line->hidden && state != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.show", line->hidden);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.move-up", index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.move-down",
                                 index + 1 < get_document (self)->length);
  pc_remarks_show (self->remarks, self->session, index);
}

static void
make_current (PcLineRow *self)
{
  pc_editor_set_current (self->session->editor, get_index (self));
}

static void
on_typed (PcLineRow *self)
{
  g_autofree char *text = get_text (self);

  if (self->showing)
    return;
  make_current (self);
  pc_editor_type (self->session->editor, text);
}

/* Pasted lines become lines of the document, and this buffer keeps only the first. It cannot be
 * changed while it is being pasted into. */
static void
on_changed (PcLineRow *self)
{
  if (gtk_text_buffer_get_line_count (self->buffer) == 1)
    on_typed (self);
}

static void
on_user_action_ended (PcLineRow *self)
{
  if (gtk_text_buffer_get_line_count (self->buffer) > 1)
    on_typed (self);
}

static gboolean
on_key (PcLineRow *self, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_ISO_Enter)
    return FALSE;
  pc_editor_finish_typing (self->session->editor);
  return TRUE;
}

/* An input method may need Return for itself. */
static void
on_preedit (PcLineRow *self, const char *preedit)
{
  gtk_event_controller_set_propagation_phase (self->keys, *preedit != '\0' ? GTK_PHASE_NONE
                                                                           : GTK_PHASE_CAPTURE);
}

static void
on_left (PcLineRow *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  if (!gtk_widget_is_focus (GTK_WIDGET (self->view)))
    gtk_text_buffer_place_cursor (self->buffer, &cursor);
}

static void
on_clicked (PcLineRow *self)
{
  pc_line_row_edit (self, FALSE);
}

void
pc_line_row_edit (PcLineRow *self, gboolean select)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (select)
    g_signal_emit_by_name (self->view, "select-all", TRUE);
}

static void
act (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autoptr (PcLineRow) self = g_object_ref (PC_LINE_ROW (widget));
  GtkRoot *window = gtk_widget_get_root (widget);
  PcEditor *editor = self->session->editor;
  const PcDocument *document = get_document (self);
  const char *verb = action + strlen ("line."),
             *text = target != NULL ? g_variant_get_string (target, NULL) : NULL;
  guint index = get_index (self), neighbour = g_str_equal (verb, "move-up") ? index - 1 : index + 1;

  if (g_str_equal (verb, "retry"))
    pc_results_retry (self->session->results);
  else if (g_str_equal (verb, "use"))
    pc_editor_apply (editor, pc_document_set_text (document, index, text), index);
  else if (g_str_equal (verb, "use-method"))
    pc_editor_apply (
      editor, pc_document_set_method (document, index, pc_method_find (text, NULL)->id), index);
  else if (g_str_equal (verb, "duplicate"))
    pc_editor_apply (editor, pc_document_insert (document, index + 1, document->lines[index].text),
                     index + 1);
  else if (g_str_has_prefix (verb, "move"))
    pc_editor_apply (editor, pc_document_swap (document, index, neighbour), neighbour);
  else if (!g_str_equal (verb, "remove"))
    pc_editor_apply (editor, pc_document_set_hidden (document, index, g_str_equal (verb, "hide")),
                     index);
  else
    {
      pc_editor_apply (editor, pc_document_remove (document, index), index);
      pc_say_with_undo (window, _ ("The line was removed."), editor);
    }
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-line", NULL);
}

/* A menu for each of many lines would take long to make. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (PC_RESOURCE ("sidebar/line-menu.ui"));

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button,
                                    G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

static void
dispose (GObject *object)
{
  PcLineRow *self = PC_LINE_ROW (object);

  g_clear_pointer (&self->styled, g_ref_string_release);
  G_OBJECT_CLASS (pc_line_row_parent_class)->dispose (object);
}

static void
pc_line_row_class_init (PcLineRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (PC_TYPE_REMARKS);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("sidebar/line-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, swatch);
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, ruler);
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, view);
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, buffer);
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, menu);
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, remarks);
  gtk_widget_class_bind_template_child (widget_class, PcLineRow, keys);
  gtk_widget_class_bind_template_callback (widget_class, make_current);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_user_action_ended);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_preedit);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_install_action (widget_class, "line.hide", NULL, act);
  gtk_widget_class_install_action (widget_class, "line.show", NULL, act);
  gtk_widget_class_install_action (widget_class, "line.duplicate", NULL, act);
  gtk_widget_class_install_action (widget_class, "line.move-up", NULL, act);
  gtk_widget_class_install_action (widget_class, "line.move-down", NULL, act);
  gtk_widget_class_install_action (widget_class, "line.remove", NULL, act);
  gtk_widget_class_install_action (widget_class, "line.use", "s", act);
  gtk_widget_class_install_action (widget_class, "line.use-method", "s", act);
  gtk_widget_class_install_action (widget_class, "line.retry", "s", act);
}

static void
pc_line_row_init (PcLineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_create_tag (self->buffer, "name", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_create_tag (self->buffer, "comment", "foreground", "#808080", NULL);
  gtk_text_buffer_create_tag (self->buffer, "mistake", "underline", PANGO_UNDERLINE_ERROR,
                              "underline-rgba", &(GdkRGBA){ 0.9F, 0.2F, 0.2F, 1 }, NULL);
  gtk_menu_button_set_create_popup_func (self->menu, make_menu, NULL, NULL);
}

GtkWidget *
pc_line_row_new (PcSession *session, guint id)
{
  PcLineRow *self = g_object_new (PC_TYPE_LINE_ROW, NULL);

  self->session = session;
  self->id = id;
  PC_LISTEN (session->editor, "changed", show, self);
  PC_LISTEN (session->results, "changed", show, self);
  show (self);
  return GTK_WIDGET (self);
}
