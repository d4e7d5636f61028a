/* SPDX-License-Identifier: MIT */

#include "roll/labels.h"

#include "roll/build.h"

/* The `let` around a roll, and those around that. */
typedef struct Scope
{
  const PcRoll *let;
  const struct Scope *outer;
} Scope;

typedef struct
{
  GPtrArray *labels;
  GHashTable *places;  /* From each text to its place… */
  GHashTable *matched; /* …and from its key to that of the first with it. */
} Labels;

/* Adds the labels that the roll can give, or else `all`. */
static void
collect (Labels *self, const PcRoll *roll, const Scope *scope, gboolean all)
{
  Scope inner = { roll, scope };

  if (roll->kind == PC_ROLL_LABEL && !g_hash_table_contains (self->places, roll->text))
    {
      gpointer key = (gpointer) pc_symbol_new (roll->text).key;

      g_ptr_array_add (self->labels, g_strdup (roll->text));
      g_hash_table_insert (self->places, roll->text, GUINT_TO_POINTER (self->labels->len));
      if (!g_hash_table_contains (self->matched, key))
        g_hash_table_insert (self->matched, key, GUINT_TO_POINTER (self->labels->len));
    }
  for (; roll->kind == PC_ROLL_BOUND && !all && scope != NULL; scope = scope->outer)
    if (scope->let->number == roll->number)
      collect (self, pc_roll_get_operand (scope->let, 0), scope->outer, all);
  for (guint i = 0; i < roll->operands->len; i++)
    if (all ? roll->facts.has_text : roll->facts.is_labelled && pc_roll_passes_on (roll, i))
      collect (self, pc_roll_get_operand (roll, i), roll->kind == PC_ROLL_LET ? &inner : scope,
               all);
}

static Labels
find_labels (const PcRoll *roll)
{
  Labels self = { g_ptr_array_new_null_terminated (0, g_free, TRUE),
                  g_hash_table_new (g_str_hash, g_str_equal), g_hash_table_new (NULL, NULL) };

  collect (&self, roll, NULL, FALSE);
  return self;
}

static void
clear (Labels *self)
{
  g_ptr_array_unref (self->labels);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->matched);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Labels, clear)

static PcRoll *
number (const PcRoll *roll, gpointer data)
{
  const Labels *self = data;
  g_autoptr (PcRoll) inner =
    roll->facts.has_text ? pc_rewrite_operands (roll, number, data) : pc_roll_ref (roll);
  g_autoptr (GArray) matches = NULL;
  PcRoll fields;

  if ((roll->kind > PC_ROLL_BOUND || !roll->facts.is_labelled)
      && (roll->matches == NULL || roll->matches->len == 0 || !pc_roll_get_match (roll).is_label))
    return g_steal_pointer (&inner);
  fields = pc_roll_copy_fields (inner);
  if (roll->kind == PC_ROLL_LABEL)
    fields.number = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, roll->text));
  fields.facts.bounds = (PcBounds){ 1, self->labels->len };
  matches = fields.matches;
  fields.matches = matches != NULL ? g_array_copy (matches) : NULL;
  for (guint i = 0; matches != NULL && i < matches->len; i++)
    g_array_index (fields.matches, PcMatch, i).number = GPOINTER_TO_UINT (
      g_hash_table_lookup (self->matched, g_array_index (matches, PcMatch, i).symbol.key));
  return pc_roll_new (fields);
}

PcRoll *
pc_labels_number (const PcRoll *roll)
{
  g_auto (Labels) self = find_labels (roll);

  collect (&self, roll, NULL, TRUE);
  return number (roll, &self);
}

GStrv
pc_labels_list (const PcRoll *roll)
{
  g_auto (Labels) self = find_labels (roll);

  return roll->facts.is_labelled ? g_strdupv ((GStrv) self.labels->pdata) : NULL;
}
