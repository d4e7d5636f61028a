/* SPDX-License-Identifier: MIT */

/* Lets a PcPaintFunc paint on a widget. */

#pragma once

#include "paint/canvas.h"
#include "ui/widgets/widget.h"

/* Paints over the whole widget, in its font and with colours that go with its theme. */
void pc_widget_paint (GtkWidget *widget, cairo_t *target, PcPaintFunc paint, gconstpointer data);

/* Returns (transfer full) a canvas of its size and font, which can measure but not paint. */
PcCanvas *pc_widget_new_ruler (GtkWidget *widget);

/* Paints anew, from now on with this function, or nothing if `data` is NULL. The description is
 * what a screen reader says for it. */
void pc_drawing_area_show (GtkDrawingArea *area, PcPaintFunc paint, gconstpointer data,
                           const char *description);
