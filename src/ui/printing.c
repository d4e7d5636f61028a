/* SPDX-License-Identifier: MIT */

#include "ui/printing.h"

#include "ui/messages.h"

#include <glib/gi18n.h>

/* In points, beyond what the printer cannot reach. */
#define MARGIN 20

/* The printer and the paper of last time. */
static GtkPrintSettings *settings;

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page,
           const PcDrawing *drawing)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_translate (cr, MARGIN, MARGIN);
  pc_image_paint (
    &(PcImage){
      PC_IMAGE_PDF,
      MAX (PC_IMAGE_SHORTEST_SIDE, (int) gtk_print_context_get_width (context) - 2 * MARGIN),
      MAX (PC_IMAGE_SHORTEST_SIDE, (int) gtk_print_context_get_height (context) - 2 * MARGIN),
      drawing->paint, drawing->data },
    page, cr);
}

static void
free_drawing (gpointer drawing, GClosure *closure)
{
  ((PcDrawing *) drawing)->free (((PcDrawing *) drawing)->data);
  g_free (drawing);
}

static void
on_done (GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&settings, gtk_print_operation_get_print_settings (operation));
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  pc_complain (parent, _ ("Nothing Was Printed"), error);
}

void
pc_printing_run (GtkWindow *parent, PcDrawing drawing)
{
  g_autoptr (GtkPrintOperation) operation =
    g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", 1 + drawing.more_pages, "unit",
                  GTK_UNIT_POINTS, "allow-async", TRUE, "embed-page-setup", TRUE, "job-name",
                  "Pipcurve", "print-settings", settings, NULL);

  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page),
                         g_memdup2 (&drawing, sizeof drawing), free_drawing, 0);
  PC_LISTEN (operation, "done", on_done, parent);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
