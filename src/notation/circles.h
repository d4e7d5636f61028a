/* SPDX-License-Identifier: MIT */

/* Which definitions call themselves, directly or through others, and which of their parameters are
 * held. */

#pragma once

#include "syntax/statement.h"

typedef struct
{
  const PcNode *head;
  const PcNode *body;
  gconstpointer circle; /* The same for all that call each other. */
  gboolean *holds;      /* For each parameter. */
  gboolean is_lossy;    /* A call in the circle drops or doubles a parameter that is not held. */
} PcMember;

/* Returns (transfer none) the head of what a word of the document stands for, or NULL. */
typedef const PcNode *(*PcHeadFunc) (gconstpointer data, const char *key);

/* Returns (transfer full) a table from the head of each definition that is in a circle to its
 * PcMember. `nodes` has a head and a body for each. Without `find_head`, they are those of a `let`.
 */
GHashTable *pc_circles_find (const GPtrArray *nodes, PcHeadFunc find_head, gconstpointer data);

/* Returns (transfer none) the word that a node is but for brackets and plus signs, or NULL. */
const PcNode *pc_node_get_bare_word (const PcNode *node);
