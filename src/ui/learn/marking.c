/* SPDX-License-Identifier: MIT */

#include "ui/learn/marking.h"

void
pc_text_view_fill (GtkTextView *view, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
  gtk_text_buffer_set_modified (gtk_text_view_get_buffer (view), FALSE);
}

static void
reveal (GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter top, lit;
  int top_y, lit_y, height;

  if (gtk_text_buffer_get_modified (buffer))
    return;
  gtk_text_buffer_get_iter_at_mark (buffer, &top, gtk_text_buffer_get_mark (buffer, "top"));
  gtk_text_buffer_get_iter_at_mark (buffer, &lit, gtk_text_buffer_get_mark (buffer, "lit"));
  gtk_text_view_get_line_yrange (view, &top, &top_y, NULL);
  gtk_text_view_get_line_yrange (view, &lit, &lit_y, &height);
  if (lit_y + height - top_y > gtk_widget_get_height (GTK_WIDGET (view)))
    gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_mark (buffer, "lit"), 0, TRUE, 0, 1);
  else
    gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_mark (buffer, "top"), 0, TRUE, 0, 0);
}

void
pc_text_view_light_line (GtkTextView *view, int line, int top, const char *colour)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "lit");
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  if (tag == NULL)
    {
      tag = gtk_text_buffer_create_tag (buffer, "lit", "paragraph-background", colour, NULL);
      gtk_text_buffer_create_mark (buffer, "lit", &start, TRUE);
      gtk_text_buffer_create_mark (buffer, "top", &start, TRUE);
      /* What fits depends on a height that the view may not have yet. */
      g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)),
                               "notify::page-size", G_CALLBACK (reveal), view, G_CONNECT_SWAPPED);
    }
  gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
  if (line < 0 || !gtk_text_buffer_get_iter_at_line (buffer, &start, line))
    return;
  end = start;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
  gtk_text_buffer_move_mark_by_name (buffer, "lit", &start);
  gtk_text_buffer_get_iter_at_line (buffer, &start, top);
  gtk_text_buffer_move_mark_by_name (buffer, "top", &start);
  reveal (view);
}
