/* SPDX-License-Identifier: MIT */

#include "ui/editor/finder.h"

#include "ui/widgets/widget.h"

struct _PcFinder
{
  GtkBox parent_instance;

  GtkEditable *wanted;
  GtkLabel *count;
  GtkWidget *replacing;
  GtkEditable *replacement;
  GtkCheckButton *whole;
  GtkTextView *view;
  GtkSourceSearchContext *search;
};

G_DEFINE_FINAL_TYPE (PcFinder, pc_finder, GTK_TYPE_BOX)

/* Selects the match that ends before the selection, or that starts at its start or end. */
static void
go (PcFinder *self, int direction)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter from, to, start, end;

  gtk_text_buffer_get_selection_bounds (buffer, &from, &to);
  if (!(direction < 0 ? gtk_source_search_context_backward : gtk_source_search_context_forward) (
        self->search, direction > 0 ? &to : &from, &start, &end, NULL))
    return;
  gtk_text_buffer_select_range (buffer, &start, &end);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.1, FALSE, 0, 0);
}

static void
go_on (PcFinder *self)
{
  go (self, 1);
}

static void
go_back (PcFinder *self)
{
  go (self, -1);
}

static void
on_wanted (PcFinder *self)
{
  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              gtk_editable_get_text (self->wanted));
  go (self, 0);
}

static void
on_counted (PcFinder *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->search);
  gboolean is_known = count >= 0 && *gtk_editable_get_text (self->wanted) != '\0';

  pc_label_take_text (self->count, is_known ? g_strdup_printf ("%d", count) : g_strdup (""));
  pc_widget_set_class (self->wanted, "error", is_known && count == 0);
}

static void
replace (PcFinder *self)
{
  GtkTextIter start, end;

  if (gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &start, &end))
    gtk_source_search_context_replace (self->search, &start, &end,
                                       gtk_editable_get_text (self->replacement), -1, NULL);
  go_on (self);
}

static void
replace_all (PcFinder *self)
{
  gtk_source_search_context_replace_all (self->search, gtk_editable_get_text (self->replacement),
                                         -1, NULL);
}

static void
close_bar (GtkWidget *widget, const char *action, GVariant *target)
{
  PcFinder *self = PC_FINDER (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (widget, FALSE);
  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              NULL);
}

static void
on_stopped (PcFinder *self)
{
  close_bar (GTK_WIDGET (self), NULL, NULL);
}

void
pc_finder_open (PcFinder *self, gboolean replaces)
{
  GtkTextIter start, end;
  g_autofree char *selected =
    gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->view), &start, &end)
        && gtk_text_iter_get_line (&start) == gtk_text_iter_get_line (&end)
      ? gtk_text_iter_get_text (&start, &end)
      : NULL;

  if (selected != NULL)
    gtk_editable_set_text (self->wanted, selected);
  on_wanted (self);
  gtk_widget_set_visible (self->replacing, replaces);
  if (!replaces)
    gtk_check_button_set_active (self->whole, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->wanted));
  gtk_editable_select_region (self->wanted, 0, -1);
}

void
pc_finder_bind (PcFinder *self, GtkTextView *view)
{
  self->view = view;
  self->search =
    gtk_source_search_context_new (GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (view)), NULL);
  gtk_source_search_settings_set_wrap_around (gtk_source_search_context_get_settings (self->search),
                                              TRUE);
  g_object_bind_property (self->whole, "active",
                          gtk_source_search_context_get_settings (self->search),
                          "at-word-boundaries", G_BINDING_DEFAULT);
  PC_LISTEN (self->search, "notify::occurrences-count", on_counted, self);
  PC_LISTEN (self->wanted, "stop-search", on_stopped, self);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PC_FINDER (object)->search);
  G_OBJECT_CLASS (pc_finder_parent_class)->dispose (object);
}

static void
pc_finder_class_init (PcFinderClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("editor/finder.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcFinder, wanted);
  gtk_widget_class_bind_template_child (widget_class, PcFinder, count);
  gtk_widget_class_bind_template_child (widget_class, PcFinder, replacing);
  gtk_widget_class_bind_template_child (widget_class, PcFinder, replacement);
  gtk_widget_class_bind_template_child (widget_class, PcFinder, whole);
  gtk_widget_class_bind_template_callback (widget_class, on_wanted);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, replace);
  gtk_widget_class_bind_template_callback (widget_class, replace_all);
  gtk_widget_class_install_action (widget_class, "finder.close", NULL, close_bar);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "finder.close", NULL);
}

static void
pc_finder_init (PcFinder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
