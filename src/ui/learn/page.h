/* SPDX-License-Identifier: MIT */

/* The Learn page: the lesson that is open, under its heading. */

#pragma once

#include "ui/learn/exhibit.h"
#include "ui/widgets/widget.h"

#define PC_TYPE_LEARN_PAGE (pc_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (PcLearnPage, pc_learn_page, PC, LEARN_PAGE, GtkBox)

/* Call once. */
void pc_learn_page_bind (PcLearnPage *self, PcSession *session);

/* Makes its text larger, for a projector. */
void pc_learn_page_set_presenting (PcLearnPage *self, gboolean presenting);

/* Returns (transfer full) what it has on screen. */
PcExhibit pc_learn_page_exhibit (PcLearnPage *self, PcCsvStyle style);

/* Returns (transfer full) the lesson's worksheet, whose data is NULL if it has none. */
PcDrawing pc_learn_page_draw_worksheet (PcLearnPage *self);

/* Takes back a change to the tallies on screen. Returns FALSE if there is none. */
gboolean pc_learn_page_undo (PcLearnPage *self);
