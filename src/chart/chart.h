/* SPDX-License-Identifier: MIT */

/* The chart of a line-up, painted alike on the screen and in files. */

#pragma once

#include "odds/lineup.h"
#include "paint/axes.h"
#include "report/columns.h"

/* How often a sum came, as a part of all throws. */
typedef struct
{
  gint64 sum;
  double share;
} PcShare;

typedef struct
{
  PcLineup *lineup;
  PcView view;
  gboolean logarithmic;
  gboolean hides_values; /* Which a few bars otherwise carry. */
  gboolean zoomed;       /* Otherwise the chart chooses its own frame. */
  PcInterval frame;
  gboolean shaded;
  PcRange shading;     /* The other sums are dimmed. */
  PcRange asked;       /* What that stands for, in a caption. */
  PcUnit unit;         /* Of the figures under the pointer. */
  gboolean normal;     /* Shows the normal curve for the entry in focus… */
  double normal_error; /* …and its largest error, unless this is negative. */
  const GArray
    *observed[2];      /* Ascending PcShare of simulated and of real throws; or NULL for both. */
  const char *title;   /* May be NULL. */
  const char *caption; /* May be NULL. */
  const char *x_title; /* Each replaces the usual one, unless it is NULL. */
  const char *y_title;
} PcChart;

/* Paints the chart over the whole canvas, and returns where the sums went. Several tests have no
 * axis of sums to point at, so their plot has no area. */
PcPlot pc_chart_paint (const PcChart *self, PcCanvas *canvas);
