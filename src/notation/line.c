/* SPDX-License-Identifier: MIT */

#include "notation/line.h"

#include "base/limits.h"
#include "base/typed.h"
#include "notation/grammar.h"

#include <glib/gi18n.h>

/* Each "#" and each comma may be where a roll ends. No line that people write has more. */
#define MOST_ENDS_TRIED 30

void
pc_line_clear (PcLine *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->roll, pc_roll_unref);
  for (guint i = 0; i < PC_MAX_SWEEPS; i++)
    {
      g_clear_pointer (&self->swept[i].sweep, pc_sweep_unref);
      self->swept[i].index = 0;
    }
}

gboolean
pc_line_is_blank (const char *text)
{
  while (pc_typed_fold (g_utf8_get_char (text)) == ' ')
    text = g_utf8_next_char (text);
  return *text == '\0' || pc_typed_fold (g_utf8_get_char (text)) == '#';
}

static gboolean
check_text (const char *text, GError **error)
{
  const gsize most_bytes = 4 * (gsize) PC_MAX_LENGTH;
  gboolean too_long = strnlen (text, most_bytes + 1) > most_bytes;

  if (!too_long && !g_utf8_validate (text, -1, NULL))
    g_set_error_literal (error, PC_ERROR, PC_ERROR_INVALID,
                         _ ("The text is not UTF-8. Save it in that encoding."));
  else if (too_long || g_utf8_strlen (text, -1) > PC_MAX_LENGTH)
    g_set_error (error, PC_ERROR, PC_ERROR_TOO_LARGE,
                 _ ("The roll is too long: the limit is %d characters."), PC_MAX_LENGTH);
  else
    return TRUE;
  return FALSE;
}

/* Returns NULL, and takes nothing, unless a name in double quotes and a colon come next. */
static char *
read_quoted_name (PcReader *reader)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const char *next;

  if (pc_reader_peek (reader) != '"')
    return NULL;
  for (next = g_utf8_offset_to_pointer (reader->text, reader->position + 1);
       *next != '\0' && (*next != '"' || *++next == '"'); next++)
    g_string_append_c (name, *next);

  /* The reader may end sooner than its text, at a comment. */
  reader->position = MIN (g_utf8_pointer_to_offset (reader->text, next), reader->length);
  if (pc_reader_take (reader, ":"))
    return g_strdup (name->str);
  reader->position = 0;
  return NULL;
}

static char *
read_name (PcReader *reader)
{
  char *quoted = read_quoted_name (reader);
  PcPlace name = { 0, 0 };
  int depth = 0;

  if (quoted != NULL)
    return quoted;
  for (guint i = 0; i < reader->length; i = pc_reader_step (reader, i, &depth))
    {
      depth = MAX (0, depth);
      if (reader->characters[i] == ':' && depth == 0)
        name.end = reader->position = reader->end_of_last = i + 1;
    }
  for (name.end -= name.end > 0; name.end > 0 && reader->characters[name.end - 1] == ' ';)
    name.end--;
  while (name.start < name.end && reader->characters[name.start] == ' ')
    name.start++;
  return pc_reader_copy (reader, name);
}

/* Reads on from any name, or from the sign of a definition. */
static gboolean
read_roll (PcLine *self, PcReader *reader, const PcDefinition *definition, GError **error)
{
  PcReadingPass pass = { self->definitions, { self->swept[0], self->swept[1] } };
  const PcSweep *first, *second;
  gboolean swaps;

  reader->pass = &pass;
  reader->line = self->index;
  self->place = (PcPlace){ pc_reader_find_start (reader), reader->length };
  while (self->place.end > self->place.start && reader->characters[self->place.end - 1] == ' ')
    self->place.end--;
  g_clear_pointer (&self->roll, pc_roll_unref);
  if (definition != NULL)
    pc_grammar_check_definition (reader, definition);
  else
    self->roll = pc_grammar_read_roll (reader);
  reader->pass = NULL;

  first = pass.swept[0].sweep, second = pass.swept[1].sweep;
  swaps =
    second != NULL
    && (second->line != first->line ? second->line < first->line : second->start < first->start);
  self->swept[swaps] = pass.swept[0];
  self->swept[!swaps] = pass.swept[1];
  self->has_dice = reader->has_dice;
  self->has_words = pass.has_words;
  self->n_read += reader->length + pass.n_read;
  if (reader->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&reader->error));
  return FALSE;
}

/* Reads the text as if a comment began at `end`. */
static gboolean
read_up_to (PcLine *self, const char *text, guint end, GError **error)
{
  g_auto (PcReader) reader = { 0 };

  pc_line_clear (self);
  pc_reader_init (&reader, text, end);
  self->name = g_strdelimit (read_name (&reader), "\r\n", ' ');
  return read_roll (self, &reader, NULL, error);
}

static gboolean
read_definition (PcLine *self, const PcDefinition *definition, GError **error)
{
  PcReader reader = definition->reader;

  pc_line_clear (self);
  self->name = g_strdup ("");
  return read_roll (self, &reader, definition, error);
}

static char *
quote (const char *name)
{
  GString *quoted = g_string_new (name);

  g_string_replace (quoted, "\"", "\"\"", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (quoted, '"'), '"'), FALSE);
}

static void
offer_quoted_name (PcReader *reader, const PcLine *line)
{
  g_autofree char *quoted = quote (line->name);

  pc_reader_offer (reader, (PcPlace){ 0, line->place.start }, "%s: ", quoted);
}

static gboolean
starts_comment (const PcReader *reader, guint at)
{
  return at > 0 && reader->characters[at] == '#' && reader->characters[at - 1] == ' ';
}

/* "Attack #2" is more likely a name. */
static gboolean
surely_starts_comment (const PcReader *reader, guint at)
{
  return starts_comment (reader, at) && !g_unichar_isdigit (reader->characters[at + 1]);
}

/* Fails if the name of a line that is valid could as well hold a roll of its own. */
static void
check_name (PcReader *reader, PcLine *line)
{
  g_auto (PcLine) shorter = { line->definitions, line->index };
  g_autoptr (PcDefinition) definition = pc_definition_new (reader->text);
  gboolean may_define = definition != NULL && read_definition (&shorter, definition, NULL);

  for (guint at = 0, n_tried = 0;
       at < line->place.start && reader->error == NULL && n_tried < MOST_ENDS_TRIED; at++)
    {
      gboolean parts = reader->characters[at] == ',' || reader->characters[at] == ';';
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;
      g_autoptr (GString) comment = NULL;

      if (!parts && !surely_starts_comment (reader, at))
        continue;
      n_tried++;
      if (!(may_define && !parts)
          && !(read_up_to (&shorter, reader->text, at, NULL)
               && (parts ? *shorter.name != '\0' : shorter.has_dice)))
        continue;

      first = pc_reader_copy (reader, (PcPlace){ 0, shorter.place.end });
      second = pc_reader_copy (reader, (PcPlace){ at + parts, reader->length });
      if (parts)
        pc_reader_fail (
          reader, (PcPlace){ at, at + 1 },
          _ (
            "This could be two rolls, “%s” and “%s”, which need a line each, or one roll with a long name."),
          g_strstrip (first), g_strstrip (second));
      else
        {
          comment = g_string_new (second);
          g_string_replace (comment, ":", "", 0);
          g_string_replace (comment, "：", " ", 0);
          pc_reader_fail (reader, (PcPlace){ at, at + 1 },
                          _ ("This could start a comment, or be part of a long name."));
          pc_reader_offer (reader, (PcPlace){ at, reader->length }, "%s", comment->str);
        }
      offer_quoted_name (reader, line);
    }
  line->n_read += shorter.n_read;
}

static void
refuse_slashes (PcReader *reader, guint at, const PcLine *valid)
{
  PcPlace place = { at, at + 2 };

  pc_reader_fail (reader, place, _ ("A comment starts with #."));
  pc_reader_offer (reader, place, "#");
  if (valid != NULL)
    offer_quoted_name (reader, valid);
}

/* A name may hold anything, so the comment starts as late as leaves a valid line. If none does,
 * `likeliest` is where it seems to. */
static gboolean
find_valid (PcLine *self, const PcReader *reader, guint first, guint *likeliest)
{
  gboolean valid = FALSE;

  for (guint end = *likeliest = reader->length, n_tried = 0; !valid && end > first; end--)
    if (end == reader->length || starts_comment (reader, end))
      {
        valid = n_tried++ < MOST_ENDS_TRIED && read_up_to (self, reader->text, end, NULL);
        *likeliest = surely_starts_comment (reader, end) ? end : *likeliest;
      }
  return valid;
}

PcDefinition *
pc_line_find_definition (const char *text)
{
  g_autoptr (PcDefinition) definition = check_text (text, NULL) ? pc_definition_new (text) : NULL;
  g_auto (PcReader) reader = { 0 };
  g_auto (PcLine) line = { 0 };

  if (definition == NULL)
    return NULL;
  pc_reader_init (&reader, text, G_MAXUINT);
  return find_valid (&line, &reader, definition->reader.length, &(guint){ 0 }) && *line.name != '\0'
           ? NULL
           : g_steal_pointer (&definition);
}

gboolean
pc_line_is_definition (const char *text)
{
  g_autoptr (PcDefinition) definition = pc_line_find_definition (text);

  return definition != NULL;
}

gboolean
pc_line_read (PcLine *self, const char *text, GError **error)
{
  g_autoptr (PcDefinition) definition = pc_line_find_definition (text);
  g_auto (PcReader) reader = { 0 };
  g_autofree char *quoted = NULL;
  guint first, likeliest;
  gboolean valid;

  if (definition != NULL)
    return read_definition (self, definition, error);
  if (!check_text (text, error))
    return FALSE;
  pc_reader_init (&reader, text, G_MAXUINT);
  quoted = read_quoted_name (&reader);
  first = pc_reader_find_start (&reader);
  valid = find_valid (self, &reader, first, &likeliest);

  for (guint at = first; at < (valid ? first + 1 : likeliest) && reader.error == NULL; at++)
    if (reader.characters[at] == '/' && reader.characters[at + 1] == '/'
        && (at == first || reader.characters[at - 1] == ' '))
      refuse_slashes (&reader, at, valid ? self : NULL);
  if (valid && quoted == NULL)
    check_name (&reader, self);
  if (reader.error == NULL)
    return valid || read_up_to (self, text, likeliest, error);
  g_propagate_error (error, g_steal_pointer (&reader.error));
  return FALSE;
}

gsize
pc_line_count_rolls (const PcLine *self)
{
  gsize n_outer = pc_sweep_count_values (self->swept[0].sweep);

  return self->roll != NULL ? n_outer * pc_sweep_count_values (self->swept[1].sweep) : 0;
}

gboolean
pc_line_read_again (PcLine *self, const char *text, guint index, GError **error)
{
  g_auto (PcReader) reader = { 0 };

  self->swept[0].index = index / pc_sweep_count_values (self->swept[1].sweep);
  self->swept[1].index = index % pc_sweep_count_values (self->swept[1].sweep);
  pc_reader_init (&reader, text, self->place.end);
  pc_reader_skip (&reader, self->place.start);
  return read_roll (self, &reader, NULL, error);
}

PcPlace
pc_line_find_roll (const char *text)
{
  g_auto (PcLine) line = { 0 };

  if (!pc_line_is_blank (text))
    pc_line_read (&line, text, NULL);
  return line.place;
}

char *
pc_line_write (const char *name, const char *notation)
{
  g_autofree char *text = g_strconcat (name, *name != '\0' ? ": " : "", notation, NULL);
  g_autofree char *quoted = quote (name);
  g_auto (PcLine) line = { 0 };

  /* In a file, the first would start a comment, and the second be taken for a byte order mark. */
  if (*name == '\0'
      || (!pc_line_is_blank (text) && g_utf8_get_char (name) != 0xfeff
          && pc_line_read (&line, text, NULL) && g_str_equal (line.name, name)))
    return g_steal_pointer (&text);
  return g_strconcat (quoted, ": ", notation, NULL);
}

char *
pc_line_protect_name (const char *text)
{
  g_auto (PcLine) line = { 0 };

  return read_up_to (&line, text, G_MAXUINT, NULL)
           ? pc_line_write (line.name, g_utf8_offset_to_pointer (text, line.place.start))
           : g_strdup (text);
}
