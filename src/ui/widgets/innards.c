/* SPDX-License-Identifier: MIT */

#include "ui/widgets/innards.h"

static GtkWidget *
expect (GtkWidget *widget, const char *css_name)
{
  g_return_val_if_fail (widget != NULL && g_str_equal (gtk_widget_get_css_name (widget), css_name),
                        NULL);
  return widget;
}

GtkWidget *
pc_innards_get_header (GtkColumnView *view)
{
  return expect (gtk_widget_get_first_child (GTK_WIDGET (view)), "header");
}

int
pc_innards_measure_first_column (GtkColumnView *view)
{
  GtkWidget *header = pc_innards_get_header (view);
  GtkWidget *button = header != NULL ? gtk_widget_get_first_child (header) : NULL;

  return button != NULL ? gtk_widget_get_allocated_width (button) : 0;
}

void
pc_innards_align_last_heading (GtkColumnView *view)
{
  GtkWidget *header = pc_innards_get_header (view);
  GtkWidget *button = header != NULL ? expect (gtk_widget_get_last_child (header), "button") : NULL;
  GtkWidget *box = button != NULL ? expect (gtk_widget_get_first_child (button), "box") : NULL;
  GtkWidget *label = box != NULL ? expect (gtk_widget_get_first_child (box), "label") : NULL;

  if (label == NULL)
    return;
  gtk_widget_set_halign (box, GTK_ALIGN_END);
  gtk_label_set_justify (GTK_LABEL (label), GTK_JUSTIFY_RIGHT);
}

GtkWidget *
pc_innards_get_row (GtkWidget *cell)
{
  GtkWidget *holder = expect (gtk_widget_get_parent (cell), "cell");

  return holder != NULL ? expect (gtk_widget_get_parent (holder), "row") : NULL;
}
