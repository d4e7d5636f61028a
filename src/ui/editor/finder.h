/* SPDX-License-Identifier: MIT */

/* The bar that finds and replaces text. */

#pragma once

#include "ui/widgets/source.h"

#define PC_TYPE_FINDER (pc_finder_get_type ())
G_DECLARE_FINAL_TYPE (PcFinder, pc_finder, PC, FINDER, GtkBox)

/* Call once. */
void pc_finder_bind (PcFinder *self, GtkTextView *view);

/* Shows it, with the selected text, and gives it the focus. */
void pc_finder_open (PcFinder *self, gboolean replaces);
