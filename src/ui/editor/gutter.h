/* SPDX-License-Identifier: MIT */

/* What stands beside the lines of the editor: on the left each roll's mark or a mistake's, and on
 * the right its figure. A click on a mark hides or shows the roll. */

#pragma once

#include "ui/widgets/source.h"
#include "ui/widgets/widget.h"

void pc_gutters_install (GtkSourceView *view, PcSession *session);

/* Call before the view is disposed of, which must be done by hand: in GtkSourceView 5.6 it and its
 * gutters hold each other. */
void pc_gutters_remove (GtkSourceView *view);
