/* SPDX-License-Identifier: MIT */

#include "base/numerals.h"

#include <langinfo.h>

static const char *
get_text (nl_item item)
{
  const char *native = nl_langinfo (item);
  /* The parser asks at every number, and a conversion takes microseconds. */
  g_autofree char *text =
    g_str_is_ascii (native) ? g_strdup (native) : g_locale_to_utf8 (native, -1, NULL, NULL, NULL);

  return g_intern_string (text != NULL ? text : "");
}

PcNumerals
pc_numerals_get (void)
{
  return (PcNumerals){ get_text (RADIXCHAR), get_text (THOUSEP),
                       g_intern_string (nl_langinfo (GROUPING)) };
}

/* The last length repeats, and one that is out of range ends the grouping. */
gboolean
pc_numerals_separate (const PcNumerals *self, long digits)
{
  for (const char *length = self->grouping; digits > 0; length += length[1] != '\0')
    {
      if (*length <= 0 || *length == CHAR_MAX)
        return FALSE;
      digits -= *length;
    }
  return digits == 0;
}
