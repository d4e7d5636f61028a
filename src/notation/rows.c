/* SPDX-License-Identifier: MIT */

#include "notation/rows.h"

#include "base/limits.h"
#include "base/typed.h"
#include "syntax/layout.h"
#include "syntax/statement.h"

/* A megabyte of line ends must not take long. */
#define MOST_LINES_WITH_BLANKS 5000

typedef struct
{
  const char *start;
  const char *body; /* After any hiding mark. */
  const char *end;
  const char *next;
  guint index;
  PcPlace place;
  gunichar first; /* Of the body, after spaces; or 0. */
  gboolean is_damaged;
} Row;

gsize
pc_row_measure_mark (const char *row)
{
  gsize indent = strspn (row, " \t");

  return g_str_has_prefix (row + indent, PC_HIDING_MARK) ? indent + strlen (PC_HIDING_MARK) : 0;
}

static Row
read_row (const char *start, guint index, guint offset)
{
  Row row = {
    start, start + pc_row_measure_mark (start), start, .index = index, { offset, offset }
  };

  for (; *row.end != '\0' && *row.end != '\n' && *row.end != '\r';
       row.end = g_utf8_next_char (row.end), row.place.end++)
    {
      if (row.first == 0 && row.end >= row.body && pc_typed_fold (g_utf8_get_char (row.end)) != ' ')
        row.first = pc_typed_fold (g_utf8_get_char (row.end));
      row.is_damaged |= pc_is_stray_byte (row.end);
    }
  row.next = row.end + (*row.end != '\0') + (row.end[0] == '\r' && row.end[1] == '\n');
  return row;
}

static Row
read_next (const Row *row)
{
  return read_row (row->next, row->index + 1, row->place.end + (guint) (row->next - row->end));
}

static gboolean
is_blank (const Row *row)
{
  return row->first == 0 || row->first == '#';
}

static gboolean
is_hidden (const Row *row)
{
  return row->body > row->start;
}

static gboolean
is_heading (const Row *row)
{
  g_autofree char *text = row->first == '=' ? g_strndup (row->start, row->end - row->start) : NULL;
  g_autofree char *title = text != NULL ? pc_layout_read_heading (text) : NULL;

  return title != NULL;
}

static void
add_gap (GString *text, gsize length)
{
  for (; length > 0; length--)
    g_string_append (text, PC_GAP);
}

/* Finds the indented row that could go on from this one. To a line that is not hidden, one that is
 * counts as a comment. */
static gboolean
find_sequel (const Row *row, Row *sequel, GArray *starts)
{
  for (*sequel = *row; *sequel->next != '\0';)
    {
      *sequel = read_next (sequel);
      g_array_append_val (starts, sequel->place.start);
      if (!is_blank (sequel) && (is_hidden (row) || !is_hidden (sequel)))
        return is_hidden (row) == is_hidden (sequel)
               && pc_typed_fold (g_utf8_get_char (sequel->body)) == ' ' && !is_heading (sequel);
    }
  return FALSE;
}

/* Such a row may only look incomplete, as "2d %" and "d20 #2:" do. */
static gboolean
is_valid_alone (const char *row)
{
  g_autoptr (PcStatement) statement = pc_statement_parse (row, (PcVocabulary){ NULL }, NULL);

  return statement->mistake == NULL;
}

/* Reads the line that starts in `row`, which becomes its last. */
static PcTypedLine
read_line (Row *row)
{
  PcTypedLine line = { 0,
                       is_blank (row)     ? PC_LINE_BLANK
                       : is_heading (row) ? PC_LINE_HEADING
                                          : PC_LINE_STATEMENT,
                       is_hidden (row) && !is_blank (row), .place = row->place, row->index };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (guint));
  int depth = 0;

  for (Row sequel;; *row = sequel)
    {
      g_autofree char *body = g_strndup (row->body, row->end - row->body);
      guint mark = row->body - row->start, n_starts = starts->len, length;

      line.is_damaged |= row->is_damaged;
      add_gap (text, mark);
      /* A line that is too long to read has no need of more. */
      if (line.kind != PC_LINE_STATEMENT || row->place.end - line.place.start > PC_MAX_LENGTH
          || !find_sequel (row, &sequel, starts) || !pc_layout_goes_on (body, &depth, &length)
          || (row->index == line.row && is_valid_alone (body)))
        {
          g_array_set_size (starts, n_starts);
          g_string_append (text, body);
          break;
        }
      g_string_append_len (text, body, g_utf8_offset_to_pointer (body, length) - body);
      add_gap (text, sequel.place.start - row->place.start - mark - length);
    }
  for (guint i = 0; i < starts->len; i++)
    g_array_index (starts, guint, i) -= line.place.start;
  line.place.end = row->place.end;
  line.text = g_ref_string_new (text->str);
  line.row_starts = starts->len > 0 ? g_steal_pointer (&starts) : NULL;
  return line;
}

GArray *
pc_rows_group (PcDocument *document)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PcTypedLine));
  guint n_listed = 0, next_row = 0;

  for (Row row = read_row (document->text, 0, 0);; row = read_next (&row))
    {
      document->n_rows = row.index + 1;
      document->longest_row = MAX (document->longest_row, row.place.end - row.place.start);
      if (row.index >= next_row && n_listed <= PC_MAX_LINES
          && ((!is_blank (&row) && !is_hidden (&row)) || lines->len < MOST_LINES_WITH_BLANKS
              || (row.is_damaged && lines->len < 2 * MOST_LINES_WITH_BLANKS)))
        {
          Row last = row;
          PcTypedLine line = read_line (&last);

          if (line.kind != PC_LINE_BLANK && !line.hidden && n_listed++ == PC_MAX_LINES)
            line.kind = PC_LINE_EXCESS;
          g_array_append_val (lines, line);
          next_row = last.index + 1;
        }
      if (*row.next == '\0')
        return lines;
    }
}

/* The lines of a program, while the last grows. */
typedef struct
{
  GArray *lines;
  const char *start; /* Of that. */
  const char *end;
} Listing;

static PcTypedLine *
get_last (const Listing *self)
{
  return &g_array_index (self->lines, PcTypedLine, self->lines->len - 1);
}

static void
finish_last (Listing *self)
{
  if (self->lines->len > 0)
    get_last (self)->text = g_ref_string_new_len (self->start, self->end - self->start);
}

static void
start_line (Listing *self, const Row *row, const char *start, guint offset)
{
  PcTypedLine line = { .place = { offset, offset }, row->index, offset - row->place.start };

  finish_last (self);
  g_array_append_val (self->lines, line);
  self->start = self->end = start;
}

static void
extend_last (Listing *self, guint end)
{
  self->end = g_utf8_offset_to_pointer (self->end, end - get_last (self)->place.end);
  get_last (self)->place.end = end;
}

/* Past the first few thousand, a row without an output only goes on with the line before. */
static void
add_program_row (Listing *self, const Row *row, const PcPiece *pieces, guint length)
{
  gboolean has_output = FALSE, has_room = self->lines->len < MOST_LINES_WITH_BLANKS + PC_MAX_ROLLS;

  for (guint i = 0; i < length; i++)
    has_output |= pieces[i].role == PC_ROLE_OUTPUT;
  if (self->lines->len < MOST_LINES_WITH_BLANKS || (has_output && has_room))
    start_line (self, row, row->start, row->place.start);
  else
    {
      PcTypedLine *line = get_last (self);

      if (line->row_starts == NULL)
        line->row_starts = g_array_new (FALSE, FALSE, sizeof (guint));
      g_array_append_vals (line->row_starts, &(guint){ row->place.start - line->place.start }, 1);
    }
  has_output = FALSE;
  for (guint i = 0; i < length; i++)
    {
      const PcPiece *piece = &pieces[i];

      if (piece->role == PC_ROLE_OUTPUT && has_output && has_room)
        {
          extend_last (self, piece->place.start);
          start_line (self, row, self->end, piece->place.start);
        }
      has_output |= piece->role == PC_ROLE_OUTPUT;
      if (piece->role != PC_ROLE_COMMENT)
        get_last (self)->kind = PC_LINE_PROGRAM;
    }
  extend_last (self, row->place.end);
}

GArray *
pc_rows_group_program (PcDocument *document)
{
  Listing listing = { g_array_new (FALSE, FALSE, sizeof (PcTypedLine)) };
  const PcPiece *pieces = (const PcPiece *) document->pieces->data;
  guint next = 0;

  for (Row row = read_row (document->text, 0, 0);; row = read_next (&row))
    {
      guint first = next;

      document->n_rows = row.index + 1;
      document->longest_row = MAX (document->longest_row, row.place.end - row.place.start);
      while (next < document->pieces->len && pieces[next].place.start < row.place.end)
        next++;
      add_program_row (&listing, &row, next > first ? pieces + first : NULL, next - first);
      if (*row.next == '\0')
        break;
    }
  finish_last (&listing);
  return listing.lines;
}
