/* SPDX-License-Identifier: MIT */

/* Characters and whole numbers as people type them. */

#pragma once

#include <glib.h>

/* The ASCII character that a full-width character, a dash or a wide space stands for; any other
 * character as it is. */
gunichar pc_typed_fold (gunichar character);

/* Returns (transfer full) what all ways to type one word have in common, whatever their case. */
char *pc_typed_get_key (const char *word);

/* How many characters must be added, taken out or changed to make one text of the other. */
glong pc_typed_count_edits (const char *text, const char *other);

/* Appends a text in double quotes, with its own doubled. */
void pc_typed_append_quoted (GString *line, const char *text);

/* The locale's mark between groups of digits, folded. The C locale is read as English. */
gunichar pc_typed_get_grouping_mark (void);

/* Reads a whole number, which may be grouped with spaces or as the locale does it. Fails, naming
 * the cause, on anything else and on what 64 bits cannot hold. */
gboolean pc_typed_read_integer (const char *text, gint64 *number, GError **error);
