/* SPDX-License-Identifier: MIT */

#include "notation/reader.h"

#include "base/format.h"
#include "base/limits.h"
#include "base/typed.h"

#include <glib/gi18n.h>

void
pc_reader_init (PcReader *self, const char *text, guint most)
{
  gsize room = strnlen (text, most) + 1;
  const char *next = text;

  *self = (PcReader){ text, g_new0 (gunichar, room), g_new (guint, room) };
  for (; *next != '\0' && self->length < most; next = g_utf8_next_char (next))
    {
      gunichar character = pc_typed_fold (g_utf8_get_char (next));

      self->offsets[self->length] = next - text;
      self->characters[self->length++] = character == 0xd7   ? '*'
                                         : character == 0xf7 ? '/'
                                         : character < 128 ? (gunichar) g_ascii_tolower (character)
                                                           : character;
    }
  self->offsets[self->length] = next - text;
}

void
pc_reader_clear (PcReader *self)
{
  g_free (self->characters);
  g_free (self->offsets);
  g_clear_error (&self->error);
}

guint
pc_reader_find_start (PcReader *self)
{
  while (self->characters[self->position] == ' ')
    self->position++;
  return self->position;
}

gunichar
pc_reader_peek_ahead (PcReader *self, guint distance)
{
  pc_reader_find_start (self);
  return self->error == NULL && self->position + distance < self->length
           ? self->characters[self->position + distance]
           : 0;
}

gunichar
pc_reader_peek (PcReader *self)
{
  return pc_reader_peek_ahead (self, 0);
}

void
pc_reader_skip (PcReader *self, guint distance)
{
  self->end_of_last = self->position += distance;
}

gboolean
pc_reader_take (PcReader *self, const char *word)
{
  guint length = strlen (word);

  for (guint i = 0; i < length; i++)
    if (pc_reader_peek_ahead (self, i) != (guchar) word[i])
      return FALSE;
  pc_reader_skip (self, length);
  return TRUE;
}

void
pc_reader_expect (PcReader *self, const char *word)
{
  g_autofree char *quoted = NULL;

  if (pc_reader_take (self, word))
    return;
  quoted = g_strdup_printf (_ ("“%s”"), word);
  pc_reader_fail_here (self, quoted);
}

guint
pc_reader_measure_word (PcReader *self, guint distance)
{
  guint length = 0;

  if (g_unichar_isalpha (pc_reader_peek_ahead (self, distance)))
    for (gunichar next;
         length <= 3 * PC_MAX_WORD
         && (g_unichar_isalnum (next = self->characters[self->position + distance + length])
             || g_unichar_ismark (next) || next == '_');)
      length++;
  return length;
}

gboolean
pc_reader_at_keyword (PcReader *self, const char *keyword)
{
  guint length = 0;

  for (; keyword[length] != '\0'; length++)
    if (pc_reader_peek_ahead (self, length) != (guchar) keyword[length])
      return FALSE;
  return !g_unichar_isalpha (pc_reader_peek_ahead (self, length));
}

gboolean
pc_reader_take_keyword (PcReader *self, const char *keyword)
{
  return pc_reader_at_keyword (self, keyword) && pc_reader_take (self, keyword);
}

static char *
flatten (const PcReader *self, PcPlace place)
{
  char *flat = g_malloc0 (place.end - place.start + 1);

  for (guint i = place.start; i < MIN (place.end, self->length); i++)
    flat[i - place.start] = (char) (self->characters[i] < 128                 ? self->characters[i]
                                    : g_unichar_isalpha (self->characters[i]) ? 'L'
                                                                              : '?');
  return flat;
}

gboolean
pc_reader_matches (const PcReader *self, PcPlace place, GRegex **cache, const char *pattern)
{
  g_autofree char *flat = flatten (self, place);

  if (g_once_init_enter (cache))
    g_once_init_leave (cache, g_regex_new (pattern, G_REGEX_ANCHORED, 0, NULL));
  return g_regex_match (*cache, flat, 0, NULL);
}

static gboolean
is_quote (gunichar character)
{
  return character == '"' || character == U'“' || character == U'”' || character == U'„';
}

guint
pc_reader_find_label_end (const PcReader *self, guint at)
{
  for (guint end = at + 1; is_quote (self->characters[at]) && end < self->length; end++)
    if (is_quote (self->characters[end]))
      return end + 1;
  return 0;
}

static gboolean
is_one_of (gunichar character, const char *characters)
{
  return character > 0 && character < 128 && strchr (characters, (int) character) != NULL;
}

/* Elsewhere than at the start of a roll, a quote may be a name's inch mark. */
guint
pc_reader_step (const PcReader *self, guint at, int *depth)
{
  guint end = pc_reader_find_label_end (self, at), before = at;

  while (end > 0 && before > 0 && self->characters[--before] == ' ')
    continue;
  *depth += is_one_of (self->characters[at], "([{") - is_one_of (self->characters[at], ")]}");
  return end > 0 && is_one_of (self->characters[before], "(,:=") ? end : at + 1;
}

void
pc_reader_open (PcReader *self, const char *bracket)
{
  pc_reader_expect (self, bracket);
  self->depth++;
  if (++self->pass->nesting > PC_MAX_NESTING)
    pc_reader_fail (self, pc_reader_since (self, self->end_of_last - 1),
                    _ ("The roll is nested too deeply: the limit is %d levels."), PC_MAX_NESTING);
}

void
pc_reader_close (PcReader *self, const char *bracket)
{
  self->depth--;
  self->pass->nesting--;
  pc_reader_expect (self, bracket);
}

PcRoll *
pc_reader_read_between (PcReader *self, const char *opening, const char *closing)
{
  PcRoll *roll;

  pc_reader_open (self, opening);
  roll = self->read (self, PC_LEVEL_LET);
  pc_reader_close (self, closing);
  return roll;
}

PcRoll *
pc_reader_read_chained (PcReader *self, PcLevel level)
{
  PcRoll *roll;

  if (++self->pass->chain > PC_MAX_CHAIN)
    pc_reader_fail (self, pc_reader_since (self, pc_reader_find_start (self)),
                    _ ("The roll is nested too deeply: the limit is %d levels."), PC_MAX_CHAIN);
  roll = self->read (self, level);
  self->pass->chain--;
  return roll;
}

gboolean
pc_reader_take_comparison (PcReader *self, PcComparison *comparison)
{
  /* Backwards, so that "<=" is tried before "<". */
  for (PcComparison tried = PC_N_COMPARISONS; tried-- > 0;)
    {
      if (!(tried == PC_EQUAL && pc_reader_take (self, "=="))
          && !pc_reader_take (self, pc_comparators[tried].spelling))
        {
          if (pc_reader_peek (self) != pc_comparators[tried].sign)
            continue;
          pc_reader_skip (self, 1);
        }
      *comparison = tried;
      return TRUE;
    }
  return FALSE;
}

char *
pc_reader_flatten (const char *text, PcPlace place)
{
  g_auto (PcReader) reader = { 0 };

  pc_reader_init (&reader, text, place.end);
  return flatten (&reader, place);
}

PcPlace
pc_reader_since (const PcReader *self, guint start)
{
  return (PcPlace){ start, MAX (self->end_of_last, start + 1) };
}

char *
pc_reader_copy (const PcReader *self, PcPlace place)
{
  guint start = self->offsets[MIN (place.start, self->length)];

  return g_strndup (self->text + start, self->offsets[MIN (place.end, self->length)] - start);
}

void
pc_reader_fail (PcReader *self, PcPlace place, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  self->n_failures++;
  if (self->error != NULL)
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  pc_error_set_at (&self->error, PC_ERROR_INVALID, place, "%s", message);
}

void
pc_reader_fail_here (PcReader *self, const char *wanted)
{
  guint start = pc_reader_find_start (self);
  PcPlace place = { start, start + 1 };
  g_autofree char *found = NULL;
  g_autofree char *quoted = NULL;

  if (self->position >= self->length)
    {
      /* Translators: what is missing, such as "a number". */
      pc_reader_fail (self, (PcPlace){ MAX (1, self->end_of_last) - 1, MAX (1, self->end_of_last) },
                      _ ("The roll ends too soon: it needs %s."), wanted);
      return;
    }
  while (g_unichar_isalpha (self->characters[place.start])
         && g_unichar_isalpha (self->characters[place.end]))
    place.end++;
  found = pc_reader_copy (self, place);
  /* One that cannot be seen, such as the start of a terminal's colour code, goes by its number. */
  quoted = g_unichar_isgraph (self->characters[start])
             ? pc_format_excerpt (found)
             : g_strdup_printf ("U+%04X", self->characters[start]);
  /* Translators: what was typed, and what should have been, such as "a number". */
  pc_reader_fail (self, place, _ ("“%s” is not understood here: the roll needs %s."), quoted,
                  wanted);
}

void
pc_reader_offer (PcReader *self, PcPlace place, const char *format, ...)
{
  char **offers = pc_error_get_details (self->error)->offers;
  g_autofree char *before = pc_reader_copy (self, (PcPlace){ 0, place.start });
  const char *after = self->text + self->offsets[MIN (place.end, self->length)];
  g_autofree char *middle = NULL;
  va_list arguments;

  if (self->n_failures > 1)
    return;
  va_start (arguments, format);
  middle = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  offers[offers[0] != NULL] = g_strconcat (before, middle, after, NULL);
}

void
pc_reader_fail_too_long (PcReader *self, PcPlace place)
{
  self->pass->is_blamed |= self->error == NULL;
  pc_reader_fail (self, place,
                  _ ("With its words replaced, the roll is too long: the limit is %d characters."),
                  PC_MAX_LENGTH);
}
