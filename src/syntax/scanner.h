/* SPDX-License-Identifier: MIT */

/* The parser's view of a line: one character at a time, in plain lower-case ASCII where it has
 * such a form, and with spaces skipped. After a mistake the line seems to have ended, so every rule
 * runs out by itself and need not check. */

#pragma once

#include "base/limits.h"
#include "syntax/mistake.h"
#include "syntax/node.h"
#include "syntax/vocabulary.h"

/* The parameters, and the words that are held still, from the innermost out. */
typedef struct PcScope
{
  const PcNode *word;
  const struct PcScope *outer;
} PcScope;

typedef struct
{
  PcMistake mistake;
  gunichar *characters;
  guint *offsets; /* Of each in the text. */
  guint length;
  GPtrArray *nodes; /* Owns all that are made. */

  PcVocabulary vocabulary;
  const PcScope *scope;
  gboolean sees_names;

  guint position;
  guint end_of_last; /* Of the last thing taken, before any spaces. */
  guint nesting;     /* Of brackets. */
  guint chain;       /* Of what stands within something else without brackets. */
  guint roll_start;  /* After any name. */
  gboolean in_faces;
  gboolean has_dice; /* So far. */
} PcScanner;

/* Starts on valid UTF-8, which must outlive the scanner, and will read at most so many characters.
 */
void pc_scanner_init (PcScanner *self, const char *text, guint most);
void pc_scanner_clear (PcScanner *self);

/* Skips spaces, and returns where the next thing starts. */
guint pc_scanner_find_start (PcScanner *self);

/* The next character, or 0 at the end or after a mistake. */
gunichar pc_scanner_peek (PcScanner *self);

/* The character so far after that one, spaces included. */
gunichar pc_scanner_peek_ahead (PcScanner *self, guint distance);

/* Whether the next character is one of these. */
gboolean pc_scanner_at_one_of (PcScanner *self, const char *characters);

/* Takes the word if it comes next. */
gboolean pc_scanner_take (PcScanner *self, const char *word);

/* Takes the word, or fails. */
void pc_scanner_expect (PcScanner *self, const char *word);

/* Takes so many characters. */
void pc_scanner_skip (PcScanner *self, guint distance);

/* The length of the word that starts so far ahead, or 0. Well past PC_MAX_WORD it is cut short. */
guint pc_scanner_measure_word (PcScanner *self, guint distance);

/* Whether these letters and no more come next, and the same but takes them. */
gboolean pc_scanner_at_keyword (PcScanner *self, const char *keyword);
gboolean pc_scanner_take_keyword (PcScanner *self, const char *keyword);

/* Takes a comparison if one comes next. */
gboolean pc_scanner_take_comparison (PcScanner *self, PcComparison *comparison);

/* Whether the characters from one distance up to another match a pattern, which is compiled into
 * `*cache` once. It sees "L" for a letter outside ASCII, and "?" for any other such character. */
gboolean pc_scanner_matches (PcScanner *self, guint from, guint to, GRegex **cache,
                             const char *pattern);

/* Where the label ends whose quote is at a position, or 0 if there is none. */
guint pc_scanner_find_label_end (const PcScanner *self, guint at);

/* The next position that is not in a label, with `depth` changed by a bracket that it passes. */
guint pc_scanner_step (const PcScanner *self, guint at, int *depth);

/* Each takes a bracket or fails, as it does past the limit of nesting. */
void pc_scanner_open (PcScanner *self, const char *bracket);
void pc_scanner_close (PcScanner *self, const char *bracket);

/* From `start` to the end of what was last taken. */
PcPlace pc_scanner_since (const PcScanner *self, guint start);

/* Returns (transfer full) what was typed there. */
char *pc_scanner_copy (const PcScanner *self, PcPlace place);

/* Fails at the next character, which is not `wanted`, a phrase such as "a number". */
void pc_scanner_fail_here (PcScanner *self, const char *wanted);

/* Returns (transfer none) a node that starts with whatever comes next, or with its first child. */
PcNode *pc_scanner_begin (PcScanner *self, PcNodeKind kind, PcNode *first);

/* Gives a node another child. */
void pc_node_add (PcNode *self, PcNode *child);

/* Lets a node end with what was last taken, and returns it. */
PcNode *pc_scanner_end (const PcScanner *self, PcNode *node);

/* The same for its mark, which began at `start`. */
void pc_scanner_mark (const PcScanner *self, PcNode *node, guint start);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcScanner, pc_scanner_clear)
