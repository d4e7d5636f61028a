/* SPDX-License-Identifier: MIT */

#include "export/fields.h"

#include "base/format.h"
#include "base/numerals.h"

#include <limits.h>

/* With a sign, a decimal mark of one character, an exponent and a separator. */
#define LONGEST_NUMBER (PC_FIGURE_DIGITS + MB_LEN_MAX + 32)

PcFields
pc_fields_start (PcCsvStyle style)
{
  PcFields self = { g_string_new (NULL), style == PC_CSV_PLAIN ? "." : pc_numerals_get ().mark, ',',
                    "\n", pc_figures_new () };

  if (style == PC_CSV_CLIPBOARD)
    self.separator = '\t';
  if (style == PC_CSV_SPREADSHEET)
    {
      g_string_append (self.text, "\ufeff");
      self.separator = g_str_equal (self.mark, ",") ? ';' : ',';
      self.line_end = "\r\n";
    }
  return self;
}

char *
pc_fields_steal_text (PcFields *self)
{
  return g_string_free (g_steal_pointer (&self->text), FALSE);
}

void
pc_fields_clear (PcFields *self)
{
  if (self->text != NULL)
    g_free (pc_fields_steal_text (self));
  pc_figures_free (self->figures);
}

void
pc_fields_end_field (PcFields *self)
{
  g_string_append_c (self->text, self->separator);
}

void
pc_fields_end_line (PcFields *self)
{
  g_string_truncate (self->text, self->text->len - 1);
  g_string_append (self->text, self->line_end);
}

void
pc_fields_add_headings (PcFields *self, const char *headings)
{
  g_auto (GStrv) names = g_strsplit (headings, ",", -1);

  for (char **name = names; *name != NULL; name++)
    pc_fields_add_text (self, *name);
}

/* printf() would take a quarter of the time of a long table. Returns the end of the digits. */
static char *
write_digits (char *text, guint64 number, int fewest)
{
  int length = 1;

  for (guint64 rest = number; rest > 9 || length < fewest; rest /= 10)
    length++;
  for (int i = length - 1; i >= 0; i--, number /= 10)
    text[i] = (char) ('0' + number % 10);
  return text + length;
}

static void
add_field (PcFields *self, const char *start, char *end)
{
  *end = self->separator;
  g_string_append_len (self->text, start, end - start + 1);
}

void
pc_fields_add_integer (PcFields *self, gint64 number)
{
  char text[LONGEST_NUMBER] = "-";

  add_field (
    self, text,
    write_digits (text + (number < 0), number < 0 ? -(guint64) number : (guint64) number, 1));
}

/* As printf's "%.15g", but with any exponent. */
static void
add_decimal (PcFields *self, PcDecimal decimal)
{
  gboolean scientific = decimal.exponent < -4 || decimal.exponent >= PC_FIGURE_DIGITS;
  long first = scientific ? 0 : decimal.exponent, length;
  char text[LONGEST_NUMBER] = "-", *end = text + decimal.negative;

  for (length = (long) strlen (decimal.digits); length > 1 && decimal.digits[length - 1] == '0';)
    length--;
  for (long index = MIN (0, first); index <= first; index++)
    *end++ = (char) (index >= 0 && index < length ? decimal.digits[index] : '0');
  if (length > first + 1)
    {
      end = g_stpcpy (end, self->mark);
      for (long index = first + 1; index < 0; index++)
        *end++ = '0';
      end = mempcpy (end, decimal.digits + MAX (0, first + 1), length - MAX (0, first + 1));
    }
  if (scientific)
    {
      *end++ = 'e';
      *end++ = decimal.exponent < 0 ? '-' : '+';
      end = write_digits (end, ABS (decimal.exponent), 2);
    }
  add_field (self, text, end);
}

void
pc_fields_add_number (PcFields *self, mpfr_srcptr number)
{
  if (number != NULL)
    add_decimal (self, pc_figures_round (self->figures, number));
  else
    pc_fields_end_field (self);
}

void
pc_fields_add_log10 (PcFields *self, mpfr_srcptr chance)
{
  add_decimal (self, pc_figures_round_log10 (self->figures, chance));
}

void
pc_fields_add_text (PcFields *self, const char *text)
{
  /* Spreadsheets split at commas and semicolons alike unless told otherwise. */
  gboolean quoted = strpbrk (text, self->separator == '\t' ? "\"\r\n\t" : "\"\r\n\t,;") != NULL;

  if (quoted)
    g_string_append_c (self->text, '"');
  if (*text != '\0' && strchr ("=+-@'\t\r", *text) != NULL)
    g_string_append_c (self->text, '\'');
  for (const char *next = text; *next != '\0'; next++)
    {
      if (*next == '"')
        g_string_append_c (self->text, '"');
      g_string_append_c (self->text, *next);
    }
  if (quoted)
    g_string_append_c (self->text, '"');
  pc_fields_end_field (self);
}

void
pc_fields_add_shown (PcFields *self, const char *text)
{
  g_autofree char *number = pc_format_for_spreadsheet (text, self->mark);

  if (number == NULL)
    {
      pc_fields_add_text (self, text);
      return;
    }
  g_string_append (self->text, number);
  pc_fields_end_field (self);
}
