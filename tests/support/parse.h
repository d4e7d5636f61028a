/* SPDX-License-Identifier: MIT */

/* A roll from text. It is inline because the fuzz target links only the notation. */

#pragma once

#include "notation/meaning.h"

/* Returns (transfer full) the first roll of a text that is one line. */
static inline PcRoll *
pc_notation_parse (const char *text, GError **error)
{
  g_autoptr (GPtrArray) rolls = pc_meaning_read (text, NULL, 0, &PC_ROOM_ALL, error);

  if (rolls != NULL && rolls->len == 0)
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID, "A definition is no roll.");
  return rolls != NULL && rolls->len > 0 ? pc_roll_ref (pc_rolls_get (rolls, 0)->roll) : NULL;
}
