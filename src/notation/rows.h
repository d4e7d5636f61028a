/* SPDX-License-Identifier: MIT */

/* Groups the rows of a text into lines. */

#pragma once

#include "notation/document.h"

/* The space that stands in a line's text for what is not read. */
#define PC_GAP "\u205f"

/* A byte that is not UTF-8 stands in a text as the character so far after this one. */
#define PC_FIRST_STRAY_BYTE 0x10fe00

/* Whether a text starts with such a character. Its first byte rules out nearly all others. */
static inline gboolean
pc_is_stray_byte (const char *text)
{
  return (guchar) *text == 0xf4 && g_utf8_get_char (text) - PC_FIRST_STRAY_BYTE < 256;
}

/* Returns (transfer full) the PcTypedLine array of a document's text, without ids, and counts its
 * rows. */
GArray *pc_rows_group (PcDocument *document);

/* The same for a program, in which each row starts a line, and so does each further output in it.
 */
GArray *pc_rows_group_program (PcDocument *document);

/* The length of a hiding mark at the start of a row with any spaces before it, or 0. */
gsize pc_row_measure_mark (const char *row);
