/* SPDX-License-Identifier: MIT */

#include "anydice/anydice.h"

#include "anydice/run.h"
#include "anydice/tokens.h"

static PcRole
find_role (PcAdToken token, int call_depth)
{
  g_autofree char *word = token.kind == PC_AD_WORD ? pc_ad_token_copy (token) : NULL;

  if (token.kind == PC_AD_COMMENT || token.kind == PC_AD_OPEN_COMMENT)
    return PC_ROLE_COMMENT;
  if (token.kind == PC_AD_TEXT || token.kind == PC_AD_OPEN_TEXT)
    return PC_ROLE_LABEL;
  if (word == NULL)
    return token.kind == 'd' ? PC_ROLE_DICE : PC_ROLE_PLAIN;
  return call_depth > 0 || !pc_ad_is_keyword (word) ? PC_ROLE_BUILT_IN
         : g_str_equal (word, "output")             ? PC_ROLE_OUTPUT
                                                    : PC_ROLE_KEYWORD;
}

/* The numbers on either side of a "d" are coloured with it. */
static GArray *
list_roles (const char *text)
{
  GArray *roles = g_array_new (FALSE, FALSE, sizeof (PcPiece));
  PcAdToken before = { PC_AD_END };
  int depth = 0;

  for (PcAdToken token = pc_ad_token_first (text); token.kind != PC_AD_END;
       before = token, token = pc_ad_token_next (token))
    {
      PcPiece piece = { token.place, find_role (token, depth) };

      depth = MAX (0, depth + (token.kind == '[') - (token.kind == ']'));
      if (token.kind == 'd' && before.kind == PC_AD_DIGITS)
        g_array_index (roles, PcPiece, roles->len - 1).role = PC_ROLE_DICE;
      else if (token.kind == PC_AD_DIGITS && before.kind == 'd')
        piece.role = PC_ROLE_DICE;
      g_array_append_val (roles, piece);
    }
  return roles;
}

const PcLanguage pc_anydice = { "anydice", "AnyDice", ".anydice", list_roles, pc_ad_run };

/* A name ends at a colon, and a comment of ours starts at a "#" that stands apart. */
gboolean
pc_anydice_may_have (const char *rows)
{
  return g_regex_match_simple (
    "^(?:(?!output)[^\"\\\\#\\n]|(?<=[\\p{L}_])o|\"[^\"\\n]*+\"|\\\\(?:[^\\\\\\n]*+\\\\)?+|(?<=\\S)#"
    "|(?<!^)#(?=\\S))*+output(?![\\p{L}_])(?![\\p{L}\\h]*:)",
    rows, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

/* Only a document that may define the word has to be resolved, to tell whether a line is valid. */
static gboolean
is_program (GBytes *bytes)
{
  g_autoptr (PcDocument) document = pc_document_new (bytes, NULL);
  /* A name may have more words after it. */
  gboolean may_define = g_regex_match_simple (
    "output\\s*([=(,)]|in\\b)|output[^\\n{\"]*:", document->text, G_REGEX_CASELESS, 0);
  g_autoptr (PcResolved) resolved = NULL;

  for (guint i = 0; i < document->length; i++)
    {
      const PcTypedLine *line = &document->lines[i];

      if (line->kind == PC_LINE_EXCESS)
        return pc_anydice_may_have (g_utf8_offset_to_pointer (document->text, line->place.start));
      if (line->kind != PC_LINE_STATEMENT || line->hidden || !pc_anydice_may_have (line->text))
        continue;
      resolved = may_define && resolved == NULL ? pc_resolve (document, NULL) : resolved;
      if (resolved == NULL || resolved->lines[i].mistake != NULL)
        return TRUE;
    }
  return FALSE;
}

const PcLanguage *
pc_language_guess (const char *path, GBytes *bytes)
{
  return pc_language_has_suffix (&pc_anydice, path)
             || (!pc_language_has_suffix (NULL, path) && is_program (bytes))
           ? &pc_anydice
           : NULL;
}
