/* SPDX-License-Identifier: MIT */

#include "learn/check/numbers.h"

#include "base/typed.h"

#include <string.h>

char *
pc_numbers_clean (const char *bytes, gsize size)
{
  /* Python's fractions, NumPy's types, and a terminal's colours. */
  static const char *const rules[][2] = {
    { "Fraction\\((-?\\d+), ?(\\d+)\\)", "\\1/\\2" },
    { "(np\\.)?(float|int)(32|64)\\b|\\e\\[[\\d;]*m", "" },
  };
  g_autofree char *valid = g_utf8_make_valid (size > 0 ? bytes : "", (gssize) size);
  GString *folded = g_string_sized_new (size);
  char *text;

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    g_string_append_unichar (
      folded, g_ascii_isspace (*next) ? (gunichar) *next : pc_typed_fold (g_utf8_get_char (next)));
  text = g_string_free (folded, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (rules[i][0], G_REGEX_RAW, 0, NULL);
      g_autofree char *before = text;

      text = g_regex_replace (regex, before, -1, 0, rules[i][1], 0, NULL);
    }
  return text;
}

static const char *
take_digits (const char *next, PcComma comma, GString *number)
{
  for (; g_ascii_isdigit (*next)
         || (*next == ',' && comma == PC_COMMA_GROUPS && strspn (next + 1, "0123456789") == 3);
       next++)
    if (*next != ',')
      g_string_append_c (number, *next);
  return next;
}

/* Takes a number that starts here, if one does. After a digit or a dash, a dash only separates. */
static const char *
take_number (const char *start, char before, PcComma comma, GString *number)
{
  const char *next = start + (*start == '-' && !g_ascii_isdigit (before) && before != '-');
  char point = comma == PC_COMMA_IS_POINT ? ',' : '.';

  g_string_truncate (number, 0);
  if (!g_ascii_isalnum (before)
      && (g_ascii_strncasecmp (next, "nan", 3) == 0 || g_ascii_strncasecmp (next, "inf", 3) == 0)
      && (!g_ascii_isalpha (next[3]) || g_ascii_strncasecmp (next + 3, "inity", 5) == 0))
    return start
           + g_string_append_len (number, start, next - start + (g_ascii_isalpha (next[3]) ? 8 : 3))
               ->len;
  if (!g_ascii_isdigit (next[*next == '.' && before != '.']))
    return start;
  next = take_digits (next, comma, g_string_append_len (number, start, next - start));
  if (*next == point && g_ascii_isdigit (next[1]))
    next = take_digits (next + 1, PC_COMMA_SEPARATES, g_string_append_c (number, '.'));
  if (g_ascii_tolower (*next) == 'e'
      && g_ascii_isdigit (next[1 + (next[1] == '-' || next[1] == '+')]))
    next = take_digits (next + 2, PC_COMMA_SEPARATES, g_string_append_len (number, next, 2));

  start = next + strspn (next, " ");
  if (*start == '%')
    g_string_append_c (number, '%');
  else if (*start == '/' && g_ascii_isdigit (start[1 + strspn (start + 1, " -")]))
    next = take_digits (
      start + 1 + strspn (start + 1, " -"), comma,
      g_string_append (number, start[1 + strspn (start + 1, " ")] == '-' ? "/-" : "/"));
  return next;
}

/* Returns where the next line starts. */
static const char *
read_line (PcNumbers *self, const char *start, guint index, PcComma comma)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GString) number = g_string_new (NULL);
  PcPrintedLine line = { index, NULL, self->numbers->len };
  const char *next = start;
  gunichar last_letter = 0;

  while (*next != '\0' && *next != '\n' && *next != '\r')
    {
      const char *end = take_number (next, next > start ? next[-1] : ' ', comma, number);
      gunichar character = g_utf8_get_char (next);

      if (end > next)
        g_ptr_array_add (self->numbers, g_string_chunk_insert (self->texts, number->str));
      else if (g_unichar_isalpha (character) && character != 's' && character != last_letter)
        g_string_append_unichar (letters, last_letter = character);
      next = end > next ? end : g_utf8_next_char (next);
    }

  line.length = self->numbers->len - line.first;
  if (line.length > 0)
    {
      line.letters = g_string_chunk_insert_const (self->texts, letters->str);
      g_array_append_val (self->lines, line);
    }
  return next + (*next != '\0') + (*next == '\r' && next[1] == '\n');
}

PcNumbers *
pc_numbers_read (const char *text, PcComma comma)
{
  PcNumbers *self = g_new (PcNumbers, 1);

  *self = (PcNumbers){ g_array_new (FALSE, FALSE, sizeof (PcPrintedLine)), g_ptr_array_new (),
                       g_string_chunk_new (4096) };
  for (guint index = 0; *text != '\0'; index++)
    text = read_line (self, text, index, comma);
  return self;
}

void
pc_numbers_free (PcNumbers *self)
{
  g_array_unref (self->lines);
  g_ptr_array_unref (self->numbers);
  g_string_chunk_free (self->texts);
  g_free (self);
}
