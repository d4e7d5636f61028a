/* SPDX-License-Identifier: MIT */

/* Fixes for the mistakes that saved programs most often have. */

#include "anydice/builtins.h"

#include <glib/gi18n.h>

/* The cause says more than that a token is not understood. */
static void
offer (PcAdMistake *mistake, const char *cause, PcPlace replaced, char *fix)
{
  PcPlace place =
    replaced.start < replaced.end ? replaced : (PcPlace){ replaced.start, replaced.end + 1 };

  g_clear_error (&mistake->error);
  pc_error_set_at (&mistake->error, PC_ERROR_INVALID, place, "%s", cause);
  mistake->replaced = replaced;
  mistake->fix = fix;
}

/* A change of case ends a token, so "Output" is two. This is all the letters around one, or just
 * before it. */
static PcAdToken
find_letters (const char *text, PcAdToken token)
{
  PcAdToken letters = { PC_AD_WORD, token.place, token.start, token.start };

  for (; letters.start > text && (g_ascii_isalpha (letters.start[-1]) || letters.start[-1] == '_');
       letters.start--)
    letters.place.start--;
  letters.end += strspn (letters.end, G_CSET_a_2_z G_CSET_A_2_Z "_");
  letters.place.end = letters.place.start + (letters.end - letters.start);
  return letters;
}

/* The call goes on to the end of its row, or to what cannot be part of it. */
static void
offer_brackets (PcAdToken first, PcAdMistake *mistake)
{
  const char *row_end = first.start + strcspn (first.start, "\r\n");
  PcAdToken last = first;
  int depth = 0;

  for (PcAdToken next = first; next.end <= row_end && next.kind != PC_AD_END;
       last = next, next = pc_ad_token_next (next))
    {
      g_autofree char *word = pc_ad_token_copy (next);

      depth += (next.kind == '(' || next.kind == '{' || next.kind == '[')
               - (next.kind == ')' || next.kind == '}' || next.kind == ']');
      if (depth < 0 || next.kind == PC_AD_COMMENT || pc_ad_is_keyword (word))
        break;
    }
  offer (mistake, _ ("A call of a function stands in square brackets."),
         (PcPlace){ first.place.start, last.place.end },
         g_strdup_printf ("[%.*s]", (int) (last.end - first.start), first.start));
}

static gboolean
starts_builtin (const char *word)
{
  for (const PcAdBuiltin *builtin = pc_ad_builtins; builtin->pattern != NULL; builtin++)
    if (g_str_has_prefix (builtin->pattern, word) && builtin->pattern[strlen (word)] == ' ')
      return TRUE;
  return FALSE;
}

void
pc_ad_advise (const PcAdProgram *program, PcAdToken statement, PcAdToken token,
              PcAdMistake *mistake)
{
  PcAdToken letters = find_letters (program->text, token);
  PcAdToken opening = find_letters (program->text, statement);
  g_autofree char *typed = pc_ad_token_copy (letters);
  g_autofree char *upper = g_ascii_strup (typed, -1);
  g_autofree char *first = g_ascii_strdown (opening.start, opening.end - opening.start);
  g_autofree char *lower = g_ascii_strdown (typed, -1);
  const char *lower_case = _ ("Keywords, and the “d” of dice, are written in lower case.");
  const char *row = statement.start;

  while (row > program->text && (row[-1] == ' ' || row[-1] == '\t'))
    row--;
  if (pc_ad_is_keyword (first) && !g_str_has_prefix (opening.start, first))
    offer (mistake, lower_case, opening.place, g_strdup (first));
  else if (pc_ad_is_keyword (lower) && !g_str_equal (typed, lower))
    offer (mistake, lower_case, letters.place, g_strdup (lower));
  else if (token.kind == PC_AD_DIGITS && g_str_has_suffix (typed, "D"))
    offer (mistake, lower_case, (PcPlace){ token.place.start - 1, token.place.start },
           g_strdup ("d"));
  else if (!g_str_equal (typed, upper) && !pc_ad_is_keyword (lower)
           && (g_hash_table_contains (program->variables.numbers, upper)
               || pc_ad_token_next (letters).kind == ':'))
    offer (mistake, _ ("A variable is written in capitals."), letters.place, g_strdup (upper));
  else if (token.start != statement.start && token.kind == PC_AD_WORD && starts_builtin (typed))
    offer_brackets (token, mistake);
  else if ((row == program->text || row[-1] == '\n' || row[-1] == '\r')
           && (statement.kind == PC_AD_DIGITS || statement.kind == PC_AD_CAPITALS
               || statement.kind == 'd' || statement.kind == '[' || statement.kind == '(')
           && (token.start == statement.start
               || (token.start == pc_ad_token_next (statement).start
                   && token.kind != PC_AD_DIGITS)))
    offer (mistake, _ ("To show a roll, put “output” before it."),
           (PcPlace){ statement.place.start, statement.place.start }, g_strdup ("output "));
}
