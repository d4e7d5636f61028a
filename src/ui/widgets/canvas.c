/* SPDX-License-Identifier: MIT */

#include "ui/widgets/canvas.h"

/* GTK gets pixels, not the strokes: Cairo 1.16 crashes when it replays a clipped stroke into a
 * damaged region that surrounds the clip without meeting it. */
void
pc_widget_paint (GtkWidget *widget, cairo_t *target, PcPaintFunc paint, gconstpointer data)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *pixels =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_t *cr;
  PcCanvas *canvas;
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cairo_surface_set_device_scale (pixels, scale, scale);
  cr = cairo_create (pixels);
  canvas =
    pc_canvas_new (cr, gtk_widget_get_pango_context (widget), width, height, scale,
                   pc_palette_for_ink ((PcColour){ ink.red, ink.green, ink.blue, ink.alpha }));
  paint (canvas, data);
  pc_canvas_free (canvas);
  cairo_destroy (cr);

  cairo_set_source_surface (target, pixels, 0, 0);
  cairo_paint (target);
  cairo_surface_destroy (pixels);
}

PcCanvas *
pc_widget_new_ruler (GtkWidget *widget)
{
  return pc_canvas_new (NULL, gtk_widget_get_pango_context (widget), gtk_widget_get_width (widget),
                        gtk_widget_get_height (widget), 1, (PcPalette){ .dark = FALSE });
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PcDrawing *drawing = data;

  if (drawing->data != NULL)
    pc_widget_paint (GTK_WIDGET (area), cr, drawing->paint, drawing->data);
}

void
pc_drawing_area_show (GtkDrawingArea *area, PcPaintFunc paint, gconstpointer data,
                      const char *description)
{
  gtk_drawing_area_set_draw_func (
    area, draw, g_memdup2 (&(PcDrawing){ paint, (gpointer) data }, sizeof (PcDrawing)), g_free);
  pc_widget_set_accessible_description (area, description);
}
