/* SPDX-License-Identifier: MIT */

#include "syntax/scanner.h"

#include "base/format.h"
#include "base/typed.h"

#include <glib/gi18n.h>

static void
free_node (gpointer data)
{
  PcNode *node = data;

  g_clear_pointer (&node->values, g_array_unref);
  g_free (node->text);
  g_free (node->key);
  g_free (node);
}

void
pc_scanner_init (PcScanner *self, const char *text, guint most)
{
  gsize room = strnlen (text, most) + 1;
  const char *next = text;

  *self = (PcScanner){ { text },
                       g_new0 (gunichar, room),
                       g_new (guint, room),
                       .nodes = g_ptr_array_new_with_free_func (free_node) };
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
pc_scanner_clear (PcScanner *self)
{
  g_free (self->characters);
  g_free (self->offsets);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);
  g_clear_error (&self->mistake.error);
}

guint
pc_scanner_find_start (PcScanner *self)
{
  while (self->characters[self->position] == ' ')
    self->position++;
  return self->position;
}

gunichar
pc_scanner_peek_ahead (PcScanner *self, guint distance)
{
  pc_scanner_find_start (self);
  return self->mistake.error == NULL && self->position + distance < self->length
           ? self->characters[self->position + distance]
           : 0;
}

gunichar
pc_scanner_peek (PcScanner *self)
{
  return pc_scanner_peek_ahead (self, 0);
}

static gboolean
is_one_of (gunichar character, const char *characters)
{
  return character > 0 && character < 128 && strchr (characters, (int) character) != NULL;
}

gboolean
pc_scanner_at_one_of (PcScanner *self, const char *characters)
{
  return is_one_of (pc_scanner_peek (self), characters);
}

void
pc_scanner_skip (PcScanner *self, guint distance)
{
  self->end_of_last = self->position += distance;
}

gboolean
pc_scanner_take (PcScanner *self, const char *word)
{
  guint length = strlen (word);

  for (guint i = 0; i < length; i++)
    if (pc_scanner_peek_ahead (self, i) != (guchar) word[i])
      return FALSE;
  pc_scanner_skip (self, length);
  return TRUE;
}

void
pc_scanner_expect (PcScanner *self, const char *word)
{
  g_autofree char *quoted = NULL;

  if (pc_scanner_take (self, word))
    return;
  quoted = g_strdup_printf (_ ("“%s”"), word);
  pc_scanner_fail_here (self, quoted);
}

guint
pc_scanner_measure_word (PcScanner *self, guint distance)
{
  guint length = 0;

  if (g_unichar_isalpha (pc_scanner_peek_ahead (self, distance)))
    for (gunichar next;
         length <= 3 * PC_MAX_WORD
         && (g_unichar_isalnum (next = self->characters[self->position + distance + length])
             || g_unichar_ismark (next) || next == '_');)
      length++;
  return length;
}

gboolean
pc_scanner_at_keyword (PcScanner *self, const char *keyword)
{
  guint length = 0;

  for (; keyword[length] != '\0'; length++)
    if (pc_scanner_peek_ahead (self, length) != (guchar) keyword[length])
      return FALSE;
  return !g_unichar_isalpha (pc_scanner_peek_ahead (self, length));
}

gboolean
pc_scanner_take_keyword (PcScanner *self, const char *keyword)
{
  return pc_scanner_at_keyword (self, keyword) && pc_scanner_take (self, keyword);
}

gboolean
pc_scanner_matches (PcScanner *self, guint from, guint to, GRegex **cache, const char *pattern)
{
  g_autofree char *flat = g_malloc0 (to - from + 1);

  for (guint i = from; i < to; i++)
    {
      gunichar character = pc_scanner_peek_ahead (self, i);

      flat[i - from] = (char) (character < 128                 ? character
                               : g_unichar_isalpha (character) ? 'L'
                                                               : '?');
    }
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
pc_scanner_find_label_end (const PcScanner *self, guint at)
{
  for (guint end = at + 1; is_quote (self->characters[at]) && end < self->length; end++)
    if (self->characters[end] == '"' && self->characters[end + 1] == '"')
      end++;
    else if (is_quote (self->characters[end]))
      return end + 1;
  return 0;
}

/* Elsewhere than at the start of a roll, a quote may be a name's inch mark. */
guint
pc_scanner_step (const PcScanner *self, guint at, int *depth)
{
  guint end = pc_scanner_find_label_end (self, at), before = at;

  while (end > 0 && before > 0 && self->characters[--before] == ' ')
    continue;
  *depth += is_one_of (self->characters[at], "([{") - is_one_of (self->characters[at], ")]}");
  return end > 0
             && (is_one_of (self->characters[before], "({,:=+*!")
                 || (before + 1 == at && is_one_of (self->characters[before], "roesfx")))
           ? end
           : at + 1;
}

void
pc_scanner_open (PcScanner *self, const char *bracket)
{
  pc_scanner_expect (self, bracket);
  if (++self->nesting > PC_MAX_NESTING)
    pc_mistake_note (&self->mistake, pc_scanner_since (self, self->end_of_last - 1),
                     _ ("The roll is nested too deeply: the limit is %d levels."), PC_MAX_NESTING);
}

void
pc_scanner_close (PcScanner *self, const char *bracket)
{
  self->nesting--;
  pc_scanner_expect (self, bracket);
}

gboolean
pc_scanner_take_comparison (PcScanner *self, PcComparison *comparison)
{
  /* Backwards, so that "<=" is tried before "<". */
  for (PcComparison tried = PC_N_COMPARISONS; tried-- > 0;)
    {
      if (!(tried == PC_EQUAL && pc_scanner_take (self, "=="))
          && !pc_scanner_take (self, pc_comparators[tried].spelling))
        {
          if (pc_scanner_peek (self) != pc_comparators[tried].sign)
            continue;
          pc_scanner_skip (self, 1);
        }
      *comparison = tried;
      return TRUE;
    }
  return FALSE;
}

PcPlace
pc_scanner_since (const PcScanner *self, guint start)
{
  return (PcPlace){ start, MAX (self->end_of_last, start + 1) };
}

char *
pc_scanner_copy (const PcScanner *self, PcPlace place)
{
  guint start = self->offsets[MIN (place.start, self->length)];

  return g_strndup (self->mistake.text + start,
                    self->offsets[MIN (place.end, self->length)] - start);
}

void
pc_scanner_fail_here (PcScanner *self, const char *wanted)
{
  guint start = pc_scanner_find_start (self);
  PcPlace place = { start, start + 1 };
  g_autofree char *found = NULL;
  g_autofree char *quoted = NULL;

  if (self->position >= self->length)
    {
      /* Translators: what is missing, such as "a number". */
      pc_mistake_note (&self->mistake,
                       (PcPlace){ MAX (1, self->end_of_last) - 1, MAX (1, self->end_of_last) },
                       _ ("The roll ends too soon: it needs %s."), wanted);
      return;
    }
  while (g_unichar_isalpha (self->characters[place.start])
         && g_unichar_isalpha (self->characters[place.end]))
    place.end++;
  found = pc_scanner_copy (self, place);
  /* One that cannot be seen, such as the start of a terminal's colour code, goes by its number. */
  quoted = g_unichar_isgraph (self->characters[start])
             ? pc_format_excerpt (found)
             : g_strdup_printf ("U+%04X", self->characters[start]);
  /* Translators: what was typed, and what should have been, such as "a number". */
  pc_mistake_note (&self->mistake, place, _ ("“%s” is not understood here: the roll needs %s."),
                   quoted, wanted);
}

PcNode *
pc_scanner_begin (PcScanner *self, PcNodeKind kind, PcNode *first)
{
  guint start = first != NULL ? first->place.start : pc_scanner_find_start (self);
  PcNode *node = g_new (PcNode, 1);

  *node = (PcNode){ kind, { start, start }, { start, start }, first, first };
  g_ptr_array_add (self->nodes, node);
  return node;
}

void
pc_node_add (PcNode *self, PcNode *child)
{
  *(self->last != NULL ? &self->last->next : &self->first) = child;
  self->last = child;
}

PcNode *
pc_scanner_end (const PcScanner *self, PcNode *node)
{
  node->place.end = MAX (node->place.start, self->end_of_last);
  return node;
}

void
pc_scanner_mark (const PcScanner *self, PcNode *node, guint start)
{
  node->mark = (PcPlace){ start, MAX (start, self->end_of_last) };
}
