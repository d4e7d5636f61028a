/* SPDX-License-Identifier: MIT */

/* The syntax tree: what was typed and where, before words have a meaning. */

#pragma once

#include "base/error.h"
#include "roll/operator.h"

/* With the children that each kind has. Those in square brackets may be missing. */
typedef enum
{
  PC_NODE_NUMBER,
  PC_NODE_SWEEP,
  PC_NODE_LABEL,
  PC_NODE_WORD,        /* Its arguments. */
  PC_NODE_BRACKETS,    /* A roll. */
  PC_NODE_PREFIX,      /* A roll. */
  PC_NODE_CHAIN,       /* A roll, and steps of one level of precedence. */
  PC_NODE_STEP,        /* The roll after its operator. It starts where the one before ends. */
  PC_NODE_LET,         /* What is held, and the body. */
  PC_NODE_DEFINITIONS, /* Of a `let`: a head and a roll for each, and the body. */
  PC_NODE_HEAD,        /* Its parameters, of which it has its number. */
  PC_NODE_FOLD,        /* A word, its run, and a roll. */
  PC_NODE_CALL,        /* Rolls, matches and lists as they were typed, and then modifiers. */
  PC_NODE_DICE,       /* Their number, which is empty if it was left out; their faces; modifiers. */
  PC_NODE_FATE,       /* The faces of dF. */
  PC_NODE_LIST,       /* Faces. */
  PC_NODE_FACE,       /* A roll or a run, [a weight]. */
  PC_NODE_RUN,        /* Its first value, and its last. */
  PC_NODE_MATCH,      /* A roll or a run. */
  PC_NODE_MODIFIER,   /* [A match or a number]. */
  PC_NODE_STAT_BLOCK, /* The mean, and the roll in brackets. */
  PC_NODE_ADVANTAGE,  /* A roll. */
} PcNodeKind;

/* In the order in which they apply. */
typedef enum
{
  PC_MODIFIER_REROLL,
  PC_MODIFIER_REROLL_ONCE,
  PC_MODIFIER_EXPLODE,
  PC_MODIFIER_EXPLODE_INTO_SAME,
  PC_MODIFIER_MIN,
  PC_MODIFIER_MAX,
  PC_MODIFIER_KEEP_HIGHEST,
  PC_MODIFIER_KEEP_LOWEST,
  PC_MODIFIER_DROP_LOWEST,
  PC_MODIFIER_DROP_HIGHEST,
  PC_MODIFIER_COUNT,
  PC_MODIFIER_FAIL,
  PC_MODIFIER_SORT,
} PcModifier;

typedef struct PcNode PcNode;

struct PcNode
{
  PcNodeKind kind;
  PcPlace place;
  PcPlace mark; /* Of the sign, letters or word that it goes by. */
  PcNode *first;
  PcNode *last;
  PcNode *next; /* Among the children of its parent. */

  PcOperation
    operation;         /* Of a prefix, a step, a fold or a call. A match has only the comparison. */
  PcModifier modifier; /* Also of an advantage, which keeps the highest or the lowest. */
  gint64 number;       /* Its value. For a sweep, its sign. */
  GArray *values;      /* Of a sweep, as gint64… */
  gboolean is_run;     /* …which may be only its first, its last and its step. */
  char *text;          /* A label, a word, or "if" for a call that is spelled so. */
  char *key;           /* Of a word; see pc_typed_get_key(). */
  const PcNode *local; /* What binds a word that is used, or NULL for one of the document. */
  gboolean is_once;    /* An explosion with "o". */
  /* It has another reading if the faces allow one: "x" before a number, or "!" before "-1". */
  gboolean hangs_on_faces;
};

#define PC_FOR_CHILDREN(child, node)                                                               \
  for (const PcNode *(child) = (node)->first; (child) != NULL; (child) = (child)->next)

/* Returns (transfer none) the first of a node's modifiers from `least` to `most`, or NULL. */
static inline const PcNode *
pc_node_find_modifier (const PcNode *self, PcModifier least, PcModifier most)
{
  PC_FOR_CHILDREN (child, self)
    if (child->kind == PC_NODE_MODIFIER && child->modifier >= least && child->modifier <= most)
      return child;
  return NULL;
}

/* Whether it is a chain of operators of this level. */
static inline gboolean
pc_node_is_chain (const PcNode *self, PcLevel level)
{
  return self->kind == PC_NODE_CHAIN && self->last != NULL
         && pc_operators[self->last->operation.kind].level == level;
}
