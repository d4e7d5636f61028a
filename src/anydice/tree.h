/* SPDX-License-Identifier: MIT */

/* A program as a tree, in which each variable and each pattern of a function is a number. */

#pragma once

#include "anydice/tokens.h"

/* With the children that each kind has. */
typedef enum
{
  PC_AD_NODE_NUMBER,
  PC_AD_NODE_VARIABLE,
  PC_AD_NODE_PREFIX,   /* Its operand. The number is the kind of its token. */
  PC_AD_NODE_CHAIN,    /* Operands, from left to right. */
  PC_AD_NODE_SEQUENCE, /* Items, each of which may be followed by an end and by a repeat. */
  PC_AD_NODE_CALL,     /* Its arguments. The number is its pattern. */

  PC_AD_NODE_BLOCK,
  PC_AD_NODE_ASSIGNMENT, /* The value for the variable of its number. */
  PC_AD_NODE_IF,         /* Conditions with their blocks, and perhaps one block more. */
  PC_AD_NODE_LOOP,       /* A sequence and a block. */
  PC_AD_NODE_RESULT,
  PC_AD_NODE_OUTPUT,   /* An expression, and perhaps a text. Its own text is that expression. */
  PC_AD_NODE_FUNCTION, /* The number is its index. */
  PC_AD_NODE_SET,      /* A text, and a text or an expression. */
  PC_AD_NODE_TEXT,
} PcAdNodeKind;

typedef struct PcAdNode
{
  PcAdNodeKind kind;
  int joint; /* The kind of the token between it and the child before. */
  gint64 number;
  struct PcAdNode *first;
  struct PcAdNode *next;
  PcPlace place;
  char *text;
} PcAdNode;

/* Each array holds guint. */
typedef struct
{
  guint pattern;
  GString *types; /* One of "?nsd" for each parameter. */
  GArray *parameters;
  GArray *locals;    /* The variables that it binds or assigns. */
  GArray *inherited; /* Those that it may read before that. */
  GArray *callees;   /* The patterns that it calls. */
  const PcAdNode *body;
} PcAdFunction;

/* Texts that are numbered as they come. */
typedef struct
{
  GPtrArray *texts;
  GHashTable *numbers; /* Each plus one. */
} PcAdNames;

/* The first mistake in a program. */
typedef struct
{
  GError *error;
  PcPlace replaced; /* What to write in this place… */
  char *fix;        /* …instead, or NULL. */
} PcAdMistake;

typedef struct
{
  const char *text;
  const PcAdNode *body;
  PcAdNames variables;
  PcAdNames patterns; /* As in "highest ? of ?". */
  GPtrArray *functions;
  GPtrArray *nodes;
} PcAdProgram;

/* Returns (transfer full) the program in a text, which must outlast it. After a mistake it is of no
 * use. */
PcAdProgram *pc_ad_parse (const char *text, PcAdMistake *mistake);
void pc_ad_program_free (PcAdProgram *self);

/* Names the cause and offers a fix, if the token that is not understood is one of the common
 * mistakes. `statement` is the first token of its statement. */
void pc_ad_advise (const PcAdProgram *program, PcAdToken statement, PcAdToken token,
                   PcAdMistake *mistake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcAdProgram, pc_ad_program_free)
