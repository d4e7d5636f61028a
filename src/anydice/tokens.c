/* SPDX-License-Identifier: MIT */

#include "anydice/tokens.h"

#include "base/typed.h"

static gunichar
peek (const char *text)
{
  gunichar character = (guchar) *text < 0x80 ? (guchar) *text : g_utf8_get_char (text);

  return character == 0x201c || character == 0x201d || character == 0x201e
           ? '"'
           : pc_typed_fold (character);
}

static const char *
skip_spaces (const char *text)
{
  while (peek (text) == ' ' || *text == '\v')
    text = g_utf8_next_char (text);
  return text;
}

/* Between straight quotes, curly ones are part of the text. */
static const char *
find_closing_quote (const char *opening)
{
  const char *next = g_utf8_next_char (opening), *curly = NULL;

  for (; *next != '\0' && *next != '"'; next = g_utf8_next_char (next))
    {
      curly = curly == NULL && peek (next) == '"' ? next : curly;
      if (curly != NULL && (*opening != '"' || *next == '\n'))
        return curly;
    }
  return *next == '"' ? next : curly;
}

static void
read_enclosed (PcAdToken *self, const char *closing, int kind, int open_kind)
{
  self->kind = closing != NULL ? kind : open_kind;
  self->end = closing != NULL ? g_utf8_next_char (closing) : self->end + strlen (self->end);
}

static void
read_run (PcAdToken *self, const char *characters, int kind)
{
  self->end = self->start + strspn (self->start, characters);
  self->kind = *self->start == 'd' && self->end == self->start + 1 ? 'd' : kind;
}

static void
read_sign (PcAdToken *self, gunichar sign)
{
  const char *second = sign == '.' ? skip_spaces (self->end) : self->end;

  self->kind = sign == '.'            ? (peek (second) == '.' ? PC_AD_DOTS : PC_AD_STRAY)
               : peek (second) != '=' ? (int) sign
               : sign == '!'          ? PC_AD_UNEQUAL
               : sign == '<'          ? PC_AD_AT_MOST
               : sign == '>'          ? PC_AD_AT_LEAST
                                      : (int) sign;
  if (self->kind >= PC_AD_DOTS && self->kind != PC_AD_STRAY)
    self->end = g_utf8_next_char (second);
}

PcAdToken
pc_ad_token_next (PcAdToken before)
{
  const char *start = skip_spaces (before.end);
  gunichar first = peek (start);
  PcAdToken self = { first == 0 ? PC_AD_END : PC_AD_STRAY, .start = start,
                     first == 0 ? start : g_utf8_next_char (start) };

  if (g_ascii_isdigit (*start))
    read_run (&self, G_CSET_DIGITS, PC_AD_DIGITS);
  else if (g_ascii_islower (*start))
    read_run (&self, G_CSET_a_2_z, PC_AD_WORD);
  else if (g_ascii_isupper (*start) || *start == '_')
    read_run (&self, G_CSET_A_2_Z "_", PC_AD_CAPITALS);
  else if (*start == '\\')
    read_enclosed (&self, strchr (self.end, '\\'), PC_AD_COMMENT, PC_AD_OPEN_COMMENT);
  else if (first == '"')
    read_enclosed (&self, find_closing_quote (start), PC_AD_TEXT, PC_AD_OPEN_TEXT);
  else if (first > 0 && first < 0x80 && strchr ("+-*/^@&|!#=<>(){}[]:,.?", (int) first) != NULL)
    read_sign (&self, first);
  self.place.start = before.place.end + g_utf8_pointer_to_offset (before.end, start);
  self.place.end = self.place.start + g_utf8_pointer_to_offset (start, self.end);
  return self;
}

PcAdToken
pc_ad_token_first (const char *text)
{
  return pc_ad_token_next ((PcAdToken){ .end = text });
}

gboolean
pc_ad_token_is_word (PcAdToken self, const char *word)
{
  return self.kind == PC_AD_WORD && (gsize) (self.end - self.start) == strlen (word)
         && memcmp (self.start, word, strlen (word)) == 0;
}

gboolean
pc_ad_is_keyword (const char *word)
{
  return g_strv_contains ((const char *const[]){ "output", "named", "function", "result", "if",
                                                 "else", "loop", "over", "set", "to", NULL },
                          word);
}

char *
pc_ad_token_copy (PcAdToken self)
{
  const char *start = self.kind == PC_AD_TEXT ? g_utf8_next_char (self.start) : self.start;

  return g_strndup (start,
                    (self.kind == PC_AD_TEXT ? g_utf8_prev_char (self.end) : self.end) - start);
}
