/* SPDX-License-Identifier: MIT */

#include "ui/editor/pane.h"

#include "ui/editor/buffer.h"
#include "ui/editor/colours.h"
#include "ui/editor/completion.h"
#include "ui/editor/finder.h"
#include "ui/editor/gutter.h"
#include "ui/editor/strip.h"
#include "ui/messages.h"

#include <glib/gi18n.h>

#define MOST_ROWS_WITHOUT_NUMBERS 30

/* GTK takes long to wrap a longer row. */
#define LONGEST_WRAPPED 1000

/* So many lines are coloured beyond each end of those in view. */
#define LINES_AHEAD 30

struct _PcEditorPane
{
  GtkBox parent_instance;

  PcFinder *finder;
  GtkTextView *view;
  PcStripView *strip;
  PcSession *session;
  PcSpan coloured; /* The lines whose tags are up to date. */
  guint idle;
};

G_DEFINE_FINAL_TYPE (PcEditorPane, pc_editor_pane, GTK_TYPE_BOX)

GtkTextBuffer *
pc_editor_pane_get_buffer (PcEditorPane *self)
{
  return gtk_text_view_get_buffer (self->view);
}

static guint
find_line (PcEditorPane *self, const GtkTextIter *iter)
{
  return pc_document_find_at (pc_editor_get_document (self->session->editor),
                              gtk_text_iter_get_offset (iter));
}

static gboolean
colour (gpointer data)
{
  PcEditorPane *self = data;
  PcEditor *editor = self->session->editor;
  const PcResolved *resolved = pc_results_get_resolved (self->session->results);
  const PcDocument *document = pc_editor_get_document (editor);
  GdkRectangle visible;
  GtkTextIter top, bottom;
  PcSpan lines;

  self->idle = 0;
  gtk_text_view_get_visible_rect (self->view, &visible);
  gtk_text_view_get_line_at_y (self->view, &top, visible.y, NULL);
  gtk_text_view_get_line_at_y (self->view, &bottom, visible.y + visible.height, NULL);
  lines = (PcSpan){ find_line (self, &top),
                    MIN (find_line (self, &bottom) + 1, find_line (self, &top) + 200) };
  if ((document->language == NULL && (resolved == NULL || resolved->document != document))
      || (lines.first >= self->coloured.first && lines.end <= self->coloured.end))
    return G_SOURCE_REMOVE;
  self->coloured = (PcSpan){ lines.first - MIN (lines.first, LINES_AHEAD),
                             MIN (lines.end + LINES_AHEAD, document->length) };
  pc_colours_apply (pc_editor_pane_get_buffer (self), document, self->session->results,
                    self->coloured,
                    pc_editor_is_typing (editor) ? pc_editor_get_line (editor)->id : 0);
  return G_SOURCE_REMOVE;
}

static void
on_scrolled (PcEditorPane *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (GDK_PRIORITY_REDRAW - 1, colour, self, NULL);
}

static void
on_results (PcEditorPane *self)
{
  self->coloured = (PcSpan){ 0, 0 };
  on_scrolled (self);
}

static void
show_cursor (PcEditorPane *self)
{
  if (self->view != NULL && gtk_widget_get_height (GTK_WIDGET (self->view)) > 0)
    gtk_text_view_scroll_mark_onscreen (
      self->view, gtk_text_buffer_get_insert (pc_editor_pane_get_buffer (self)));
}

static void
on_edited (PcEditorPane *self)
{
  const PcDocument *document = pc_editor_get_document (self->session->editor);

  gtk_source_view_set_show_line_numbers (GTK_SOURCE_VIEW (self->view),
                                         document->n_rows > MOST_ROWS_WITHOUT_NUMBERS);
  gtk_text_view_set_wrap_mode (
    self->view, document->longest_row > LONGEST_WRAPPED ? GTK_WRAP_NONE : GTK_WRAP_WORD_CHAR);
}

/* GTK lays the text out before the editor has seen it. */
static void
on_inserting (PcEditorPane *self, const GtkTextIter *place, const char *text, int size)
{
  if (size > LONGEST_WRAPPED)
    gtk_text_view_set_wrap_mode (self->view, GTK_WRAP_NONE);
}

/* GtkSourceView would leave the row selected, for the next key to erase. */
static void
move_lines (GtkSourceView *view, gboolean down)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  GtkTextIter start, end;
  int column;

  if (gtk_text_buffer_get_selection_bounds (buffer, &start, &end))
    return;
  column = gtk_text_iter_get_line_offset (&start);
  GTK_SOURCE_VIEW_GET_CLASS (view)->move_lines (view, down);
  g_signal_stop_emission_by_name (view, "move-lines");
  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  gtk_text_buffer_get_iter_at_line_offset (buffer, &start, gtk_text_iter_get_line (&start), column);
  gtk_text_buffer_place_cursor (buffer, &start);
}

static void
on_refused (PcEditorPane *self, const GError *error)
{
  pc_complain (self, _ ("The Text Was Not Changed"), error);
}

void
pc_editor_pane_act (PcEditorPane *self, const char *name)
{
  GtkTextBuffer *buffer = pc_editor_pane_get_buffer (self);
  GtkTextIter start, end;

  if (g_str_equal (name, "find") || g_str_equal (name, "replace"))
    {
      pc_finder_open (self->finder, g_str_equal (name, "replace"));
      return;
    }
  if (g_str_equal (name, "add-roll"))
    pc_editor_append (self->session->editor, NULL);
  /* A selection of whole rows ends at the start of the next. */
  if (gtk_text_buffer_get_selection_bounds (buffer, &start, &end)
      && gtk_text_iter_starts_line (&end))
    gtk_text_iter_backward_char (&end);
  if (g_str_equal (name, "hide"))
    pc_editor_toggle_hidden (self->session->editor, find_line (self, &start),
                             find_line (self, &end));
  else if (g_str_equal (name, "add-roll"))
    {
      gtk_text_iter_set_line_offset (&start, 0);
      gtk_text_buffer_select_range (buffer, &end, &start);
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  show_cursor (self);
}

/* Comments may wrap. */
int
pc_editor_pane_measure (PcEditorPane *self)
{
  const PcDocument *document = pc_editor_get_document (self->session->editor);
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (self->view), "0");
  guint longest = 0;
  int width;

  for (const PcTypedLine *line = document->lines; line < document->lines + document->length; line++)
    for (guint i = 0, start = 0, n_later = line->row_starts != NULL ? line->row_starts->len : 0;
         line->kind != PC_LINE_BLANK && i <= n_later; i++)
      {
        guint end = i < n_later ? g_array_index (line->row_starts, guint, i)
                                : line->place.end - line->place.start;

        longest = MAX (longest, end - start);
        start = end;
      }
  pango_layout_get_size (digit, &width, NULL);
  /* The gutters take about so many more. */
  return (int) ((gint64) width
                * (longest + (strchr (document->text, '[') != NULL ? 24 : 16)
                   + 4 * (document->n_rows > MOST_ROWS_WITHOUT_NUMBERS))
                / PANGO_SCALE);
}

void
pc_editor_pane_bind (PcEditorPane *self, PcSession *session)
{
  g_autoptr (PcBuffer) buffer = pc_buffer_new (session->editor);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  self->session = session;
  gtk_text_view_set_buffer (self->view, GTK_TEXT_BUFFER (buffer));
  g_object_set (self->view, "indenter", buffer, "auto-indent", TRUE, NULL);
  g_signal_connect (self->view, "move-lines", G_CALLBACK (move_lines), NULL);
  pc_source_follow_style (GTK_SOURCE_BUFFER (buffer));
  pc_colours_install (GTK_TEXT_BUFFER (buffer));
  pc_gutters_install (GTK_SOURCE_VIEW (self->view), session);
  pc_completion_install (GTK_SOURCE_VIEW (self->view), session->results);
  pc_finder_bind (self->finder, self->view);
  pc_strip_view_bind (self->strip, session, GTK_WIDGET (self->view));
  PC_LISTEN (buffer, "refused", on_refused, self);
  g_signal_connect_object (buffer, "undo", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (buffer, "redo", G_CALLBACK (show_cursor), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  PC_LISTEN (buffer, "insert-text", on_inserting, self);
  PC_LISTEN (session->editor, "changed", on_edited, self);
  PC_LISTEN (session->results, "changed", on_results, self);
  PC_LISTEN (scroll, "value-changed", on_scrolled, self);
  PC_LISTEN (scroll, "changed", on_scrolled, self);
  PC_LISTEN (scroll, "notify::page-size", show_cursor, self);
}

static void
dispose (GObject *object)
{
  PcEditorPane *self = PC_EDITOR_PANE (object);
  g_autoptr (GtkSourceView) view =
    self->view != NULL ? g_object_ref (GTK_SOURCE_VIEW (self->view)) : NULL;

  self->view = NULL;
  if (view != NULL)
    {
      pc_gutters_remove (view);
      gtk_scrolled_window_set_child (
        GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (view))), NULL);
      g_object_run_dispose (G_OBJECT (view));
    }
  G_OBJECT_CLASS (pc_editor_pane_parent_class)->dispose (object);
  g_clear_handle_id (&self->idle, g_source_remove);
}

static void
pc_editor_pane_class_init (PcEditorPaneClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (PC_TYPE_FINDER);
  g_type_ensure (PC_TYPE_STRIP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("editor/pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcEditorPane, finder);
  gtk_widget_class_bind_template_child (widget_class, PcEditorPane, view);
  gtk_widget_class_bind_template_child (widget_class, PcEditorPane, strip);
}

static void
pc_editor_pane_init (PcEditorPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
