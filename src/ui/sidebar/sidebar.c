/* SPDX-License-Identifier: MIT */

#include "ui/sidebar/sidebar.h"

#include "ui/file-actions.h"
#include "ui/sidebar/contents.h"
#include "ui/sidebar/dial.h"
#include "ui/sidebar/line-row.h"

#include <glib/gi18n.h>

/* A row takes milliseconds to make, so a long document is shown a page at a time. */
#define LINES_A_PAGE 40

struct _PcSidebar
{
  GtkBox parent_instance;

  GtkWidget *basics;
  GtkWidget *first;
  GtkWidget *more;
  GtkWidget *controls;
  PcContents *contents;
  GtkWidget *rolls;
  GtkLabel *name;
  GtkListBox *lines;
  GtkWidget *pager;
  GtkLabel *page;
  GtkWidget *earlier;
  GtkWidget *later;
  GtkSliceListModel *slice;
  PcSession *session;
};

G_DEFINE_FINAL_TYPE (PcSidebar, pc_sidebar, GTK_TYPE_BOX)

static GtkWidget *
make_row (gpointer id, gpointer session)
{
  return pc_line_row_new (session, pc_line_id_get (id));
}

static void
show (PcSidebar *self)
{
  PcSession *session = self->session;
  guint length = pc_editor_get_document (session->editor)->length;
  guint first = pc_editor_get_current (session->editor) / LINES_A_PAGE * LINES_A_PAGE;
  g_autofree char *name = pc_file_actions_get_name (session->file);

  pc_label_take_text (
    self->name, g_strconcat (pc_document_file_is_changed (session->file) ? "• " : "", name, NULL));
  gtk_slice_list_model_set_offset (self->slice, first);
  gtk_widget_set_visible (self->pager, length > LINES_A_PAGE);
  gtk_widget_set_sensitive (self->earlier, first > 0);
  gtk_widget_set_sensitive (self->later, first + LINES_A_PAGE < length);
  pc_label_take_text (self->page, g_strdup_printf (_ ("Lines %u to %u of %u"), first + 1,
                                                   MIN (length, first + LINES_A_PAGE), length));
}

static void
turn_page (PcSidebar *self, GtkWidget *button)
{
  guint first = gtk_slice_list_model_get_offset (self->slice);

  pc_editor_set_current (self->session->editor,
                         button == self->later ? first + LINES_A_PAGE : first - LINES_A_PAGE);
}

void
pc_sidebar_focus_line (PcSidebar *self, gboolean select)
{
  guint index = pc_editor_get_current (self->session->editor) % LINES_A_PAGE;

  pc_line_row_edit (PC_LINE_ROW (gtk_list_box_get_row_at_index (self->lines, (int) index)), select);
}

void
pc_sidebar_focus_first (PcSidebar *self)
{
  if (!gtk_widget_grab_focus (self->first))
    pc_sidebar_focus_line (self, FALSE);
}

void
pc_sidebar_set_narrow (PcSidebar *self, gboolean narrow)
{
  gtk_widget_set_visible (gtk_widget_get_parent (self->basics), !narrow);
  pc_contents_set_narrow (self->contents, narrow);
}

void
pc_sidebar_set_learning (PcSidebar *self, gboolean learning)
{
  gtk_widget_set_visible (self->controls, !learning);
  gtk_widget_set_visible (GTK_WIDGET (self->contents), learning);
  gtk_widget_set_visible (self->rolls, !learning);
}

void
pc_sidebar_bind (PcSidebar *self, PcSession *session)
{
  self->session = session;
  pc_dials_bind (self->basics, session);
  pc_dials_bind (self->more, session);
  pc_contents_bind (self->contents, session);
  self->slice =
    gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (session->editor)), 0, LINES_A_PAGE);
  gtk_list_box_bind_model (self->lines, G_LIST_MODEL (self->slice), make_row, session, NULL);
  PC_LISTEN (session->file, "changed", show, self);
  show (self);
}

static void
dispose (GObject *object)
{
  PcSidebar *self = PC_SIDEBAR (object);

  g_clear_object (&self->slice);
  G_OBJECT_CLASS (pc_sidebar_parent_class)->dispose (object);
}

static void
pc_sidebar_class_init (PcSidebarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (PC_TYPE_DIAL);
  g_type_ensure (PC_TYPE_CONTENTS);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("sidebar/sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, basics);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, first);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, more);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, controls);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, contents);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, rolls);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, name);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, lines);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, pager);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, page);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, earlier);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, later);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
}

static void
pc_sidebar_init (PcSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
