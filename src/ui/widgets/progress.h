/* SPDX-License-Identifier: MIT */

/* What floats over the foot of the window: the progress of slow work, each kind with a Cancel
 * button. */

#pragma once

#include "ui/widgets/widget.h"

/* Keeps a row in the box for each. Call once. */
void pc_progress_bind (GtkBox *box, PcSession *session);
