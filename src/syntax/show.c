/* SPDX-License-Identifier: MIT */

#include "syntax/show.h"

#include "base/limits.h"
#include "base/typed.h"
#include "syntax/integer.h"

#include <glib/gi18n.h>

/* Two items of one kind clash. */
typedef enum
{
  SHOW,
  VIEW,
  MEASURE,
  FROM,
  TO,
  LOG,
  X_TITLE,
  Y_TITLE,
  N_KINDS
} Kind;

/* In the order of PcShow, PcView and PcMeasure. */
static const char *const words[N_KINDS][5] = {
  { "sums", "trend", "grid" },
  { "exactly", "at least", "at most" },
  { "mean", "median", "deviation", "chance" },
  { "from" },
  { "to" },
  { "log" },
  { "x" },
  { "y" },
};

gboolean
pc_show_line_starts (const char *text)
{
  g_auto (PcScanner) scanner;

  pc_scanner_init (&scanner, text, PC_MAX_LENGTH);
  return pc_scanner_measure_word (&scanner, 0) == 4 && pc_scanner_take (&scanner, "show")
         && !pc_scanner_at_one_of (&scanner, "=:(");
}

static gboolean
take_words (PcScanner *scanner, const char *phrase)
{
  g_auto (GStrv) parts = g_strsplit (phrase, " ", 2);
  guint start = scanner->position;

  if (pc_scanner_take_keyword (scanner, parts[0])
      && (parts[1] == NULL || pc_scanner_take_keyword (scanner, parts[1])))
    return TRUE;
  scanner->position = start;
  return FALSE;
}

static gint64
parse_bound (PcScanner *scanner)
{
  gint64 sign = !pc_scanner_take (scanner, "+") && pc_scanner_take (scanner, "-") ? -1 : 1;

  if (pc_integer_is_next (scanner))
    return sign * pc_parse_integer (scanner)->number;
  pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, scanner->end_of_last - 1),
                   _ ("This needs a whole number after it."));
  return 0;
}

static GRefString *
parse_title (PcScanner *scanner)
{
  guint start = pc_scanner_find_start (scanner), end = pc_scanner_find_label_end (scanner, start);
  g_autofree char *typed =
    pc_scanner_copy (scanner, (PcPlace){ start + 1, MAX (start + 2, end) - 1 });
  g_autoptr (GString) title = g_string_new (typed);

  if (end == 0)
    pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, scanner->end_of_last - 1),
                     _ ("This needs a title in double quotes after it."));
  else if (end - start - 2 > PC_MAX_TITLE)
    pc_mistake_note (&scanner->mistake, (PcPlace){ start, end },
                     _ ("The title is too long: the limit is %d characters."), PC_MAX_TITLE);
  if (scanner->mistake.error != NULL)
    return NULL;
  pc_scanner_skip (scanner, end - start);
  g_string_replace (title, "\"\"", "\"", 0);
  return g_ref_string_new (title->str);
}

static void
set_item (PcScanner *scanner, PcOpening *opening, Kind kind, int choice)
{
  if (kind <= MEASURE)
    *(kind == SHOW ? &opening->show : kind == VIEW ? &opening->view : &opening->measure) = choice;
  else if (kind <= TO)
    *(kind == FROM ? &opening->range.from : &opening->range.to) = parse_bound (scanner);
  else if (kind == LOG)
    opening->logarithmic = TRUE;
  else
    *(kind == X_TITLE ? &opening->x_title : &opening->y_title) = parse_title (scanner);
}

/* item: one of the words, and after some of them a number or a title */
static void
parse_item (PcScanner *scanner, PcOpening *opening, gboolean is_said[N_KINDS])
{
  guint start = pc_scanner_find_start (scanner);

  for (Kind kind = 0; kind < N_KINDS; kind++)
    for (int choice = 0; words[kind][choice] != NULL; choice++)
      if (take_words (scanner, words[kind][choice]))
        {
          if (!is_said[kind])
            set_item (scanner, opening, kind, choice);
          if (is_said[kind] || opening->range.from > opening->range.to)
            pc_mistake_note (&scanner->mistake, pc_scanner_since (scanner, start),
                             _ ("This clashes with an earlier item of the line."));
          is_said[kind] = TRUE;
          return;
        }
  pc_mistake_note (
    &scanner->mistake,
    (PcPlace){ MIN (start, scanner->length - 1),
               MIN (scanner->length, start + MAX (1, pc_scanner_measure_word (scanner, 0))) },
    /* Translators: a list of English words, which stay as they are. */
    _ ("A “show” line knows only these items: %s."),
    "sums, trend, grid, exactly, at least, at most, mean, median, deviation, chance, from, to, log, x, y");
}

/* show line: "show" [item {"," item}] [comment] */
gboolean
pc_show_line_parse (const char *text, PcOpening *opening, GError **error)
{
  g_auto (PcScanner) scanner;
  gboolean is_said[N_KINDS] = { FALSE };

  pc_scanner_init (&scanner, text, G_MAXUINT);
  pc_scanner_take (&scanner, "show");
  for (guint i = 0; pc_scanner_peek (&scanner) != 0 && pc_scanner_peek (&scanner) != '#'; i++)
    if (i == 0 || pc_scanner_take (&scanner, ","))
      parse_item (&scanner, opening, is_said);
    else
      pc_mistake_note (&scanner.mistake, (PcPlace){ scanner.position, scanner.position + 1 },
                       _ ("The items of a “show” line need commas between them."));
  opening->is_faulty = scanner.mistake.error != NULL;
  if (!opening->is_faulty)
    return TRUE;
  opening->range = PC_RANGE_ALL;
  g_propagate_error (error, g_steal_pointer (&scanner.mistake.error));
  return FALSE;
}

char *
pc_show_line_write (const PcOpening *opening)
{
  const int choices[N_KINDS] = { opening->show,
                                 opening->view,
                                 opening->measure,
                                 -(opening->range.from == G_MININT64),
                                 -(opening->range.to == G_MAXINT64),
                                 -!opening->logarithmic,
                                 -(opening->x_title == NULL),
                                 -(opening->y_title == NULL) };
  GString *line = g_string_new ("show");

  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      if (choices[kind] == PC_UNSAID)
        continue;
      g_string_append_printf (line, "%s %s", line->len > 4 ? "," : "", words[kind][choices[kind]]);
      if (kind == FROM || kind == TO)
        g_string_append_printf (line, " %" G_GINT64_FORMAT,
                                kind == FROM ? opening->range.from : opening->range.to);
      else if (kind >= X_TITLE)
        pc_typed_append_quoted (g_string_append_c (line, ' '),
                                kind == X_TITLE ? opening->x_title : opening->y_title);
    }
  return g_string_free (line, FALSE);
}
