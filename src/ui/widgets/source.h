/* SPDX-License-Identifier: MIT */

/* What our source views have in common. */

#pragma once

#include <gtksourceview/gtksource.h>

/* Keeps its colours light or dark, as the application is. */
void pc_source_follow_style (GtkSourceBuffer *buffer);
