/* SPDX-License-Identifier: MIT */

#include "base/typed.h"

#include "base/error.h"
#include "base/format.h"
#include "base/numerals.h"

#include <glib/gi18n.h>

gunichar
pc_typed_fold (gunichar character)
{
  if (character >= 0xFF01 && character <= 0xFF5E)
    return character - 0xFF01 + '!';
  if (character == 0x2212 || character == 0x2013)
    return '-';
  return g_unichar_isspace (character) ? ' ' : character;
}

char *
pc_typed_get_key (const char *word)
{
  g_autofree char *folded = NULL;

  /* Every piece of a word is looked up, and most need no tables. */
  if (g_str_is_ascii (word))
    return g_ascii_strdown (word, -1);
  folded = g_utf8_casefold (word, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

/* Levenshtein's distance. */
glong
pc_typed_count_edits (const char *text, const char *other)
{
  glong length;
  g_autofree gunichar *characters = g_utf8_to_ucs4_fast (text, -1, &length);
  g_autofree glong *row = g_new0 (glong, length + 1);

  for (glong i = 0; i <= length; i++)
    row[i] = i;
  for (; *other != '\0'; other = g_utf8_next_char (other))
    for (glong i = 1, diagonal = row[0]++; i <= length; i++)
      {
        glong replaced = diagonal + (characters[i - 1] != g_utf8_get_char (other));

        diagonal = row[i];
        row[i] = MIN (replaced, 1 + MIN (row[i], row[i - 1]));
      }
  return row[length];
}

void
pc_typed_append_quoted (GString *line, const char *text)
{
  g_autoptr (GString) inner = g_string_new (text);

  g_string_replace (inner, "\"", "\"\"", 0);
  g_string_append_printf (line, "\"%s\"", inner->str);
}

gunichar
pc_typed_get_grouping_mark (void)
{
  const char *mark = pc_numerals_get ().separator;

  if (*mark != '\0')
    return pc_typed_fold (g_utf8_get_char (mark));
  return pc_numerals_have_decimal_comma () ? ' ' : ',';
}

/* Folds the text, with a tab for each grouping mark that is not a space. */
static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  gunichar mark = pc_typed_get_grouping_mark ();
  GString *folded = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = pc_typed_fold (g_utf8_get_char (next));

      g_string_append_unichar (folded, character == mark && mark != ' ' ? '\t' : character);
    }
  return g_string_free (folded, FALSE);
}

gboolean
pc_typed_read_integer (const char *text, gint64 *number, GError **error)
{
  g_autofree char *folded = fold (text);
  g_autofree char *quoted = pc_format_excerpt (text);
  g_autoptr (GString) digits = g_string_new (folded);

  g_string_replace (digits, " ", "", 0);
  g_string_replace (digits, "\t", "", 0);

  /* Groups of two before the last are how India writes 1,00,000. */
  if (g_regex_match_simple ("^ *[-+]?([0-9]+|[1-9][0-9]{0,2}([ \t][0-9]{2,3})*[ \t][0-9]{3}) *$",
                            folded, 0, 0))
    {
      if (g_ascii_string_to_signed (digits->str, 10, -G_MAXINT64, G_MAXINT64, number, NULL))
        return TRUE;
      g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE, _ ("“%s” is too large a number."), quoted);
    }
  else if (digits->len == 0)
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                         _ ("The number is missing. Type a whole number."));
  else if (g_regex_match_simple ("^ *[-+]?[0-9]*[.,\t][0-9]+ *$", folded, 0, 0))
    g_set_error (error, PC_ERROR, PC_ERROR_INVALID, _ ("“%s” is not a whole number."), quoted);
  else
    g_set_error (error, PC_ERROR, PC_ERROR_INVALID,
                 _ ("“%s” is not a number. Type a whole number, such as 3."), quoted);
  return FALSE;
}
