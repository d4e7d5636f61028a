/* SPDX-License-Identifier: MIT */

#include "notation/change.h"

#include <string.h>

static gboolean
is_within_a_character (const char *text, gsize at)
{
  return (text[at] & 0xc0) == 0x80 || (at > 0 && text[at - 1] == '\r' && text[at] == '\n');
}

PcChange
pc_change_find (const char *before, const char *after)
{
  gsize old_end = strlen (before), new_end = strlen (after), start = 0;
  guint offset;

  while (start < old_end && before[start] == after[start])
    start++;
  for (; start < MIN (old_end, new_end) && before[old_end - 1] == after[new_end - 1]; old_end--)
    new_end--;
  /* GTK's history would join a bare insertion or deletion to what was typed before it. */
  if (start == old_end || start == new_end)
    {
      gboolean goes_back = start > 0;

      start -= goes_back;
      old_end += !goes_back && before[old_end] != '\0';
      new_end += !goes_back && after[new_end] != '\0';
    }
  while (is_within_a_character (before, start) || is_within_a_character (after, start))
    start--;
  for (; is_within_a_character (before, old_end) || is_within_a_character (after, new_end);
       old_end++)
    new_end++;
  offset = g_utf8_strlen (before, (gssize) start);
  return (
    PcChange){ { offset, offset + g_utf8_strlen (before + start, (gssize) (old_end - start)) },
               after + start,
               new_end - start };
}

guint
pc_change_move (PcChange self, guint offset)
{
  guint end = self.place.start + g_utf8_strlen (self.start, (gssize) self.size);

  return offset >= self.place.end ? offset - self.place.end + end : MIN (offset, end);
}
