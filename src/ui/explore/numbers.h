/* SPDX-License-Identifier: MIT */

/* The spin buttons of the defined numbers that the section on show uses. */

#pragma once

#include "ui/widgets/widget.h"

/* Keeps them in a PcWrapBox, which hides while there are none. */
void pc_numbers_bind (GtkWidget *box, PcSession *session);
