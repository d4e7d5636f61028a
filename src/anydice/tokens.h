/* SPDX-License-Identifier: MIT */

/* The tokens of a program. Any text has them: what is wrong with it is a kind of token, too. */

#pragma once

#include "base/error.h"

/* A sign of one character, and the operator "d", are their own kinds. */
enum
{
  PC_AD_END,
  PC_AD_DIGITS = 128,
  PC_AD_CAPITALS,
  PC_AD_WORD,
  PC_AD_TEXT,
  PC_AD_COMMENT,
  PC_AD_DOTS,
  PC_AD_UNEQUAL,
  PC_AD_AT_MOST,
  PC_AD_AT_LEAST,
  PC_AD_OPEN_TEXT,
  PC_AD_OPEN_COMMENT,
  PC_AD_STRAY,
};

typedef struct
{
  int kind;
  PcPlace place;
  const char *start;
  const char *end;
} PcAdToken;

PcAdToken pc_ad_token_first (const char *text);
PcAdToken pc_ad_token_next (PcAdToken before);

gboolean pc_ad_token_is_word (PcAdToken self, const char *word);

/* Whether a word starts a statement, or goes on with one. */
gboolean pc_ad_is_keyword (const char *word);

/* Returns (transfer full) its characters, without the quotes of a text. */
char *pc_ad_token_copy (PcAdToken self);
