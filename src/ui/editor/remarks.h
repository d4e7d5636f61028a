/* SPDX-License-Identifier: MIT */

/* What there is to say of the current line: its plain words, or its mistake and the ways out. */

#pragma once

#include "model/session.h"

/* A sentence or, if it has an `action`, a button. */
typedef struct
{
  char *text;
  const char *action;
  char *target;
  gboolean is_mistake;
} PcRemark;

/* Returns (transfer full) the PcRemark array, the main sentence first; or NULL until the line is
 * read. */
GArray *pc_remarks_list (PcSession *session);

/* The index of the line that they are about: the current one, or that which has stopped a program.
 */
guint pc_remarks_find_line (PcSession *session);
