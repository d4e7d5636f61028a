/* SPDX-License-Identifier: MIT */

#include "chart/key.h"

#include "base/format.h"
#include "paint/legend.h"
#include "paint/style.h"

#include <glib/gi18n.h>

char *
pc_key_shorten (const PcLineup *lineup, guint index, glong most)
{
  g_autofree const char **names = g_new (const char *, lineup->length);

  for (guint i = 0; i < lineup->length; i++)
    names[i] = lineup->entries[i].label;
  return pc_legend_shorten (names, lineup->length, index, most);
}

double
pc_key_paint (PcCanvas *canvas, const PcLineup *lineup, gboolean as_lines, double top)
{
  PcLegend legend = { 0, top };

  for (guint i = 0; i < lineup->length; i++)
    {
      g_autofree char *name = pc_key_shorten (lineup, i, lineup->length > 4 ? 28 : 56);

      pc_style_paint_sample (canvas, lineup->entries[i].style, as_lines,
                             pc_legend_add (&legend, canvas, name));
    }

  return legend.y + canvas->line;
}

char *
pc_key_describe_left_out (const PcLineup *lineup)
{
  g_autofree char *all = pc_format_integer (lineup->length + lineup->n_left_out);

  return g_strdup_printf (_ ("The first %u of %s rolls"), lineup->length, all);
}

void
pc_key_explain_labels (const PcLineup *lineup, GString *note)
{
  const guint most_rolls = 2, most_labels = 8;

  for (guint i = 0, n_explained = 0; i < lineup->length && n_explained < most_rolls; i++)
    {
      const PcResult *result = lineup->entries[i].result;
      g_autofree char *name = pc_format_excerpt (lineup->entries[i].label);

      if (result->labels == NULL)
        continue;
      n_explained++;
      g_string_append_printf (note, "%s%s", note->len > 0 ? "\n" : "", name);
      for (guint j = 0; result->labels[j] != NULL && j <= most_labels; j++)
        g_string_append_printf (note, j < most_labels ? "  ·  %u = %s" : "  ·  …", j + 1,
                                result->labels[j]);
    }
}
