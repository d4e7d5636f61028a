/* SPDX-License-Identifier: MIT */

/* The untitled document of releases that kept it in the settings. docs/roll-files.md has its
 * formats. */

#pragma once

#include <glib.h>

/* Returns (transfer full) its text and sets its cursor, or returns NULL if there is none that can
 * be read. */
GBytes *pc_migration_read (int *cursor);
