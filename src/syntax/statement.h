/* SPDX-License-Identifier: MIT */

/* One line of text: a name or the head of a definition, a roll, and a comment. */

#pragma once

#include "syntax/node.h"
#include "syntax/vocabulary.h"

typedef struct
{
  char *text;
  guint line;          /* Its index in the document. */
  char *name;          /* May be empty. */
  const PcNode *head;  /* The word that it defines, with its parameters as children, or NULL. */
  guint sign;          /* Where the "=" after that is. */
  gboolean can_define; /* The head is one that a definition may have. */
  const PcNode *roll;  /* NULL if there is a mistake. */
  PcPlace place;       /* Where the roll is, or would be. Any comment follows it. */
  GError *mistake;     /* What it offers may have a mistake too. */
  GPtrArray *nodes;
} PcStatement;

/* A name may hold anything, so a line can split in several ways. This says whether one of them
 * makes sense, and if that is asked whether it throws any dice. */
typedef struct
{
  gboolean (*accepts) (gpointer data, const PcStatement *statement, gboolean needs_dice);
  gpointer data;
} PcCritic;

/* Returns (transfer full) the statement. The critic is optional. */
PcStatement *pc_statement_parse (const char *text, PcVocabulary vocabulary, const PcCritic *critic);
void pc_statement_free (PcStatement *self);

/* Returns (transfer full) the key of the name, if that is one word which could be defined, or NULL.
 */
char *pc_statement_get_name_key (const PcStatement *self);

/* Whether it defines its word as a whole number, and which. */
gboolean pc_statement_get_number (const PcStatement *self, gint64 *number);

/* Whether a line, in valid UTF-8, is empty or only a comment. */
gboolean pc_line_is_blank (const char *text);

/* Where its roll is, or would be, as far as can be told without the words of its document. */
PcPlace pc_line_find_roll (const char *text);

/* Whether it is a definition, right or wrong. */
gboolean pc_line_is_definition (const char *text);

/* Returns (transfer full) a line in which all before the last colon is a name, with that name in
 * quotes if it needs them. */
char *pc_line_protect_name (const char *text);

/* Adds the PcNode of each label that it matches, or of each other one. */
void pc_statement_list_labels (const PcStatement *self, gboolean matched, GPtrArray *labels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcStatement, pc_statement_free)
