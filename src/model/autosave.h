/* SPDX-License-Identifier: MIT */

/* The untitled document of a plain start, which is remembered as it is typed. docs/roll-files.md
 * has its formats. */

#pragma once

#include "model/editor.h"

typedef struct _PcAutosave PcAutosave;

/* Starts the editor on the remembered document, and returns (transfer full) what keeps it. Returns
 * NULL if another window holds it, or if a later release stored it. */
PcAutosave *pc_autosave_claim (PcEditor *editor);

/* Stores the last change, and lets another window have the document. */
void pc_autosave_release (PcAutosave *self);
