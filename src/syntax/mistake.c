/* SPDX-License-Identifier: MIT */

#include "syntax/mistake.h"

#include <glib/gi18n.h>

void
pc_mistake_note (PcMistake *self, PcPlace place, const char *format, ...)
{
  va_list arguments;

  self->is_stale = self->error != NULL;
  if (self->is_stale)
    return;
  va_start (arguments, format);
  self->error = g_error_new_valist (PC_ERROR, PC_ERROR_INVALID, format, arguments);
  va_end (arguments);
  pc_error_get_details (self->error)->place = place;
}

char *
pc_text_replace (const char *text, PcPlace place, const char *replacement)
{
  g_autofree char *before = g_utf8_substring (text, 0, place.start);

  return g_strconcat (before, replacement, g_utf8_offset_to_pointer (text, place.end), NULL);
}

void
pc_mistake_offer (PcMistake *self, PcPlace place, const char *format, ...)
{
  char **offers = pc_error_get_details (self->error)->offers;
  g_autoptr (GString) middle = NULL;
  va_list arguments;

  if (self->is_stale)
    return;
  middle = g_string_new (NULL);
  va_start (arguments, format);
  for (; *format != '\0'; format++)
    if (*format == '@')
      {
        PcPlace piece = va_arg (arguments, PcPlace);
        g_autofree char *typed = g_utf8_substring (self->text, piece.start, piece.end);

        g_string_append (middle, typed);
      }
    else if (*format == '$')
      g_string_append (middle, va_arg (arguments, const char *));
    else
      g_string_append_c (middle, *format);
  va_end (arguments);
  offers[offers[0] != NULL] = pc_text_replace (self->text, place, middle->str);
}

void
pc_mistake_note_x (PcMistake *self, PcPlace mark, PcPlace with_spaces, guint end)
{
  pc_mistake_note (self, (PcPlace){ mark.start, end },
                   _ ("“x” could mean exploding on that face, or times."));
  pc_mistake_offer (self, with_spaces, "e");
  pc_mistake_offer (self, with_spaces, "*");
}
