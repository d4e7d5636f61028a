/* SPDX-License-Identifier: MIT */

/* Pictures as PNG, SVG and PDF. */

#pragma once

#include "base/job.h"
#include "export/output.h"
#include "paint/canvas.h"

typedef enum
{
  PC_IMAGE_PNG,
  PC_IMAGE_SVG,
  PC_IMAGE_PDF,
} PcImageFormat;

#define PC_IMAGE_DEFAULT_WIDTH 1600
#define PC_IMAGE_DEFAULT_HEIGHT 900
#define PC_IMAGE_SHORTEST_SIDE 16
#define PC_IMAGE_LONGEST_SIDE 10000

typedef struct
{
  PcImageFormat format;
  int width;
  int height;
  PcPaintFunc paint;
  gconstpointer data;
  gboolean dark;
  guint more_pages; /* After the first. Only a PDF has them. */
} PcImage;

/* Their suffixes, without the dot, and then NULL. */
extern const char *const pc_image_suffixes[];

/* A PcWriteFunc for a PcImage. */
gboolean pc_image_write (gconstpointer image, PcOutput *output, PcJob *job, GError **error);

/* Paints a page of the picture at its size, on anything. */
void pc_image_paint (const PcImage *self, guint page, cairo_t *cr);
