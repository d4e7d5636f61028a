/* SPDX-License-Identifier: MIT */

/* Something to paint on, be it a widget or a file. */

#pragma once

#include "paint/palette.h"

#include <pango/pangocairo.h>

typedef struct
{
  cairo_t *cr;
  double width;
  double height;
  double scale; /* Device pixels a unit. */
  double line;  /* The height of a line of text, which margins follow. */
  /* Fades all that is painted. A group would too, but Cairo 1.16 leaks each one in an SVG. */
  double opacity;
  guint page; /* From 0, of a drawing that has several. */
  PcPalette palette;
  PangoLayout *layout;
  PangoFontDescription *font;
  double font_size; /* In pixels. */
} PcCanvas;

/* A piece of text. Fields that are left out give normal ink, placed by its top left corner. */
typedef struct
{
  const char *text; /* Never read as markup. */
  double size;      /* Relative to the font's. */
  gboolean bold;
  double opacity;
  const PcColour *colour;
  double max_width; /* It wraps there… */
  int max_lines;    /* …and past this many lines, or one, ends in an ellipsis. */
  double align_x;   /* 0 is left, 1 is right. */
  double align_y;
} PcText;

typedef void (*PcPaintFunc) (PcCanvas *canvas, gconstpointer data);

#define PC_TEXT_SMALL 0.9
#define PC_TEXT_QUIET 0.75

/* Returns (transfer full) a canvas that paints to `cr`, with the font of `context`. */
PcCanvas *pc_canvas_new (cairo_t *cr, PangoContext *context, double width, double height,
                         double scale, PcPalette palette);
void pc_canvas_free (PcCanvas *self);

/* Sets the colour for what Cairo paints next. */
void pc_canvas_use (PcCanvas *self, PcColour colour);

/* The nearest edge between device pixels. */
double pc_canvas_snap (const PcCanvas *self, double position);

/* Adds a rectangle with crisp edges to the path. */
void pc_canvas_add_box (PcCanvas *self, double left, double top, double right, double bottom);

/* Adds a rectangle with round corners to the path. */
void pc_canvas_add_round_box (PcCanvas *self, cairo_rectangle_t box, double radius);

/* The size that the text would have. */
cairo_rectangle_t pc_canvas_measure (PcCanvas *self, PcText text);

/* Paints the text, and returns the box that it took. */
cairo_rectangle_t pc_canvas_write (PcCanvas *self, double x, double y, PcText text);

/* Paints an optional title and note from `top` down, and returns where they end. */
double pc_canvas_write_heading (PcCanvas *self, double top, const char *title, const char *note);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcCanvas, pc_canvas_free)
