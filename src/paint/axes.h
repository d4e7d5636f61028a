/* SPDX-License-Identifier: MIT */

/* Two axes with round ticks and titles, around the area that data is plotted in. */

#pragma once

#include "paint/canvas.h"

/* A place along an axis. A double could not tell neighbouring 64-bit sums apart. */
typedef long double PcPosition;

typedef struct
{
  PcPosition low;
  PcPosition high;
} PcInterval;

typedef struct
{
  PcPosition value;
  char *label;
  double room; /* If not 0, the label wraps or is shortened to this width. */
} PcTick;

/* How values map to the canvas. */
typedef struct
{
  cairo_rectangle_t area;
  PcInterval x;
  PcInterval y;
} PcPlot;

/* Returns (transfer full) an empty array of PcTick that frees their labels. */
GArray *pc_ticks_new (void);

/* Adds a tick, and takes the label. */
void pc_ticks_add (GArray *ticks, PcPosition value, char *label);

/* The smallest of 1, 2, 5, 10, 20… that is at least `least`. */
PcPosition pc_ticks_round_step (PcPosition least);

/* Returns (transfer full) ticks at round whole numbers, as many as have room across `width`. */
GArray *pc_ticks_new_whole (PcCanvas *canvas, PcInterval interval, double width);

/* The area that is left below `top` beside the labels of `y_ticks` and the titles. */
cairo_rectangle_t pc_axes_find_area (PcCanvas *canvas, double top, GArray *y_ticks,
                                     gboolean has_y_title);

/* Paints the grid, the labels and the titles. Either title may be NULL. */
void pc_axes_paint (PcCanvas *canvas, const PcPlot *plot, GArray *x_ticks, const char *x_title,
                    GArray *y_ticks, const char *y_title);

static inline double
pc_plot_to_x (const PcPlot *self, PcPosition value)
{
  return self->area.x
         + self->area.width * (double) ((value - self->x.low) / (self->x.high - self->x.low));
}

static inline double
pc_plot_to_y (const PcPlot *self, PcPosition value)
{
  return self->area.y
         + self->area.height * (double) ((self->y.high - value) / (self->y.high - self->y.low));
}

static inline PcPosition
pc_plot_from_x (const PcPlot *self, double x)
{
  return self->x.low + (self->x.high - self->x.low) * (x - self->area.x) / self->area.width;
}

/* A position that is a whole number, as the nearest sum that there can be. */
static inline gint64
pc_position_to_sum (PcPosition position)
{
  return (gint64) CLAMP (position, (PcPosition) -G_MAXINT64, (PcPosition) G_MAXINT64);
}
