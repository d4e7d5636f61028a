/* SPDX-License-Identifier: MIT */

#include "syntax/layout.h"

#include "syntax/scanner.h"

/* Where the name of a roll would end: at the last colon outside brackets, or else at 0. */
static guint
find_name_end (const PcScanner *scanner, int depth)
{
  guint end = 0;

  for (guint at = 0; at < scanner->length; at = pc_scanner_step (scanner, at, &depth))
    {
      depth = MAX (0, depth);
      end = scanner->characters[at] == ':' && depth == 0 ? at : end;
    }
  return end;
}

/* "Attack #2: d20" and "Axe (the #b one): d6" have a name, and "d20 #2" a comment. */
static gboolean
is_in_name (const PcScanner *scanner, guint at, guint name_end, int depth)
{
  return at < name_end && (depth > 0 || g_unichar_isdigit (scanner->characters[at + 1]));
}

char *
pc_layout_read_heading (const char *row)
{
  g_auto (PcScanner) scanner;
  PcPlace title;
  guint name_end;

  pc_scanner_init (&scanner, row, G_MAXUINT);
  if (!pc_scanner_take (&scanner, "=="))
    return NULL;
  name_end = find_name_end (&scanner, 0);
  while (scanner.characters[scanner.position] == '=')
    scanner.position++;
  title.start = title.end = pc_scanner_find_start (&scanner);
  for (; pc_scanner_peek (&scanner) != 0; title.end = scanner.position)
    {
      guint n_signs = 0;

      while (pc_scanner_peek_ahead (&scanner, n_signs) == '=')
        n_signs++;
      pc_scanner_skip (&scanner, MAX (1, n_signs));
      if (n_signs >= 2
          && (pc_scanner_peek (&scanner) == 0
              || (pc_scanner_peek (&scanner) == '#'
                  && !is_in_name (&scanner, scanner.position, name_end, 0))))
        return pc_scanner_copy (&scanner, title);
      scanner.position = scanner.end_of_last;
    }
  return NULL;
}

static gboolean
starts_comment (const PcScanner *scanner, guint at, guint name_end, int depth)
{
  return scanner->characters[at] == '#' && at > 0 && scanner->characters[at - 1] == ' '
         && !is_in_name (scanner, at, name_end, depth);
}

gboolean
pc_layout_goes_on (const char *row, int *depth, guint *length)
{
  static GRegex *operator;
  g_auto (PcScanner) scanner;
  guint name_end, end = 0, at;
  gboolean has_sign;

  pc_scanner_init (&scanner, row, G_MAXUINT);
  /* Within the brackets of an earlier row, no name starts. */
  name_end = *depth == 0 ? find_name_end (&scanner, 0) : 0;
  for (at = 0; at < scanner.length && !starts_comment (&scanner, at, name_end, *depth);)
    {
      /* After a digit, a quote is a name's inch mark. */
      guint label_end = at > 0 && g_unichar_isdigit (scanner.characters[at - 1])
                          ? 0
                          : pc_scanner_find_label_end (&scanner, at);

      at = label_end > 0 ? label_end : pc_scanner_step (&scanner, at, depth);
      end = scanner.characters[at - 1] != ' ' ? at : end;
      *depth = MAX (0, *depth);
    }
  *length = at;

  /* The % of "d%" is no operator, and nor is a "mod" that follows one, or the end of a word such as
   * "x2in". */
  has_sign = end > 0 && scanner.characters[end - 1] > 127
             && g_utf8_strchr ("≤≥≠", -1, scanner.characters[end - 1]) != NULL;
  scanner.position = end - MIN (end, 12);
  at = pc_scanner_find_start (&scanner);
  return *depth > 0 || has_sign
         || (at < end
             && pc_scanner_matches (
               &scanner, 0, end - at, &operator,
               ".*([-+*/^=:,<>]|(?<![dw])%|(?<![\\w?])\\d*(in|and|or|not)|[\\w)}\\]L] +mod)$"));
}
