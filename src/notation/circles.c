/* SPDX-License-Identifier: MIT */

#include "notation/circles.h"

typedef struct
{
  guint caller;
  guint callee;
  const PcNode *use;
} Call;

typedef struct
{
  GHashTable *indices; /* From each head to its index plus one. */
  PcHeadFunc find_head;
  gconstpointer data;
  GArray *calls;
} Search;

const PcNode *
pc_node_get_bare_word (const PcNode *node)
{
  while (node->kind == PC_NODE_BRACKETS
         || (node->kind == PC_NODE_PREFIX && node->operation.kind == PC_ROLL_ADD))
    node = node->first;
  return node->kind == PC_NODE_WORD && node->first == NULL ? node : NULL;
}

static void
find_calls (Search *self, guint caller, const PcNode *node)
{
  const PcNode *head = node->kind != PC_NODE_WORD ? NULL
                       : node->local != NULL || self->find_head == NULL
                         ? node->local
                         : self->find_head (self->data, node->key);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->indices, head));

  if (place > 0)
    g_array_append_vals (self->calls, &(Call){ caller, place - 1, node }, 1);
  /* Some words only say what is bound. */
  PC_FOR_CHILDREN (child, node)
    if (child->kind != PC_NODE_HEAD && (node->kind != PC_NODE_FOLD || child != node->first))
      find_calls (self, caller, child);
}

/* Returns (transfer full) for each definition a bit for each that it leads to, by Warshall's
 * algorithm. */
static GArray *
find_reach (const GArray *calls, guint length)
{
  GArray *reach = g_array_new (FALSE, FALSE, sizeof (mpz_t));
  mpz_t *bits = (mpz_t *) g_array_set_size (reach, length)->data;

  g_array_set_clear_func (reach, (GDestroyNotify) mpz_clear);
  for (guint i = 0; i < length; i++)
    mpz_init (bits[i]);
  for (guint i = 0; i < calls->len; i++)
    mpz_setbit (bits[g_array_index (calls, Call, i).caller], g_array_index (calls, Call, i).callee);
  for (guint between = 0; between < length; between++)
    for (guint i = 0; mpz_sgn (bits[between]) != 0 && i < length; i++)
      if (mpz_tstbit (bits[i], between))
        mpz_ior (bits[i], bits[i], bits[between]);
  return reach;
}

static void
free_member (gpointer member)
{
  g_free (((PcMember *) member)->holds);
  g_free (member);
}

/* The index of the parameter that an argument is, if that is not held, or else −1. */
static int
find_passed (const PcMember *caller, const PcNode *argument)
{
  const PcNode *word = pc_node_get_bare_word (argument);
  int index = 0;

  for (const PcNode *parameter = caller->head->first; word != NULL && parameter != NULL;
       parameter = parameter->next, index++)
    if (parameter == word->local)
      return caller->holds[index] ? -1 : index;
  return -1;
}

/* Returns whether the call makes any parameter held that was not. */
static gboolean
hold_more (const PcMember *caller, PcMember *callee, const PcNode *use)
{
  gboolean has_more = FALSE;
  guint index = 0;

  for (const PcNode *argument = use->first; argument != NULL; argument = argument->next, index++)
    if (!callee->holds[index] && find_passed (caller, argument) < 0)
      has_more = callee->holds[index] = TRUE;
  return has_more;
}

static guint
count_children (const PcNode *node)
{
  guint length = 0;

  PC_FOR_CHILDREN (child, node)
    length++;
  return length;
}

static gboolean
loses (const PcMember *caller, const PcMember *callee, const PcNode *use)
{
  guint length = count_children (caller->head), index = 0;
  g_autofree guint *passed = g_new0 (guint, length);

  for (const PcNode *argument = use->first; argument != NULL; argument = argument->next)
    if (!callee->holds[index++])
      passed[find_passed (caller, argument)]++;
  for (index = 0; index < length; index++)
    if (!caller->holds[index] && passed[index] != 1)
      return TRUE;
  return FALSE;
}

static void
find_held (PcMember **members, guint length, const GArray *calls)
{
  g_autoptr (GHashTable) lossy = g_hash_table_new (NULL, NULL);

  for (gboolean has_more = TRUE; has_more;)
    {
      has_more = FALSE;
      g_hash_table_remove_all (lossy);
      for (guint i = 0; i < calls->len; i++)
        {
          Call call = g_array_index (calls, Call, i);
          PcMember *caller = members[call.caller], *callee = members[call.callee];

          if (caller == NULL || callee == NULL || caller->circle != callee->circle)
            continue;
          has_more |= hold_more (caller, callee, call.use);
          if (!has_more && loses (caller, callee, call.use))
            g_hash_table_add (lossy, (gpointer) caller->circle);
        }
    }
  for (guint i = 0; i < length; i++)
    if (members[i] != NULL)
      members[i]->is_lossy = g_hash_table_contains (lossy, members[i]->circle);
}

GHashTable *
pc_circles_find (const GPtrArray *nodes, PcHeadFunc find_head, gconstpointer data)
{
  GHashTable *circles = g_hash_table_new_full (NULL, NULL, NULL, free_member);
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) calls = g_array_new (FALSE, FALSE, sizeof (Call));
  g_autoptr (GArray) reach = NULL;
  guint length = nodes->len / 2;
  g_autofree PcMember **members = g_new0 (PcMember *, length);

  for (guint i = 0; i < length; i++)
    g_hash_table_insert (indices, nodes->pdata[2 * i], GUINT_TO_POINTER (i + 1));
  for (guint i = 0; i < length; i++)
    find_calls (&(Search){ indices, find_head, data, calls }, i, nodes->pdata[2 * i + 1]);
  reach = find_reach (calls, length);
  for (guint i = 0; i < length; i++)
    for (guint first = 0; members[i] == NULL && mpz_tstbit (g_array_index (reach, mpz_t, i), i);
         first++)
      if (mpz_tstbit (g_array_index (reach, mpz_t, i), first)
          && mpz_tstbit (g_array_index (reach, mpz_t, first), i))
        {
          members[i] = g_new (PcMember, 1);
          *members[i] = (PcMember){ nodes->pdata[2 * i], nodes->pdata[2 * i + 1], members[first],
                                    g_new0 (gboolean, count_children (nodes->pdata[2 * i])) };
          g_hash_table_insert (circles, nodes->pdata[2 * i], members[i]);
        }
  find_held (members, length, calls);
  return circles;
}
