/* SPDX-License-Identifier: MIT */

#include "paint/canvas.h"

#include <math.h>

static double
find_font_size (PangoContext *context)
{
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));
  double dpi = pango_cairo_context_get_resolution (context);

  if (dpi <= 0)
    dpi = pango_cairo_font_map_get_resolution (
      PANGO_CAIRO_FONT_MAP (pango_context_get_font_map (context)));
  return pango_font_description_get_size_is_absolute (font) ? size : size * dpi / 72;
}

PcCanvas *
pc_canvas_new (cairo_t *cr, PangoContext *context, double width, double height, double scale,
               PcPalette palette)
{
  PcCanvas *self = g_new (PcCanvas, 1);
  PangoAttrList *attributes = pango_attr_list_new ();

  *self = (PcCanvas){
    .cr = cr,
    .width = width,
    .height = height,
    .scale = scale,
    .opacity = 1,
    .palette = palette,
    .layout = pango_layout_new (context),
    .font_size = find_font_size (context),
    .font = pango_font_description_copy (pango_context_get_font_description (context)),
  };
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (self->layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  self->line = pc_canvas_measure (self, (PcText){ .text = "0" }).height;
  return self;
}

void
pc_canvas_free (PcCanvas *self)
{
  g_object_unref (self->layout);
  pango_font_description_free (self->font);
  g_free (self);
}

void
pc_canvas_use (PcCanvas *self, PcColour colour)
{
  cairo_set_source_rgba (self->cr, colour.red, colour.green, colour.blue,
                         colour.alpha * self->opacity);
}

double
pc_canvas_snap (const PcCanvas *self, double position)
{
  return round (position * self->scale) / self->scale;
}

void
pc_canvas_add_box (PcCanvas *self, double left, double top, double right, double bottom)
{
  left = pc_canvas_snap (self, left);
  top = pc_canvas_snap (self, top);
  cairo_rectangle (self->cr, left, top, pc_canvas_snap (self, right) - left,
                   pc_canvas_snap (self, bottom) - top);
}

void
pc_canvas_add_round_box (PcCanvas *self, cairo_rectangle_t box, double radius)
{
  double left = box.x + radius, right = box.x + box.width - radius;
  double top = box.y + radius, bottom = box.y + box.height - radius;

  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (self->cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (self->cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

/* Pango and Cairo keep a font and its glyphs for every size that they have seen, which comes to
 * megabytes. So text that is sized to fit goes in whole pixels, and large text in longer steps. */
static double
round_size (double pixels)
{
  double step = pixels < 24 ? 1 : pixels < 48 ? 3 : 8;

  /* Nine tenths of 13⅓ pixels must be 12, though the font has only the nearest 1024th. */
  return fmax (1, step * floor ((pixels + 0.01) / step));
}

cairo_rectangle_t
pc_canvas_measure (PcCanvas *self, PcText text)
{
  PangoFontDescription *font = pango_font_description_copy_static (self->font);
  PangoRectangle extents;

  if (text.size > 0 && text.size != 1)
    pango_font_description_set_absolute_size (font, PANGO_SCALE
                                                      * round_size (text.size * self->font_size));
  if (text.bold)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);

  pango_layout_set_width (self->layout,
                          text.max_width > 0 ? pango_units_from_double (text.max_width) : -1);
  pango_layout_set_height (self->layout, -MAX (1, text.max_lines));
  pango_layout_set_text (self->layout, text.text, -1);
  pango_layout_get_pixel_extents (self->layout, NULL, &extents);
  return (cairo_rectangle_t){ extents.x, 0, extents.width, extents.height };
}

cairo_rectangle_t
pc_canvas_write (PcCanvas *self, double x, double y, PcText text)
{
  cairo_rectangle_t box = pc_canvas_measure (self, text);
  double indent = box.x;

  box.x = pc_canvas_snap (self, x - text.align_x * box.width);
  box.y = pc_canvas_snap (self, y - text.align_y * box.height);
  pc_canvas_use (self, pc_colour_fade (text.colour != NULL ? *text.colour : self->palette.ink,
                                       text.opacity > 0 ? text.opacity : 1));
  cairo_move_to (self->cr, box.x - indent, box.y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
  return box;
}

double
pc_canvas_write_heading (PcCanvas *self, double top, const char *title, const char *note)
{
  double margin = 0.7 * self->line, width = MAX (1, self->width - 2 * margin);

  if (title != NULL)
    top +=
      pc_canvas_write (self, margin, top,
                       (PcText){ title, 1.3, .bold = TRUE, .max_width = width, .max_lines = 2 })
        .height
      + 0.15 * self->line;
  if (note != NULL && *note != '\0')
    top += pc_canvas_write (self, margin, top,
                            (PcText){ note, PC_TEXT_SMALL, .opacity = PC_TEXT_QUIET,
                                      .max_width = width, .max_lines = 3 })
             .height
           + 0.15 * self->line;
  return top;
}
