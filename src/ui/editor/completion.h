/* SPDX-License-Identifier: MIT */

/* Completes the built-in functions and the document's words, with their parameters. */

#pragma once

#include "ui/widgets/source.h"
#include "ui/widgets/widget.h"

void pc_completion_install (GtkSourceView *view, PcResults *results);
