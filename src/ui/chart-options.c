/* SPDX-License-Identifier: MIT */

#include "ui/chart-options.h"

#include "ui/widgets/canvas.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PcChartOptions
{
  AdwWindow parent_instance;

  GtkDrawingArea *preview;
  GtkEditable *title;
  GtkEditable *caption;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSwitch *dark;
  GtkWidget *values_row;
  GtkSwitch *values;

  PcDrawing drawing; /* Of a PcPoster. */
  PcImage look;
  PcLookFunc chosen;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (PcChartOptions, pc_chart_options, ADW_TYPE_WINDOW)

static void
paint_preview (PcCanvas *canvas, gconstpointer data)
{
  const PcImage *image = data;
  double scale = fmin ((canvas->width - 2) / image->width, (canvas->height - 2) / image->height);

  cairo_translate (canvas->cr, round ((canvas->width - scale * image->width) / 2),
                   round ((canvas->height - scale * image->height) / 2));
  pc_canvas_use (canvas, pc_colour_fade (canvas->palette.ink, 0.3));
  pc_canvas_add_box (canvas, -1, -1, scale * image->width + 1, scale * image->height + 1);
  cairo_fill (canvas->cr);
  cairo_scale (canvas->cr, scale, scale);
  pc_image_paint (image, 0, canvas->cr);
}

static void
on_changed (PcChartOptions *self)
{
  PcDrawing before = self->drawing;
  PcPoster poster;

  if (before.data == NULL)
    return;
  poster = *(const PcPoster *) before.data;
  poster.chart.title = gtk_editable_get_text (self->title);
  poster.chart.caption = gtk_editable_get_text (self->caption);
  poster.chart.hides_values = !gtk_switch_get_active (self->values);
  self->drawing = pc_drawing_for_poster (&poster);
  before.free (before.data);
  self->look = (PcImage){ PC_IMAGE_PNG,
                          gtk_spin_button_get_value_as_int (self->width),
                          gtk_spin_button_get_value_as_int (self->height),
                          self->drawing.paint,
                          self->drawing.data,
                          gtk_switch_get_active (self->dark) };
  pc_drawing_area_show (self->preview, paint_preview, &self->look, _ ("Preview"));
}

static void
on_save (PcChartOptions *self)
{
  PcLookFunc chosen = self->chosen;
  gpointer data = self->data;
  PcDrawing drawing;
  PcImage look;

  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  drawing = pc_drawing_for_poster (self->drawing.data);
  look = self->look;
  gtk_window_close (GTK_WINDOW (self));
  chosen (data, drawing, look);
}

static void
finalize (GObject *object)
{
  PC_CHART_OPTIONS (object)->drawing.free (PC_CHART_OPTIONS (object)->drawing.data);
  G_OBJECT_CLASS (pc_chart_options_parent_class)->finalize (object);
}

static void
pc_chart_options_class_init (PcChartOptionsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, PC_RESOURCE ("chart-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, preview);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, title);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, caption);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, width);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, height);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, dark);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, values_row);
  gtk_widget_class_bind_template_child (widget_class, PcChartOptions, values);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
pc_chart_options_init (PcChartOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pc_chart_options_ask (GtkWindow *parent, const PcPoster *poster, PcImage look, PcLookFunc chosen,
                      gpointer data)
{
  PcChartOptions *self = g_object_new (PC_TYPE_CHART_OPTIONS, "transient-for", parent, NULL);
  g_autofree char *title = pc_poster_suggest_title (poster);
  g_autofree char *caption = pc_poster_suggest_caption (poster);

  gtk_editable_set_text (self->title, poster->chart.title != NULL ? poster->chart.title : title);
  gtk_editable_set_text (self->caption,
                         poster->chart.caption != NULL ? poster->chart.caption : caption);
  gtk_spin_button_configure (
    self->width,
    gtk_adjustment_new (look.width, PC_IMAGE_SHORTEST_SIDE, PC_IMAGE_LONGEST_SIDE, 100, 500, 0), 0,
    0);
  gtk_spin_button_configure (
    self->height,
    gtk_adjustment_new (look.height, PC_IMAGE_SHORTEST_SIDE, PC_IMAGE_LONGEST_SIDE, 100, 500, 0), 0,
    0);
  gtk_switch_set_active (self->dark, look.dark);
  gtk_widget_set_visible (self->values_row, poster->sheet == NULL || poster->sheet->is_stacked);
  self->drawing = pc_drawing_for_poster (poster);
  self->chosen = chosen;
  self->data = data;
  on_changed (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}
