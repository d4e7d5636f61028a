/* SPDX-License-Identifier: MIT */

/* The second pass: from a syntax tree to a roll. This is what its files share.
 *
 * A function that makes a roll returns NULL after a mistake. It also does so where the roll hangs
 * on a parameter that is not known, so a definition can be checked by resolving it without
 * arguments. */

#pragma once

#include "notation/circles.h"
#include "notation/document.h"
#include "roll/build.h"
#include "roll/named.h"
#include "syntax/mistake.h"
#include "syntax/statement.h"

/* What the words of a document stand for. */
typedef struct
{
  GHashTable *words;     /* From the key of each to its PcWord. */
  GPtrArray *statements; /* The PcStatement of each line, or NULL for a blank one. */
  guint *numbers;        /* What messages call the first row of each line. */
  const PcTypedLine *lines;
  GHashTable *circles; /* See circles.h. NULL until all definitions are parsed. */
} PcGlossary;

/* Turns a character of a line into one of its row, and returns what messages call that row. */
static inline guint
pc_glossary_locate (const PcGlossary *self, guint line, guint *character)
{
  return self->numbers[line] + pc_typed_line_locate (&self->lines[line], character);
}

/* Returns (transfer none) what a line defines, if that is in a circle, or else NULL. */
static inline const PcMember *
pc_glossary_find_member (const PcGlossary *self, guint line)
{
  const PcStatement *statement = self->statements->pdata[line];

  return statement != NULL && self->circles != NULL
           ? g_hash_table_lookup (self->circles, statement->head)
           : NULL;
}

typedef struct PcOpenGame PcOpenGame;

/* One roll of a line, with each of its sweeps at one value. */
typedef struct
{
  const PcGlossary *glossary;
  PcSwept swept[PC_MAX_SWEEPS];
  GHashTable *shared;    /* What each word has come to, with each list of arguments. */
  GHashTable *used;      /* If not NULL, a set that gets each PcWord that is used. */
  GHashTable *held;      /* From the number of each word that holds symbols to their roll. */
  PcOpenGame *game;      /* The innermost whose rules are being resolved, or NULL. */
  gboolean wants_labels; /* A call of it has stood beside a label. */
  guint in_faces;
  gboolean is_blamed; /* The mistake says all that it will about definitions. */
  guint nesting;
  guint chain;
  guint n_uses;  /* Of the document's words. */
  guint n_swept; /* How often a sweep was met. */
  gsize n_read;  /* Characters of definitions, and faces of long lists. */
} PcResolution;

/* What a word stands for. */
typedef struct
{
  const PcNode *head;             /* NULL for the name of a roll. */
  const PcMember *member;         /* NULL unless it is in a circle. */
  const PcWord *word;             /* Of the document, or else NULL… */
  const PcNode *body;             /* …and it is this one of a `let`… */
  const struct PcBinding *around; /* …which sees these. */
} PcDefinition;

/* A parameter, a word that is held still, or one that a `let` defines. */
typedef struct PcBinding
{
  const char *key;
  const PcRoll *roll;
  const struct PcBinding *outer;
  PcDefinition definition;
} PcBinding;

/* The work on one statement: the line itself, or one whose word it uses. */
typedef struct PcResolver
{
  PcResolution *all;
  const PcStatement *statement;
  PcMistake mistake;
  const PcBinding *bindings;
  const PcWord *word;            /* That was used… */
  const struct PcResolver *user; /* …by this one… */
  PcPlace use;                   /* …and where in the line itself that began. */
  const PcNode *last_dice;       /* The term that was resolved last… */
  PcTerm *last_term;             /* …if it is known. */
} PcResolver;

/* A roll while it is put together. */
typedef struct
{
  PcResolver *resolver;
  PcRoll fields;
  GPtrArray *holes;
  gboolean is_whole; /* All that it is made of is known. */
} PcDraft;

/* resolve.c. Returns (transfer full) a roll. */
PcRoll *pc_resolve_node (PcResolver *self, const PcNode *node);

/* uses.c. The same for a statement, whose parameters stand for the optional arguments; for a word;
 * and for a sweep. */
PcRoll *pc_resolve_statement (PcResolver *self, const GPtrArray *arguments);
PcRoll *pc_resolve_word (PcResolver *self, const PcNode *node);
PcRoll *pc_resolve_sweep (PcResolver *self, const PcNode *node);

/* The same for the body of a definition that is used in this place, and for those of a `let`. */
PcRoll *pc_resolve_body (PcResolver *self, const PcDefinition *definition,
                         const GPtrArray *arguments, PcPlace place);
PcRoll *pc_resolve_definitions (PcResolver *self, const PcNode *node);

/* games.c. The same for the use of a definition that is in a circle. */
PcRoll *pc_resolve_game (PcResolver *self, const PcDefinition *definition,
                         const GPtrArray *arguments, PcPlace place);

/* symbols.c. Takes a roll that stands where a number must, or perhaps a label, and returns
 * (transfer full) that. */
PcRoll *pc_resolver_take_value (PcResolver *self, PcRoll *roll, gboolean may_be_label,
                                PcPlace place);

/* Notes a mistake if a roll asks for symbols that cannot be told. */
void pc_resolver_check_symbols (PcResolver *self, const PcRoll *roll, PcPlace place);

/* Tells the symbols in the matches of a function or a branch from labels. */
void pc_draft_settle_matches (PcDraft *self, PcPlace place);

/* terms.c. Returns (transfer full) dice. */
PcRoll *pc_resolve_dice (PcResolver *self, const PcNode *node);

/* faces.c. Gives a draft the term with these faces or cards. */
void pc_draft_add_list (PcDraft *self, const PcNode *list);

/* terms.c. Adds the modifiers of a pool to the term of its draft. */
void pc_draft_add_modifiers (PcDraft *self, const PcNode *pool, guint n_swept_before);

/* draft.c. */
PcDraft pc_draft_begin (PcResolver *resolver, PcRollKind kind);

/* Adds an operand, which it takes. */
void pc_draft_add (PcDraft *self, PcRoll *operand);

/* The value of a roll, which it takes. One that must be thrown first leaves a `hole` instead, or if
 * that is NULL is a mistake at the node. */
gint64 pc_draft_take_number (PcDraft *self, const PcNode *node, PcRoll *roll, guint *hole);

/* The same for the roll of the node itself, and for a match. */
gint64 pc_draft_resolve_number (PcDraft *self, const PcNode *node, guint *hole);
PcMatch pc_draft_resolve_match (PcDraft *self, const PcNode *match);

/* Returns (transfer full) the roll, which stands in this place. */
PcRoll *pc_draft_finish (PcDraft *self, PcPlace place);

/* The same for a number. */
PcRoll *pc_resolver_make_number (PcResolver *self, PcPlace place, gint64 number);

/* Notes that the roll has grown past the limit of length. */
void pc_resolver_fail_too_long (PcResolver *self, PcPlace place);
