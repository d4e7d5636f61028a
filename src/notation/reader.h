/* SPDX-License-Identifier: MIT */

/* The parser's view of a line: one character at a time, in plain lower-case ASCII where it has
 * such a form, and with spaces skipped. The first error ends the reading. */

#pragma once

#include "roll/named.h"

/* One reading of a line, with each of its sweeps at one value, and of the definitions it uses. */
typedef struct
{
  GHashTable *definitions; /* From the key of each word to its PcDefinition, or NULL. */
  PcSwept swept[PC_MAX_SWEEPS];
  gboolean is_trial;  /* Of a definition whose parameters are not known. */
  gboolean is_blamed; /* The error says all that it will about definitions. */
  gboolean has_words; /* That are defined. */
  guint nesting;
  guint chain;
  guint n_swept; /* How often a sweep was read. */
  gsize n_read;  /* Characters of definitions. */
} PcReadingPass;

/* A parameter, or a word that is held still. */
typedef struct PcBinding
{
  const char *word;
  const char *key;
  const PcRoll *roll;
  const struct PcBinding *outer;
} PcBinding;

typedef struct PcReader
{
  const char *text; /* As typed. */
  gunichar *characters;
  guint *offsets; /* Of each in the text. */
  guint length;
  guint line;       /* Its index in the document… */
  guint number;     /* …and what messages call it. */
  const char *word; /* That the line defines, or NULL. */

  PcReadingPass *pass;
  const PcBinding *bindings;
  const struct PcReader *user; /* The reader that came upon that word… */
  PcPlace use;                 /* …and where the first of them did. */
  /* Reads whatever binds at least so tightly, and returns it (transfer full). */
  PcRoll *(*read) (struct PcReader *self, PcLevel level);

  guint position;
  guint end_of_last; /* Of the last thing taken, before any spaces. */
  guint depth;
  guint roll_start; /* After any name. */
  gboolean in_faces;
  gboolean has_dice;
  PcPlace last_dice;
  GError *error;
  guint n_failures;
} PcReader;

/* Starts on valid UTF-8, which must outlive the reader, and will read at most so many characters.
 */
void pc_reader_init (PcReader *self, const char *text, guint most);
void pc_reader_clear (PcReader *self);

/* Skips spaces, and returns where the next thing starts. */
guint pc_reader_find_start (PcReader *self);

/* The next character, or 0 at the end or after an error. */
gunichar pc_reader_peek (PcReader *self);

/* The character so far after that one, spaces included. */
gunichar pc_reader_peek_ahead (PcReader *self, guint distance);

/* Takes the word if it comes next. */
gboolean pc_reader_take (PcReader *self, const char *word);

/* Takes the word, or fails. */
void pc_reader_expect (PcReader *self, const char *word);

/* Takes so many characters. */
void pc_reader_skip (PcReader *self, guint distance);

/* The length of the word that starts so far ahead, or 0. Past PC_MAX_WORD it is cut short. */
guint pc_reader_measure_word (PcReader *self, guint distance);

/* Whether these letters and no more come next, and the same but takes them. */
gboolean pc_reader_at_keyword (PcReader *self, const char *keyword);
gboolean pc_reader_take_keyword (PcReader *self, const char *keyword);

/* Whether the characters of a place match a pattern, which is compiled into `*cache` once. */
gboolean pc_reader_matches (const PcReader *self, PcPlace place, GRegex **cache,
                            const char *pattern);

/* Where the label ends whose quote is at a position, or 0 if there is none. */
guint pc_reader_find_label_end (const PcReader *self, guint at);

/* The next position that is not in a label, with `depth` changed by a bracket that it passes. */
guint pc_reader_step (const PcReader *self, guint at, int *depth);

/* Each takes a bracket or fails, as it does past the limit of nesting. */
void pc_reader_open (PcReader *self, const char *bracket);
void pc_reader_close (PcReader *self, const char *bracket);

/* Returns (transfer full) the roll between such brackets. */
PcRoll *pc_reader_read_between (PcReader *self, const char *opening, const char *closing);

/* As `read`, for what stands within something else without brackets. Fails past the limit. */
PcRoll *pc_reader_read_chained (PcReader *self, PcLevel level);

/* Takes a comparison if one comes next. */
gboolean pc_reader_take_comparison (PcReader *self, PcComparison *comparison);

/* Returns (transfer full) a place of a text as the reader sees it, with one byte for each
 * character: outside ASCII, "L" for a letter and "?" for any other. */
char *pc_reader_flatten (const char *text, PcPlace place);

/* From `start` to the end of what was last taken. */
PcPlace pc_reader_since (const PcReader *self, guint start);

/* Returns (transfer full) what was typed there. */
char *pc_reader_copy (const PcReader *self, PcPlace place);

/* Fails with this cause, unless there already is one. */
void pc_reader_fail (PcReader *self, PcPlace place, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Fails at the next character, which is not `wanted`, a phrase such as "a number". */
void pc_reader_fail_here (PcReader *self, const char *wanted);

/* Offers, for the failure just made, the line with a place replaced. */
void pc_reader_offer (PcReader *self, PcPlace place, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Fails because the roll has grown past the limit of length. */
void pc_reader_fail_too_long (PcReader *self, PcPlace place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PcReader, pc_reader_clear)
