/* SPDX-License-Identifier: MIT */

#include "export/naming.h"

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  return a != NULL && ((const PcSweep *) a)->word != NULL
         && ((const PcSweep *) a)->line == ((const PcSweep *) b)->line;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) (*(const PcSweep *const *) a)->line - (int) (*(const PcSweep *const *) b)->line;
}

PcNaming
pc_naming_start (const PcLineup *lineup, gboolean of_values)
{
  PcNaming self = { FALSE, g_ptr_array_new (), lineup->entries[0].named->section != NULL };

  for (guint i = 0; i < lineup->length; i++)
    {
      self.has_labels |=
        of_values && lineup->entries[i].result != NULL && lineup->entries[i].result->labels != NULL;
      for (guint j = 0; j < PC_MAX_SWEEPS; j++)
        {
          PcSweep *sweep = lineup->entries[i].named->swept[j].sweep;

          if (sweep != NULL && sweep->word != NULL
              && !g_ptr_array_find_with_equal_func (self.sweeps, sweep, is_same, NULL))
            g_ptr_array_add (self.sweeps, sweep);
        }
    }
  g_ptr_array_sort (self.sweeps, compare_lines);
  return self;
}

void
pc_naming_clear (PcNaming *self)
{
  g_ptr_array_unref (self->sweeps);
}

void
pc_naming_add_headings (const PcNaming *self, PcFields *fields, const char *figures)
{
  g_autofree char *ours =
    g_strconcat (figures, self->has_labels ? ",roll,name,label" : ",roll,name", NULL);
  g_auto (GStrv) names = g_strsplit (ours, ",", -1);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  pc_fields_add_headings (fields, ours);
  for (guint i = 0; i < self->sweeps->len; i++)
    g_hash_table_add (taken, g_strdup (((const PcSweep *) self->sweeps->pdata[i])->word));
  for (guint i = 0; i < self->sweeps->len; i++)
    {
      g_autoptr (GString) heading = g_string_new (((const PcSweep *) self->sweeps->pdata[i])->word);

      /* Another swept word may have the longer heading already. */
      if (g_strv_contains ((const char *const *) names, heading->str)
          || (self->has_sections && g_str_equal (heading->str, "section")))
        while (g_hash_table_contains (taken, heading->str))
          g_string_prepend (heading, "swept_");
      pc_fields_add_text (fields, heading->str);
    }
  if (self->has_sections)
    pc_fields_add_headings (fields, "section");
  pc_fields_end_line (fields);
}

void
pc_naming_add (const PcNaming *self, PcFields *fields, const PcEntry *entry, gint64 value)
{
  const char *label = self->has_labels ? pc_result_get_label (entry->result, value) : NULL;

  pc_fields_add_text (fields, entry->named->notation);
  pc_fields_add_text (fields, entry->named->name);
  if (self->has_labels)
    pc_fields_add_text (fields, label != NULL ? label : "");
  for (guint i = 0; i < self->sweeps->len; i++)
    {
      const PcSwept *swept = entry->named->swept;

      while (swept < entry->named->swept + PC_MAX_SWEEPS
             && !is_same (swept->sweep, self->sweeps->pdata[i]))
        swept++;
      if (swept < entry->named->swept + PC_MAX_SWEEPS)
        pc_fields_add_integer (fields, pc_swept_get_value (*swept));
      else
        pc_fields_end_field (fields);
    }
  if (self->has_sections)
    pc_fields_add_text (fields, entry->named->section != NULL ? entry->named->section : "");
  pc_fields_end_line (fields);
}
