/* SPDX-License-Identifier: MIT */

#include "roll/symbol.h"

#include "base/typed.h"

PcSymbol
pc_symbol_new (const char *text)
{
  g_autofree char *key = pc_typed_get_key (*text != '\0' ? text : PC_BLANK);

  return (PcSymbol){ g_intern_string (text), g_intern_string (key) };
}

GArray *
pc_marks_new (void)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (PcMark));

  g_array_set_clear_func (marks, (GDestroyNotify) pc_mark_clear);
  return marks;
}

PcMark
pc_mark_copy (const PcMark *self)
{
  return (PcMark){ self->number, self->has_number,
                   self->prints != NULL ? g_array_ref (self->prints) : NULL };
}

void
pc_mark_clear (PcMark *self)
{
  g_clear_pointer (&self->prints, g_array_unref);
}

void
pc_mark_add (PcMark *self, PcSymbol symbol, gint64 times)
{
  for (guint i = 0; i < pc_mark_count_prints (self); i++)
    if (pc_mark_get_print (self, i).symbol.key == symbol.key)
      {
        g_array_index (self->prints, PcPrint, i).times += times;
        return;
      }
  if (times > 0)
    self->prints = g_array_append_vals (
      self->prints != NULL ? self->prints : g_array_new (FALSE, FALSE, sizeof (PcPrint)),
      &(PcPrint){ symbol, times }, 1);
}

gint64
pc_mark_count (const PcMark *self, PcSymbol symbol)
{
  gint64 times = 0;

  for (guint i = 0; i < pc_mark_count_prints (self); i++)
    if (symbol.key == NULL || pc_mark_get_print (self, i).symbol.key == symbol.key)
      times += pc_mark_get_print (self, i).times;
  return times;
}
