/* SPDX-License-Identifier: MIT */

/* Real throws of the current roll, over its exact bars. */

#pragma once

#include "ui/learn/exhibit.h"
#include "ui/widgets/widget.h"

#define PC_TYPE_THROW_VIEW (pc_throw_view_get_type ())
G_DECLARE_FINAL_TYPE (PcThrowView, pc_throw_view, PC, THROW_VIEW, GtkBox)

/* Call once. */
void pc_throw_view_bind (PcThrowView *self, PcSession *session);

/* Throws once. */
void pc_throw_view_throw (PcThrowView *self);

/* Takes back the last change to the tallies, or a Start Over. Returns FALSE if there is none. */
gboolean pc_throw_view_undo (PcThrowView *self);

/* Puts the table beside the chart or below it. */
void pc_throw_view_set_orientation (PcThrowView *self, GtkOrientation orientation);

/* Returns (transfer full) what it has on screen. */
PcExhibit pc_throw_view_exhibit (PcThrowView *self);
