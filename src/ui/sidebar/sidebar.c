/* SPDX-License-Identifier: MIT */

#include "ui/sidebar/sidebar.h"

#include "model/settings.h"
#include "ui/file-actions.h"
#include "ui/sidebar/contents.h"
#include "ui/sidebar/dial.h"

#define USUAL_WIDTH 316
#define EDGE_WIDTH 6

/* Of the window, which a document gets by itself. */
#define MOST_SHARE_AT_FIRST 0.45

#define ROOM_FOR_THE_CHART 440

struct _PcSidebar
{
  GtkWidget parent_instance;

  GtkWidget *box;
  GtkWidget *edge;
  GtkWidget *lessons;
  PcContents *contents;
  GtkWidget *rolls;
  GtkWidget *basics;
  GtkWidget *first;
  GtkWidget *more;
  GtkLabel *name;
  GtkMenuButton *language_button;
  GtkToggleButton *shows_dice;
  PcEditorPane *editor;

  PcSession *session;
  int dragged_width;
  int needed_width;     /* For the lines of a document that has just opened. */
  gboolean is_starting; /* Its words are not known yet. */
};

G_DEFINE_FINAL_TYPE (PcSidebar, pc_sidebar, GTK_TYPE_WIDGET)

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  PcSidebar *self = PC_SIDEBAR (widget);
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  double window = surface != NULL ? gdk_surface_get_width (surface) : 0;

  gtk_widget_measure (self->box, orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural =
      MAX (MAX (*minimum, USUAL_WIDTH),
           gtk_widget_get_visible (self->lessons)
             ? 0
             : (int) MAX (MIN (self->dragged_width, window - ROOM_FOR_THE_CHART),
                          MIN (self->needed_width, MOST_SHARE_AT_FIRST * window)));
}

static void
realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pc_sidebar_parent_class)->realize (widget);
  PC_LISTEN (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::width",
             gtk_widget_queue_resize, widget);
  gtk_widget_queue_resize (widget);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PcSidebar *self = PC_SIDEBAR (widget);

  gtk_widget_allocate (self->box, width, height, -1, NULL);
  gtk_widget_measure (self->edge, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->edge,
                            &(GtkAllocation){ width - EDGE_WIDTH, 0, EDGE_WIDTH, height }, -1);
}

/* The offset is from where the edge is now. */
static void
on_dragged (PcSidebar *self, double offset)
{
  self->dragged_width =
    CLAMP (gtk_widget_get_width (GTK_WIDGET (self)) + (int) offset, USUAL_WIDTH, 10000);
  self->needed_width = 0;
  if (pc_settings_get () != NULL)
    g_settings_set_int (pc_settings_get (), "editor-width", self->dragged_width);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_rewritten (PcSidebar *self, PcRewriting rewriting)
{
  if (rewriting != PC_REWRITING_STARTS)
    return;
  self->is_starting = TRUE;
  self->needed_width =
    pc_document_file_is_remembered (self->session->file) && self->dragged_width > USUAL_WIDTH
      ? 0
      : pc_editor_pane_measure (self->editor);
  gtk_toggle_button_set_active (self->shows_dice, pc_editor_has_form (self->session->editor));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* "Nd6" has the form only once N is known. */
static void
on_read (PcSidebar *self)
{
  const PcResolved *resolved = pc_results_get_resolved (self->session->results);

  if (!self->is_starting || resolved == NULL
      || resolved->document != pc_editor_get_document (self->session->editor))
    return;
  self->is_starting = FALSE;
  gtk_toggle_button_set_active (self->shows_dice, pc_editor_has_form (self->session->editor));
}

/* A program has its language where the buttons for our notation were. */
static void
show_language (PcSidebar *self)
{
  const PcLanguage *language = pc_editor_get_document (self->session->editor)->language;
  GtkWidget *button = GTK_WIDGET (self->language_button);

  if (gtk_widget_get_visible (button) == (language != NULL))
    return;
  gtk_widget_set_visible (button, language != NULL);
  while ((button = gtk_widget_get_next_sibling (button)) != NULL)
    gtk_widget_set_visible (button, language == NULL);
  if (language != NULL)
    gtk_menu_button_set_label (self->language_button, language->name);
  on_rewritten (self, PC_REWRITING_STARTS);
}

static void
show_name (PcSidebar *self)
{
  PcDocumentFile *file = self->session->file;
  g_autofree char *name = pc_file_actions_get_name (file);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot > name)
    *dot = '\0';
  pc_label_take_text (
    self->name,
    g_strconcat (pc_document_file_is_changed (file) && !pc_document_file_is_remembered (file) ? "• "
                                                                                              : "",
                 name, NULL));
}

PcEditorPane *
pc_sidebar_get_editor (PcSidebar *self)
{
  return self->editor;
}

GtkToggleButton *
pc_sidebar_get_dice_button (PcSidebar *self)
{
  return self->shows_dice;
}

void
pc_sidebar_focus_first (PcSidebar *self)
{
  if (!gtk_toggle_button_get_active (self->shows_dice) || !gtk_widget_grab_focus (self->first))
    pc_editor_pane_act (self->editor, "edit");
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
  gtk_widget_set_visible (self->lessons, learning);
  gtk_widget_set_visible (self->rolls, !learning);
  gtk_widget_set_can_target (self->edge, !learning);
}

void
pc_sidebar_bind (PcSidebar *self, PcSession *session)
{
  self->session = session;
  pc_dials_bind (self->basics, session);
  pc_dials_bind (self->more, session);
  pc_contents_bind (self->contents, session);
  pc_editor_pane_bind (self->editor, session);
  PC_LISTEN (session->file, "changed", show_name, self);
  PC_LISTEN (session->editor, "rewritten", on_rewritten, self);
  PC_LISTEN (session->editor, "changed", show_language, self);
  PC_LISTEN (session->results, "changed", on_read, self);
  show_name (self);
}

static void
dispose (GObject *object)
{
  pc_widget_unparent_children (object);
  G_OBJECT_CLASS (pc_sidebar_parent_class)->dispose (object);
}

static void
pc_sidebar_class_init (PcSidebarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  widget_class->realize = realize;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  g_type_ensure (PC_TYPE_DIAL);
  g_type_ensure (PC_TYPE_CONTENTS);
  g_type_ensure (PC_TYPE_EDITOR_PANE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("sidebar/sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, box);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, edge);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, lessons);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, contents);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, rolls);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, basics);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, first);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, more);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, name);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, shows_dice);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, language_button);
  gtk_widget_class_bind_template_child (widget_class, PcSidebar, editor);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, pc_widget_get_menu);
}

static void
pc_sidebar_init (PcSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->edge, "col-resize");
  self->dragged_width =
    pc_settings_get () != NULL ? g_settings_get_int (pc_settings_get (), "editor-width") : 0;
}
