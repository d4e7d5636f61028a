/* SPDX-License-Identifier: MIT */

#include "ui/editor/strip.h"

#include "ui/editor/remarks.h"

/* Of text, with buttons and without. */
#define LINES_WITH_BUTTONS 2
#define LINES 3

struct _PcStripView
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *words;
  GtkBox *buttons;
  GtkToggleButton *more;
  PcSession *session;
  GtkWidget *editor;
  guint frames_to_wait;
  char *shown; /* Buttons that are made anew would lose a click. */
};

G_DEFINE_FINAL_TYPE (PcStripView, pc_strip_view, GTK_TYPE_BOX)

static void
arrange (PcStripView *self)
{
  gboolean is_unfolded = gtk_toggle_button_get_active (self->more);
  gboolean has_buttons = gtk_widget_get_first_child (GTK_WIDGET (self->buttons)) != NULL;

  g_object_set (self->words, "lines",
                is_unfolded   ? -1
                : has_buttons ? LINES_WITH_BUTTONS
                              : LINES,
                "ellipsize", is_unfolded ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->buttons), is_unfolded
                                                                    ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL);
  gtk_scrolled_window_set_propagate_natural_height (self->scroller, is_unfolded);
}

/* Only a layout tells whether all fits. */
static gboolean
offer_more (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PcStripView *self = PC_STRIP_VIEW (widget);
  gboolean is_cut = gtk_toggle_button_get_active (self->more)
                    || pango_layout_is_ellipsized (gtk_label_get_layout (self->words))
                    || gtk_widget_get_first_child (GTK_WIDGET (self->buttons)) != NULL;

  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_set_visible (GTK_WIDGET (self->more), is_cut);
  return G_SOURCE_REMOVE;
}

static void
add_button (PcStripView *self, const PcRemark *remark)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", remark->text, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkWidget *button = g_object_new (
    GTK_TYPE_BUTTON, "child", label, "halign", GTK_ALIGN_START, "tooltip-text", remark->text,
    "action-target", g_variant_new_string (remark->target), "action-name", remark->action, NULL);

  pc_widget_set_accessible_name (button, remark->text);
  gtk_box_append (self->buttons, button);
}

static void
show (PcStripView *self)
{
  g_autoptr (GArray) remarks = pc_remarks_list (self->session);
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GString) words = g_string_new (NULL);
  const PcRemark *first = remarks != NULL ? &g_array_index (remarks, PcRemark, 0) : NULL;

  for (guint i = 0; remarks != NULL && i < remarks->len; i++)
    {
      g_string_append_printf (all, "%s%s", i > 0 ? "\n" : "", first[i].text);
      if (first[i].action == NULL)
        g_string_append_printf (
          words, "%s%s",
          i == 0 ? ""
          : g_unichar_ispunct (g_utf8_get_char (g_utf8_prev_char (words->str + words->len)))
              && words->str[words->len - 1] != ')'
            ? " "
            : " · ",
          first[i].text);
    }
  if (remarks == NULL || g_strcmp0 (all->str, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_strdup (all->str);
  gtk_label_set_text (self->words, words->str);
  pc_widget_set_class (self->words, "error", first->is_mistake);
  pc_widget_unparent_children (self->buttons);
  for (guint i = 0; i < remarks->len; i++)
    if (first[i].action != NULL)
      add_button (self, &first[i]);
  gtk_toggle_button_set_active (self->more, FALSE);
  arrange (self);
  if (self->frames_to_wait == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), offer_more, NULL, NULL);
  self->frames_to_wait = 2;
  pc_widget_set_accessible_description (self->editor, all->str);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->editor), GTK_ACCESSIBLE_STATE_INVALID,
    first->is_mistake ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static void
act (GtkWidget *widget, const char *action, GVariant *target)
{
  PcStripView *self = PC_STRIP_VIEW (widget);
  PcEditor *editor = self->session->editor;
  g_autofree char *text = g_variant_dup_string (target, NULL);
  g_autoptr (GArray) remarks = pc_remarks_list (self->session);

  gtk_widget_grab_focus (self->editor);
  if (g_str_equal (action, "line.retry"))
    pc_results_retry (self->session->results);
  else if (g_str_equal (action, "line.use-method"))
    pc_editor_set_method (editor, pc_method_find (text, NULL));
  /* An offer for text that has changed since would undo the change. */
  else if (remarks != NULL)
    pc_editor_rewrite (editor, pc_remarks_find_line (self->session), text);
}

void
pc_strip_view_bind (PcStripView *self, PcSession *session, GtkWidget *editor)
{
  self->session = session;
  self->editor = editor;
  PC_LISTEN (session->results, "changed", show, self);
}

static void
finalize (GObject *object)
{
  g_free (PC_STRIP_VIEW (object)->shown);
  G_OBJECT_CLASS (pc_strip_view_parent_class)->finalize (object);
}

static void
pc_strip_view_class_init (PcStripViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("editor/strip.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcStripView, scroller);
  gtk_widget_class_bind_template_child (widget_class, PcStripView, words);
  gtk_widget_class_bind_template_child (widget_class, PcStripView, buttons);
  gtk_widget_class_bind_template_child (widget_class, PcStripView, more);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_install_action (widget_class, "line.use", "s", act);
  gtk_widget_class_install_action (widget_class, "line.use-method", "s", act);
  gtk_widget_class_install_action (widget_class, "line.retry", "s", act);
}

static void
pc_strip_view_init (PcStripView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
