/* SPDX-License-Identifier: MIT */

#include "chart/key.h"

#include "base/format.h"
#include "paint/legend.h"
#include "paint/style.h"

#include <glib/gi18n.h>

/* The characters that the notations in a legend share, which leaves room for the chart. */
#define ALL_NOTATIONS 480

char *
pc_key_shorten (const PcLineup *lineup, guint index, glong most)
{
  g_autofree const char **names = g_new (const char *, lineup->length);

  for (guint i = 0; i < lineup->length; i++)
    names[i] = lineup->entries[i].label;
  return pc_legend_shorten (names, lineup->length, index, most);
}

/* The rolls of a sweep were typed once, so only the first needs the words. */
static gboolean
lacks_notation (const PcLineup *lineup, guint index)
{
  const PcNamedRoll *named = lineup->entries[index].named;
  const PcNamedRoll *before = index > 0 ? lineup->entries[index - 1].named : NULL;

  if (*named->name == '\0' || lineup->entries[index].label[strlen (named->name)] == ':')
    return FALSE;
  return before == NULL || !named->has_words || !g_str_equal (before->name, named->name);
}

char *
pc_key_name (const PcChart *chart, guint index)
{
  const PcLineup *lineup = chart->lineup;
  g_autofree char *name = pc_key_shorten (lineup, index, lineup->length > 4 ? 28 : 56);
  g_autofree const char **notations = g_new (const char *, lineup->length);
  g_autofree char *notation = NULL;

  if (chart->title == NULL || !lacks_notation (lineup, index))
    return g_steal_pointer (&name);
  for (guint i = 0; i < lineup->length; i++)
    {
      const PcNamedRoll *named = lineup->entries[i].named;

      notations[i] = named->has_words ? named->typed : named->notation;
    }
  notation =
    pc_legend_shorten (notations, lineup->length, index, MAX (24, ALL_NOTATIONS / lineup->length));
  return g_strconcat (name, ": ", g_strdelimit (notation, "\t\r\n", ' '), NULL);
}

double
pc_key_paint (PcCanvas *canvas, const PcChart *chart, gboolean as_lines, double top)
{
  const PcLineup *lineup = chart->lineup;
  PcLegend legend = { 0, top };

  for (guint i = 0; i < lineup->length; i++)
    {
      g_autofree char *name = pc_key_name (chart, i);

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
