/* SPDX-License-Identifier: MIT */

#include "roll/labels.h"

#include "roll/build.h"

static PcRoll *
number (const PcRoll *roll, gpointer places)
{
  PcRoll fields;

  if (roll->kind != PC_ROLL_LABEL)
    return roll->facts.is_labelled ? pc_rewrite_operands (roll, number, places)
                                   : pc_roll_ref (roll);
  if (!g_hash_table_contains (places, roll->text))
    g_hash_table_insert (places, roll->text, GUINT_TO_POINTER (g_hash_table_size (places) + 1));
  fields = pc_roll_copy_fields (roll);
  fields.number = GPOINTER_TO_UINT (g_hash_table_lookup (places, roll->text));
  return pc_roll_new (fields);
}

PcRoll *
pc_labels_number (const PcRoll *roll)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);

  return number (roll, places);
}

static void
list (const PcRoll *roll, GPtrArray *labels)
{
  if (roll->kind == PC_ROLL_LABEL && roll->number > labels->len)
    g_ptr_array_add (labels, g_strdup (roll->text));
  for (guint i = 0; roll->facts.is_labelled && i < roll->operands->len; i++)
    list (pc_roll_get_operand (roll, i), labels);
}

GStrv
pc_labels_list (const PcRoll *roll)
{
  GPtrArray *labels;

  if (!roll->facts.is_labelled)
    return NULL;
  labels = g_ptr_array_new ();
  list (roll, labels);
  g_ptr_array_add (labels, NULL);
  return (GStrv) g_ptr_array_free (labels, FALSE);
}
