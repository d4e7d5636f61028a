/* SPDX-License-Identifier: MIT */

/* A window's actions that export and copy what is on screen, with the questions on the way. */

#pragma once

#include "ui/explore/page.h"
#include "ui/learn/page.h"

#define PC_TYPE_EXPORTING (pc_exporting_get_type ())
G_DECLARE_FINAL_TYPE (PcExporting, pc_exporting, PC, EXPORTING, GObject)

/* Adds the actions that save, copy and print. Returns (transfer full) what runs them. */
PcExporting *pc_exporting_new (GtkWidget *window, PcExplorePage *explore, PcLearnPage *learn);

/* Asks where to export the tallies of any roll, and does so. */
void pc_exporting_save_tallies (PcExporting *self, PcObserved *typed);

/* Whether an export runs, or waits for a result. */
gboolean pc_exporting_is_busy (PcExporting *self);
