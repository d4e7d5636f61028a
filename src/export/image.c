/* SPDX-License-Identifier: MIT */

#include "export/image.h"

#include "base/budget.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#define FONT "Sans 15px"

typedef struct
{
  GByteArray *bytes;
  PcJob *job;
} Sink;

const char *const pc_image_suffixes[] = { "png", "svg", "pdf", NULL };

static cairo_status_t
collect (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  g_byte_array_append (sink->bytes, bytes, length);
  return pc_job_is_cancelled (sink->job, NULL) ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (const PcImage *self, Sink *sink)
{
  cairo_surface_t *surface;

  if (self->format == PC_IMAGE_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  if (self->format == PC_IMAGE_PDF)
    return cairo_pdf_surface_create_for_stream (collect, sink, self->width, self->height);
  surface = cairo_svg_surface_create_for_stream (collect, sink, self->width, self->height);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

/* Large images get larger text instead of more of it, and tiny ones shrink it to leave room. */
static double
choose_scale (const PcImage *self)
{
  double grown = MIN (self->width / 1000.0, self->height / 562.5);
  double shrunk = MIN (self->width / 560.0, self->height / 360.0);

  return MAX (grown, MIN (1, shrunk));
}

void
pc_image_paint (const PcImage *self, guint page, cairo_t *cr)
{
  double scale = choose_scale (self);
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoFontDescription *font = pango_font_description_from_string (FONT);
  PangoContext *context;
  g_autoptr (PcCanvas) canvas = NULL;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, self->width, self->height);
  cairo_clip (cr);
  cairo_scale (cr, scale, scale);
  context = pango_cairo_create_context (cr);
  /* A file is not shown on this screen, so its text must not be fitted to this screen's pixels. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);

  canvas = pc_canvas_new (cr, context, self->width / scale, self->height / scale, scale,
                          pc_palette_for_image (self->dark));
  canvas->page = page;
  pc_canvas_use (canvas, canvas->palette.paper);
  cairo_paint (cr);
  self->paint (canvas, self->data);

  g_object_unref (context);
  pango_font_description_free (font);
  cairo_font_options_destroy (options);
  cairo_restore (cr);
}

static GBytes *
encode (const PcImage *self, PcJob *job, GError **error)
{
  gsize pixel_bytes = self->format == PC_IMAGE_PNG ? 4 * (gsize) self->width * self->height : 0;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  Sink sink = { bytes, job };
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;

  if (!pc_budget_reserve (pixel_bytes, job, error))
    return NULL;
  surface = create_surface (self, &sink);
  cr = cairo_create (surface);
  pc_image_paint (self, 0, cr);
  for (guint page = 1;
       self->format == PC_IMAGE_PDF && page <= self->more_pages && !pc_job_is_cancelled (job, NULL);
       page++)
    {
      cairo_show_page (cr);
      pc_image_paint (self, page, cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && self->format == PC_IMAGE_PNG)
    status = cairo_surface_write_to_png_stream (surface, collect, &sink);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  pc_budget_release (pixel_bytes);

  if (pc_job_is_cancelled (job, error))
    return NULL;
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("Could not draw the chart: %s."),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

gboolean
pc_image_write (gconstpointer image, PcOutput *output, PcJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = encode (image, job, error);

  return bytes != NULL
         && pc_output_write (output, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                             error);
}
