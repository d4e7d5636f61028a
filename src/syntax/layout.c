/* SPDX-License-Identifier: MIT */

#include "syntax/layout.h"

#include "syntax/scanner.h"

char *
pc_layout_read_heading (const char *row)
{
  g_auto (PcScanner) scanner;
  PcPlace title;

  pc_scanner_init (&scanner, row, G_MAXUINT);
  if (!pc_scanner_take (&scanner, "=="))
    return NULL;
  while (scanner.characters[scanner.position] == '=')
    scanner.position++;
  title.start = title.end = pc_scanner_find_start (&scanner);
  for (; pc_scanner_peek (&scanner) != 0; title.end = scanner.position)
    {
      guint n_signs = 0;

      while (pc_scanner_peek_ahead (&scanner, n_signs) == '=')
        n_signs++;
      pc_scanner_skip (&scanner, MAX (1, n_signs));
      if (n_signs >= 2 && (pc_scanner_peek (&scanner) == 0 || pc_scanner_peek (&scanner) == '#'))
        return pc_scanner_copy (&scanner, title);
      scanner.position = scanner.end_of_last;
    }
  return NULL;
}

/* "Attack #2: d20" has a name, and "d20 #2" a comment. */
static gboolean
starts_comment (const PcScanner *scanner, guint at, guint last_colon, int depth)
{
  return scanner->characters[at] == '#' && at > 0 && scanner->characters[at - 1] == ' '
         && !(g_unichar_isdigit (scanner->characters[at + 1]) && at < last_colon && depth == 0);
}

gboolean
pc_layout_goes_on (const char *row, int *depth, guint *length)
{
  static GRegex *operator;
  g_auto (PcScanner) scanner;
  guint last_colon = 0, end = 0, at;
  gboolean has_sign;

  pc_scanner_init (&scanner, row, G_MAXUINT);
  for (at = 0; at < scanner.length; at++)
    last_colon = scanner.characters[at] == ':' ? at : last_colon;
  for (at = 0; at < scanner.length && !starts_comment (&scanner, at, last_colon, *depth);)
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

  /* The % of "d%" is no operator, and nor is a "mod" that follows one. */
  has_sign = end > 0 && scanner.characters[end - 1] > 127
             && g_utf8_strchr ("≤≥≠", -1, scanner.characters[end - 1]) != NULL;
  scanner.position = end - MIN (end, 12);
  at = pc_scanner_find_start (&scanner);
  return *depth > 0 || has_sign
         || (at < end
             && pc_scanner_matches (
               &scanner, 0, end - at, &operator,
               ".*([-+*/^=:,<>]|(?<![dw])%|(?<![a-zL_])(in|and|or|not)|[\\w)}\\]L] +mod)$"));
}
