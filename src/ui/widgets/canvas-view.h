/* SPDX-License-Identifier: MIT */

/* The base of widgets that paint themselves on a PcCanvas and are worked with the pointer and the
 * keys. It keeps the painting, so that hovering does not paint it all again, and it is one stop for
 * Tab. */

#pragma once

#include "ui/widgets/canvas.h"

#define PC_TYPE_CANVAS_VIEW (pc_canvas_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (PcCanvasView, pc_canvas_view, PC, CANVAS_VIEW, GtkWidget)

struct _PcCanvasViewClass
{
  GtkWidgetClass parent_class;

  /* Each gets the widget as its data. */
  PcPaintFunc paint;
  PcPaintFunc paint_hover;

  /* Notes what is under the pointer, and returns whether `paint_hover` has anything to show. */
  gboolean (*hover) (PcCanvasView *self, double x, double y);
  const char *hover_cursor;
};

/* Has it painted anew, as a change of size or style does by itself. */
void pc_canvas_view_repaint (gpointer view);

/* Has a screen reader say the text, and takes the focus. */
void pc_canvas_view_announce (gpointer view, const char *text);
