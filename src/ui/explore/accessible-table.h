/* SPDX-License-Identifier: MIT */

/* A painted table for screen readers. GTK tells them only of widgets, so every row and cell in view
 * gets one in its place, which is never drawn. */

#pragma once

#include "chart/lattice.h"
#include "ui/widgets/widget.h"

/* Makes the children of `table` that are in `rows` say what the lattice shows, or nothing if it has
 * no sheet. It adds and removes widgets, so it cannot be called during a layout. */
void pc_accessible_table_fill (GtkWidget *table, GPtrArray *rows, const PcLattice *lattice);

/* Tells those rows whether they are among the selected ones of the sheet. */
void pc_accessible_table_select (GPtrArray *rows, const PcLattice *lattice, PcSpan selected);
