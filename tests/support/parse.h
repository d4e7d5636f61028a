/* SPDX-License-Identifier: MIT */

/* A roll from text. It is inline because the fuzz target links only the notation. */

#pragma once

#include "notation/resolved.h"

/* Returns (transfer full) the first roll of the last line of a document. */
static inline PcRoll *
pc_notation_parse (const char *text, GError **error)
{
  g_autoptr (PcDocument) document = pc_document_new_from_text (text);
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);
  const PcMeaning *last = &resolved->lines[document->length - 1];

  if (last->rolls != NULL)
    return pc_roll_ref (pc_rolls_get (last->rolls, 0)->roll);
  g_propagate_error (error, last->mistake != NULL
                              ? g_error_copy (last->mistake)
                              : g_error_new_literal (PC_ERROR, PC_ERROR_INVALID, "It is no roll."));
  return NULL;
}
