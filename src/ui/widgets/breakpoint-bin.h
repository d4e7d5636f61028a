/* SPDX-License-Identifier: MIT */

/* Gives its child all of its room, however little, and says whether that is "narrow": less than its
 * "threshold". It goes by the real width, which a tiled window does not report. If it "grows", it
 * takes a style class from zoom-1 to zoom-5 when it has room for larger text. */

#pragma once

#include <gtk/gtk.h>

/* With this style class it grows sooner. */
#define PC_PRESENTING "presenting"

#define PC_TYPE_BREAKPOINT_BIN (pc_breakpoint_bin_get_type ())
G_DECLARE_FINAL_TYPE (PcBreakpointBin, pc_breakpoint_bin, PC, BREAKPOINT_BIN, GtkWidget)

/* The property of the same name. */
gboolean pc_breakpoint_bin_is_narrow (PcBreakpointBin *self);
