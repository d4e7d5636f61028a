/* SPDX-License-Identifier: MIT */

/* A widget that a PcPaintFunc paints. */

#pragma once

#include "ui/widgets/canvas.h"

#define PC_TYPE_PICTURE (pc_picture_get_type ())
G_DECLARE_FINAL_TYPE (PcPicture, pc_picture, PC, PICTURE, GtkWidget)

/* Paints anew, from now on with this function, or nothing if `data` is NULL. The description is
 * what a screen reader says for it. */
void pc_picture_show (PcPicture *self, PcPaintFunc paint, gconstpointer data,
                      const char *description);
